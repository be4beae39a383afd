package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a trace's blocks say about one rank. Only {@link TraceBlocks} changes it. */
final class RankBlocks {
    final List<ClockCorrection.Sample> samples = new ArrayList<>();
    List<String> devices = List.of();

    /** Where the payload of each block of activities starts and ends. */
    final List<long[]> activities = new ArrayList<>();

    /** The same for the readings of its process and host. */
    final List<long[]> readings = new ArrayList<>();

    /** The same for each journal's blocks, by its index, from the first entry on. */
    final Map<Integer, List<long[]>> journals = new HashMap<>();

    final List<long[]> initialisers = new ArrayList<>();

    boolean closed;

    /** Where the payload of each block of steps starts and ends in the file. */
    private long[] bounds = new long[2];

    private int blocks;

    void addSteps(long start, long end) {
        if (2 * blocks == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * blocks] = start;
        bounds[2 * blocks + 1] = end;
        blocks++;
    }

    int blocks() {
        return blocks;
    }

    long start(int block) {
        return bounds[2 * block];
    }

    long end(int block) {
        return bounds[2 * block + 1];
    }
}
