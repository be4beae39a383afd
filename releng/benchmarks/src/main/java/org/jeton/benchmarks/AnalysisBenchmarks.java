package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How fast a large trace is analysed, in a 1 GB heap. Its files are deleted when it exits. */
final class AnalysisBenchmarks {
    private static final Path BUILT = Path.of("target/benchmarks");
    private static final String JETON = "env JETON_JAVA_OPTS=-Xmx1g ./jeton ";
    private static final int MILLIONS = 10;

    private AnalysisBenchmarks() {}

    static List<Benchmark> all() {
        Measure open = () -> Measure.printedBy("java -Xmx1g org.jeton.benchmarks.TraceReading open " + trace(MILLIONS))
                .take();
        return List.of(
                new Benchmark(
                        "analysis-stats",
                        "`jeton stats` of 10 million firings, whole command",
                        "s",
                        stats(MILLIONS),
                        "only opening the trace",
                        Optional.of(open),
                        "≤ 10 s"),
                new Benchmark(
                        "analysis-growth",
                        "The same of 100 million",
                        "s",
                        stats(10 * MILLIONS),
                        "of 10 million",
                        Optional.of(stats(MILLIONS)),
                        "≤ 11"),
                alone(
                        "analysis-csv",
                        "`jeton export`, whole command",
                        "million rows/s",
                        AnalysisBenchmarks::export,
                        "≥ 1 million/s"),
                alone(
                        "analysis-chart",
                        "The slowest of 480 pans and zooms of one chart",
                        "ms",
                        AnalysisBenchmarks::charts,
                        "≤ 100 ms"),
                alone("analysis-report", "Its report", "MB", AnalysisBenchmarks::report, "< 5 MB"));
    }

    private static Benchmark alone(String id, String work, String unit, Measure measure, String target) {
        return new Benchmark(id, work, unit, measure, "", Optional.empty(), target);
    }

    private static Measure stats(int millions) {
        return () -> Measure.wallTimeOf(JETON + "stats " + trace(millions)).take();
    }

    private static List<Double> export() throws IOException, InterruptedException {
        Path folder = BUILT.resolve("tables");
        double seconds = Measure.wallTimeOf(JETON + "export " + trace(MILLIONS) + " -o " + folder)
                .take()
                .getFirst();
        long rows = 0;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                if (file.toString().endsWith(".csv")) {
                    try (Stream<String> lines = Files.lines(file)) {
                        rows += lines.count() - 1;
                    }
                }
                Files.delete(file);
            }
        }
        return List.of(rows / 1e6 / seconds);
    }

    /** With the IDE's options for the JVM. */
    private static List<Double> charts() throws IOException, InterruptedException {
        return Measure.printedBy("java -Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.awt.headless=true"
                        + " --sun-misc-unsafe-memory-access=allow org.jeton.benchmarks.ChartTiming " + trace(MILLIONS))
                .select(0, 1e3)
                .take();
    }

    private static List<Double> report() throws IOException, InterruptedException {
        Path page = BUILT.resolve("report.html");
        page.toFile().deleteOnExit();
        Measure.wallTimeOf(JETON + "report " + trace(MILLIONS) + " -o " + page).take();
        return List.of(Files.size(page) / 1e6);
    }

    /** Made at its first use by this process. */
    private static Path trace(int millions) throws IOException, InterruptedException {
        Path trace = BUILT.resolve(
                "tasks-" + millions + "-" + ProcessHandle.current().pid() + ".trace");
        if (Files.notExists(trace)) {
            trace.toFile().deleteOnExit();
            Measure.wallTimeOf("./jeton run releng/benchmarks/nets/tasks.jeton -n 4 -pTASKS=" + millions * 250_000
                            + " --trace " + trace)
                    .take();
        }
        return trace;
    }
}
