package org.jeton.tracelog;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/**
 * Puts the ranks' steps into their one order, and follows the state; on one thread. Which step comes next depends only
 * on what {@link #save} writes, so a merge goes on from a checkpoint just as the one that wrote it.
 */
final class StepMerge {
    final RunShape shape;
    final RankLane[] lanes;
    final Channels channels = new Channels();
    final RecordReader body;

    /** The last step: its number, its time, and what it sent. */
    long number;

    long nanos;
    long packetsSent;
    long tokensSent;
    boolean quit;

    /** The bytes of the records' bodies that this merge has read. */
    long bytesRead;

    private final LaneHeap ready;

    /** The lane of the last step, which has yet to peek; null before this merge's first step. */
    private @Nullable RankLane last;

    /** The aligned time of the earliest initial record. */
    long origin;

    private final MeetingSets sets;

    /** By set: how many of its ranks wait for the others. */
    private final int[] waiting;

    /** A merge that has yet to {@link #begin} or be restored. It fills {@code tokens}, if there are any. */
    StepMerge(TraceBlocks blocks, @Nullable TokenIndex tokens) {
        shape = blocks.shape;
        sets = blocks.meetingSets;
        waiting = new int[sets.count()];
        lanes = new RankLane[shape.ranks];
        Arrays.setAll(lanes, rank -> new RankLane(blocks, rank));
        ready = new LaneHeap(shape.ranks);
        body = new RecordReader(shape, this::send, tokens);
    }

    /** Reads the initial records. A rank whose own is damaged is left out; gives where the first such damage is. */
    OptionalLong begin() {
        OptionalLong damage = OptionalLong.empty();
        origin = Long.MAX_VALUE;
        for (RankLane lane : lanes) {
            try {
                if (lane.readInitial()) {
                    body.initial(lane);
                    origin = Math.min(origin, lane.alignedClock());
                }
            } catch (DamagedTraceException e) {
                lane.clear();
                damage = damage.isPresent() ? damage : OptionalLong.of(e.position);
            }
        }
        for (RankLane lane : lanes) {
            lane.countFrom(origin);
        }
        return damage;
    }

    /** The lane of the last step, whose head still describes that step. */
    RankLane last() {
        if (last == null) {
            throw new IllegalStateException("no step has been read");
        }
        return last;
    }

    /** Takes the next step, and tells whether there was one. Once it has said no, it must not be called again. */
    boolean next() {
        RankLane lane = quit ? null : choose();
        if (lane == null) {
            return false;
        }
        last = lane;
        lane.take();
        packetsSent = 0;
        tokensSent = 0;
        long from = lane.in.position();
        switch (lane.kind) {
            case TraceFormat.START -> start(lane);
            case TraceFormat.RECEIVE -> receive(lane);
            default -> finish(lane);
        }
        bytesRead += lane.in.position() - from;
        number++;
        nanos = Math.max(nanos, lane.time);
        return true;
    }

    private @Nullable RankLane choose() {
        RankLane lane = last;
        if (lane == null) {
            for (RankLane each : lanes) {
                each.peek();
                each.parked = true;
                wake(each);
            }
        } else {
            lane.peek();
            if (isReady(lane)) {
                return ready.exchange(lane);
            }
            lane.parked = true;
        }
        return ready.isEmpty() ? earliestQuit() : ready.poll();
    }

    private boolean isReady(RankLane lane) {
        return switch (lane.kind) {
            case TraceFormat.START -> true;
            case TraceFormat.FINISH -> mayFinish(lane);
            case TraceFormat.RECEIVE -> channels.has(routeOfHead(lane));
            default -> false;
        };
    }

    private boolean mayFinish(RankLane lane) {
        return lane.awaited == RankLane.NONE || !shape.transitions[lane.transition].collective;
    }

    private static long routeOfHead(RankLane lane) {
        return Channels.route(lane.source, lane.rank, lane.transition, lane.place);
    }

    private void wake(RankLane lane) {
        if (lane.parked && isReady(lane)) {
            lane.parked = false;
            ready.add(lane);
        }
    }

    private @Nullable RankLane earliestQuit() {
        RankLane earliest = null;
        for (RankLane lane : lanes) {
            if (lane.kind == TraceFormat.QUIT && mayFinish(lane) && (earliest == null || lane.precedes(earliest))) {
                earliest = lane;
            }
        }
        return earliest;
    }

    private void start(RankLane lane) {
        RunShape.Lines lines = shape.transitions[lane.transition];
        if (lane.running[lane.worker] != RankLane.NONE || (lines.collective && lane.meeting)) {
            throw lane.in.damage();
        }
        body.start(lane, lines, number + 1);
        lane.running[lane.worker] = lane.transition;
        lane.valuesAt[lane.worker] = body.valuesAt;
        if (lines.collective) {
            meet(lane);
        }
    }

    private void meet(RankLane lane) {
        lane.meeting = true;
        int set = sets.of(lane.rank, lane.transition);
        lane.awaited = set;
        if (++waiting[set] == sets.size(set)) {
            waiting[set] = 0;
            for (int member : sets.members(set)) {
                if (lanes[member].awaited == set) {
                    lanes[member].awaited = RankLane.NONE;
                    wake(lanes[member]);
                }
            }
        }
    }

    private void finish(RankLane lane) {
        RunShape.Lines lines = shape.transitions[lane.transition];
        quit = lane.kind == TraceFormat.QUIT;
        body.finish(lane, lines);
        lane.running[lane.worker] = RankLane.NONE;
        lane.meeting &= !lines.collective;
    }

    private void send(RankLane from, int target, int place, int tokens) {
        if (!quit) {
            channels.send(Channels.route(from.rank, target, from.transition, place), 1, tokens);
            packetsSent++;
            tokensSent += tokens;
            wake(lanes[target]);
        }
    }

    private void receive(RankLane lane) {
        int tokens = body.receive(lane);
        if (tokens == 0 || !channels.receive(routeOfHead(lane), tokens)) {
            throw lane.in.damage();
        }
    }

    /** After the last step: the lowest rank that has a step whose causes never came. */
    OptionalInt stuckRank() {
        return Arrays.stream(lanes)
                .filter(lane -> lane.kind != RankLane.NONE && !(lane.kind == TraceFormat.QUIT && mayFinish(lane)))
                .mapToInt(lane -> lane.rank)
                .findFirst();
    }

    void save(LongList to) {
        to.add(number);
        to.add(nanos);
        to.add(quit ? 1 : 0);
        to.add(origin);

        channels.save(to);
        for (RankLane lane : lanes) {
            lane.save(to);
        }
    }

    void restore(LongList.Reader from) {
        number = from.next();
        nanos = from.next();
        quit = from.next() != 0;
        origin = from.next();
        Arrays.fill(waiting, 0);
        channels.restore(from);
        for (RankLane lane : lanes) {
            lane.restore(from);
            if (lane.awaited != RankLane.NONE) {
                waiting[lane.awaited]++;
            }
            lane.countFrom(origin);
        }
    }

    /** Takes a step that the index has seen. */
    void advance() {
        if (!next()) {
            throw lanes[0].in.damage();
        }
    }
}
