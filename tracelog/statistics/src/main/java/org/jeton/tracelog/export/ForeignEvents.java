package org.jeton.tracelog.export;

import java.util.List;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;

/** The table of events for another tool's trace, which has neither steps nor tokens. */
final class ForeignEvents implements OrderedEvents.Listener {
    private final Run run;
    private final ExportFilter filter;
    private final CsvRows rows;
    private final List<String> transitions;

    ForeignEvents(Run run, ExportFilter filter, CsvRows rows) {
        this.run = run;
        this.filter = filter;
        this.rows = rows;
        transitions = CsvRows.prepare(run.transitionNames());
    }

    @Override
    public void firing(long time, int firing, boolean starts) {
        if (filter.overlaps(time, time) && (starts || run.firings().isFinished(firing))) {
            RunWorker worker = run.workerOf(firing);
            rows.missing().time(time).whole(worker.rank()).whole(worker.number());
            rows.ready(starts ? "start" : "finish")
                    .ready(transitions.get(run.firings().transition(firing)))
                    .numbered(firing);
            rest(-1, -1);
        }
    }

    @Override
    public void packet(long time, int packet, boolean leaves) {
        if (filter.overlaps(time, time)) {
            Packets packets = run.packets();
            rows.missing().time(time).whole(leaves ? packets.from(packet) : packets.to(packet));
            rows.missing().ready(leaves ? "send" : "receive").missing().missing();
            rest(leaves ? packets.to(packet) : packets.from(packet), packets.bytes(packet));
        }
    }

    private void rest(int peer, long bytes) {
        rows.missing().missing().missing().count(peer).count(bytes).end();
    }
}
