package org.jeton.cli.debug;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jeton.cli.print.Json;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;

/** A state as text and as JSON. */
final class StatePrinter {
    private StatePrinter() {}

    static String text(NetState state) {
        StringBuilder text =
                new StringBuilder("step " + state.step() + (state.quit() ? ": the run has quit" : "") + "\n");
        for (int number = 0; number < state.ranks(); number++) {
            int rank = number;
            List<String> lines = new ArrayList<>();
            state.places().stream()
                    .filter(queue -> queue.rank() == rank)
                    .forEach(queue -> lines.add(queue.place() + ": " + tokens(queue.tokens(), queue.size())));
            state.running().stream()
                    .filter(firing -> firing.rank() == rank)
                    .forEach(firing -> lines.add(running(firing, state.workers())));
            state.packets().stream()
                    .filter(packets -> packets.to() == rank)
                    .forEach(packets -> lines.add((packets.count() == 1 ? "a packet" : packets.count() + " packets")
                            + " from rank " + packets.from() + " for " + packets.place() + ": "
                            + tokens(packets.tokens(), packets.size())));
            if (!lines.isEmpty()) {
                text.append("rank ").append(rank).append('\n');
                lines.forEach(line -> text.append("  ")
                        .append(line.replaceAll("\\R|\\p{Cntrl}", " "))
                        .append('\n'));
            }
        }
        return text.toString();
    }

    static String withEnabled(NetState state) {
        return text(state) + enabled(state);
    }

    private static String enabled(NetState state) {
        if (state.enabled().isEmpty()) {
            return state.quit() ? "" : "no step is enabled\n";
        }
        return state.enabled().stream()
                .map(step -> "  " + step
                        + state.tokensOf(step).map(tokens -> "  # " + tokens).orElse("") + "\n")
                .collect(Collectors.joining("", "enabled\n", ""));
    }

    private static String tokens(List<String> shown, long size) {
        if (shown.isEmpty()) {
            return size + (size == 1 ? " token" : " tokens");
        }
        return String.join(", ", shown) + (shown.size() < size ? ", ... (" + size + " tokens)" : "");
    }

    private static String running(NetState.Running firing, int workers) {
        return (workers == 1 && firing.worker() == 0
                        ? "running "
                        : "worker " + Step.workerName(firing.worker()) + " is running ")
                + firing.transition()
                + firing.variables().stream()
                        .map(variable -> variable.name() + " = " + variable.text())
                        .collect(Collectors.joining(", ", firing.variables().isEmpty() ? "" : " with ", ""));
    }

    static void write(JsonWriter json, NetState state) throws IOException {
        json.name("step").value(state.step());
        Map<String, List<NetState.Queue>> places = state.places().stream()
                .collect(Collectors.groupingBy(NetState.Queue::place, LinkedHashMap::new, Collectors.toList()));
        Json.writeMap(json, "places", places, (out, queues) -> {
            out.beginObject();
            for (NetState.Queue queue : queues) {
                Json.writeTexts(out, String.valueOf(queue.rank()), queue.tokens());
            }
            out.endObject();
        });
        Json.writeMap(json, "sizes", places, (out, queues) -> {
            out.beginObject();
            for (NetState.Queue queue : queues) {
                out.name(String.valueOf(queue.rank())).value(queue.size());
            }
            out.endObject();
        });
        Json.writeObjects(json, "running", state.running(), (out, firing) -> {
            out.name("rank").value(firing.rank());
            out.name("worker").value(firing.worker() % Step.DEVICE);
            if (firing.worker() >= Step.DEVICE) {
                out.name("device").value(true);
            }
            out.name("transition").value(firing.transition());
            out.name("variables").beginObject();
            for (NetState.Variable variable : firing.variables()) {
                out.name(variable.name()).value(variable.text());
            }
            out.endObject();
        });
        Json.writeObjects(json, "packets", state.packets(), (out, packets) -> {
            out.name("from").value(packets.from());
            out.name("to").value(packets.to());
            out.name("transition").value(packets.transition());
            out.name("place").value(packets.place());
            out.name("count").value(packets.count());
            out.name("size").value(packets.size());
            Json.writeTexts(out, "tokens", packets.tokens());
        });
        Json.writeTexts(json, "enabled", state.enabled());
        json.name("quit").value(state.quit());
    }
}
