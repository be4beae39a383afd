package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.runtime.trace.DeviceActivity;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Units;

/** Firings over time, with a row for each worker or each transition, and packets as arrows. */
final class Gantt {
    private static final int MOST_ARROWS = 500;
    private static final int MOST_ACTIVITIES = 8000;
    private static final double THINNEST_LANE = 2;

    /** With fewer of a sample's firings in a cell, its shade would be chance. */
    private static final int IN_A_CELL = 4;

    private final FiringChart sheet;
    private final Firings firings;
    private final boolean byWorker;
    private final int[] rows;
    private final int[] rowOf;
    private final int[] workerPosition;
    private final int workers;

    /** Each transition's row has a lane for every worker, if there is room. */
    private final int slots;

    private final int lanes;

    private Gantt(FiringChart sheet) {
        this.sheet = sheet;
        firings = sheet.run.firings();
        byWorker = sheet.request.view().kind() == Kind.WORKERS;
        rows = rows(sheet.charts, sheet.scope, byWorker);
        rowOf = positions(rows, (byWorker ? sheet.scope.workers : sheet.scope.transitions).length);
        int[] shown = SelectedFirings.indexes(sheet.scope.workers);
        workers = shown.length;
        workerPosition = positions(shown, sheet.scope.workers.length);
        int room = (int) (sheet.height / THINNEST_LANE);
        slots = byWorker ? 1 : Math.clamp(room / Math.max(1, rows.length) - 1, 1, Math.max(1, workers));
        lanes = Math.clamp((long) rows.length * slots, 1, room);
    }

    /** The workers, or the transitions that have fired. */
    static int[] rows(Charts charts, SelectedFirings scope, boolean byWorker) {
        return Arrays.stream(SelectedFirings.indexes(byWorker ? scope.workers : scope.transitions))
                .filter(row ->
                        byWorker || charts.statistics().transitions().get(row).count() > 0)
                .toArray();
    }

    private static int[] positions(int[] shown, int all) {
        int[] positions = new int[all];
        Arrays.fill(positions, -1);
        for (int i = 0; i < shown.length; i++) {
            positions[shown[i]] = i;
        }
        return positions;
    }

    static void draw(FiringChart sheet) {
        new Gantt(sheet).draw();
    }

    private void draw() {
        sheet.unit(byWorker ? "worker" : "transition");
        drawRows();
        sheet.drawTimeAxis();
        Sample sample = Sample.of(sheet);
        if (sample.size() == 0) {
            sheet.explain("No firings here.");
        }
        boolean showsPath =
                sheet.is(Option.PATH, "shown") && sheet.run.dependencies().count() > 0;
        IntPredicate critical = showsPath ? sheet.charts.statistics().path()::contains : _ -> false;
        Colouring colouring = sheet.charts.colouring(sheet.request.view().get(Option.COLOUR));
        double cell = Math.max(
                1 / sheet.request.detail(), sample.isThinned() ? sheet.width * lanes * IN_A_CELL / sample.size() : 0);
        Bars bars = new Bars(
                sheet,
                sheet.plot(),
                lanes,
                Math.max(1, (double) (byWorker ? 1 : workers) * rows.length / lanes),
                cell,
                new Bars.Style(colouring, sheet.highlight(), critical));
        sample.forEach((firing, weight) -> bars.add(firing, lane(firing), weight));
        bars.finish();
        boolean onDevices = byWorker && lanes == rows.length && drawActivities(bars);
        if (sheet.is(Option.PACKETS, "shown")) {
            drawPackets(bars);
        }
        sheet.selected(firing -> {
            int colour = colouring.colourOf(firing, sheet.palette);
            sheet.data.add(
                    new Mark.Plate(bars.bar(firing, lane(firing), 4, colour), 0, sheet.palette.ink(Ink.TEXT), 2));
        });
        if (showsPath && sample.size() > 0) {
            sheet.legend("critical path", sheet.palette.ink(Ink.ERROR), null);
        }
        sheet.legend(colouring, bars.seen);
        for (DeviceActivity.Kind kind : onDevices ? DeviceActivity.Kind.values() : new DeviceActivity.Kind[0]) {
            sheet.legend(kind.name().toLowerCase(Locale.ROOT), colour(kind), null);
        }
        sheet.lasso = this::select;
    }

    /** What devices did, along the top of their firings. Tells whether any is shown. */
    private boolean drawActivities(Bars bars) {
        double thick = Math.min(sheet.height / lanes * 0.8, 34);
        int most = (int) (MOST_ACTIVITIES * Math.min(1, sheet.request.detail())) / rows.length;
        int before = sheet.data.size();
        for (int row = 0; row < rows.length; row++) {
            for (DeviceActivity done :
                    sheet.run.activities().between(rows[row], sheet.range.from(), sheet.range.to(), most)) {
                Hit hit = Hit.of(() -> done.kind().name().toLowerCase(Locale.ROOT) + " " + done.name() + "\n"
                        + (done.kind() == DeviceActivity.Kind.KERNEL
                                ? Units.count(done.amount(), "work-item")
                                : Units.bytes((double) done.amount()))
                        + " in " + Units.time((double) done.nanos()));
                double x = Math.max(LEFT, sheet.x(done.start()));
                double end = Math.min(sheet.right, sheet.x(done.start() + done.nanos()));
                sheet.data.add(
                        new Mark.Rect(x, bars.middle(row) - thick / 2, end - x, 0.4 * thick, colour(done.kind()), hit));
            }
        }
        return sheet.data.size() > before;
    }

    private int colour(DeviceActivity.Kind kind) {
        return switch (kind) {
            case UPLOAD -> sheet.palette.faded(sheet.palette.ink(Ink.TEXT), 0.25);
            case KERNEL -> sheet.palette.ink(Ink.TEXT);
            case DOWNLOAD -> sheet.palette.faded(sheet.palette.ink(Ink.TEXT), 0.55);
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
                        Subject.Type.WORKER, sheet.run.workers().get(rows[row]).name())
                : new Subject(Subject.Type.TRANSITION, sheet.run.transitionName(rows[row]));
    }

    private void drawRows() {
        if (rows.length == 0) {
            return;
        }
        sheet.nameRows(rows.length, TOP, sheet.bottom, row -> subject(row).name(), row -> Selection.of(subject(row)));
        // Bands set the ranks, or the transitions, apart.
        double each = sheet.height / rows.length;
        List<RunWorker> all = sheet.run.workers();
        for (int row = 0; row < rows.length && lanes >= rows.length; row++) {
            if ((byWorker ? all.get(rows[row]).rank() : row) % 2 == 1) {
                int band = sheet.palette.faded(sheet.palette.ink(Ink.GRID), 0.18);
                sheet.frame.add(new Mark.Rect(LEFT, TOP + row * each, sheet.width, each, band, null));
            }
        }
    }

    private void drawPackets(Bars bars) {
        Packets packets = sheet.run.packets();
        int first = packets.firstFrom(sheet.range.from());
        int end = packets.firstFrom(sheet.range.to() + 1);
        int most = (int) (MOST_ARROWS * Math.min(sheet.request.detail(), 1));
        if (end - first > most) {
            sheet.note("Its " + Units.count(end - first, "packet") + " are too many to draw here.");
            return;
        }
        // The more there are, the less they may hide.
        int colour = sheet.palette.faded(sheet.palette.ink(Ink.ARC), Math.clamp(1.1 - (end - first) / 300.0, 0.45, 1));
        int[] firstWorker = new int[sheet.run.ranks()];
        Arrays.fill(firstWorker, -1);
        for (int worker = workerPosition.length - 1; worker >= 0; worker--) {
            firstWorker[sheet.run.workers().get(worker).rank()] = worker;
        }
        for (int packet = Math.max(0, first - most); packet < end; packet++) {
            int from = laneOf(packets.producer(packet), firstWorker[packets.from(packet)]);
            int to = laneOf(packets.consumer(packet), firstWorker[packets.to(packet)]);
            if (packets.received(packet) >= sheet.range.from() && from >= 0 && to >= 0) {
                sheet.data.add(new Mark.Arrow(
                        sheet.x(packets.sent(packet)),
                        bars.middle(from),
                        sheet.x(packets.received(packet)),
                        bars.middle(to),
                        colour,
                        hit(packets, packet)));
            }
        }
    }

    /** That of a firing, or without one that of its rank's first worker; -1 if it is not shown. */
    private int laneOf(int firing, int firstWorker) {
        if (firing >= 0) {
            return sheet.scope.contains(firing) ? lane(firing) : -1;
        }
        return byWorker && firstWorker >= 0 && rowOf[firstWorker] >= 0
                ? (int) ((long) rowOf[firstWorker] * lanes / rows.length)
                : -1;
    }

    private Hit hit(Packets packets, int packet) {
        return Hit.of(() -> "Packet from rank " + packets.from(packet) + " to "
                + (packets.place(packet) < 0 ? "" : sheet.run.placeName(packets.place(packet)) + " on ")
                + "rank " + packets.to(packet) + "\n" + Units.bytes((double) packets.bytes(packet)) + " in "
                + Units.time((double) packets.duration(packet)));
    }

    private Selection select(double x, double y, double toX, double toY) {
        List<Subject> subjects = new ArrayList<>(List.of(sheet.times(x, toX)));
        int first = (int) Math.max(0, (y - TOP) / sheet.height * rows.length);
        int last = (int) Math.min(rows.length - 1, (toY - TOP) / sheet.height * rows.length);
        for (int row = first; row <= last && last - first + 1 < rows.length; row++) {
            subjects.add(subject(row));
        }
        return new Selection(subjects);
    }
}
