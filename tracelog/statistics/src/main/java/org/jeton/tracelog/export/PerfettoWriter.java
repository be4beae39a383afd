package org.jeton.tracelog.export;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Series;

/** Writes the JSON trace event format: ranks as processes, firings as slices, packets as flows and series as counters. */
final class PerfettoWriter implements OrderedEvents.Listener {
    static final String OPENING = "{\"writer\":\"Jeton\"";

    /** How far a flow's ends lie inside their slices, in nanoseconds, so that they cannot bind to a neighbour. */
    private static final long INSET = 100;

    private final Run run;
    private final Firings firings;
    private final ExportFilter filter;
    private final JsonWriter json;
    private final StringBuilder digits = new StringBuilder();
    private final List<Map.Entry<String, FiringValues>> values;
    private final List<Series> series;

    /** For each firing, the first flow that starts in it and the first that ends in it; for each packet, the next of both. All plus 1. */
    private final Column firstFlows;

    private final Column nextFlows;

    PerfettoWriter(Run run, ExportFilter filter, Writer out) {
        this.run = run;
        this.filter = filter;
        firings = run.firings();
        json = new JsonWriter(out);
        values = run.values().entrySet().stream()
                .filter(entry -> filter.column(entry.getKey()))
                .toList();
        series = run.series().stream().filter(filter::series).toList();
        firstFlows = run.store().column();
        nextFlows = run.store().column();
        for (int packet = run.packets().count() - 1; packet >= 0; packet--) {
            if (isFlow(packet)) {
                int producer = run.packets().producer(packet);
                int consumer = run.packets().consumer(packet);
                nextFlows.set(
                        packet, Column.pair(Column.high(firstFlows.get(producer)), (int) firstFlows.get(consumer)));
                firstFlows.set(producer, Column.pair(packet + 1, (int) firstFlows.get(producer)));
                firstFlows.set(consumer, Column.pair(Column.high(firstFlows.get(consumer)), packet + 1));
            }
        }
    }

    private boolean isFlow(int packet) {
        int producer = run.packets().producer(packet);
        int consumer = run.packets().consumer(packet);
        return producer >= 0
                && consumer >= 0
                && filter.packet(packet)
                && filter.firing(producer)
                && filter.firing(consumer);
    }

    @Override
    public List<Series> begin() throws IOException {
        json.beginObject().name("writer").value("Jeton");
        json.name("displayTimeUnit").value("ns").name("traceEvents").beginArray();
        for (int rank = 0; rank < run.ranks(); rank++) {
            title("process_name", process(rank), 0, "rank " + rank);
        }
        title("process_name", process(-1), 0, "all ranks");
        for (int i = 0; i < run.workers().size(); i++) {
            RunWorker worker = run.workers().get(i);
            title("thread_name", process(worker.rank()), thread(i), "worker " + worker.name());
        }
        return series;
    }

    /** Process 0 is the kernel's to a viewer. */
    private int process(int rank) {
        return (rank < 0 ? run.ranks() : rank) + 1;
    }

    /** A viewer takes processes' and threads' numbers from one range. */
    private int thread(int worker) {
        return run.ranks() + 2 + worker;
    }

    private void title(String what, int process, int thread, String title) throws IOException {
        open("M", what, 0, process).name("tid").value(thread == 0 ? process : thread);
        json.name("args").beginObject().name("name").value(title).endObject().endObject();
    }

    @Override
    public void firing(long time, int firing, boolean starts) throws IOException {
        if (!starts) {
            return;
        }
        openOn(firing, "X", run.transitionOf(firing).name(), time);
        json.name("cat").value("firing").name("dur").jsonValue(micros(firings.duration(firing)));
        json.name("args").beginObject().name("firing").value(firing + 1L);
        for (Map.Entry<String, FiringValues> named : values) {
            String name = named.getKey();
            switch (named.getValue().get(firing)) {
                case Value.Missing _ -> {}
                case Value.Flag(boolean flag) -> json.name(name).value(flag);
                case Value.Whole(long whole) -> json.name(name).value(whole);
                case Value.Real(double real)
                when Double.isFinite(real) -> json.name(name).value(real);
                case Value other -> json.name(name).value(other.text());
            }
        }
        json.endObject().endObject();
        // Of several slices at one time, Perfetto binds a flow's end to the last that it has read.
        for (int packet = (int) firstFlows.get(firing) - 1; packet >= 0; packet = (int) nextFlows.get(packet) - 1) {
            openOn(firing, "f", nameOf(packet), time + inset(firing));
            json.name("bp").value("e");
            closePacket(packet);
        }
        for (int packet = Column.high(firstFlows.get(firing)) - 1;
                packet >= 0;
                packet = Column.high(nextFlows.get(packet)) - 1) {
            openOn(firing, "s", nameOf(packet), firings.end(firing) - inset(firing));
            closePacket(packet);
        }
    }

    /** A packet that does not join two exported firings is an instant on the rank that sent it. */
    @Override
    public void packet(long time, int packet, boolean leaves) throws IOException {
        if (leaves && !isFlow(packet)) {
            open("i", nameOf(packet), time, process(run.packets().from(packet)))
                    .name("s")
                    .value("p");
            closePacket(packet);
        }
    }

    private String nameOf(int packet) {
        int place = run.packets().place(packet);
        return place < 0 ? "packet" : run.placeName(place);
    }

    private long inset(int firing) {
        return Math.min(INSET, firings.duration(firing) / 2);
    }

    private void closePacket(int packet) throws IOException {
        json.name("cat").value("packet").name("id").value(packet + 1L);
        json.name("args").beginObject().name("to").value(run.packets().to(packet));
        json.name("bytes").value(run.packets().bytes(packet)).endObject().endObject();
    }

    @Override
    public void point(long time, int index, double value) throws IOException {
        if (Double.isFinite(value)) {
            Series one = series.get(index);
            open("C", one.owner(), time, process(one.rank())).name("args").beginObject();
            json.name(one.role() == Series.Role.TOKENS ? "tokens" : one.name()).value(value);
            json.endObject().endObject();
        }
    }

    @Override
    public void end(long time) throws IOException {
        json.endArray().endObject().flush();
        firstFlows.close();
        nextFlows.close();
    }

    private void openOn(int firing, String phase, String name, long time) throws IOException {
        int worker = firings.worker(firing);
        open(phase, name, time, process(run.workers().get(worker).rank()));
        json.name("tid").value(thread(worker));
    }

    private JsonWriter open(String phase, String name, long time, int process) throws IOException {
        json.beginObject().name("ph").value(phase).name("name").value(name);
        return json.name("ts").jsonValue(micros(time)).name("pid").value(process);
    }

    private String micros(long nanos) {
        digits.setLength(0);
        return Decimals.micros(digits, nanos).toString();
    }
}
