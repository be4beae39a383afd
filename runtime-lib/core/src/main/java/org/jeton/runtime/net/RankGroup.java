package org.jeton.runtime.net;

import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.jeton.runtime.Context;
import org.jeton.runtime.Group;
import org.jeton.runtime.codec.RunException;
import org.jspecify.annotations.Nullable;

/** One rank's group, or all the ranks of its run. */
public final class RankGroup implements Group {
    private final int number;
    private final String name;

    /** Ascending; null for all ranks. */
    private final int @Nullable [] members;

    private final int size;
    private final int index;

    RankGroup(int number, String name, int[] members, int rank) {
        this.number = number;
        this.name = name;
        this.members = members;
        size = members.length;
        index = Arrays.binarySearch(members, rank);
    }

    /** All ranks. */
    public RankGroup(Context context) {
        number = 0;
        name = "the run";
        members = null;
        size = context.size();
        index = context.rank();
    }

    /** That of its statement, counted from 1; 0 for all ranks. */
    public int number() {
        return number;
    }

    public String name() {
        return name;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public int member(int position) {
        if (position < 0 || position >= size) {
            throw new RunException(name + " has no member " + position + "; on this rank its members are " + this);
        }
        return members == null ? position : members[position];
    }

    /** Negative for a rank of the run that is no member. */
    public int indexOf(int rank) {
        return members == null ? rank : Arrays.binarySearch(members, rank);
    }

    @Override
    public Iterator<Integer> iterator() {
        return IntStream.range(0, size).map(this::member).iterator();
    }

    @Override
    public String toString() {
        return IntStream.range(0, size).map(this::member).boxed().toList().toString();
    }
}
