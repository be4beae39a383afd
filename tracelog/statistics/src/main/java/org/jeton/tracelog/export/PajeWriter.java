package org.jeton.tracelog.export;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Series;

/** Writes firings as states of workers, packets as links between ranks, and series as variables. */
final class PajeWriter implements OrderedEvents.Listener {
    static final String OPENING = "# A Paje trace written by Jeton";

    /** The names that a field can have without being one of Paje's own words. */
    private static final Pattern FIELD = Pattern.compile("(?!(?:date|int|double|hex|string|color)$)[a-z]\\w*");

    private static final Pattern BREAK = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");

    private final Run run;
    private final ExportFilter filter;
    private final Writer out;
    private final StringBuilder line = new StringBuilder();
    private final List<FiringValues> values = new ArrayList<>();

    /** For each series, its type and container. */
    private final List<String> variables = new ArrayList<>();

    private int owners;
    private long lastBegun = -1;

    PajeWriter(Run run, ExportFilter filter, Writer out) {
        this.run = run;
        this.filter = filter;
        this.out = out;
    }

    @Override
    public List<Series> begin() throws IOException {
        out.write(OPENING + ". Times are seconds.\n");
        defineEvents();
        out.write("""
                0 R 0 Rank
                0 W R Worker
                0 P 0 Place
                1 F W Firing
                3 U R "Unreceived packet"
                4 L 0 R R Packet
                """);
        Set<String> names = new HashSet<>();
        for (int i = 0; i < run.transitions().size(); i++) {
            out.write("5 t" + i + " F " + unique(run.transitionName(i), names) + " " + colour(i) + "\n");
        }
        for (int rank = 0; rank < run.ranks(); rank++) {
            out.write("6 0 r" + rank + " R 0 \"rank " + rank + "\"\n");
        }
        names.clear();
        for (int i = 0; i < run.workers().size(); i++) {
            RunWorker worker = run.workers().get(i);
            String name = run.trace().isPresent() ? "worker " + worker.name() : worker.name();
            out.write("6 0 w" + i + " W r" + worker.rank() + " " + unique(name, names) + "\n");
        }
        List<Series> series = run.series().stream().filter(filter::series).toList();
        declare(series);
        return series;
    }

    private void defineEvents() throws IOException {
        StringBuilder named = new StringBuilder();
        run.values().forEach((name, all) -> {
            if (filter.column(name) && FIELD.matcher(name).matches()) {
                named.append(' ').append(name);
                values.add(all);
            }
        });
        List<String> events = List.of(
                "DefineContainerType Alias Type Name",
                "DefineStateType Alias Type Name",
                "DefineVariableType Alias Type Name Color",
                "DefineEventType Alias Type Name",
                "DefineLinkType Alias Type StartContainerType EndContainerType Name",
                "DefineEntityValue Alias Type Name Color",
                "CreateContainer Time Alias Type Container Name",
                "DestroyContainer Time Type Name",
                "PushState Time Type Container Value" + named,
                "PopState Time Type Container",
                "StartLink Time Type Container Value Key StartContainer Size",
                "EndLink Time Type Container Value Key EndContainer",
                "SetVariable Time Type Container Value",
                "NewEvent Time Type Container Value");
        for (int id = 0; id < events.size(); id++) {
            List<String> words = List.of(events.get(id).split(" "));
            out.write("%EventDef Paje" + words.getFirst() + " " + id + "\n");
            for (String field : words.subList(1, words.size())) {
                String type =
                        switch (field) {
                            case "Time" -> "date";
                            case "Color" -> "color";
                            case "Value" -> words.getFirst().equals("SetVariable") ? "double" : "string";
                            default -> "string";
                        };
                out.write("% " + field + " " + type + "\n");
            }
            out.write("%EndEventDef\n");
        }
    }

    private void declare(List<Series> series) throws IOException {
        Map<String, Integer> types = new HashMap<>();
        Map<String, Integer> containers = new HashMap<>();
        for (Series one : series) {
            String type = quote(one.role() == Series.Role.TOKENS ? "Tokens" : one.name());
            String owner = quote(one.owner() + (one.role() == Series.Role.LABEL ? " on rank " + one.rank() : ""));
            if (types.putIfAbsent(type, types.size()) == null) {
                out.write("2 v" + types.get(type) + " P " + type + " " + colour(types.size()) + "\n");
            }
            if (containers.putIfAbsent(owner, owners) == null) {
                out.write("6 0 p" + owners++ + " P 0 " + owner + "\n");
            }
            variables.add(" v" + types.get(type) + " p" + containers.get(owner) + " ");
        }
    }

    @Override
    public void firing(long time, int firing, boolean starts) throws IOException {
        open(starts ? 8 : 9, time).append(" F w").append(run.firings().worker(firing));
        if (starts) {
            lastBegun = time;
            line.append(" t").append(run.firings().transition(firing));
            for (FiringValues named : values) {
                line.append(' ')
                        .append(named.has(firing) ? quote(named.get(firing).text()) : "NA");
            }
        }
        close();
    }

    @Override
    public void packet(long time, int packet, boolean leaves) throws IOException {
        lastBegun = leaves ? time : lastBegun;
        Packets packets = run.packets();
        int place = packets.place(packet);
        String value = place < 0 ? "packet" : '"' + run.placeName(place) + '"';
        if (packets.received(packet) < 0) {
            open(13, time)
                    .append(" U r")
                    .append(packets.from(packet))
                    .append(' ')
                    .append(value);
        } else {
            open(leaves ? 10 : 11, time).append(" L 0 ").append(value).append(' ');
            line.append(packet + 1L).append(" r").append(leaves ? packets.from(packet) : packets.to(packet));
            if (leaves) {
                line.append(' ').append(packets.bytes(packet));
            }
        }
        close();
    }

    @Override
    public void point(long time, int series, double value) throws IOException {
        if (Double.isFinite(value)) {
            open(12, time).append(variables.get(series)).append(value);
            close();
        }
    }

    @Override
    public void end(long time) throws IOException {
        // Of what begins at a trace's very end, pj_dump shows only the first.
        long end = Math.max(time, lastBegun + 1);
        destroy(end, " P p", owners);
        destroy(end, " W w", run.workers().size());
        destroy(end, " R r", run.ranks());
    }

    private void destroy(long time, String kind, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            open(7, time).append(kind).append(i);
            close();
        }
    }

    private StringBuilder open(int event, long time) {
        line.setLength(0);
        return Decimals.seconds(line.append(event).append(' '), time);
    }

    private void close() throws IOException {
        out.append(line.append('\n'));
    }

    /** Paje cannot escape a quote or a line break, and pj_dump's rows cannot hold a comma. */
    private static String quote(String name) {
        String plain = BREAK.matcher(name).replaceAll(" ").replace('"', '\'').replace(',', ';');
        return '"' + (plain.isEmpty() ? " " : plain) + '"';
    }

    private static String unique(String name, Set<String> taken) {
        String quoted = quote(name);
        for (int copy = 2; !taken.add(quoted); copy++) {
            quoted = quote(name + " (" + copy + ")");
        }
        return quoted;
    }

    /** Hues a golden angle apart. */
    private static String colour(int index) {
        double hue = index * Math.PI * (3 - Math.sqrt(5));
        return String.format(
                Locale.ROOT,
                "\"%.2f %.2f %.2f\"",
                0.55 - 0.35 * Math.cos(hue),
                0.55 - 0.35 * Math.cos(hue - 2 * Math.PI / 3),
                0.55 - 0.35 * Math.cos(hue + 2 * Math.PI / 3));
    }
}
