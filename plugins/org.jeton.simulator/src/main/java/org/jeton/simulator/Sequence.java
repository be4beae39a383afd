package org.jeton.simulator;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jeton.language.text.NearNames;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.state.MovedTransitions;
import org.jeton.runtime.state.SequenceText;
import org.jeton.runtime.state.Step;

/**
 * A control sequence: steps, and perhaps the ranks, workers and parameters that they are for.
 *
 * @param lines for each step, the line of the file that it is on
 */
public record Sequence(
        OptionalInt ranks, OptionalInt workers, Map<String, String> parameters, List<Step> steps, List<Integer> lines) {

    /**
     * Reads a file.
     *
     * @throws FileException naming the line that is wrong
     */
    public static Sequence read(Path file) {
        try {
            return of(SequenceText.read(file));
        } catch (IOException e) {
            throw FileException.of(file, e);
        } catch (BadInputException e) {
            throw new FileException(String.valueOf(e.getMessage()));
        }
    }

    /** As {@link #read}; the name is for messages. */
    public static Sequence parse(String name, String text) {
        try {
            return of(SequenceText.parse(name, text));
        } catch (BadInputException e) {
            throw new FileException(String.valueOf(e.getMessage()));
        }
    }

    private static Sequence of(SequenceText read) {
        return new Sequence(read.ranks(), read.workers(), read.parameters(), read.steps(), read.lines());
    }

    /** How many devices a rank needs for these steps. */
    public int devices() {
        return steps.stream().mapToInt(step -> step.worker() - Step.DEVICE + 1).reduce(0, Math::max);
    }

    /**
     * Writes a file atomically, a step at a time; a pipe or a device is written to directly.
     *
     * @throws FileException if the file is there and is no sequence, or if there are too many steps
     */
    public static void write(Path file, int ranks, int workers, Map<String, String> parameters, Stream<Step> steps)
            throws IOException {
        AtomicFiles.Content content = bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
            out.write(SequenceText.FIRST_LINE + "\nranks " + ranks + "\nthreads " + workers + "\n");
            for (Map.Entry<String, String> parameter : parameters.entrySet()) {
                out.write("param " + parameter.getKey() + "=" + quoted(parameter.getValue()) + "\n");
            }
            Iterator<Step> each = steps.iterator();
            for (int written = 0; each.hasNext(); written++) {
                if (written == SequenceText.MOST_STEPS) {
                    throw new FileException(file + ": error: a sequence has at most " + SequenceText.MOST_STEPS
                            + " steps, or it could not be played; choose an earlier step");
                }
                out.write(each.next() + "\n");
            }
            out.flush();
        };
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        } else {
            AtomicFiles.write(file, content);
        }
    }

    private static String quoted(String value) {
        if (value.matches("[\\w.,:/+-]+")) {
            return value;
        }
        return '"'
                + value.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }

    /** Takes the steps from a session's present state; the result names the line of one that cannot be taken. */
    public StepResult playOn(Session session, String name) {
        long before = session.position();
        List<String> names = session.transitionNames();
        List<Step> followed = MovedTransitions.follow(steps, names);
        StepResult result = session.take(followed);
        int index = (int) (session.position() - before);
        if (result.isDone() || index >= lines.size() || result.stop() == Control.Stop.INTERRUPTED) {
            return result;
        }
        String transition = followed.get(index).transition();
        String advice =
                transition.isEmpty() || names.contains(transition) ? "" : "." + NearNames.suggestion(transition, names);
        return new StepResult(result.stop(), name + ":" + lines.get(index) + ": error: " + result.message() + advice);
    }
}
