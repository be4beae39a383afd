package org.jeton.tracelog;

import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/**
 * Reads a record beyond its head, checks it, and moves its rank's tokens. It keeps where the parts of the last one are,
 * so that {@link StepDetailsReader} can decode them on demand. After a {@link DamagedTraceException} the state is of no use.
 */
final class RecordReader {
    /** Takes the packets of a finish. */
    interface Sender {
        void send(RankLane from, int target, int place, int tokens);
    }

    // For each line of the last step; a receive has one.
    /** The tokens that it picked or made. */
    final int[] count;

    /** The tokens that came to the own rank by it. */
    final long[] own;

    /** The number of its first token; for an input from an indexed place, what its numbers are relative to. */
    final long[] first;

    /** Where its list of tokens or targets is in the file. */
    final long[] listAt;

    long valuesAt;
    long labelsAt;

    private final RunShape shape;
    private final Sender sender;

    /** Null unless the index is being built. */
    private final @Nullable TokenIndex tokens;

    /** For each place, what the lines of the present start have picked; else 0. */
    private final long[] picked;

    RecordReader(RunShape shape, Sender sender, @Nullable TokenIndex tokens) {
        this.shape = shape;
        this.sender = sender;
        this.tokens = tokens;
        count = new int[shape.mostLines];
        own = new long[shape.mostLines];
        first = new long[shape.mostLines];
        listAt = new long[shape.mostLines];
        picked = new long[shape.places];
    }

    void initial(RankLane lane) {
        for (int place = 0; place < shape.places; place++) {
            readLabels(lane, place, lane.arrived[place]);
        }
    }

    void start(RankLane lane, RunShape.Lines lines, long step) {
        WindowedReader in = lane.in;
        Outline.Take[] takes = lines.takes;
        for (int i = 0; i < takes.length; i++) {
            int place = takes[i].place();
            count[i] = lane.underWay ? 0 : takes[i].counted() ? in.count() : 1;
            first[i] = lane.left[place] + (shape.indexed[place] ? 0 : picked[place]);
            picked[place] += count[i];
            if (picked[place] > lane.size(place)) {
                throw in.damage();
            }
            if (shape.indexed[place]) {
                listAt[i] = in.position();
                readPicks(lane, takes[i], count[i], step);
            }
        }
        for (int i = 0; i < takes.length; i++) {
            picked[takes[i].place()] = 0;
            lane.left[takes[i].place()] += takes[i].reads() ? 0 : count[i];
        }
        valuesAt = in.position();
        in.skipValues(lines.startValues);
    }

    private void readPicks(RankLane lane, Outline.Take take, int picks, long step) {
        int place = take.place();
        TokenIndex table = take.reads() || shape.labelValues[place] == 0 ? null : tokens;
        for (int i = 0; i < picks; i++) {
            long token = lane.left[place] + lane.in.signed();
            if (token < 0
                    || token >= lane.arrived[place]
                    || (table != null && !table.remove(lane.rank, place, token, step))) {
                throw lane.in.damage();
            }
        }
    }

    void finish(RankLane lane, RunShape.Lines lines) {
        WindowedReader in = lane.in;
        valuesAt = in.position();
        in.skipValues(lines.endValues);
        Outline.Make[] makes = lines.makes;
        for (int i = 0; i < makes.length; i++) {
            Outline.Yield kind = makes[i].kind();
            if (kind == Outline.Yield.ADDRESSED) {
                count[i] = in.count();
                listAt[i] = in.position();
                arrive(lane, i, makes[i].place(), count[i] == 0 ? 0 : readTargets(lane, makes[i].place(), count[i]));
            } else {
                count[i] = kind == Outline.Yield.ONE ? 1 : in.below(2);
                arrive(lane, i, makes[i].place(), count[i]);
            }
        }
        labelsAt = in.position();
        for (int i = 0; i < makes.length; i++) {
            readLabels(lane, makes[i].place(), own[i]);
        }
    }

    /** Gives the tokens for the own rank. */
    private long readTargets(RankLane lane, int place, int made) {
        long kept = 0;
        boolean sends = false;
        for (int targets = lane.in.count(); targets > 0; targets--) {
            int target = lane.in.below(shape.ranks);
            if (target == lane.rank) {
                kept += made;
            } else {
                sends = true;
                sender.send(lane, target, place, made);
            }
        }
        if (sends && lane.in.number() < 0) {
            throw lane.in.damage();
        }
        return kept;
    }

    /** Gives the number of tokens. */
    int receive(RankLane lane) {
        count[0] = lane.in.count();
        arrive(lane, 0, lane.place, count[0]);
        labelsAt = lane.in.position();
        readLabels(lane, lane.place, count[0]);
        return count[0];
    }

    private void arrive(RankLane lane, int line, int place, long arrivals) {
        own[line] = arrivals;
        first[line] = lane.arrived[place];
        lane.arrived[place] += arrivals;
        if (lane.arrived[place] < 0) {
            throw lane.in.damage();
        }
    }

    private void readLabels(RankLane lane, int place, long labels) {
        int values = shape.labelValues[place];
        for (long i = 0; values > 0 && i < labels; i++) {
            long at = lane.in.position();
            lane.in.skipValues(values);
            if (tokens != null) {
                tokens.arrive(lane.rank, place, at);
            }
        }
    }
}
