package org.jeton.tracelog.statistics;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.jeton.tracelog.run.Units;

/** The predicted makespans of one net on several numbers of ranks, the fewest first. */
public record Sweep(List<Point> points) {
    private static final CSVFormat FORMAT = CSVFormat.RFC4180
            .builder()
            .setRecordSeparator('\n')
            .setHeader("ranks", "makespan_s", "speedup", "efficiency", "firings", "deadlock", "trace")
            .get();

    /** One prediction. A run that ends in a deadlock has no speed-up. {@code trace} is a path, or empty. */
    public record Point(int ranks, long nanos, long firings, boolean deadlock, String trace) {}

    public Sweep {
        points = List.copyOf(points);
    }

    /** What the others are compared with: the first that has ended well. */
    public Optional<Point> base() {
        return points.stream().filter(point -> !point.deadlock).findFirst();
    }

    /** How many times as fast as the base it is; NaN if that cannot be told. */
    public double speedUp(Point point) {
        return point.deadlock || point.nanos == 0
                ? Double.NaN
                : (double) base().orElseThrow().nanos / (double) point.nanos;
    }

    /** Its speed-up as a share of the growth in ranks. */
    public double efficiency(Point point) {
        return speedUp(point) * base().map(Point::ranks).orElse(1) / point.ranks;
    }

    /** The names of the cells of a {@link #row}. */
    public static List<String> headings() {
        return List.of("Ranks", "Makespan", "Speed-up", "Efficiency", "Firings");
    }

    public List<String> row(Point point) {
        boolean known = !Double.isNaN(speedUp(point));
        return List.of(
                Units.count(point.ranks),
                point.deadlock ? "deadlock" : Units.time((double) point.nanos),
                known ? Units.number(speedUp(point)) : "",
                known ? Units.percent(efficiency(point)) : "",
                Units.count(point.firings));
    }

    public String csv() throws IOException {
        StringWriter text = new StringWriter();
        try (CSVPrinter out = new CSVPrinter(text, FORMAT)) {
            for (Point point : points) {
                boolean known = !Double.isNaN(speedUp(point));
                out.printRecord(
                        point.ranks,
                        BigDecimal.valueOf(point.nanos, 9).toPlainString(),
                        known ? speedUp(point) : "NA",
                        known ? efficiency(point) : "NA",
                        point.firings,
                        point.deadlock ? "TRUE" : "FALSE",
                        point.trace);
            }
        }
        return text.toString();
    }

    /** Reads what {@link #csv} has written. */
    public static Sweep ofCsv(String text) throws IOException {
        try (CSVParser rows = FORMAT.builder().setSkipHeaderRecord(true).get().parse(new StringReader(text))) {
            return new Sweep(rows.stream()
                    .map(row -> new Point(
                            Integer.parseInt(row.get("ranks")),
                            new BigDecimal(row.get("makespan_s"))
                                    .movePointRight(9)
                                    .longValue(),
                            Long.parseLong(row.get("firings")),
                            Boolean.parseBoolean(row.get("deadlock")),
                            row.get("trace")))
                    .toList());
        }
    }
}
