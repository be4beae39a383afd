package org.jeton.tracelog;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceFormat;

/** Decodes the parts of a merge's last record that the merge itself skips. */
final class StepDetailsReader {
    private final RunShape shape;
    private final RecordReader body;
    private final RankLane lane;
    private final WindowedReader in;

    private StepDetailsReader(StepMerge merge) {
        shape = merge.shape;
        body = merge.body;
        lane = merge.last();
        in = lane.in;
    }

    /** It borrows the lane's input, whose window is likely to hold the record still. */
    static StepDetails of(StepMerge merge) {
        StepDetailsReader reader = new StepDetailsReader(merge);
        long position = reader.in.position();
        try {
            return reader.decode();
        } finally {
            reader.in.seek(position);
        }
    }

    static List<Value> values(StepMerge merge) {
        RankLane lane = merge.last();
        RunShape.Lines lines = merge.shape.transitions[lane.transition];
        long position = lane.in.position();
        try {
            return lane.kind == TraceFormat.RECEIVE
                    ? List.of()
                    : new StepDetailsReader(merge)
                            .values(lane.kind == TraceFormat.START ? lines.startValues : lines.endValues);
        } finally {
            lane.in.seek(position);
        }
    }

    static void tell(StepMerge merge, TokenMoves moves) {
        RankLane lane = merge.last();
        RunShape.Lines lines = merge.shape.transitions[lane.transition];
        long position = lane.in.position();
        try {
            switch (lane.kind) {
                case TraceFormat.RECEIVE -> moves.arrived(lane.place, merge.body.first[0], merge.body.own[0]);
                case TraceFormat.START -> tellPicks(merge, lines.takes, moves);
                default -> tellOutputs(merge, lines.makes, moves);
            }
        } finally {
            lane.in.seek(position);
        }
    }

    private static void tellPicks(StepMerge merge, Outline.Take[] takes, TokenMoves moves) {
        RecordReader body = merge.body;
        WindowedReader in = merge.last().in;
        for (int line = 0; line < takes.length; line++) {
            Outline.Take take = takes[line];
            if (merge.shape.indexed[take.place()]) {
                in.seek(body.listAt[line]);
                for (int left = body.count[line]; left > 0; left--) {
                    moves.picked(take.place(), body.first[line] + in.signed(), 1, take.reads());
                }
            } else if (body.count[line] > 0) {
                moves.picked(take.place(), body.first[line], body.count[line], take.reads());
            }
        }
    }

    private static void tellOutputs(StepMerge merge, Outline.Make[] makes, TokenMoves moves) {
        RecordReader body = merge.body;
        RankLane lane = merge.last();
        for (int line = 0; line < makes.length; line++) {
            if (body.own[line] > 0) {
                moves.arrived(makes[line].place(), body.first[line], body.own[line]);
            }
            if (merge.packetsSent > 0 && body.count[line] > 0 && makes[line].kind() == Outline.Yield.ADDRESSED) {
                // The packet's size follows its targets.
                lane.in.seek(body.listAt[line]);
                boolean sends = false;
                for (int left = lane.in.count(); left > 0; left--) {
                    sends |= lane.in.count() != lane.rank;
                }
                long bytes = sends ? lane.in.number() : 0;
                lane.in.seek(body.listAt[line]);
                for (int left = lane.in.count(); left > 0; left--) {
                    int target = lane.in.count();
                    if (target != lane.rank) {
                        moves.sent(makes[line].place(), target, body.count[line], bytes);
                    }
                }
            }
        }
    }

    private StepDetails decode() {
        RunShape.Lines lines = shape.transitions[lane.transition];
        if (lane.kind == TraceFormat.RECEIVE) {
            in.seek(body.labelsAt);
            return new StepDetails.Receive(lane.transition, lane.source, arrival(0, lane.place));
        }
        if (lane.kind == TraceFormat.START) {
            List<StepDetails.Pick> picks = new ArrayList<>();
            for (Outline.Take take : lines.takes) {
                picks.add(new StepDetails.Pick(take.place(), take.reads(), picked(picks.size(), take.place())));
            }
            return new StepDetails.Start(lane.transition, List.copyOf(picks), values(lines.startValues));
        }
        in.seek(body.labelsAt);
        List<StepDetails.Arrival> arrivals = new ArrayList<>();
        for (Outline.Make make : lines.makes) {
            arrivals.add(arrival(arrivals.size(), make.place()));
        }
        List<StepDetails.Output> outputs = new ArrayList<>();
        for (int line = 0; line < lines.makes.length; line++) {
            outputs.add(output(line, lines.makes[line].kind(), arrivals.get(line)));
        }
        return new StepDetails.Finish(
                lane.transition, lane.kind == TraceFormat.QUIT, List.copyOf(outputs), values(lines.endValues));
    }

    private List<Value> values(int count) {
        in.seek(body.valuesAt);
        return in.values(count);
    }

    private List<Long> picked(int line, int place) {
        if (!shape.indexed[place]) {
            return new Consecutive(body.first[line], body.count[line]);
        }
        in.seek(body.listAt[line]);
        List<Long> tokens = new ArrayList<>();
        while (tokens.size() < body.count[line]) {
            tokens.add(body.first[line] + in.signed());
        }
        return List.copyOf(tokens);
    }

    /** The input is at the labels of this line. */
    private StepDetails.Arrival arrival(int line, int place) {
        List<List<Value>> labels = new ArrayList<>();
        while (shape.labelValues[place] > 0 && labels.size() < body.own[line]) {
            labels.add(in.values(shape.labelValues[place]));
        }
        return new StepDetails.Arrival(place, body.first[line], body.own[line], List.copyOf(labels));
    }

    private StepDetails.Output output(int line, Outline.Yield kind, StepDetails.Arrival own) {
        int count = body.count[line];
        if (count == 0 || kind != Outline.Yield.ADDRESSED) {
            return new StepDetails.Output(count, count == 0 ? List.of() : List.of(lane.rank), 0, own);
        }
        in.seek(body.listAt[line]);
        List<Integer> targets = new ArrayList<>();
        boolean sends = false;
        for (int left = in.count(); left > 0; left--) {
            targets.add(in.count());
            sends |= targets.getLast() != lane.rank;
        }
        return new StepDetails.Output(count, List.copyOf(targets), sends ? in.number() : 0, own);
    }

    /** A bulk input may take millions of tokens in a record of a few bytes. */
    private static final class Consecutive extends AbstractList<Long> {
        private final long first;
        private final int size;

        Consecutive(long first, int size) {
            this.first = first;
            this.size = size;
        }

        @Override
        public Long get(int index) {
            return first + Objects.checkIndex(index, size);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
