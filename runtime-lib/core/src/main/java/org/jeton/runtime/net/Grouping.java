package org.jeton.runtime.net;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How one {@code group} statement divides the ranks of a run. */
public final class Grouping {
    /** Evaluates a statement. */
    public interface Values {
        /** Gives each rank's value for the statement that follows the earlier ones. */
        int[] after(List<Grouping> earlier) throws Exception;
    }

    private final int number;
    private final String name;

    /** By rank; the members of one group share an array. */
    private final int[][] members;

    /** {@code number} counts the statements from 1, and {@code values} are by rank. */
    public Grouping(int number, String name, int[] values) {
        this.number = number;
        this.name = name;
        members = new int[values.length][];
        for (List<Integer> ranks : IntStream.range(0, values.length)
                .boxed()
                .collect(Collectors.groupingBy(rank -> values[rank]))
                .values()) {
            int[] group = ranks.stream().mapToInt(Integer::intValue).toArray();
            ranks.forEach(rank -> members[rank] = group);
        }
    }

    /** Evaluates the statements with these names in order, since one may use those before it. */
    public static List<Grouping> form(List<String> names, Values values) throws Exception {
        List<Grouping> all = new ArrayList<>();
        for (String name : names) {
            all.add(new Grouping(all.size() + 1, name, values.after(all)));
        }
        return all;
    }

    public RankGroup groupOf(int rank) {
        return new RankGroup(number, name, members[rank], rank);
    }

    public boolean areTogether(int rank, int other) {
        return members[rank][0] == members[other][0];
    }
}
