package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How long, and in how much memory, the large examples are inspected. */
final class KernelBenchmarks {
    private static final Path BUILT = Path.of("target/benchmarks");
    private static final Duration SAMPLING = Duration.ofMillis(50);

    /** One command: its seconds, its processes' peaks together, its page, and its seconds under Oclgrind. */
    private record Result(double seconds, double gigabytes, double megabytes, double inspection) {}

    private KernelBenchmarks() {}

    static List<Benchmark> all() {
        return Stream.of(
                        // The larger graph has more levels, so both are inspected for as many.
                        rows(
                                "bfs",
                                "Breadth-first search",
                                "--launches 10 -pNODES=1000000",
                                "--launches 10 -pNODES=100000"),
                        rows("backprop", "Back-propagation", "-pINPUTS=655360", "-pINPUTS=65536"),
                        rows("pathfinder", "Path finder", "-pGROUPS=10000", "-pGROUPS=1000"))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Benchmark> rows(String name, String title, String large, String small) {
        String id = "kernels-" + name;
        Measure growth = () -> List.of(inspect(name, large).inspection);
        Measure tenth = () -> List.of(inspect(name, small).inspection);
        return List.of(
                alone(id + "-time", title + ", whole command", "s", () -> List.of(inspect(name, "").seconds), "< 20 s"),
                alone(id + "-memory", "Its memory", "GB", () -> List.of(inspect(name, "").gigabytes), "< 2 GB"),
                alone(id + "-page", "Its page", "MB", () -> List.of(inspect(name, "").megabytes), "< 1 MB"),
                new Benchmark(
                        id + "-growth",
                        "Under Oclgrind, with `" + large + "`",
                        "s",
                        growth,
                        "a tenth",
                        Optional.of(tenth),
                        "≤ 1.2"));
    }

    private static Benchmark alone(String id, String work, String unit, Measure measure, String target) {
        return new Benchmark(id, work, unit, measure, "", Optional.empty(), target);
    }

    private static Result inspect(String name, String options) throws IOException, InterruptedException {
        Path page = BUILT.resolve(name + ".html");
        Path json = BUILT.resolve(name + ".json");
        Path log = BUILT.resolve(name + ".log");
        String command = "./jeton kernels examples/%1$s/%1$s.jeton --json -o %2$s %3$s"
                .formatted(name, page, options)
                .strip();
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command.split(" ", -1))
                .redirectOutput(json.toFile())
                .redirectError(log.toFile())
                .start();
        Map<Long, Long> peaks = new HashMap<>();
        while (!process.waitFor(SAMPLING)) {
            Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .forEach(each -> peaks.merge(each.pid(), peakOf(each), Math::max));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IOException("'" + command + "' failed with exit code " + process.exitValue() + "; see " + log);
        }
        return new Result(
                seconds,
                peaks.values().stream().mapToLong(Long::longValue).sum() / 1e9,
                Files.size(page) / 1e6,
                Double.parseDouble(Files.readString(json).replaceFirst("(?s).*\"inspection_s\":([^,]+).*", "$1")));
    }

    /** The most bytes that a process has had in memory so far; 0 once it has gone. */
    private static long peakOf(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException _) {
            return 0;
        }
    }
}
