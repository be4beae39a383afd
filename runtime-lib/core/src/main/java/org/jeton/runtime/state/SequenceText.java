package org.jeton.runtime.state;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.place.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * What the text of a control sequence says.
 *
 * @param lines for each step, the line that it is on
 */
public record SequenceText(
        OptionalInt ranks, OptionalInt workers, Map<String, String> parameters, List<Step> steps, List<Integer> lines) {
    private static final int VERSION = 2;
    private static final String TITLE = "# Jeton control sequence, version ";
    private static final Pattern STEP =
            Pattern.compile("(\\d{1,9})(?:\\.(d?)(\\d{1,9}))?\\s+(\\S+)(?:\\s+(\\S+))?(?:\\s+([1-9]\\d{0,8}))?");
    private static final Pattern COUNT = Pattern.compile("(ranks|threads)\\s+(\\d{1,9})");
    private static final Pattern PARAMETER = Pattern.compile("param\\s+([^\\s=#]+)\\s*=\\s*(.*)", Pattern.DOTALL);

    /** The most ranks, and the most workers of a rank. */
    private static final int MOST = Step.DEVICE;

    /** So many take about a gigabyte to play. */
    public static final int MOST_STEPS = 50_000_000;

    /** The line that gives a file's version. */
    public static final String FIRST_LINE = TITLE + VERSION;

    /**
     * Reads a text; the name is for messages.
     *
     * @throws BadInputException with the whole report, which names the line
     */
    public static SequenceText parse(String name, String text) {
        return parse(name, text.lines().iterator());
    }

    /** Whether a file begins as one that Jeton has written, and is thus UTF-8 with lines of a sane length. */
    public static boolean isWritten(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        byte[] title = TITLE.getBytes(StandardCharsets.UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(title.length), title);
        }
    }

    /** Reads a file. One that Jeton has written is read a line at a time, so that it may be of any size. */
    public static SequenceText read(Path file) throws IOException {
        if (!isWritten(file)) {
            return parse(file.toString(), TextFile.read(file).text());
        }
        try (BufferedReader in = new BufferedReader(TextFile.reader(Files.newInputStream(file)))) {
            return parse(file.toString(), in.lines().iterator());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static SequenceText parse(String name, Iterator<String> each) {
        Map<String, Integer> counts = new HashMap<>();
        Map<String, String> parameters = new LinkedHashMap<>();
        Map<String, List<Step>> known = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        IntStream.Builder lines = IntStream.builder();
        int number = 0;
        while (each.hasNext()) {
            String whole = each.next().strip();
            String line = (whole.indexOf('#') < 0 ? whole : whole.substring(0, whole.indexOf('#')))
                    .replace('\u00A0', ' ')
                    .strip();
            number++;
            try {
                if (whole.startsWith(TITLE)
                        && !whole.substring(TITLE.length()).matches("(?s)[1-" + VERSION + "]( .*)?")) {
                    throw new BadInputException(
                            whole.substring(TITLE.length()).matches("(?s)\\d+( .*)?")
                                    ? "this sequence is from a later release of Jeton"
                                    : "this line should end in the sequence's version");
                } else if (line.startsWith("param")) {
                    assign(whole, parameters);
                } else if (line.startsWith("ranks") || line.startsWith("threads")) {
                    count(line, counts);
                } else if (!line.isEmpty()) {
                    for (Step step : known.computeIfAbsent(line, SequenceText::stepsOf)) {
                        steps.add(step);
                        lines.add(number);
                    }
                    if (steps.size() > MOST_STEPS) {
                        throw new BadInputException("a sequence has at most " + MOST_STEPS + " steps");
                    }
                }
            } catch (BadInputException e) {
                throw new BadInputException(name + ":" + number + ": error: " + e.getMessage(), e);
            }
        }
        return new SequenceText(
                optional(counts.get("ranks")),
                optional(counts.get("threads")),
                parameters,
                steps,
                listOf(lines.build().toArray()));
    }

    /** Boxed, the numbers would take five times the room. */
    private static List<Integer> listOf(int[] numbers) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return numbers[index];
            }

            @Override
            public int size() {
                return numbers.length;
            }
        };
    }

    private static OptionalInt optional(@Nullable Integer count) {
        return count == null ? OptionalInt.empty() : OptionalInt.of(count);
    }

    private static void count(String line, Map<String, Integer> counts) {
        Matcher parts = COUNT.matcher(line);
        int count = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (count < 1 || count > MOST) {
            throw new BadInputException("expected 'ranks' or 'threads' and a number from 1 to " + MOST);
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
            if (worker >= MOST) {
                throw new BadInputException("no rank has a worker " + parts.group(2) + worker);
            }
            worker += "d".equals(parts.group(2)) ? Step.DEVICE : 0;
            String verb = parts.group(4);
            String subject = Objects.requireNonNullElse(parts.group(5), "");
            int choice = parts.group(6) == null ? 0 : Integer.parseInt(parts.group(6)) - 1;
            if (verb.equals("finish") && subject.isEmpty()) {
                return List.of(Step.finish(rank, worker));
            } else if (verb.equals("receive") && parts.group(6) == null && subject.matches("\\d{1,9}")) {
                return List.of(Step.receive(rank, Integer.parseInt(subject)));
            } else if (verb.equals("start") && !subject.isEmpty()) {
                return List.of(Step.start(rank, worker, subject).withChoice(choice));
            } else if (verb.equals("fire") && !subject.isEmpty()) {
                return List.of(Step.start(rank, worker, subject).withChoice(choice), Step.finish(rank, worker));
            }
        }
        throw new BadInputException(
                "expected 'RANK start TRANSITION', 'RANK finish', 'RANK fire TRANSITION' or 'RANK receive SOURCE', not '"
                        + DisplayText.line(line, 60) + "'");
    }
}
