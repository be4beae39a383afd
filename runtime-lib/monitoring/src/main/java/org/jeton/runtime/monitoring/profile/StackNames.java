package org.jeton.runtime.monitoring.profile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.runtime.trace.ProfileRecords;

/** Turns the JVM's stacks into those that a user knows: lines of the net and its helpers, and what those call. */
final class StackNames {
    /** The frames have the outermost first. The transition may be {@link ProfileRecords#UNKNOWN}. */
    record Named(int transition, List<CodeFrame> frames) {}

    private final Program program;
    private final StackTraces origins;
    private final SourceText source;

    /** By class; empty for those of the JDK and of libraries. */
    private final Map<String, String> files = new HashMap<>();

    private volatile Map<String, Integer> transitions = Map.of();

    StackNames(Program program) {
        this.program = program;
        origins = new StackTraces(program);
        Description net = program.description();
        source = new SourceText(net.fileName(), net.text(), net.used());
    }

    /** Any thread may call this. */
    void learnFrom(RankProbe rank) {
        if (transitions.isEmpty()) {
            Map<String, Integer> byClass = new HashMap<>();
            rank.firingClasses().forEach(name -> byClass.put(name, byClass.size()));
            transitions = byClass;
        }
    }

    /** Takes the innermost frame first. It leaves out all before the user's first, and so all of a stack without one. */
    Named name(List<RecordedFrame> stack) {
        int transition = ProfileRecords.UNKNOWN;
        List<CodeFrame> frames = new ArrayList<>();
        for (RecordedFrame frame : stack.reversed()) {
            RecordedMethod method = frame.getMethod();
            String type = method.getType().getName();
            int fired = transitions.getOrDefault(type, ProfileRecords.UNKNOWN);
            if (method.isHidden() || (fired >= 0 && method.getName().equals("fireAtOnce"))) {
                continue;
            }
            transition = transition < 0 ? fired : transition;
            String file = files.computeIfAbsent(type, this::fileOf);
            if (!file.isEmpty()) {
                own(type, method.getName(), file, frame.getLineNumber(), fired).ifPresent(frames::add);
            } else if (!frames.isEmpty()) {
                frames.add(new CodeFrame(nameOf(method), "", 0));
            }
        }
        return new Named(transition, frames);
    }

    private String fileOf(String type) {
        String path = type.replace('.', '/');
        // The generated class of the kernels counts for the device block that calls it.
        if (!program.hasClass(type) || type.matches("(.*\\.)?OpenClKernels")) {
            return "";
        }
        try (InputStream in = Objects.requireNonNull(program.loader().getResourceAsStream(path + ".class"))) {
            return ClassFile.of()
                    .parse(in.readAllBytes())
                    .findAttribute(Attributes.sourceFile())
                    .map(source -> path.substring(0, path.lastIndexOf('/') + 1)
                            + source.sourceFile().stringValue())
                    .orElse("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<CodeFrame> own(String type, String method, String file, int line, int fired) {
        String netClass = program.description().className();
        if (!file.equals(netClass + ".java")) {
            return Optional.of(new CodeFrame(plain(type + "." + method), file, Math.max(0, line)));
        }
        int origin = origins.origin(line);
        if (origin < 0 && fired < 0) {
            return Optional.empty();
        }
        String name = fired >= 0
                ? program.description().outline().transitions().get(fired).name() + partOf(method)
                : plain(type.replace(netClass, program.description().name()) + "." + method);

        return Optional.of(new CodeFrame(name, source.nameAt(origin), origin < 0 ? 0 : source.line(origin)));
    }

    private static String partOf(String method) {
        return switch (method) {
            case "runBody", "runOnDevice" -> "";
            case "matchInputs" -> " (inputs)";
            case "appendOutputs" -> " (outputs)";
            default -> method.startsWith("lambda$") ? " (lambda)" : " (" + method + ")";
        };
    }

    static String nameOf(RecordedMethod method) {
        return plain(method.getType().getName() + "." + method.getName());
    }

    private static String plain(String method) {
        return method.replaceFirst("\\.lambda\\$(\\w+)\\$\\d+$", ".$1 (lambda)").replace('$', '.');
    }
}
