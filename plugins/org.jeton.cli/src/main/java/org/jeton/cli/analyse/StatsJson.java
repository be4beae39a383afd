package org.jeton.cli.analyse;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jeton.cli.print.Json;
import org.jeton.tracelog.causes.RootCause;
import org.jeton.tracelog.causes.WaitKind;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunPlace;
import org.jeton.tracelog.statistics.Bottleneck;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.HotSpots;
import org.jeton.tracelog.statistics.LateInput;
import org.jeton.tracelog.statistics.Moments;
import org.jeton.tracelog.statistics.Outliers;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.Statistics.OfArc;
import org.jeton.tracelog.statistics.Statistics.OfRank;
import org.jeton.tracelog.statistics.Statistics.OfTransition;
import org.jeton.tracelog.statistics.Statistics.OfWorker;
import org.jeton.tracelog.statistics.SubnetTotals;

/** The members of {@code stats --json}. A key that ends in {@code _s} is seconds. */
record StatsJson(Statistics statistics, List<StarvedSlices> starved) implements Json.Members {
    @Override
    public void writeTo(JsonWriter json) throws IOException {
        Run run = statistics.run();
        Json.writeObjects(json, "diagnosis", Diagnosis.of(statistics), (out, finding) -> {
            out.name("topic").value(key(finding.topic()));
            out.name("text").value(finding.text());
            Json.writeTexts(out, "names", finding.names());
            if (finding.bottleneck().isPresent()) {
                Bottleneck found = finding.bottleneck().get();
                out.name("cause").value(key(found.cause()));
                out.name("transition").value(run.transitionName(found.transition()));
                out.name("rank").value(found.rank());
                seconds(out, "lost", found.lost());
            }
        });
        json.name("steps").value(run.facts().steps());
        json.name("firings").value(run.firings().count());
        json.name("packets").value(run.packets().count());
        json.name("dependencies").value(run.dependencies().count());
        json.name("truncated").value(!run.facts().cut().isEmpty());
        seconds(json, "makespan", (double) run.makespan());
        seconds(json, "critical_path", (double) statistics.path().length());
        seconds(json, "critical_path_with_packets", (double)
                statistics.pathWithPackets().length());
        seconds(json, "area_bound", statistics.areaBound());
        json.name("utilisation").value(statistics.utilisation());
        json.name("load_balance").value(statistics.loadBalance());
        json.name("communication_efficiency").value(statistics.communicationEfficiency());
        json.name("parallel_efficiency").value(statistics.parallelEfficiency());
        byName(json, "transitions", statistics.transitions(), OfTransition::name, this::write);
        byName(json, "subnets", SubnetTotals.of(statistics), SubnetTotals::name, (out, one) -> {
            out.name("transitions").value(one.transitions());
            out.name("count").value(one.count());
            seconds(out, "total", one.durations().total());
            seconds(out, "critical", (double) one.critical());
            out.name("outliers").value(one.outliers());
        });
        byName(json, "places", run.places(), RunPlace::name, this::write);
        Json.writeObjects(json, "arcs", statistics.arcs(), this::write);
        Json.writeObjects(json, "workers", statistics.workers(), this::write);
        Json.writeObjects(json, "ranks", statistics.ranks(), this::write);
        Json.writeObjects(json, "late_inputs", statistics.lateInputs(), this::write);
        Json.writeObjects(json, "outliers", statistics.outliers().worst(), this::write);
        Json.writeObjects(json, "root_causes", statistics.waits().causes(), this::write);
        Json.writeObjects(json, "what_if", statistics.waits().estimates(), this::write);
        write(json, "hot_methods", "samples", statistics.hotSpots().methods());
        write(json, "hot_lines", "samples", statistics.hotSpots().lines());
        write(json, "allocation", "bytes", statistics.hotSpots().allocations());
        Json.writeObjects(json, "processes", run.usage(), (out, process) -> {
            out.name("first_rank").value(process.firstRank());
            out.name("ranks").value(process.ranks());
            out.name("cores").value(process.cores());
            seconds(out, "paused", (double) process.paused());
            seconds(out, "queued", (double) process.queued());
        });
        if (!starved.isEmpty()) {
            Json.writeObjects(json, "lack_of_ready", starved, this::write);
        }
        if (!run.facts().contents().isEmpty()) {
            Json.writeMap(json, "source", run.facts().contents(), JsonWriter::value);
        }
        Json.writeObjects(json, "iterations", Iteration.of(run), this::write);
        json.name("tasks").beginObject();
        json.name("count").value(statistics.tasks().latency().count());
        spread(json, "latency_", statistics.tasks().latency());
        Json.writeObjects(json, "slowest", statistics.tasks().slowest(), (out, task) -> {
            out.name("task").value(task.name());
            seconds(out, "start", (double) task.start());
            seconds(out, "end", (double) task.end());
            seconds(out, "work", (double) task.work());
        });
        json.endObject();
    }

    private void write(JsonWriter json, OfTransition one) throws IOException {
        json.name("count").value(one.count());
        json.name("timed").value(statistics.run().transitions().get(one.index()).timed());
        seconds(json, "total", one.durations().total());
        spread(json, "", one.durations());
        seconds(json, "mean_wait", one.waits().mean());
        seconds(json, "critical", (double) statistics.path().timeIn(one.index()));
        seconds(json, "critical_with_packets", (double)
                statistics.pathWithPackets().timeIn(one.index()));
        json.name("outliers").value(statistics.outliers().count(one.index()));
        byName(json, "kinds", List.copyOf(one.kinds().entrySet()), Map.Entry::getKey, (out, kind) -> {
            out.name("count").value(kind.getValue().durations().count());
            spread(out, "", kind.getValue().durations());
            seconds(out, "q1", kind.getValue().quartiles().first());
            seconds(out, "median", kind.getValue().quartiles().median());
            seconds(out, "q3", kind.getValue().quartiles().third());
        });
    }

    private void write(JsonWriter json, StarvedSlices one) throws IOException {
        json.name("rank").value(one.rank());
        seconds(json, "slice", (double) one.slice());
        json.name("threshold").value(one.threshold());
        json.name("slices").value(one.slices());
        json.name("lacking").value(one.lacking());
    }

    private void write(JsonWriter json, Iteration one) throws IOException {
        json.name("iteration").value(one.number());
        json.name("count").value(one.count());
        seconds(json, "start", (double) one.start());
        seconds(json, "end", (double) one.end());
    }

    private void write(JsonWriter json, RunPlace one) throws IOException {
        json.name("arrived").value(one.arrived());
        json.name("taken").value(one.taken());
        json.name("most").value(one.most());
        json.name("mean").value(one.mean());
    }

    private void write(JsonWriter json, OfArc one) throws IOException {
        json.name("from").value(one.from());
        json.name("to").value(one.to());
        json.name("count").value(one.delays().count());
        seconds(json, "total", one.delays().total());
        spread(json, "", one.delays());
        seconds(json, "in_packets", one.packetTime());
        seconds(json, "critical_delay", (double) one.criticalDelay());
        seconds(json, "critical_in_packets", (double) one.criticalPacketTime());
    }

    private void write(JsonWriter json, OfWorker one) throws IOException {
        json.name("name").value(one.worker().name());
        json.name("rank").value(one.worker().rank());
        json.name("worker").value(one.worker().number());
        json.name("kind").value(one.worker().kind());
        json.name("firings").value(one.firings());
        seconds(json, "busy", (double) one.busy());
    }

    private void write(JsonWriter json, OfRank one) throws IOException {
        json.name("rank").value(one.rank());
        json.name("host").value(statistics.run().facts().hosts().get(one.rank()));
        json.name("workers").value(one.workers());
        seconds(json, "busy", one.busy());
        json.name("starvation").value(one.starved());
        json.name("mean_ready").value(one.ready());
        seconds(json, "collective_wait", (double) one.collectiveWait());
        seconds(json, "area_bound", one.areaBound());
        json.name("packets_sent").value(one.packetsSent());
        json.name("packets_received").value(one.packetsReceived());
        json.name("bytes_sent").value(one.bytesSent());
        json.name("bytes_received").value(one.bytesReceived());
    }

    private void write(JsonWriter json, LateInput one) throws IOException {
        json.name("transition").value(statistics.run().transitionName(one.transition()));
        json.name("input").value(one.input());
        json.name("count").value(one.lateness().count());
        spread(json, "", one.lateness());
        seconds(json, "held_up", (double) one.blocked());
    }

    private void write(JsonWriter json, Outliers.Outlier one) throws IOException {
        Run run = statistics.run();
        Firings firings = run.firings();
        Optional<String> task = run.taskOf(one.firing());
        json.name("firing").value(one.firing() + 1L);
        json.name("transition").value(run.transitionOf(one.firing()).name());
        json.name("worker").value(run.workerOf(one.firing()).name());
        if (task.isPresent()) {
            json.name("task").value(task.get());
        }
        seconds(json, "start", (double) firings.start(one.firing()));
        seconds(json, "duration", (double) firings.duration(one.firing()));
        seconds(json, "median", one.median());
        if (run.profile().samples() > 0) {
            seconds(json, "paused", (double) run.profile().pausedIn(one.firing()));
        }
    }

    private void write(JsonWriter json, RootCause one) throws IOException {
        json.name("transition").value(statistics.run().transitionName(one.transition()));
        json.name("rank").value(one.rank());
        json.name("activity").value(key(one.activity()));
        seconds(json, "lost", one.lost());
        seconds(json, "waited", one.waited());
        for (Map.Entry<WaitKind, Double> wait : one.waits().entrySet()) {
            seconds(json, key(wait.getKey()), wait.getValue());
        }
    }

    private void write(JsonWriter json, WhatIf.Estimate one) throws IOException {
        json.name("change").value(one.change().key());
        if (one.change() instanceof WhatIf.Faster(int transition, double factor)) {
            json.name("transition").value(statistics.run().transitionName(transition));
            json.name("factor").value(factor);
        }
        seconds(json, "makespan", one.makespan());
        seconds(json, "gain", (double) statistics.run().makespan() - one.makespan());
    }

    private static void write(JsonWriter json, String name, String unit, List<HotSpots.Spot> spots) throws IOException {
        Json.writeObjects(json, name, spots, (out, spot) -> {
            out.name("transition").value(spot.transition());
            out.name("method").value(spot.frame().method());
            out.name("share").value(spot.share());
            out.name(unit).value(spot.amount());
            out.name("file").value(spot.frame().file());
            out.name("line").value(spot.frame().line());
        });
    }

    private static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <T> void byName(
            JsonWriter json, String key, List<T> values, Function<T, String> name, Json.ItemWriter<T> members)
            throws IOException {
        json.name(key).beginObject();
        for (T value : values) {
            members.write(json.name(name.apply(value)).beginObject(), value);
            json.endObject();
        }
        json.endObject();
    }

    private static void spread(JsonWriter json, String prefix, Moments times) throws IOException {
        seconds(json, prefix + "mean", times.mean());
        seconds(json, prefix + "deviation", times.deviation());
        seconds(json, prefix + "min", times.min());
        seconds(json, prefix + "max", times.max());
    }

    private static void seconds(JsonWriter json, String name, double nanos) throws IOException {
        json.name(name + "_s").value(Math.rint(nanos) / 1e9);
    }
}
