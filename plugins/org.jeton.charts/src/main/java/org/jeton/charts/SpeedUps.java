package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jeton.analysis.board.Range;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Sweep;

/** A sweep's speed-ups against its ranks, beside the ideal ones. Both axes are logarithmic. */
public final class SpeedUps {
    private static final double ROOM = 1.15;

    private SpeedUps() {}

    public static Drawing draw(Sweep sweep, LiveCharts.Room room) {
        ChartBuilder chart = LiveCharts.emptyChart(new Range(0, 1), room);
        List<Sweep.Point> known = sweep.points().stream()
                .filter(point -> sweep.speedUp(point) > 0)
                .toList();
        if (known.isEmpty()) {
            chart.explain("No run has ended well in more than no time.");
            return chart.finish();
        }
        double first = known.getFirst().ranks();
        double last = known.getLast().ranks();
        DoubleSummaryStatistics speedUps =
                known.stream().mapToDouble(sweep::speedUp).summaryStatistics();
        Axis across = new Axis(first / ROOM, last * ROOM, LEFT, chart.right, true);
        Axis up = new Axis(
                speedUps.getMin() / ROOM, Math.max(speedUps.getMax(), last / first) * ROOM, chart.bottom, TOP, true);
        chart.unit("speed-up");
        chart.up(up, up.ticks(28, false));
        List<Axis.Tick> ticks = known.stream()
                .map(Sweep.Point::ranks)
                .map(ranks -> new Axis.Tick(ranks, ranks == first ? Units.count(ranks, "rank") : Units.count(ranks)))
                .toList();
        chart.across(chart.frame, across, ticks);
        int ideal = chart.palette.ink(Ink.HINT);
        int colour = chart.palette.category(0);
        chart.data.add(new Mark.Line(
                new double[] {across.at(first), up.at(1), across.at(last), up.at(last / first)}, ideal, 1));
        double[] points = known.stream()
                .flatMapToDouble(point -> DoubleStream.of(across.at(point.ranks()), up.at(sweep.speedUp(point))))
                .toArray();
        for (int i = 0; i + 4 <= points.length; i += 2) {
            chart.data.add(new Mark.Line(Arrays.copyOfRange(points, i, i + 4), colour, 2));
        }
        for (Sweep.Point point : known) {
            List<String> row = sweep.row(point);
            Hit hit = Hit.of(() -> Units.count(point.ranks(), "rank") + ": " + row.get(1) + "\nspeed-up " + row.get(2)
                    + ", efficiency " + row.get(3));
            chart.data.add(new Mark.Dot(across.at(point.ranks()), up.at(sweep.speedUp(point)), 4, colour, hit));
        }
        chart.legend("predicted", colour, null);
        chart.legend("ideal", ideal, null);
        return chart.finish();
    }
}
