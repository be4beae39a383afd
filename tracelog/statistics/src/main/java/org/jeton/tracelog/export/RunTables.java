package org.jeton.tracelog.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/** The tables of firings, packets and dependencies. */
final class RunTables {
    private final Run run;
    private final ExportFilter filter;
    private final Path folder;
    private final Firings firings;
    private final List<String> places;

    RunTables(Run run, ExportFilter filter, Path folder) {
        this.run = run;
        this.filter = filter;
        this.folder = folder;
        firings = run.firings();
        places = CsvRows.prepare(run.placeNames());
    }

    void firings(WorkProgress progress) throws IOException {
        List<String> transitions = CsvRows.prepare(run.transitionNames());
        List<String> kinds =
                CsvRows.prepare(run.workers().stream().map(RunWorker::kind).toList());
        FiringValues[] values = run.values().values().toArray(FiringValues[]::new);
        try (CsvRows rows =
                new CsvRows(folder, CsvTable.FIRINGS, List.copyOf(run.values().keySet()), filter)) {
            for (int firing = 0; firing < firings.count(); firing++) {
                progress.at(firing, firings.count());
                if (!filter.firing(firing)) {
                    continue;
                }
                RunWorker worker = run.workerOf(firing);
                boolean timed = run.transitionOf(firing).timed();
                boolean whole = timed && firings.isFinished(firing);
                rows.numbered(firing)
                        .whole(worker.rank())
                        .whole(worker.number())
                        .ready(transitions.get(firings.transition(firing)))
                        .time(timed ? firings.start(firing) : -1)
                        .time(whole ? firings.end(firing) : -1)
                        .time(whole ? firings.duration(firing) : -1)
                        .time(timed ? firings.ready(firing) : -1)
                        .count(firings.step(firing) == 0 ? -1 : firings.step(firing))
                        .ready(kinds.get(firings.worker(firing)));
                for (FiringValues named : values) {
                    rows.value(named.get(firing));
                }
                rows.end();
            }
        }
    }

    void packets(WorkProgress progress) throws IOException {
        Packets packets = run.packets();
        try (CsvRows rows = new CsvRows(folder, CsvTable.PACKETS, List.of(), filter)) {
            for (int packet = 0; packet < packets.count(); packet++) {
                progress.at(packet, packets.count());
                if (filter.packet(packet)) {
                    rows.whole(packets.from(packet)).whole(packets.to(packet));
                    rows.named(places, packets.place(packet))
                            .whole(packets.bytes(packet))
                            .time(packets.sent(packet))
                            .time(packets.received(packet))
                            .numbered(packet)
                            .whole(packets.tokens(packet))
                            .numbered(packets.producer(packet))
                            .numbered(packets.consumer(packet))
                            .end();
                }
            }
        }
    }

    void dependencies(WorkProgress progress) throws IOException {
        Dependencies all = run.dependencies();
        try (CsvRows rows = new CsvRows(folder, CsvTable.DEPENDENCIES, List.of(), filter)) {
            for (int consumer = 0; consumer < firings.count(); consumer++) {
                progress.at(consumer, firings.count());
                int end = filter.firing(consumer) ? firings.dependenciesEnd(consumer) : 0;
                for (int one = firings.firstDependency(consumer); one < end; one++) {
                    int producer = all.producer(one);
                    int place = run.routes().get(all.route(one)).place();
                    if (filter.place(place) && filter.firing(producer)) {
                        boolean timed = run.transitionOf(producer).timed()
                                && run.transitionOf(consumer).timed();
                        rows.numbered(producer)
                                .numbered(consumer)
                                .named(places, place)
                                .whole(all.tokens(one))
                                .time(timed ? all.delay(one, consumer) : -1)
                                .numbered(all.packet(one))
                                .end();
                    }
                }
            }
        }
    }

    /** A transition has a row for each subnet around it, so that a merge sums up every level. */
    void subnets() throws IOException {
        List<String> transitions = CsvRows.prepare(run.transitionNames());
        try (CsvRows rows = new CsvRows(folder, CsvTable.SUBNETS, List.of(), filter)) {
            for (String subnet : run.subnets()) {
                String name = CsvRows.prepare(List.of(subnet)).getFirst();
                for (int transition : run.transitionsIn(subnet).toArray()) {
                    rows.ready(name).ready(transitions.get(transition)).end();
                }
            }
        }
    }
}
