package org.jeton.charts;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;

/** A chart of a run's firings in the making. */
final class FiringChart extends ChartBuilder {
    final Charts charts;
    final Run run;
    final SelectedFirings scope;

    private double thinned = 1;

    FiringChart(Charts charts, ChartRequest request) {
        super(request);
        this.charts = charts;
        run = charts.run();
        scope = charts.scope(request.view().scope());
    }

    /** The view's firings in the range. Gives the most that one stands for. */
    double sample(Intervals.Sink sink) {
        return sample(scope.members(WorkProgress.NONE), request.budget(), sink);
    }

    double sample(Intervals intervals, int budget, Intervals.Sink sink) {
        double weight = intervals.sample(range, budget, sink);
        thinned = Math.max(thinned, weight);
        return weight;
    }

    /** Whether a firing keeps its colour. The others fade while more than single firings are selected. */
    IntPredicate highlight() {
        Selection selection = request.selection();
        return selection.subjects(Subject.Type.FIRING).size()
                        == selection.subjects().size()
                ? _ -> true
                : charts.scope(List.of(selection))::contains;
    }

    /** The view's selected firings, if they are single ones or tasks, which are too few to leave to a sample. */
    void selected(IntConsumer sink) {
        Selection selection = request.selection();
        if (!selection.subjects(Subject.Type.FIRING).isEmpty()
                || !selection.subjects(Subject.Type.TASK).isEmpty()) {
            var _ = charts.scope(List.of(selection)).members(WorkProgress.NONE).sample(range, 2000, (firing, _) -> {
                if (scope.contains(firing)) {
                    sink.accept(firing);
                }
            });
        }
    }

    @Override
    Drawing finish() {
        if (thinned > 1) {
            notes.addFirst("Sampled: a common firing stands for up to " + Units.count(Math.round(thinned))
                    + "; rare ones are all there.");
        }
        return super.finish();
    }
}
