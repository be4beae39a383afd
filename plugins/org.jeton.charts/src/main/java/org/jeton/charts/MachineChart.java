package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.graphics.Mark;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.tracelog.run.Units;

/** A quantity of a run's hosts over time: a line for each core, heap or GPU, or a strip of colour where they are many. */
final class MachineChart {
    private MachineChart() {}

    static void draw(FiringChart chart, MachineHistory machines) {
        List<Quantity> known =
                Stream.of(Quantity.values()).filter(machines::has).toList();
        if (known.isEmpty()) {
            chart.drawTimeAxis();
            chart.explain("This trace has no readings of its machines; they are taken twice a second.");
            return;
        }
        Quantity quantity = known.stream()
                .filter(each -> chart.is(Option.QUANTITY, each.title()))
                .findFirst()
                .orElse(known.getFirst());
        draw(chart, quantity, machines.gauges(quantity));
    }

    static void draw(ChartBuilder chart, Quantity quantity, List<MachineHistory.Gauge> gauges) {
        boolean severalHosts =
                gauges.stream().map(MachineHistory.Gauge::host).distinct().count() > 1;
        List<String> names = gauges.stream()
                .map(gauge -> name(quantity, gauge, severalHosts))
                .toList();
        boolean strips = gauges.size() > ChartPalette.DISTINCT;
        Slices slices = new Slices(chart.range, (int) (chart.width / (strips ? 6 : 2)) + 1, 0);
        List<double[]> means =
                gauges.stream().map(gauge -> means(gauge, slices)).toList();
        DoubleFunction<String> shown = quantity.isShare() ? Units::percent : Units::bytes;
        double highest = means.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .max()
                .orElse(1);
        double most = quantity.isShare() ? 1 : 1.1 * chart.span(0, 0, highest).most();
        chart.unit(quantity.title());
        if (strips) {
            chart.drawTimeAxis();
            drawStrips(chart, names, means, most, shown);
            return;
        }
        Axis up = new Axis(0, Math.max(1, most), chart.bottom - 1, TOP + 1, false);
        chart.up(up, shown);
        chart.drawTimeAxis();
        for (int i = 0; i < gauges.size(); i++) {
            double[] own = means.get(i);
            double[] points = StackedChart.steps(
                    chart, up, Arrays.stream(own).filter(Double::isFinite).toArray());
            // Where a line has no readings, such as after a shorter run's end, it is left out.
            long before = Arrays.stream(own).takeWhile(Double::isNaN).count();
            double part = (double) Arrays.stream(own).filter(Double::isFinite).count() / own.length;
            for (int x = 0; x < points.length; x += 2) {
                points[x] = LEFT + chart.width * (double) before / own.length + (points[x] - LEFT) * part;
            }
            if (points.length > 0) {
                chart.data.add(new Mark.Line(points, chart.palette.category(i), 1.5));
            }
            chart.legend(names.get(i), chart.palette.category(i), null);
        }
        StackedChart.addTips(
                chart, slices, names, means, value -> Double.isNaN(value) ? "no reading" : shown.apply(value));
    }

    private static void drawStrips(
            ChartBuilder chart, List<String> names, List<double[]> means, double most, DoubleFunction<String> shown) {
        int each = (int) Math.ceil(names.size() * 2 / chart.height);
        int rows = Math.ceilDiv(names.size(), each);
        IntFunction<String> name = row -> names.get(row * each) + (each > 1 ? " …" : "");
        chart.nameRows(rows, TOP, chart.bottom, name, _ -> Selection.ALL);
        int slices = means.getFirst().length;
        for (int row = 0; row < rows; row++) {
            List<double[]> group = means.subList(row * each, Math.min(means.size(), (row + 1) * each));
            for (int slice = 0; slice < slices; slice++) {
                int at = slice;
                String label = name.apply(row);
                double value = group.stream()
                        .mapToDouble(line -> line[at])
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN);
                if (!Double.isNaN(value)) {
                    chart.data.add(new Mark.Rect(
                            LEFT + chart.width * slice / slices,
                            TOP + chart.height * row / rows,
                            chart.width / slices,
                            chart.height / rows,
                            chart.palette.heat(value / most),
                            Hit.of(() -> label + ": " + shown.apply(value))));
                }
            }
        }
        DoubleStream.of(0, 0.5, 1)
                .forEach(part -> chart.legend(shown.apply(part * most), chart.palette.heat(part), null));
    }

    private static String name(Quantity quantity, MachineHistory.Gauge gauge, boolean withHost) {
        String host = withHost ? gauge.host() + " " : "";
        return switch (quantity) {
            case CPU -> host + "core " + gauge.unit();
            case MEMORY -> host + "in use";
            case HEAP -> "JVM of rank " + gauge.unit();
            case GPU_LOAD, GPU_MEMORY, GPU_FAN -> host + "GPU " + gauge.unit();
        };
    }

    /** NaN in the slices before its first reading and after its last. */
    private static double[] means(MachineHistory.Gauge gauge, Slices slices) {
        long[] times = gauge.times();
        double[] means = new double[slices.count()];
        int first = 0;
        for (int slice = 0; slice < means.length; slice++) {
            double from = slices.edge(slice);
            double to = slices.edge(slice + 1);
            while (first + 1 < times.length && (double) times[first + 1] <= from) {
                first++;
            }
            double sum = 0;
            double covered = 0;
            for (int i = first; i < times.length && (double) times[i] < to; i++) {
                double end = (double) (i + 1 < times.length ? times[i + 1] : gauge.end());
                double overlap = Math.max(0, Math.min(to, end) - Math.max(from, (double) times[i]));
                sum += overlap * gauge.values()[i];
                covered += overlap;
            }
            means[slice] = sum / covered;
        }
        return means;
    }
}
