package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.BOTTOM;
import static org.jeton.charts.ChartBuilder.TOP;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Diagram;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Draws views of one run, on any thread but the UI's. The first drawing of a scope or a kind may read the whole run, and
 * ends with an {@link UncheckedIOException} if its thread is interrupted; later ones read only their budget.
 */
public final class Charts {
    private static final int KEPT_SCOPES = 64;

    /** A shorter run has too few readings of its machines to be worth a chart unasked. */
    private static final long SAMPLED_NANOS = 1_000_000_000;

    private final Statistics statistics;
    private final Run run;
    private final SelectedFirings whole;
    private final Map<List<Selection>, SelectedFirings> scopes = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, Colouring> colourings = new ConcurrentHashMap<>();
    private @Nullable Readiness readiness;
    private @Nullable NetSnapshot net;
    private final Map<String, Diagram> diagrams = new HashMap<>();
    private @Nullable MachineHistory machines;

    public Charts(Statistics statistics) {
        this.statistics = statistics;
        run = statistics.run();
        whole = new SelectedFirings(run, List.of());
    }

    public Run run() {
        return run;
    }

    public Statistics statistics() {
        return statistics;
    }

    /** Does now what the first drawings would. */
    public void prepare(WorkProgress progress) {
        var _ = whole.members(progress);
    }

    public Range wholeRange() {
        return new Range(0, run.makespan());
    }

    public Drawing draw(ChartRequest request) {
        FiringChart chart = new FiringChart(this, request);
        switch (request.view().kind()) {
            case WORKERS, TRANSITIONS -> Gantt.draw(chart);
            case MACHINES -> MachineChart.draw(chart, machines());
            case UTILISATION -> StackedChart.drawUtilisation(chart);
            case CONCURRENCY -> StackedChart.drawConcurrency(chart);
            case TOKENS -> Curves.drawTokens(chart);
            case VALUES -> Scatter.drawValues(chart);
            case DURATIONS, DELAYS -> Scatter.drawTimes(chart);
            case ITERATIONS -> Iterations.draw(chart);
            case HISTOGRAM -> Histogram.draw(chart);
            case JVM -> JvmChart.draw(chart);
            case FLAME -> FlameGraph.draw(chart);
            case TRAFFIC -> Traffic.draw(chart);
            case NET -> NetChart.draw(chart);
        }
        return chart.finish();
    }

    /** The height that suits a view at a width. */
    public int height(View view, int width) {
        int margins = (int) (TOP + BOTTOM);
        SelectedFirings scope = scope(view.scope());
        return switch (view.kind()) {
            case WORKERS -> margins + rows(Gantt.rows(this, view).length, 512);
            case TRANSITIONS -> {
                int count = Gantt.rows(this, view).length;
                // Each worker has a lane in every row.
                long lanes = (long) count * scope.workerCount();
                yield margins + Math.clamp(3 * lanes, rows(count, 480), 480);
            }
            case UTILISATION, MACHINES -> margins + 110;
            case FLAME -> margins + FlameGraph.height(run.profile());
            case JVM -> margins + Math.clamp(32L * JvmChart.processes(run).length, 44, 256);
            case ITERATIONS ->
                margins
                        + (run.values().containsKey(FiringValues.ITERATION) ? 320 : 170)
                        + (int) (2 * Iterations.panelHeight(scope.ranks().length));
            case TRAFFIC -> margins + Math.clamp(32L * run.ranks(), 64, 384);
            case NET -> Math.clamp(NetFitting.height(diagram(view), width), 100, 720);
            default -> margins + 170;
        };
    }

    /** A few rows are roomy, and many are as thin as their names allow. */
    private static int rows(int count, int most) {
        return Math.clamp(Math.min(38L * count, 180 + 14L * count), 60, most);
    }

    /** What an option can be in this run. */
    public List<String> choices(Option option) {
        return switch (option) {
            case QUANTITY ->
                Stream.of(Quantity.values())
                        .filter(machines()::has)
                        .map(Quantity::title)
                        .toList();
            case VALUE -> Scatter.valueNames(run);
            case SUBNETS -> run.subnets().isEmpty() ? List.of() : option.choices();
            case COLOUR ->
                Stream.concat(
                                option.choices().stream()
                                        .filter(choice -> !choice.equals("subnet")
                                                || !run.subnets().isEmpty()),
                                run.values().keySet().stream().map(name -> Colouring.BY_VALUE + name))
                        .toList();
            default -> option.choices();
        };
    }

    /** Whether the run has the data for a kind of chart. */
    public boolean has(Kind kind) {
        return switch (kind) {
            case MACHINES -> !choices(Option.QUANTITY).isEmpty();
            case TOKENS -> !run.places().isEmpty();
            case JVM, FLAME -> run.profile().samples() > 0;
            case VALUES -> !Scatter.valueNames(run).isEmpty();
            case DELAYS -> run.dependencies().count() > 0;
            case TRAFFIC -> run.packets().count() > 0;
            case ITERATIONS -> knowsReadiness() || run.values().containsKey(FiringValues.ITERATION);
            case NET -> !run.facts().netText().isEmpty();
            default -> true;
        };
    }

    /** Whether the trace tells when firings were ready. */
    boolean knowsReadiness() {
        return run.knowsDependencies()
                || run.series().stream().anyMatch(series -> series.name().equals(Readiness.READY));
    }

    /** The views to begin with. */
    public Board firstBoard() {
        List<View> views = new ArrayList<>(List.of(View.of(Kind.WORKERS), View.of(Kind.CONCURRENCY)));
        if (has(Kind.MACHINES) && run.makespan() >= SAMPLED_NANOS) {
            views.add(1, View.of(Kind.MACHINES));
        }
        if (has(Kind.FLAME)) {
            views.addAll(1, List.of(View.of(Kind.JVM), View.of(Kind.FLAME)));
        }
        if (run.values().containsKey(FiringValues.ITERATION)) {
            views.add(View.of(Kind.ITERATIONS));
        }
        views.add(View.of(Kind.DURATIONS).with(Option.SCALE, "log"));
        if (has(Kind.NET)) {
            views.add(View.of(Kind.NET));
        }
        return new Board(views, List.of());
    }

    public synchronized Readiness readiness(WorkProgress progress) {
        if (readiness == null) {
            readiness = new Readiness(run, progress);
        }
        return readiness;
    }

    private synchronized MachineHistory machines() {
        if (machines == null) {
            machines = run.trace().map(Trace::machines).orElseGet(() -> new MachineHistory(1));
        }
        return machines;
    }

    /** That of the last subnet in a view's scope, or else the net's. */
    synchronized Diagram diagram(View view) {
        if (net == null) {
            net = NetSnapshot.of(run.facts().netText(), run.facts().used());
        }
        NetSnapshot whole = net;
        return diagrams.computeIfAbsent(
                view.scope().stream()
                        .flatMap(selection -> selection.subjects(Subject.Type.SUBNET).stream())
                        .map(Subject::name)
                        .reduce("", (_, last) -> last),
                subnet -> whole.inside(subnet).orElse(whole.diagram()));
    }

    SelectedFirings scope(List<Selection> selections) {
        if (selections.stream().allMatch(Selection::isAll)) {
            return whole;
        }
        synchronized (scopes) {
            SelectedFirings scope = scopes.computeIfAbsent(selections, _ -> new SelectedFirings(run, selections));
            if (scopes.size() > KEPT_SCOPES) {
                scopes.remove(scopes.keySet().iterator().next());
            }
            return scope;
        }
    }

    Colouring colouring(String choice) {
        return colourings.computeIfAbsent(choice, _ -> Colouring.of(statistics, choice));
    }
}
