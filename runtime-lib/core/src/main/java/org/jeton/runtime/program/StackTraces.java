package org.jeton.runtime.program;

import java.io.NotSerializableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.codec.RunException;

/** Words a failure in terms of the net's file rather than the generated class. */
public final class StackTraces {
    private static final int MOST_NOTES = 5;
    private static final int MAX_FRAMES = 24;

    private final Program program;
    private final String generatedFile;

    public StackTraces(Program program) {
        this.program = program;
        generatedFile = program.description().className() + ".java";
    }

    /**
     * The report of a failure.
     *
     * @param who the rank and what it was doing
     */
    public String report(String who, Throwable thrown) {
        Throwable failure = unwrapped(thrown);
        if (failure instanceof BadInputException) {
            return "error: " + failure.getMessage() + "\n";
        }
        int origin = origin(failure);
        SourceText source = program.source();
        StringBuilder report = new StringBuilder(origin < 0 ? source.name() : source.position(origin));
        report.append(": error: ")
                .append(who)
                .append(": ")
                .append(headline(failure))
                .append('\n');
        if (origin >= 0) {
            report.append(source.pointAt(origin));
        }
        Stream.of(failure.getSuppressed())
                .limit(MOST_NOTES)
                .forEach(other -> report.append("note: ")
                        .append(
                                other.getStackTrace().length == 0
                                        ? other.getMessage()
                                        : "suppressed: " + headline(other))
                        .append('\n'));
        if (!(failure instanceof RunException)) {
            appendFrames(report, failure);
        }
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable cause = failure.getCause(); cause != null && seen.add(cause); cause = cause.getCause()) {
            if (failure instanceof RunException && cause instanceof NotSerializableException) {
                break;
            }
            report.append("Caused by: ").append(headline(cause)).append('\n');
            appendFrames(report, cause);
        }
        return report.toString();
    }

    /** The failure that a class's initialiser or a constant stood in front of. */
    public static Throwable unwrapped(Throwable thrown) {
        return thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    private String headline(Throwable failure) {
        String text = failure instanceof RunException ? String.valueOf(failure.getMessage()) : failure.toString();
        String advice = failure instanceof OutOfMemoryError
                ? " (the rank ran out of memory; set a larger heap, such as JETON_JAVA_OPTS=-Xmx8g)"
                : "";
        return text.replace(program.description().className() + "$", "") + advice;
    }

    private void appendFrames(StringBuilder report, Throwable failure) {
        lines(failure.getStackTrace())
                .forEach(line -> report.append('\t').append(line).append('\n'));
    }

    /** The lines of a stack trace, down to where the net's code was called. */
    public List<String> lines(StackTraceElement[] stack) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().startsWith("org.jeton.runtime.engine.")
                    || frame.getClassName().startsWith("org.jeton.verifier.")
                    || frame.getClassName().startsWith("org.jeton.runtime.net.Arguments")) {
                break;
            }
            if (!frame.getMethodName().equals("fireAtOnce")) {
                frames.add(frame);
            }
        }
        return Stream.concat(
                        frames.stream().limit(MAX_FRAMES).map(frame -> "at " + rewrite(frame.toString())),
                        Stream.of("... " + (frames.size() - MAX_FRAMES) + " more")
                                .filter(_ -> frames.size() > MAX_FRAMES))
                .toList();
    }

    /** Makes the frames in a text, such as what {@code printStackTrace} printed, point into the net's file. */
    public String rewrite(String text) {
        if (!text.contains(generatedFile)) {
            return text;
        }
        return Pattern.compile("\\(" + Pattern.quote(generatedFile) + ":(\\d{1,9})\\)")
                .matcher(text)
                .replaceAll(frame -> {
                    int origin = origin(Integer.parseInt(frame.group(1)));
                    return Matcher.quoteReplacement(
                            origin < 0 ? frame.group() : "(" + program.source().position(origin) + ")");
                });
    }

    /** Where in the net's text something was thrown, or -1. */
    public int origin(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .mapToInt(this::origin)
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    }

    private int origin(StackTraceElement frame) {
        return generatedFile.equals(frame.getFileName()) ? origin(frame.getLineNumber()) : -1;
    }

    /** Where a line of the generated classes is in the net's text, or -1. */
    public int origin(int generatedLine) {
        List<Integer> origins = program.description().origins();
        return generatedLine >= 1 && generatedLine <= origins.size() ? origins.get(generatedLine - 1) : -1;
    }
}
