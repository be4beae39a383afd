package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;

/** Describes the state of one merge. */
final class StateBuilder {
    /** Labels are short, and those of one queue may lie far apart. */
    static final int WINDOW = 2 << 10;

    private final StepMerge merge;
    private final Outline outline;
    private final TokenIndex tokens;
    private final NetState.Detail detail;
    private final WindowedReader in;

    StateBuilder(TraceSource source, StepMerge merge, TokenIndex tokens, NetState.Detail detail) {
        this.merge = merge;
        this.tokens = tokens;
        this.detail = detail;
        outline = merge.shape.outline;
        in = new WindowedReader(source, WINDOW);
        in.range(0, source.length);
    }

    NetState describe() {
        List<NetState.Queue> queues = new ArrayList<>();
        List<NetState.Running> running = new ArrayList<>();
        for (RankLane lane : merge.lanes) {
            for (int place = 0; place < lane.arrived.length; place++) {
                if (lane.size(place) > 0) {
                    queues.add(new NetState.Queue(
                            merge.shape.placeName(place), lane.rank, lane.size(place), firstTokens(lane, place)));
                }
            }
            for (int worker = 0; worker < lane.running.length; worker++) {
                if (lane.running[worker] != RankLane.NONE) {
                    running.add(firing(lane, worker));
                }
            }
        }
        return new NetState(
                merge.number,
                merge.shape.ranks,
                merge.shape.workers,
                List.copyOf(queues),
                List.copyOf(running),
                merge.channels.describe(merge.shape),
                List.of(),
                List.of(),
                merge.quit);
    }

    private List<String> firstTokens(RankLane lane, int place) {
        int values = merge.shape.labelValues[place];
        if (values == 0) {
            return List.of();
        }
        List<String> texts = new ArrayList<>();
        long wanted = Math.min(detail.tokens(), lane.size(place));
        for (long token = 0; texts.size() < wanted; token++) {
            token = tokens.firstKept(lane, place, token, merge.number);
            in.seek(tokens.label(lane.rank, place, token));
            texts.add(cut(text(outline.places().get(place).values(), in.values(values))));
        }
        return List.copyOf(texts);
    }

    private static String text(List<String> names, List<Value> label) {
        if (names.isEmpty()) {
            return label.getFirst().text();
        }
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < names.size(); i++) {
            text.add(names.get(i) + "=" + label.get(i).text());
        }
        return text.toString();
    }

    private NetState.Running firing(RankLane lane, int worker) {
        Outline.Transition transition = outline.transitions().get(lane.running[worker]);
        List<String> names = transition.startValues();
        in.seek(lane.valuesAt[worker]);
        List<Value> values = in.values(names.size());
        List<NetState.Variable> variables = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            variables.add(new NetState.Variable(names.get(i), cut(values.get(i).text())));
        }
        return new NetState.Running(
                lane.rank, Step.workerAt(worker, merge.shape.workers), transition.name(), List.copyOf(variables));
    }

    private String cut(String text) {
        return text.length() <= detail.length() ? text : DisplayText.of(text, detail.length());
    }
}
