package org.jeton.tracelog.statistics;

import static org.jeton.tracelog.run.Units.bytes;
import static org.jeton.tracelog.run.Units.count;
import static org.jeton.tracelog.run.Units.number;
import static org.jeton.tracelog.run.Units.percent;
import static org.jeton.tracelog.run.Units.time;

import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;

/**
 * Statistics as people read them, for the terminal and the report.
 *
 * @param names how many of the first columns hold names rather than figures
 */
public record TextTable(String title, List<String> heads, int names, List<List<String>> rows) {
    private static final String UNKNOWN = "–";

    /** Those that have a row. */
    public static List<TextTable> of(Statistics statistics) {
        return Stream.of(
                        overview(statistics),
                        rootCauses(statistics),
                        estimates(statistics),
                        spots("Hot methods", "samples", statistics.hotSpots().methods(), Units::count),
                        spots("Hot lines", "samples", statistics.hotSpots().lines(), Units::count),
                        spots(
                                "Allocation",
                                "bytes",
                                statistics.hotSpots().allocations(),
                                amount -> bytes((double) amount)),
                        subnets(statistics),
                        transitions(statistics),
                        places(statistics),
                        arcs(statistics),
                        ranks(statistics),
                        workers(statistics),
                        lateInputs(statistics),
                        outliers(statistics))
                .filter(table -> !table.rows.isEmpty())
                .toList();
    }

    public static TextTable overview(Statistics statistics) {
        Run run = statistics.run();
        return table(
                "Run",
                1,
                "figure|value",
                Stream.of(
                        List.of("makespan", time((double) run.makespan())),
                        List.of("firings", count(run.firings().count())),
                        List.of("packets", count(run.packets().count())),
                        List.of("critical path", time((double) statistics.path().length())),
                        List.of("critical path with packets", time((double)
                                statistics.pathWithPackets().length())),
                        List.of("area bound", time(statistics.areaBound())),
                        List.of("load balance", percent(statistics.loadBalance())),
                        List.of("communication efficiency", percent(statistics.communicationEfficiency())),
                        List.of("parallel efficiency", percent(statistics.parallelEfficiency()))));
    }

    private static TextTable rootCauses(Statistics statistics) {
        return table(
                "Root causes",
                4,
                "transition|rank|by its|workers mostly waited for|in all|lost|of the run",
                statistics.waits().causes().stream()
                        .filter(one -> statistics.ofMakespan(one.lost()) >= 0.001)
                        .map(one -> List.of(
                                statistics.run().transitionName(one.transition()),
                                String.valueOf(one.rank()),
                                one.activity().text(),
                                one.mostly().text(),
                                time(one.waited()),
                                time(one.lost()),
                                percent(statistics.ofMakespan(one.lost())))));
    }

    private static TextTable estimates(Statistics statistics) {
        return table(
                "What if",
                1,
                "with|makespan|of the run's",
                statistics.waits().estimates().stream()
                        .map(one -> List.of(
                                one.change().text(statistics.run()),
                                time(one.makespan()),
                                percent(statistics.ofMakespan(one.makespan())))));
    }

    private static TextTable spots(String title, String unit, List<HotSpots.Spot> spots, LongFunction<String> amount) {
        return table(
                title,
                3,
                "transition|method|line|" + unit + "|share",
                spots.stream()
                        .map(one -> List.of(
                                one.transition().isEmpty() ? UNKNOWN : one.transition(),
                                one.frame().method(),
                                one.frame().position(),
                                amount.apply(one.amount()),
                                percent(one.share()))));
    }

    private static TextTable subnets(Statistics statistics) {
        double work = Math.max(1, statistics.work());
        return table(
                "Subnets",
                1,
                "subnet|transitions|firings|total|of all work|critical|outliers",
                SubnetTotals.of(statistics).stream()
                        .sorted(Comparator.comparingLong(one -> -one.work()))
                        .map(one -> List.of(
                                one.name(),
                                count(one.transitions()),
                                count(one.count()),
                                known(one.durations(), one.durations().total()),
                                percent((double) one.work() / work),
                                known(one.durations(), (double) one.critical()),
                                count(one.outliers()))));
    }

    private static TextTable transitions(Statistics statistics) {
        return table(
                "Transitions",
                1,
                "transition|firings|total|mean|deviation|longest|mean wait|critical|outliers",
                statistics.transitions().stream()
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
                                    known(times, (double) statistics.path().timeIn(one.index())),
                                    count(statistics.outliers().count(one.index())));
                        }));
    }

    private static TextTable places(Statistics statistics) {
        return table(
                "Places",
                1,
                "place|arrived|taken|most|mean",
                statistics.run().places().stream()
                        .map(one -> List.of(
                                one.name(),
                                count(one.arrived()),
                                count(one.taken()),
                                count(one.most()),
                                number(one.mean()))));
    }

    private static TextTable arcs(Statistics statistics) {
        return table(
                "Arcs",
                1,
                "arc|dependencies|mean delay|deviation|longest|in packets|critical",
                statistics.arcs().stream()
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

    private static TextTable ranks(Statistics statistics) {
        return table(
                "Ranks",
                2,
                "rank|host|busy|starved|ready|in collectives|area bound|packets out|bytes out",
                statistics.ranks().stream()
                        .map(one -> List.of(
                                String.valueOf(one.rank()),
                                statistics.run().facts().hosts().get(one.rank()),
                                percent(statistics.ofMakespan(one.busy())),
                                percent(one.starved()),
                                number(one.ready()),
                                time((double) one.collectiveWait()),
                                time(one.areaBound()),
                                count(one.packetsSent()),
                                bytes((double) one.bytesSent()))));
    }

    private static TextTable workers(Statistics statistics) {
        return table(
                "Workers",
                2,
                "worker|kind|firings|busy|share",
                statistics.workers().stream()
                        .filter(_ ->
                                statistics.workers().size() > statistics.ranks().size())
                        .map(one -> List.of(
                                one.worker().name(),
                                one.worker().kind(),
                                count(one.firings()),
                                time((double) one.busy()),
                                percent(statistics.ofMakespan((double) one.busy())))));
    }

    private static TextTable lateInputs(Statistics statistics) {
        return table(
                "Late inputs",
                2,
                "transition|input|came last|mean|longest|held up for",
                statistics.lateInputs().stream()
                        .map(one -> List.of(
                                statistics.run().transitionName(one.transition()),
                                one.input(),
                                count(one.lateness().count()),
                                time(one.lateness().mean()),
                                time(one.lateness().max()),
                                time((double) one.blocked()))));
    }

    private static TextTable outliers(Statistics statistics) {
        Run run = statistics.run();

        return table(
                "Outliers",
                3,
                "transition|task|worker|start|duration|median|paused",
                statistics.outliers().worst().stream()
                        .map(one -> List.of(
                                run.transitionOf(one.firing()).name(),
                                run.taskOf(one.firing()).orElse(UNKNOWN),
                                run.workerOf(one.firing()).name(),
                                time((double) run.firings().start(one.firing())),
                                time((double) run.firings().duration(one.firing())),
                                time(one.median()),
                                run.profile().samples() == 0
                                        ? UNKNOWN
                                        : time((double) run.profile().pausedIn(one.firing())))));
    }

    private static String known(Moments of, double nanos) {
        return of.count() == 0 ? UNKNOWN : time(nanos);
    }

    private static TextTable table(String title, int names, String heads, Stream<List<String>> rows) {
        return new TextTable(title, List.of(heads.split("\\|", -1)), names, rows.toList());
    }
}
