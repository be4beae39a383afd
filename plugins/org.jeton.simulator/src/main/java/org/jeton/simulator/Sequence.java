package org.jeton.simulator;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.generator.AtomicFiles;
import org.jeton.generator.FileException;
import org.jeton.generator.NetFile;
import org.jeton.language.NearNames;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.launch.RunOptions;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;
import org.jspecify.annotations.Nullable;

/**
 * A control sequence: steps, and perhaps the ranks, workers and parameters that they are for.
 *
 * @param lines for each step, the line of the file that it is on
 */
public record Sequence(
        OptionalInt ranks, OptionalInt workers, Map<String, String> parameters, List<Step> steps, List<Integer> lines) {
    private static final int VERSION = 1;
    private static final String TITLE = "# Jeton control sequence, version ";
    private static final Pattern STEP = Pattern.compile("(\\d{1,9})(?:\\.(d?)(\\d{1,9}))?\\s+(\\S+)(?:\\s+(\\S+))?");
    private static final Pattern COUNT = Pattern.compile("(ranks|threads)\\s+(\\d{1,9})");
    private static final Pattern PARAMETER = Pattern.compile("param\\s+([^\\s=#]+)\\s*=\\s*(.*)", Pattern.DOTALL);

    /**
     * Reads a file.
     *
     * @throws FileException naming the line that is wrong
     */
    public static Sequence read(Path file) {
        return parse(file.toString(), NetFile.readText(file));
    }

    /** As {@link #read}; the name is for messages. */
    public static Sequence parse(String name, String text) {
        Map<String, Integer> counts = new HashMap<>();
        Map<String, String> parameters = new LinkedHashMap<>();
        Map<String, List<Step>> known = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> each = text.replaceFirst("^\uFEFF", "").lines().iterator(); each.hasNext(); ) {
            String whole = each.next().strip();
            String line = (whole.indexOf('#') < 0 ? whole : whole.substring(0, whole.indexOf('#')))
                    .replace('\u00A0', ' ')
                    .strip();
            number++;
            try {
                if (whole.startsWith(TITLE) && !whole.equals(TITLE + VERSION)) {
                    throw new BadInputException("this sequence is from a later release of Jeton");
                } else if (line.startsWith("param")) {
                    assign(whole, parameters);
                } else if (line.startsWith("ranks") || line.startsWith("threads")) {
                    count(line, counts);
                } else if (!line.isEmpty()) {
                    for (Step step : known.computeIfAbsent(line, Sequence::stepsOf)) {
                        steps.add(step);
                        lines.add(number);
                    }
                }
            } catch (BadInputException e) {
                throw new FileException(name + ":" + number + ": error: " + e.getMessage());
            }
        }
        return new Sequence(optional(counts.get("ranks")), optional(counts.get("threads")), parameters, steps, lines);
    }

    /** How many devices a rank needs for these steps. */
    public int devices() {
        return steps.stream().mapToInt(step -> step.worker() - Step.DEVICE + 1).reduce(0, Math::max);
    }

    private static OptionalInt optional(@Nullable Integer count) {
        return count == null ? OptionalInt.empty() : OptionalInt.of(count);
    }

    private static void count(String line, Map<String, Integer> counts) {
        Matcher parts = COUNT.matcher(line);
        int count = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (count < 1 || count > RunOptions.MOST) {
            throw new BadInputException("expected 'ranks' or 'threads' and a number from 1 to " + RunOptions.MOST);
        }
        counts.put(parts.group(1), count);
    }

    private static void assign(String line, Map<String, String> parameters) {
        Matcher parts = PARAMETER.matcher(line);
        if (!parts.matches()) {
            throw new BadInputException("expected 'param NAME=VALUE'");
        }
        String value = parts.group(2);
        parameters.put(
                parts.group(1),
                value.startsWith("\"")
                        ? unquoted(value)
                        : value.replaceFirst("(?s)#.*", "").strip());
    }

    private static String unquoted(String text) {
        int end = 1;
        while (end < text.length() && text.charAt(end) != '"') {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        if (end >= text.length() || !text.substring(end + 1).matches("(?s)\\s*(#.*)?")) {
            throw new BadInputException("a quoted value must end with its quote");
        }
        try {
            return text.substring(1, end).translateEscapes();
        } catch (IllegalArgumentException e) {
            throw new BadInputException("a quoted value has Java's escapes; write a backslash twice", e);
        }
    }

    /**
     * The steps of one line, such as {@code 0 fire divide}.
     *
     * @throws BadInputException if it is none
     */
    public static List<Step> stepsOf(String line) {
        Matcher parts = STEP.matcher(line);
        if (parts.matches()) {
            int rank = Integer.parseInt(parts.group(1));
            int worker = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
            if (worker >= RunOptions.MOST) {
                throw new BadInputException("no rank has a worker " + parts.group(2) + worker);
            }
            worker += "d".equals(parts.group(2)) ? Step.DEVICE : 0;
            String verb = parts.group(4);
            String subject = Objects.requireNonNullElse(parts.group(5), "");
            if (verb.equals("finish") && subject.isEmpty()) {
                return List.of(Step.finish(rank, worker));
            } else if (verb.equals("receive") && subject.matches("\\d{1,9}")) {
                return List.of(Step.receive(rank, Integer.parseInt(subject)));
            } else if (verb.equals("start") && !subject.isEmpty()) {
                return List.of(Step.start(rank, worker, subject));
            } else if (verb.equals("fire") && !subject.isEmpty()) {
                return List.of(Step.start(rank, worker, subject), Step.finish(rank, worker));
            }
        }
        throw new BadInputException(
                "expected 'RANK start TRANSITION', 'RANK finish', 'RANK fire TRANSITION' or 'RANK receive SOURCE', not '"
                        + DisplayText.line(line, 60) + "'");
    }

    /**
     * Writes a file atomically, a step at a time; a pipe or a device is written to directly.
     *
     * @throws FileException if the file is there and is no sequence
     */
    public static void write(Path file, int ranks, int workers, Map<String, String> parameters, Stream<Step> steps)
            throws IOException {
        AtomicFiles.Content content = bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
            out.write(TITLE + VERSION + "\nranks " + ranks + "\nthreads " + workers + "\n");
            for (Map.Entry<String, String> parameter : parameters.entrySet()) {
                out.write("param " + parameter.getKey() + "=" + quoted(parameter.getValue()) + "\n");
            }
            for (Iterator<Step> each = steps.iterator(); each.hasNext(); ) {
                out.write(each.next() + "\n");
            }
            out.flush();
        };
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        } else {
            requireReplaceable(file);
            AtomicFiles.write(file, content);
        }
    }

    private static void requireReplaceable(Path file) {
        try {
            if (Files.exists(file) && !file.toString().endsWith(".seq")) {
                read(file);
            }
        } catch (FileException _) {
            throw new FileException(file + ": error: this is not a control sequence, so it is not replaced");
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
    public Result playOn(Session session, String name) {
        long before = session.position();
        Result result = session.take(steps);
        int index = (int) (session.position() - before);
        if (result.isDone() || index >= lines.size() || result.stop() == Control.Stop.INTERRUPTED) {
            return result;
        }
        String transition = steps.get(index).transition();
        List<String> names = session.subject().outline().transitions().stream()
                .map(Outline.Transition::name)
                .toList();
        String advice =
                transition.isEmpty() || names.contains(transition) ? "" : "." + NearNames.suggestion(transition, names);
        return new Result(result.stop(), name + ":" + lines.get(index) + ": error: " + result.message() + advice);
    }
}
