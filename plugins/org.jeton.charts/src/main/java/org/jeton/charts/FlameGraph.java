package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.tracelog.run.Profile;
import org.jeton.tracelog.run.Units;

/**
 * The samples of a view's scope, of the selection and of the time range, as stacks that grow downwards from their transitions.
 * A box is as wide as its share.
 */
final class FlameGraph {
    private static final double THICKEST_ROW = 22;
    private static final double LABELLED_ROW = 12;

    /** Of a longer row of the JDK's and libraries' frames, only the first ones and the last are shown. */
    private static final int FOREIGN_FRAMES = 3;

    /** A frame, below those that call it. */
    private static final class FlameNode {
        final Map<CodeFrame, FlameNode> calls = new HashMap<>();
        double weight;
    }

    /** A box, and what a click on it selects. */
    private record FrameHit(CodeFrame frame, String amount, Selection selection) implements Hit {
        @Override
        public String text() {
            return frame.method() + "\n" + amount + (frame.isOwn() ? "\n" + frame.position() : "");
        }

        @Override
        public Optional<CodeFrame> code() {
            return Optional.of(frame).filter(CodeFrame::isOwn);
        }
    }

    private final FiringChart chart;
    private final Profile profile;
    private final boolean ofBytes;
    private final FlameNode root = new FlameNode();
    private double row;

    private FlameGraph(FiringChart chart) {
        this.chart = chart;
        profile = chart.run.profile();
        ofBytes = chart.is(Option.SAMPLES, "allocation");
    }

    static void draw(FiringChart chart) {
        FlameGraph graph = new FlameGraph(chart);
        graph.collect();
        if (graph.root.weight == 0) {
            chart.explain("No samples here.");
            return;
        }
        chart.unit("transition");
        chart.frame.add(chart.label(
                graph.amount(graph.root.weight) + "; your own lines are in colour, and lead to their source",
                LEFT,
                ChartBuilder.LEGEND,
                0));
        graph.row = Math.min(THICKEST_ROW, chart.height / graph.depth(graph.root));
        graph.drawCalls(graph.root, LEFT, 0);
    }

    /** The height at which all of a profile's boxes have their names, within reason. */
    static int height(Profile profile) {
        int depth = IntStream.iterate(
                        0, sample -> sample < profile.samples(), sample -> sample + 1 + profile.samples() / 2000)
                .map(sample -> shown(profile.stack(sample)).size())
                .max()
                .orElse(0);
        return Math.clamp(16L * (depth + 1), 80, 640);
    }

    private static List<CodeFrame> shown(List<CodeFrame> stack) {
        List<CodeFrame> shown = new ArrayList<>();
        int foreign = 0;
        for (CodeFrame frame : stack) {
            foreign = frame.isOwn() ? 0 : foreign + 1;
            if (foreign > FOREIGN_FRAMES) {
                shown.removeLast();
            }
            shown.add(frame);
        }
        return shown;
    }

    private void collect() {
        List<Selection> selections = Stream.concat(
                        chart.request.view().scope().stream(), Stream.of(chart.request.selection()))
                .toList();
        IntPredicate wanted = wanted(selections);
        int first = profile.firstFrom(chart.range.from());
        int end = profile.firstFrom(chart.range.to() + 1);
        int stride = Math.max(1, (end - first) / chart.request.budget());
        for (int sample = first; sample < end; sample += stride) {
            if (ofBytes == profile.bytes(sample) > 0 && wanted.test(sample)) {
                int transition = profile.transition(sample);
                add(
                        new CodeFrame(transition < 0 ? "other threads" : chart.run.transitionName(transition), "", 0),
                        shown(profile.stack(sample)),
                        (double) stride * (double) Math.max(1, profile.bytes(sample)));
            }
        }
        if (stride > 1) {
            chart.note("Sampled: one in " + stride + " of the profile's samples.");
        }
    }

    /** A sample between firings has only a transition, a rank and a time to go by. */
    private IntPredicate wanted(List<Selection> selections) {
        SelectedFirings scope = chart.charts.scope(selections);
        BitSet ranks = new BitSet();
        IntStream.of(scope.ranks()).forEach(ranks::set);
        boolean picksFirings = selections.stream()
                .flatMap(selection -> selection.subjects().stream())
                .anyMatch(subject -> !Set.of(
                                Subject.Type.RANK, Subject.Type.TRANSITION, Subject.Type.SUBNET, Subject.Type.TIME)
                        .contains(subject.type()));
        List<List<Subject>> times = selections.stream()
                .map(selection -> selection.subjects(Subject.Type.TIME))
                .filter(spans -> !spans.isEmpty())
                .toList();
        boolean allTransitions = SelectedFirings.indexes(scope.transitions).length == scope.transitions.length;
        return sample -> times.stream()
                        .allMatch(spans -> spans.stream()
                                .anyMatch(span ->
                                        profile.time(sample) >= span.from() && profile.time(sample) <= span.to()))
                && (profile.firing(sample) >= 0
                        ? scope.contains(profile.firing(sample))
                        : !picksFirings
                                && (profile.transition(sample) < 0
                                        ? allTransitions
                                        : scope.transitions[profile.transition(sample)])
                                && (profile.rank(sample) < 0
                                        ? ranks.cardinality() == chart.run.ranks()
                                        : ranks.get(profile.rank(sample))));
    }

    private void add(CodeFrame transition, List<CodeFrame> stack, double weight) {
        FlameNode node = root;
        node.weight += weight;
        for (int depth = -1; depth < stack.size(); depth++) {
            node = node.calls.computeIfAbsent(depth < 0 ? transition : stack.get(depth), _ -> new FlameNode());
            node.weight += weight;
        }
    }

    private double width(FlameNode node) {
        return chart.width * node.weight / root.weight;
    }

    /** Of the boxes that are wide enough to see. */
    private int depth(FlameNode node) {
        return node.calls.values().stream()
                .filter(call -> width(call) >= 1)
                .mapToInt(call -> 1 + depth(call))
                .max()
                .orElse(0);
    }

    private void drawCalls(FlameNode caller, double left, int depth) {
        double x = left;
        for (Map.Entry<CodeFrame, FlameNode> call : caller.calls.entrySet().stream()
                .sorted(Comparator.<Map.Entry<CodeFrame, FlameNode>>comparingDouble(entry -> -entry.getValue().weight)
                        .thenComparing(entry -> entry.getKey().toString()))
                .takeWhile(entry -> width(entry.getValue()) >= 1)
                .toList()) {
            drawBox(call.getKey(), call.getValue(), x, depth);
            drawCalls(call.getValue(), x, depth + 1);
            x += width(call.getValue());
        }
    }

    private void drawBox(CodeFrame frame, FlameNode node, double x, int depth) {
        double share = node.weight / root.weight;
        double own = 1
                - node.calls.values().stream().mapToDouble(call -> call.weight).sum() / node.weight;
        int colour = frame.isOwn()
                ? chart.palette.heat(0.2 + 0.8 * Math.sqrt(share * own))
                : chart.palette.faded(depth == 0 ? chart.palette.category(0) : chart.palette.ink(Ink.FAINT), 0.3);
        boolean isTransition = depth == 0 && chart.run.transitionNames().contains(frame.method());
        Selection selection = isTransition
                ? Selection.of(new Subject(Subject.Type.TRANSITION, frame.method()))
                : chart.request.selection();
        double y = TOP + depth * row;
        double width = width(node);
        chart.data.add(new Mark.Rect(
                x,
                y,
                width - (width > 3 ? 1 : 0),
                row - (row > 4 ? 1 : 0),
                colour,
                new FrameHit(frame, amount(node.weight) + ", " + Units.percent(share), selection)));
        if (row >= LABELLED_ROW && width > 30) {
            String label =
                    frame.method() + (frame.isOwn() ? "  " + frame.position().replaceFirst(".*/", "") : "");
            chart.data.add(chart.text(Mark.Text.fit(label, width - 8), x + 4, y + row / 2, 0));
        }
    }

    private String amount(double weight) {
        return ofBytes ? Units.bytes(weight) + " allocated" : Units.count(Math.round(weight), "sample");
    }
}
