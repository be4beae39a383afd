package org.jeton.cli.analyse;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jeton.analysis.model.FiringValues;
import org.jeton.analysis.model.Firings;
import org.jeton.analysis.model.Run;
import org.jeton.analysis.model.RunPlace;
import org.jeton.analysis.stats.Diagnosis;
import org.jeton.analysis.stats.LateInput;
import org.jeton.analysis.stats.Moments;
import org.jeton.analysis.stats.Outliers;
import org.jeton.analysis.stats.Statistics;
import org.jeton.analysis.stats.Statistics.OfArc;
import org.jeton.analysis.stats.Statistics.OfRank;
import org.jeton.analysis.stats.Statistics.OfTransition;
import org.jeton.analysis.stats.Statistics.OfWorker;
import org.jeton.cli.print.Json;

/** The members of {@code stats --json}. A key that ends in {@code _s} is seconds. */
record StatsJson(Statistics figures, List<StarvedSlices> lacks) implements Json.Members {
    @Override
    public void writeTo(JsonGenerator json) throws IOException {
        Run run = figures.run();
        Json.writeObjects(json, "diagnosis", Diagnosis.of(figures), finding -> out -> {
            out.writeStringField("topic", finding.topic().name().toLowerCase(Locale.ROOT));
            out.writeStringField("text", finding.text());
            Json.writeTexts(out, "names", finding.names());
        });
        json.writeNumberField("steps", run.facts().steps());
        json.writeNumberField("firings", run.firings().count());
        json.writeNumberField("packets", run.packets().count());
        json.writeNumberField("dependencies", run.dependencies().count());
        json.writeBooleanField("truncated", !run.facts().cut().isEmpty());
        seconds(json, "makespan", (double) run.makespan());
        seconds(json, "critical_path", (double) figures.path().length());
        seconds(json, "critical_path_with_packets", (double)
                figures.pathWithPackets().length());
        seconds(json, "area_bound", figures.areaBound());
        json.writeNumberField("utilisation", figures.utilisation());
        json.writeNumberField("load_balance", figures.loadBalance());
        json.writeNumberField("communication_efficiency", figures.communicationEfficiency());
        json.writeNumberField("parallel_efficiency", figures.parallelEfficiency());
        byName(json, "transitions", figures.transitions(), OfTransition::name, one -> out -> write(out, one));
        byName(json, "places", run.places(), RunPlace::name, one -> out -> write(out, one));
        Json.writeObjects(json, "arcs", figures.arcs(), one -> out -> write(out, one));
        Json.writeObjects(json, "workers", figures.workers(), one -> out -> write(out, one));
        Json.writeObjects(json, "ranks", figures.ranks(), one -> out -> write(out, one));
        Json.writeObjects(json, "late_inputs", figures.lateInputs(), one -> out -> write(out, one));
        Json.writeObjects(json, "outliers", figures.outliers().worst(), one -> out -> write(out, one));
        if (!lacks.isEmpty()) {
            Json.writeObjects(json, "lack_of_ready", lacks, one -> out -> write(out, one));
        }
        if (!run.facts().contents().isEmpty()) {
            json.writeObjectFieldStart("source");
            for (Map.Entry<String, Number> figure : run.facts().contents().entrySet()) {
                json.writeFieldName(figure.getKey());
                json.writeNumber(figure.getValue().toString());
            }
            json.writeEndObject();
        }
        Json.writeObjects(json, "iterations", Iteration.of(run), one -> out -> write(out, one));
        json.writeObjectFieldStart("tasks");
        json.writeNumberField("count", figures.tasks().latency().count());
        spread(json, "latency_", figures.tasks().latency());
        Json.writeObjects(json, "slowest", figures.tasks().slowest(), task -> out -> {
            out.writeStringField("task", task.name());
            seconds(out, "start", (double) task.start());
            seconds(out, "end", (double) task.end());
            seconds(out, "work", (double) task.work());
        });
        json.writeEndObject();
    }

    private void write(JsonGenerator json, OfTransition one) throws IOException {
        json.writeNumberField("count", one.count());
        json.writeBooleanField(
                "timed", figures.run().transitions().get(one.index()).timed());
        seconds(json, "total", one.durations().total());
        spread(json, "", one.durations());
        seconds(json, "mean_wait", one.waits().mean());
        seconds(json, "critical", (double) figures.path().timeIn(one.index()));
        seconds(json, "critical_with_packets", (double)
                figures.pathWithPackets().timeIn(one.index()));
        json.writeNumberField("outliers", figures.outliers().count(one.index()));
        byName(json, "kinds", List.copyOf(one.kinds().entrySet()), Map.Entry::getKey, kind -> out -> {
            out.writeNumberField("count", kind.getValue().durations().count());
            spread(out, "", kind.getValue().durations());
            seconds(out, "q1", kind.getValue().quartiles().first());
            seconds(out, "median", kind.getValue().quartiles().median());
            seconds(out, "q3", kind.getValue().quartiles().third());
        });
    }

    private static void write(JsonGenerator json, StarvedSlices one) throws IOException {
        json.writeNumberField("rank", one.rank());
        seconds(json, "slice", (double) one.slice());
        json.writeNumberField("threshold", one.threshold());
        json.writeNumberField("slices", one.slices());
        json.writeNumberField("lacking", one.lacking());
    }

    private static void write(JsonGenerator json, Iteration one) throws IOException {
        json.writeNumberField("iteration", one.number());
        json.writeNumberField("count", one.count());
        seconds(json, "start", (double) one.start());
        seconds(json, "end", (double) one.end());
    }

    private static void write(JsonGenerator json, RunPlace one) throws IOException {
        json.writeNumberField("arrived", one.arrived());
        json.writeNumberField("taken", one.taken());
        json.writeNumberField("most", one.most());
        json.writeNumberField("mean", one.mean());
    }

    private static void write(JsonGenerator json, OfArc one) throws IOException {
        json.writeStringField("from", one.from());
        json.writeStringField("to", one.to());
        json.writeNumberField("count", one.delays().count());
        seconds(json, "total", one.delays().total());
        spread(json, "", one.delays());
        seconds(json, "in_packets", one.packetTime());
        seconds(json, "critical_delay", (double) one.criticalDelay());
        seconds(json, "critical_in_packets", (double) one.criticalPacketTime());
    }

    private static void write(JsonGenerator json, OfWorker one) throws IOException {
        json.writeStringField("name", one.worker().name());
        json.writeNumberField("rank", one.worker().rank());
        json.writeNumberField("worker", one.worker().number());
        json.writeStringField("kind", one.worker().kind());
        json.writeNumberField("firings", one.firings());
        seconds(json, "busy", (double) one.busy());
    }

    private void write(JsonGenerator json, OfRank one) throws IOException {
        json.writeNumberField("rank", one.rank());
        json.writeStringField("host", figures.run().facts().hosts().get(one.rank()));
        json.writeNumberField("workers", one.workers());
        seconds(json, "busy", one.busy());
        json.writeNumberField("starvation", one.starved());
        json.writeNumberField("mean_ready", one.ready());
        seconds(json, "collective_wait", (double) one.collectiveWait());
        seconds(json, "area_bound", one.areaBound());
        json.writeNumberField("packets_sent", one.packetsSent());
        json.writeNumberField("packets_received", one.packetsReceived());
        json.writeNumberField("bytes_sent", one.bytesSent());
        json.writeNumberField("bytes_received", one.bytesReceived());
    }

    private void write(JsonGenerator json, LateInput one) throws IOException {
        json.writeStringField("transition", figures.run().transitionName(one.transition()));
        json.writeStringField("input", one.input());
        json.writeNumberField("count", one.lateness().count());
        spread(json, "", one.lateness());
        seconds(json, "held_up", (double) one.blocked());
    }

    private void write(JsonGenerator json, Outliers.Outlier one) throws IOException {
        Run run = figures.run();
        Firings firings = run.firings();
        FiringValues tasks = run.values().get(FiringValues.TASK);
        json.writeNumberField("firing", one.firing() + 1L);
        json.writeStringField("transition", run.transitionName(firings.transition(one.firing())));
        json.writeStringField(
                "worker", run.workers().get(firings.worker(one.firing())).name());
        if (tasks != null && tasks.has(one.firing())) {
            json.writeStringField("task", tasks.get(one.firing()).text());
        }
        seconds(json, "start", (double) firings.start(one.firing()));
        seconds(json, "duration", (double) firings.duration(one.firing()));
        seconds(json, "median", one.median());
    }

    private static <T> void byName(
            JsonGenerator json, String key, List<T> values, Function<T, String> name, Function<T, Json.Members> members)
            throws IOException {
        json.writeObjectFieldStart(key);
        for (T value : values) {
            json.writeObjectFieldStart(name.apply(value));
            members.apply(value).writeTo(json);
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static void spread(JsonGenerator json, String prefix, Moments times) throws IOException {
        seconds(json, prefix + "mean", times.mean());
        seconds(json, prefix + "deviation", times.deviation());
        seconds(json, prefix + "min", times.min());
        seconds(json, prefix + "max", times.max());
    }

    private static void seconds(JsonGenerator json, String name, double nanos) throws IOException {
        json.writeNumberField(name + "_s", Math.rint(nanos) / 1e9);
    }
}
