package org.jeton.verifier.hazard;

import java.util.stream.Stream;
import org.jeton.language.model.Text;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jspecify.annotations.Nullable;

/** Puts hazards into messages that point at their lines in the net's file. */
record HazardWording(Program program) {

    /** The offset in the net's files at which some code is declared. */
    int of(CodeUnderTest subject) {
        ResolvedNet net = Resolution.of(program.description());
        return Stream.of(
                        net.transitions().stream()
                                .map(transition -> new Text(
                                        transition.name(), transition.nameSpan().start())),
                        net.places().stream()
                                .flatMap(place -> Stream.ofNullable(place.declaration())
                                        .filter(declared -> !subject.name().isEmpty() || declared.init() != null)
                                        .map(declared -> new Text(
                                                place.name(), declared.name().offset()))),
                        net.invariants().stream()
                                .map(invariant -> new Text(
                                        invariant.name(), invariant.nameSpan().start())))
                .skip(subject.name().isEmpty() ? 1 : subject.kind().equals("invariant") ? 2 : 0)
                .flatMap(names -> names)
                .filter(name -> subject.name().isEmpty() || name.value().equals(subject.name()))
                .mapToInt(Text::offset)
                .findFirst()
                .orElse(0);
    }

    /** The innermost frame that is in the net's file; or -1. */
    int of(StackTraceElement... frames) {
        Throwable stack = new Throwable();
        stack.setStackTrace(frames);
        return new StackTraces(program).origin(stack);
    }

    /** A frame in the net's file or in its sources. */
    String name(StackTraceElement frame) {
        int offset = of(frame);
        return offset < 0 ? frame.getFileName() + ":" + frame.getLineNumber() : name(offset);
    }

    String name(int offset) {
        return program.source().position(offset);
    }

    HazardException at(int offset, String problem) {
        return new HazardException(
                name(offset) + ": error: " + problem + "\n" + program.source().pointAt(offset));
    }

    HazardException at(StackTraceElement frame, String problem) {
        int offset = of(frame);
        return offset < 0 ? new HazardException(name(frame) + ": error: " + problem + "\n") : at(offset, problem);
    }

    HazardException at(CodeUnderTest subject, String problem) {
        return at(of(subject), subject.what() + " " + problem);
    }

    /** At the line of a stack if that has one in the net, and else at the code's declaration. */
    HazardException at(CodeUnderTest subject, @Nullable Throwable stack, String problem) {
        int offset = stack == null ? -1 : of(stack.getStackTrace());
        return offset < 0 ? at(subject, problem) : at(offset, subject.what() + " " + problem);
    }
}
