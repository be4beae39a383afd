package org.jeton.kernels;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.kernels.oclgrind.Job;
import org.jeton.runtime.BadInputException;

/**
 * The value of {@code --groups}: {@code all}, or a list of numbers, ranges and the words {@code first}, {@code middle} and
 * {@code last}. Groups are numbered from 0, with the first dimension changing fastest.
 */
public record GroupChoice(String text) {
    private static final Pattern ITEM = Pattern.compile("all|first|middle|last|(\\d{1,18})(?:-(\\d{1,18}))?");

    public static final GroupChoice SAMPLE = new GroupChoice("first,middle,last");
    public static final GroupChoice ALL = new GroupChoice("all");

    public GroupChoice {
        for (String item : text.split(",", -1)) {
            Job.Run run = runOf(item, List.of(1L));
            if (run.first() > run.last()) {
                throw new BadInputException("--groups has the range " + item + ", which runs backwards");
            }
        }
    }

    /** Those that exist among so many groups in each dimension: ascending, and each once. */
    List<Job.Run> among(List<Long> counts) {
        List<Job.Run> runs = new ArrayList<>();
        Stream.of(text.split(",", -1))
                .map(item -> runOf(item, counts))
                .sorted(Comparator.comparingLong(Job.Run::first))
                .forEachOrdered(run -> {
                    long first = Math.max(
                            run.first(), runs.isEmpty() ? 0 : runs.getLast().last() + 1);
                    long last = Math.min(run.last(), product(counts) - 1);
                    if (first <= last) {
                        runs.add(new Job.Run(first, last));
                    }
                });
        return runs;
    }

    static long product(List<Long> sizes) {
        return sizes.stream().reduce(1L, Math::multiplyExact);
    }

    private static Job.Run runOf(String item, List<Long> counts) {
        Matcher parts = ITEM.matcher(item.strip());
        if (!parts.matches()) {
            throw new BadInputException(
                    "--groups takes all, or a list such as first,middle,last or 0,17,40-49; not '" + item + "'");
        }
        long last = product(counts) - 1;
        long middle = counts.reversed().stream().reduce(0L, (number, count) -> number * count + count / 2);
        return switch (parts.group()) {
            case "all" -> new Job.Run(0, last);
            case "first" -> new Job.Run(0, 0);
            case "middle" -> new Job.Run(middle, middle);
            case "last" -> new Job.Run(last, last);
            default ->
                new Job.Run(
                        Long.parseLong(parts.group(1)), Long.parseLong(parts.group(parts.group(2) == null ? 1 : 2)));
        };
    }
}
