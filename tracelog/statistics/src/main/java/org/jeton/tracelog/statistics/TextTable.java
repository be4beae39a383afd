package org.jeton.tracelog.statistics;

import static org.jeton.tracelog.run.Units.bytes;
import static org.jeton.tracelog.run.Units.count;
import static org.jeton.tracelog.run.Units.number;
import static org.jeton.tracelog.run.Units.percent;
import static org.jeton.tracelog.run.Units.time;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.tracelog.run.Run;

/**
 * Statistics as people read them, for the terminal and the report.
 *
 * @param names how many of the first columns hold names rather than figures
 */
public record TextTable(String title, List<String> heads, int names, List<List<String>> rows) {
    private static final String UNKNOWN = "–";

    /** Those that have a row. */
    public static List<TextTable> of(Statistics figures) {
        return Stream.of(
                        overview(figures),
                        transitions(figures),
                        places(figures),
                        arcs(figures),
                        ranks(figures),
                        workers(figures),
                        lateInputs(figures),
                        outliers(figures))
                .filter(table -> !table.rows.isEmpty())
                .toList();
    }

    public static TextTable overview(Statistics figures) {
        Run run = figures.run();
        return table(
                "Run",
                1,
                "figure|value",
                Stream.of(
                        List.of("makespan", time((double) run.makespan())),
                        List.of("firings", count(run.firings().count())),
                        List.of("packets", count(run.packets().count())),
                        List.of("critical path", time((double) figures.path().length())),
                        List.of("critical path with packets", time((double)
                                figures.pathWithPackets().length())),
                        List.of("area bound", time(figures.areaBound())),
                        List.of("load balance", percent(figures.loadBalance())),
                        List.of("communication efficiency", percent(figures.communicationEfficiency())),
                        List.of("parallel efficiency", percent(figures.parallelEfficiency()))));
    }

    private static TextTable transitions(Statistics figures) {
        return table(
                "Transitions",
                1,
                "transition|firings|total|mean|deviation|longest|mean wait|critical|outliers",
                figures.transitions().stream()
                        .sorted(Comparator.comparingLong(one -> -one.work()))
                        .map(one -> {
                            Moments times = one.durations();
                            return List.of(
                                    one.name(),
                                    count(one.count()),
                                    known(times, times.total()),
                                    known(times, times.mean()),
                                    known(times, times.deviation()),
                                    known(times, times.max()),
                                    known(one.waits(), one.waits().mean()),
                                    known(times, (double) figures.path().timeIn(one.index())),
                                    count(figures.outliers().count(one.index())));
                        }));
    }

    private static TextTable places(Statistics figures) {
        return table(
                "Places",
                1,
                "place|arrived|taken|most|mean",
                figures.run().places().stream()
                        .map(one -> List.of(
                                one.name(),
                                count(one.arrived()),
                                count(one.taken()),
                                count(one.most()),
                                number(one.mean()))));
    }

    private static TextTable arcs(Statistics figures) {
        return table(
                "Arcs",
                1,
                "arc|dependencies|mean delay|deviation|longest|in packets|critical",
                figures.arcs().stream()
                        .sorted(Comparator.comparingDouble(one -> -one.delays().total()))
                        .map(one -> List.of(
                                one.name(),
                                count(one.delays().count()),
                                time(one.delays().mean()),
                                time(one.delays().deviation()),
                                time(one.delays().max()),
                                percent(one.packetTime()
                                        / Math.max(1, one.delays().total())),
                                time((double) one.criticalDelay()))));
    }

    private static TextTable ranks(Statistics figures) {
        return table(
                "Ranks",
                2,
                "rank|host|busy|starved|ready|in collectives|area bound|packets out|bytes out",
                figures.ranks().stream()
                        .map(one -> List.of(
                                String.valueOf(one.rank()),
                                figures.run().facts().hosts().get(one.rank()),
                                percent(figures.ofMakespan(one.busy())),
                                percent(one.starved()),
                                number(one.ready()),
                                time((double) one.collectiveWait()),
                                time(one.areaBound()),
                                count(one.packetsSent()),
                                bytes((double) one.bytesSent()))));
    }

    private static TextTable workers(Statistics figures) {
        return table(
                "Workers",
                2,
                "worker|kind|firings|busy|share",
                figures.workers().stream()
                        .filter(_ -> figures.workers().size() > figures.ranks().size())
                        .map(one -> List.of(
                                one.worker().name(),
                                one.worker().kind(),
                                count(one.firings()),
                                time((double) one.busy()),
                                percent(figures.ofMakespan((double) one.busy())))));
    }

    private static TextTable lateInputs(Statistics figures) {
        return table(
                "Late inputs",
                2,
                "transition|input|came last|mean|longest|held up for",
                figures.lateInputs().stream()
                        .map(one -> List.of(
                                figures.run().transitionName(one.transition()),
                                one.input(),
                                count(one.lateness().count()),
                                time(one.lateness().mean()),
                                time(one.lateness().max()),
                                time((double) one.blocked()))));
    }

    private static TextTable outliers(Statistics figures) {
        Run run = figures.run();

        return table(
                "Outliers",
                3,
                "transition|task|worker|start|duration|median",
                figures.outliers().worst().stream()
                        .map(one -> List.of(
                                run.transitionOf(one.firing()).name(),
                                run.taskOf(one.firing()).orElse(UNKNOWN),
                                run.workerOf(one.firing()).name(),
                                time((double) run.firings().start(one.firing())),
                                time((double) run.firings().duration(one.firing())),
                                time(one.median()))));
    }

    private static String known(Moments of, double nanos) {
        return of.count() == 0 ? UNKNOWN : time(nanos);
    }

    private static TextTable table(String title, int names, String heads, Stream<List<String>> rows) {
        return new TextTable(title, List.of(heads.split("\\|", -1)), names, rows.toList());
    }
}
