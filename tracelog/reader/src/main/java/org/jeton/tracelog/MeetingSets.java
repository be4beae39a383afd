package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jeton.runtime.trace.MeetingGroup;

/** The sets of ranks that meet in a run's collectives, numbered from 0, which is that of all ranks. */
public final class MeetingSets {
    private record Key(int statement, int first) {}

    private final List<Integer> sizes = new ArrayList<>();

    /** By set: those of its ranks that the trace knows of. */
    private final List<SortedSet<Integer>> members = new ArrayList<>();

    /** By rank and transition, for the transitions that meet a group. */
    private final List<Map<Integer, Integer>> sets = new ArrayList<>();

    MeetingSets(List<RankBlocks> byRank) {
        Map<Key, Integer> numbers = new HashMap<>();
        add(byRank.size());
        for (int rank = 0; rank < byRank.size(); rank++) {
            members.getFirst().add(rank);
            sets.add(new HashMap<>());
            for (MeetingGroup group : byRank.get(rank).groups) {
                int set = numbers.computeIfAbsent(new Key(group.statement(), group.first()), _ -> add(group.size()));
                members.get(set).add(rank);
                sets.get(rank).put(group.transition(), set);
            }
        }
    }

    private int add(int size) {
        sizes.add(size);
        members.add(new TreeSet<>());
        return sizes.size() - 1;
    }

    public int count() {
        return sizes.size();
    }

    /** The set that a rank's collective transition meets. */
    public int of(int rank, int transition) {
        return sets.get(rank).getOrDefault(transition, 0);
    }

    public int size(int set) {
        return sizes.get(set);
    }

    Iterable<Integer> members(int set) {
        return members.get(set);
    }
}
