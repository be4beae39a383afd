package org.jeton.generator;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.javac.Proofs;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Text;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.resolver.TracingLabel;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.state.Outline;

/** Describes a resolved net for the runtime, and so for traces and predictions, which have no resolver. */
final class Descriptions {
    private Descriptions() {}

    /** {@code origins} has each generated line's offset in the net. */
    static Description of(
            ResolvedNet net,
            NetFile file,
            String className,
            List<Integer> origins,
            List<KernelSource> kernels,
            Proofs proofs) {
        return new Description(
                net.name().value(),
                net.doc(),
                className,
                file.fileName(),
                file.text(),
                net.used(),
                net.quitsWhenIdle(),
                net.parameters().stream().map(Descriptions::of).toList(),
                net.transitions().stream()
                        .map(transition -> transition.conditions().stream()
                                .map(Descriptions::of)
                                .toList())
                        .toList(),
                origins,
                net.onDevice().map(ResolvedTransition::name).toList(),
                net.onDevice()
                        .filter(ResolvedTransition::isDeviceOnly)
                        .map(ResolvedTransition::name)
                        .toList(),
                kernels,
                net.previews().stream().map(preview -> preview.place().name()).toList(),
                net.groups().stream().map(ResolvedNet.Group::qualifiedName).toList(),
                proofs.owningPlaces(),
                proofs.pureReductions(),
                outline(net));
    }

    static Parameter of(ResolvedNet.Parameter parameter) {
        Text value = parameter.defaultValue();
        return new Parameter(
                parameter.name().value(),
                parameter.type().value(),
                value == null ? null : value.value(),
                parameter.doc());
    }

    private static Description.Condition of(ResolvedLine.Condition line) {
        return new Description.Condition(
                line.span().start(),
                line.span().end(),
                line instanceof ResolvedLine.Arc arc ? arc.place().index() : -1,
                failure(line));
    }

    private static Outline outline(ResolvedNet net) {
        boolean allTimed = net.transitions().stream()
                .noneMatch(transition -> transition.label().present());
        return new Outline(
                net.places().stream()
                        .map(place -> new Outline.Place(
                                place.name(),
                                place.is(ResolvedPlace.Use.INDEXED),
                                place.label().present(),
                                names(place.label().values())))
                        .toList(),
                net.transitions().stream()
                        .map(transition -> of(transition, allTimed))
                        .toList());
    }

    private static Outline.Transition of(ResolvedTransition transition, boolean allTimed) {
        return new Outline.Transition(
                transition.name(),
                transition.isCollective(),
                allTimed || transition.label().present(),
                transition.lines(ResolvedLine.Input.class).stream()
                        .map(line ->
                                new Outline.Take(line.place().index(), line.mode() == InputMode.READ, !line.picksOne()))
                        .toList(),
                transition.producers().stream()
                        .map(line -> new Outline.Make(line.place().index(), yieldOf(line)))
                        .toList(),
                names(transition.label().values()),
                names(transition.label().endValues()));
    }

    private static List<String> names(List<TracingLabel.NamedValue> values) {
        return values.stream().map(TracingLabel.NamedValue::name).toList();
    }

    /** What an output or {@code inout} line makes. */
    private static Outline.Yield yieldOf(ResolvedLine.WithOptions line) {
        if (line instanceof ResolvedLine.Output output && output.collective().isPresent()) {
            return Outline.Yield.SHARED;
        }
        if (line.has(LineOption.Kind.BULK) || (line instanceof ResolvedLine.Output output && output.encodesTokens())) {
            return Outline.Yield.ADDRESSED;
        }
        return line.has(LineOption.Kind.IF) ? Outline.Yield.OPTIONAL : Outline.Yield.ONE;
    }

    private static String failure(ResolvedLine line) {
        if (!(line instanceof ResolvedLine.Input input)) {
            return line instanceof ResolvedLine.Guard ? "the guard is false" : "the test is false";
        }
        String options = Stream.of(LineOption.Kind.KEY, LineOption.Kind.FROM, LineOption.Kind.FILTER)
                .filter(input::has)
                .map(LineOption.Kind::spelling)
                .collect(Collectors.joining(" and "));
        boolean compares = input.compares();
        if (input.has(LineOption.Kind.SEARCH)) {
            return "no token lets this line and the later ones succeed";
        }
        if (!options.isEmpty()) {
            return "no token passes the " + options
                    + (compares ? ", or the first that does is not equal to the pattern" : "");
        }
        return compares ? "the next token is not equal to the pattern" : "earlier lines have picked every token";
    }
}
