package org.jeton.cli.predict;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.jeton.charts.Drawing;
import org.jeton.charts.LiveCharts;
import org.jeton.charts.SpeedUps;
import org.jeton.cli.print.Json;
import org.jeton.predictor.AppliedLesson;
import org.jeton.predictor.Costs;
import org.jeton.predictor.LearntCost;
import org.jeton.predictor.Lesson;
import org.jeton.predictor.Network;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.OutputKind;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Sweep;

/** The result of {@code jeton predict}, in each of its forms. */
record PredictionResult(
        String net,
        int workers,
        Network network,
        SequencedMap<String, Costs.Source> sources,
        Sweep sweep,
        Optional<Lesson> lesson,
        Map<Integer, AppliedLesson> applied) {
    private static final int MOST_NAMES = 8;

    /** Measured firings that add up to less are mostly cold code. */
    private static final long SHORT_NANOS = 100_000_000;

    static void requireKnownKind(Path file) {
        if (!kind(file).matches("csv|svg|png")) {
            throw new BadInputException("-o takes a name that ends in .csv, .svg or .png, not '" + file + "'");
        }
    }

    private static String kind(Path file) {
        return file.toString().replaceFirst("(?s).*\\.", "").toLowerCase(Locale.ROOT);
    }

    void write(Path file) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Drawing chart = SpeedUps.draw(sweep, new LiveCharts.Room(720, 440, false));
        byte[] bytes = kind(file).equals("csv")
                ? sweep.csv().getBytes(StandardCharsets.UTF_8)
                : chart.asFile(file.toString(), "Predicted speed-up of " + net);
        AtomicFiles.write(file, kind(file).equals("png") ? OutputKind.FORECAST.stamped(bytes) : bytes);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        Sweep.Point only = sweep.points().getFirst();
        if (sweep.points().size() == 1) {
            text.append(net + (only.deadlock() ? " would deadlock after " : " would take ")
                    + Units.time((double) only.nanos()) + " on " + Units.count(only.ranks(), "rank")
                    + (workers > 1 ? " of " + workers + " workers" : "") + ", in "
                    + Units.count(only.firings(), "firing")
                    + range(only).map(range -> "; likely " + range).orElse("") + ".\n");
        } else {
            String cells = "%5s %10s %10s %11s %14s";
            text.append(cells.formatted(Sweep.headings().toArray()))
                    .append(range(only).isPresent() ? "  Likely\n" : "\n");
            sweep.points()
                    .forEach(point -> text.append(
                                    cells.formatted(sweep.row(point).toArray()))
                            .append(range(point).map(range -> "  " + range).orElse(""))
                            .append('\n'));
        }
        text.append(
                network.equals(Network.IDEAL)
                        ? "Packets cost nothing; --latency and --bandwidth, or --calibrate, change that.\n"
                        : "Packets cost " + Units.time((double) network.latency())
                                + (Double.isInfinite(network.bandwidth())
                                        ? ""
                                        : " and their size at " + Units.bytes(network.bandwidth()) + "/s")
                                + ".\n");
        for (Costs.Source source : Costs.Source.values()) {
            List<String> names = sources.keySet().stream()
                    .filter(name -> sources.get(name) == source)
                    .toList();
            if (!names.isEmpty()) {
                text.append(
                                switch (source) {
                                    case COST -> "By their costs: ";
                                    case LEARNT -> "Learnt from the trace: ";
                                    case MEASURED -> "Measured on this machine: ";
                                })
                        .append(String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size()))))
                        .append(names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more.\n" : ".\n");
            }
        }
        if (lesson.isEmpty()
                && sources.containsValue(Costs.Source.MEASURED)
                && sweep.points().stream().anyMatch(point -> point.nanos() < SHORT_NANOS)) {
            text.append(
                    "Times under 0.1 s are mostly warm-up and noise, and may differ severalfold next time. Predict a longer run, or give costs.\n");
        }
        lesson.filter(Lesson::isReal).ifPresent(taught -> {
            taught.costs().entrySet().stream()
                    .filter(cost -> sources.get(cost.getKey()) == Costs.Source.LEARNT)
                    .sorted(Comparator.comparingDouble(cost -> -cost.getValue().total()))
                    .limit(MOST_NAMES)
                    .forEach(cost -> text.append(describe(cost.getKey(), cost.getValue())));
            taught.warnings().forEach(warning -> text.append(warning).append('\n'));
        });
        return text.toString();
    }

    private String describe(String transition, LearntCost cost) {
        double scale = scale(transition);
        return "  " + transition + " took a steady " + Units.time(cost.steady())
                + " a firing; on each rank, warm-up added "
                + Units.time(cost.warmUp()) + " and pauses " + Units.time(cost.pauses()) + "."
                + (scale == 1
                        ? ""
                        : " On " + Units.count(sweep.points().getLast().ranks(), "rank") + " here it does "
                                + Units.number(scale) + " times that work.")
                + "\n";
    }

    /** On the most ranks. */
    private double scale(String transition) {
        return Objects.requireNonNull(applied.get(sweep.points().getLast().ranks()))
                .scale(transition);
    }

    /** Empty unless costs were learnt from a real run. */
    private Optional<String> range(Sweep.Point point) {
        return Optional.ofNullable(applied.get(point.ranks()))
                .filter(fitted -> !point.deadlock() && fitted.low(point.nanos()) < fitted.high(point.nanos()))
                .map(fitted -> Units.time((double) fitted.low(point.nanos())) + " to "
                        + Units.time((double) fitted.high(point.nanos())));
    }

    /** The members at the top are those of the most ranks. */
    void writeTo(JsonWriter json) throws IOException {
        write(json, sweep.points().getLast());
        json.name("workers").value(workers);
        json.name("latency_s").value((double) network.latency() / 1e9);
        number(json, "bandwidth", network.bandwidth());
        Json.writeMap(
                json, "costs", sources, (out, source) -> out.value(source.name().toLowerCase(Locale.ROOT)));
        if (lesson.isPresent()) {
            json.name("learnt").beginObject();
            for (Map.Entry<String, LearntCost> cost : lesson.get().costs().entrySet()) {
                json.name(cost.getKey()).beginObject();
                json.name("steady_s").value(cost.getValue().steady() / 1e9);
                json.name("warm_up_s").value(cost.getValue().warmUp() / 1e9);
                json.name("pauses_s").value(cost.getValue().pauses() / 1e9);
                json.name("scale").value(scale(cost.getKey()));
                json.endObject();
            }
            json.endObject();
            Json.writeTexts(json, "warnings", lesson.get().warnings());
        }
        Json.writeObjects(json, "sweep", sweep.points(), this::write);
    }

    private void write(JsonWriter json, Sweep.Point point) throws IOException {
        json.name("makespan_s").value((double) point.nanos() / 1e9);
        AppliedLesson fitted = applied.get(point.ranks());
        if (fitted != null) {
            json.name("low_s").value((double) fitted.low(point.nanos()) / 1e9);
            json.name("high_s").value((double) fitted.high(point.nanos()) / 1e9);
        }
        json.name("ranks").value(point.ranks());
        json.name("firings").value(point.firings());
        json.name("deadlock").value(point.deadlock());
        number(json, "speedup", sweep.speedUp(point));
        number(json, "efficiency", sweep.efficiency(point));
    }

    private static void number(JsonWriter json, String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.name(name).value(value);
        } else {
            json.name(name).nullValue();
        }
    }
}
