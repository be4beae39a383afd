package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.trace.MeetingGroup;

/** What a trace's blocks say about one rank. Only {@link TraceBlocks} changes it. */
final class RankBlocks {
    /** Where a block's payload starts and ends in the file. */
    record Payload(long start, long end) {}

    final List<Payload> steps = new ArrayList<>();
    final List<ClockCorrection.Sample> samples = new ArrayList<>();
    List<String> devices = List.of();
    final List<MeetingGroup> groups = new ArrayList<>();

    final List<Payload> activities = new ArrayList<>();

    /** The readings of its process and host. */
    final List<Payload> readings = new ArrayList<>();

    /** Each journal's blocks, by its index, from the first entry on. */
    final Map<Integer, List<Payload>> journals = new HashMap<>();

    final List<Payload> initialisers = new ArrayList<>();

    final List<Payload> waits = new ArrayList<>();
    final List<Payload> packing = new ArrayList<>();

    /** The profile of the process whose first rank it is. */
    final List<Payload> profile = new ArrayList<>();

    boolean closed;
}
