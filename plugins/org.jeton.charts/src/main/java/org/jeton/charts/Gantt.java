package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.runtime.trace.DeviceActivity;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Units;

/** Firings over time, with a row for each worker or each transition, and packets as arrows. */
final class Gantt {
    private static final int MOST_ARROWS = 500;
    private static final int MOST_ACTIVITIES = 8000;
    private static final double THINNEST_LANE = 2;

    /** With fewer of a sample's firings in a cell, its shade would be chance. */
    private static final int IN_A_CELL = 4;

    private final FiringChart chart;
    private final Firings firings;
    private final boolean byWorker;
    private final int[] rows;
    private final int[] rowOf;
    private final int[] workerPosition;
    private final int workers;

    /** Each transition's row has a lane for every worker, if there is room. */
    private final int slots;

    private final int lanes;

    private Gantt(FiringChart chart) {
        this.chart = chart;
        firings = chart.run.firings();
        byWorker = chart.request.view().kind() == Kind.WORKERS;
        View view = chart.request.view();
        rows = rows(chart.charts, view);
        rowOf = positions(rows, (byWorker ? chart.scope.workers : chart.scope.transitions).length);
        if (!byWorker) {
            Map<String, Integer> byName = new HashMap<>();
            Arrays.stream(rows).forEach(row -> byName.put(rowName(chart.run, view, row), rowOf[row]));
            Arrays.setAll(rowOf, transition -> byName.getOrDefault(rowName(chart.run, view, transition), -1));
        }
        int[] shown = SelectedFirings.indexes(chart.scope.workers);
        workers = shown.length;
        workerPosition = positions(shown, chart.scope.workers.length);
        int room = (int) (chart.height / THINNEST_LANE);
        slots = byWorker ? 1 : Math.clamp(room / Math.max(1, rows.length) - 1, 1, Math.max(1, workers));
        lanes = Math.clamp((long) rows.length * slots, 1, room);
    }

    /** The workers, or the transitions that have fired, of which the first in a closed subnet stands for all. */
    static int[] rows(Charts charts, View view) {
        SelectedFirings scope = charts.scope(view.scope());
        Set<String> seen = new HashSet<>();
        return view.kind() == Kind.WORKERS
                ? SelectedFirings.indexes(scope.workers)
                : Arrays.stream(SelectedFirings.indexes(scope.transitions))
                        .filter(row ->
                                charts.statistics().transitions().get(row).count() > 0
                                        && seen.add(rowName(charts.run(), view, row)))
                        .toArray();
    }

    private static String rowName(Run run, View view, int transition) {
        return view.get(Option.SUBNETS).equals("open")
                ? run.transitionName(transition)
                : run.closedName(transition, view.opened());
    }

    private static int[] positions(int[] shown, int all) {
        int[] positions = new int[all];
        Arrays.fill(positions, -1);
        for (int i = 0; i < shown.length; i++) {
            positions[shown[i]] = i;
        }
        return positions;
    }

    static void draw(FiringChart chart) {
        new Gantt(chart).draw();
    }

    private void draw() {
        chart.unit(byWorker ? "worker" : "transition");
        drawRows();
        chart.drawTimeAxis();
        FiringSample sample = FiringSample.of(chart);
        if (sample.size() == 0) {
            chart.explain("No firings here.");
        }
        boolean showsPath =
                chart.is(Option.PATH, "shown") && chart.run.dependencies().count() > 0;
        IntPredicate critical = showsPath ? chart.charts.statistics().path()::contains : _ -> false;
        Colouring colouring = chart.charts.colouring(chart.request.view().get(Option.COLOUR));
        double cell = Math.max(
                1 / chart.request.detail(), sample.isThinned() ? chart.width * lanes * IN_A_CELL / sample.size() : 0);
        double sharing = Math.max(1, (double) (byWorker ? 1 : workers) * rows.length / lanes);
        Bars.Style style = new Bars.Style(colouring, chart.highlight(), critical);
        Bars bars = new Bars(chart, chart.plot(), lanes, sharing, cell, style);
        sample.forEach((firing, weight) -> bars.add(firing, lane(firing), weight));
        bars.finish();
        boolean onDevices = byWorker && lanes == rows.length && drawActivities(bars);
        if (chart.is(Option.PACKETS, "shown")) {
            drawPackets(bars);
        }
        chart.selected(firing -> {
            int colour = colouring.colourOf(firing, chart.palette);
            chart.data.add(
                    new Mark.Plate(bars.bar(firing, lane(firing), 4, colour), 0, chart.palette.ink(Ink.TEXT), 2));
        });
        if (showsPath && sample.size() > 0) {
            chart.legend("critical path", chart.palette.ink(Ink.ERROR), null);
        }
        chart.legend(colouring, bars.seen);
        for (DeviceActivity.Kind kind : onDevices ? DeviceActivity.Kind.values() : new DeviceActivity.Kind[0]) {
            chart.legend(kind.name().toLowerCase(Locale.ROOT), colour(kind), null);
        }
        chart.lasso = this::select;
    }

    /** What devices did, along the top of their firings. Tells whether any is shown. */
    private boolean drawActivities(Bars bars) {
        double thick = Math.min(chart.height / lanes * 0.8, 34);
        int most = (int) (MOST_ACTIVITIES * Math.min(1, chart.request.detail())) / rows.length;
        int before = chart.data.size();
        for (int row = 0; row < rows.length; row++) {
            for (DeviceActivity done :
                    chart.run.activities().between(rows[row], chart.range.from(), chart.range.to(), most)) {
                Hit hit = Hit.of(() -> done.kind().name().toLowerCase(Locale.ROOT) + " " + done.name() + "\n"
                        + (done.kind() == DeviceActivity.Kind.KERNEL
                                ? Units.count(done.amount(), "work-item")
                                : Units.bytes((double) done.amount()))
                        + " in " + Units.time((double) done.nanos()));
                double x = Math.max(LEFT, chart.x(done.start()));
                double end = Math.min(chart.right, chart.x(done.start() + done.nanos()));
                chart.data.add(
                        new Mark.Rect(x, bars.middle(row) - thick / 2, end - x, 0.4 * thick, colour(done.kind()), hit));
            }
        }
        return chart.data.size() > before;
    }

    private int colour(DeviceActivity.Kind kind) {
        return switch (kind) {
            case UPLOAD -> chart.palette.faded(chart.palette.ink(Ink.TEXT), 0.25);
            case KERNEL -> chart.palette.ink(Ink.TEXT);
            case DOWNLOAD -> chart.palette.faded(chart.palette.ink(Ink.TEXT), 0.55);
        };
    }

    private int lane(int firing) {
        long slot = byWorker
                ? rowOf[firings.worker(firing)]
                : (long) rowOf[firings.transition(firing)] * slots
                        + (long) workerPosition[firings.worker(firing)] * slots / workers;
        return (int) (slot * lanes / ((long) rows.length * slots));
    }

    private Subject subject(int row) {
        return byWorker
                ? new Subject(
                        Subject.Type.WORKER, chart.run.workers().get(rows[row]).name())
                : subjectOf(rows[row]);
    }

    private Subject subjectOf(int transition) {
        String name = rowName(chart.run, chart.request.view(), transition);
        return new Subject(
                name.equals(chart.run.transitionName(transition)) ? Subject.Type.TRANSITION : Subject.Type.SUBNET,
                name);
    }

    private void drawRows() {
        if (rows.length == 0) {
            return;
        }
        chart.nameRows(rows.length, TOP, chart.bottom, row -> subject(row).name(), row -> Selection.of(subject(row)));
        // Bands set the ranks, or the transitions, apart.
        double each = chart.height / rows.length;
        List<RunWorker> all = chart.run.workers();
        for (int row = 0; row < rows.length && lanes >= rows.length; row++) {
            if ((byWorker ? all.get(rows[row]).rank() : row) % 2 == 1) {
                int band = chart.palette.faded(chart.palette.ink(Ink.GRID), 0.18);
                chart.frame.add(new Mark.Rect(LEFT, TOP + row * each, chart.width, each, band, null));
            }
        }
    }

    private void drawPackets(Bars bars) {
        Packets packets = chart.run.packets();
        int first = packets.firstFrom(chart.range.from());
        int end = packets.firstFrom(chart.range.to() + 1);
        int most = (int) (MOST_ARROWS * Math.min(chart.request.detail(), 1));
        if (end - first > most) {
            chart.note("Its " + Units.count(end - first, "packet") + " are too many to draw here.");
            return;
        }
        // The more there are, the less they may hide.
        int colour = chart.palette.faded(chart.palette.ink(Ink.ARC), Math.clamp(1.1 - (end - first) / 300.0, 0.45, 1));
        int[] firstWorker = new int[chart.run.ranks()];
        Arrays.fill(firstWorker, -1);
        for (int worker = workerPosition.length - 1; worker >= 0; worker--) {
            firstWorker[chart.run.workers().get(worker).rank()] = worker;
        }
        for (int packet = Math.max(0, first - most); packet < end; packet++) {
            int from = laneOf(packets.producer(packet), firstWorker[packets.from(packet)]);
            int to = laneOf(packets.consumer(packet), firstWorker[packets.to(packet)]);
            if (packets.received(packet) >= chart.range.from() && from >= 0 && to >= 0) {
                double sent = chart.x(packets.sent(packet));
                double received = chart.x(packets.received(packet));
                chart.data.add(new Mark.Arrow(
                        sent, bars.middle(from), received, bars.middle(to), colour, hit(packets, packet)));
            }
        }
    }

    /** That of a firing, or without one that of its rank's first worker; -1 if it is not shown. */
    private int laneOf(int firing, int firstWorker) {
        if (firing >= 0) {
            return chart.scope.contains(firing) ? lane(firing) : -1;
        }
        return byWorker && firstWorker >= 0 && rowOf[firstWorker] >= 0
                ? (int) ((long) rowOf[firstWorker] * lanes / rows.length)
                : -1;
    }

    private Hit hit(Packets packets, int packet) {
        return Hit.of(() -> "Packet from rank " + packets.from(packet) + " to "
                + (packets.place(packet) < 0 ? "" : chart.run.placeName(packets.place(packet)) + " on ")
                + "rank " + packets.to(packet) + "\n" + Units.bytes((double) packets.bytes(packet)) + " in "
                + Units.time((double) packets.duration(packet)));
    }

    private Selection select(double x, double y, double toX, double toY) {
        List<Subject> subjects = new ArrayList<>(List.of(chart.times(x, toX)));
        int first = (int) Math.max(0, (y - TOP) / chart.height * rows.length);
        int last = (int) Math.min(rows.length - 1, (toY - TOP) / chart.height * rows.length);
        for (int row = first; row <= last && last - first + 1 < rows.length; row++) {
            subjects.add(subject(row));
        }
        return new Selection(subjects);
    }
}
