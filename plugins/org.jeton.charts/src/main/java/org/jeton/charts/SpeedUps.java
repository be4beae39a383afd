package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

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
        ChartBuilder paper = LiveCharts.paper(new Range(0, 1), room);
        List<Sweep.Point> known = sweep.points().stream()
                .filter(point -> sweep.speedUp(point) > 0)
                .toList();
        if (known.isEmpty()) {
            paper.explain("No run has ended well in more than no time.");
            return paper.finish();
        }
        double first = known.getFirst().ranks();
        double last = known.getLast().ranks();
        DoubleSummaryStatistics speedUps =
                known.stream().mapToDouble(sweep::speedUp).summaryStatistics();
        Axis across = new Axis(first / ROOM, last * ROOM, LEFT, paper.right, true);
        Axis up = new Axis(
                speedUps.getMin() / ROOM, Math.max(speedUps.getMax(), last / first) * ROOM, paper.bottom, TOP, true);
        paper.unit("speed-up");
        paper.up(up, up.ticks(28, false));
        paper.across(
                paper.frame,
                across,
                known.stream()
                        .map(point -> new Axis.Tick(
                                point.ranks(),
                                point.equals(known.getFirst())
                                        ? Units.count(point.ranks(), "rank")
                                        : Units.count(point.ranks())))
                        .toList());
        int ideal = paper.palette.ink(Ink.HINT);
        int colour = paper.palette.category(0);
        paper.data.add(new Mark.Line(
                new double[] {across.at(first), up.at(1), across.at(last), up.at(last / first)}, ideal, 1));
        for (int i = 1; i < known.size(); i++) {
            paper.data.add(new Mark.Line(
                    known.subList(i - 1, i + 1).stream()
                            .flatMapToDouble(
                                    point -> DoubleStream.of(across.at(point.ranks()), up.at(sweep.speedUp(point))))
                            .toArray(),
                    colour,
                    2));
        }
        for (Sweep.Point point : known) {
            List<String> row = sweep.row(point);
            Hit hit = Hit.of(() -> Units.count(point.ranks(), "rank") + ": " + row.get(1) + "\nspeed-up " + row.get(2)
                    + ", efficiency " + row.get(3));
            paper.data.add(new Mark.Dot(across.at(point.ranks()), up.at(sweep.speedUp(point)), 4, colour, hit));
        }
        paper.legend("predicted", colour, null);
        paper.legend("ideal", ideal, null);
        return paper.finish();
    }
}
