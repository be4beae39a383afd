package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What recording a run costs, and how fast its trace is read. Its traces are deleted when it exits. */
final class TraceBenchmarks {
    private static final Path BUILT = Path.of("target/benchmarks");
    private static final Path COUNTER = Path.of("releng/benchmarks/nets/counter.jeton");
    private static final Path SCRATCH = BUILT.resolve("scratch.trace");
    private static final String READER = "java -Xmx1g org.jeton.benchmarks.TraceReading ";

    /** The counter loop's firings before its clock starts, and in all. */
    private static final long WARM = 20_000_000;

    private static final long FIRINGS = 50_000_000;
    private static final long REPLAYED_FIRINGS = 10_000_000;

    private TraceBenchmarks() {}

    static List<Benchmark> all(Measure clock) throws IOException {
        SCRATCH.toFile().deleteOnExit();
        return Stream.concat(recording(clock).stream(), reading().stream()).toList();
    }

    private static Benchmark profiling(String heat, String backEnd) {
        String traced = heat + " -pSTEPS=6000 --on " + backEnd + " --trace " + SCRATCH;
        return new Benchmark(
                "profile-" + backEnd,
                "Heat flow, 6,000 steps, with `--profile` on `" + backEnd + "`",
                "s",
                Measure.printedBy(traced + " --profile"),
                "only traced",
                Optional.of(Measure.printedBy(traced)),
                "≤ 1.03");
    }

    private static List<Benchmark> recording(Measure clock) throws IOException {
        String heat = "./jeton run releng/benchmarks/nets/heat.jeton -n 2";
        Path untimed = Files.writeString(
                BUILT.resolve("untimed.jeton"),
                Files.readString(COUNTER) + "place never: int;\ntransition other { in never: _; }\ntrace other;\n");
        return List.of(
                new Benchmark(
                        "trace-heat",
                        "Heat flow with `--trace-all`",
                        "s",
                        Measure.printedBy(heat + " --trace-all --trace " + SCRATCH),
                        "untraced",
                        Optional.of(Measure.printedBy(heat)),
                        "≤ 1.01"),
                profiling(heat, "threads"),
                profiling(heat, "mpi"),
                new Benchmark(
                        "trace-timed",
                        "What tracing adds to a timed firing",
                        "ns",
                        addedNanos(COUNTER),
                        "`System.nanoTime()`",
                        Optional.of(clock),
                        "≤ 2.3"),
                alone("trace-timed-bytes", "A timed firing in the trace", "B", bytes(COUNTER), "≤ 8 B"),
                alone("trace-untimed", "What tracing adds to an untimed firing", "ns", addedNanos(untimed), "≤ 5 ns"),
                alone("trace-untimed-bytes", "An untimed firing in the trace", "B", bytes(untimed), "≤ 2 B"));
    }

    private static List<Benchmark> reading() {
        Measure replay = () -> {
            Measure seconds = Measure.wallTimeOf("./jeton replay " + recorded(REPLAYED_FIRINGS));
            return List.of(2 * REPLAYED_FIRINGS / 1e6 / seconds.take().getFirst());
        };
        return List.of(
                new Benchmark(
                        "trace-open",
                        "First opening of a trace of 100 million steps, in a 1 GB heap",
                        "million firings/s",
                        rate("open"),
                        "only its checksum",
                        Optional.of(rate("check")),
                        "≥ 5 million/s"),
                alone(
                        "trace-jump",
                        "The slowest of 200 jumps in it",
                        "ms",
                        read("jump").select(0, 1e3),
                        "≤ 100 ms"),
                alone(
                        "trace-replay",
                        "`jeton replay` of 20 million steps, whole command",
                        "million steps/s",
                        replay,
                        "≥ 2 million/s"));
    }

    private static Benchmark alone(String id, String work, String unit, Measure measure, String target) {
        return new Benchmark(id, work, unit, measure, "", Optional.empty(), target);
    }

    /** The counter fires once for each number from minus its warm-up to its count. */
    private static Measure count(Path net, long firings, String options) {
        long warm = firings > WARM ? WARM : 0;
        return Measure.printedBy(
                "./jeton run " + net + " -pWARM=" + warm + " -pCOUNT=" + (firings - warm - 1) + options);
    }

    private static Measure addedNanos(Path net) {
        return () -> List.of(count(net, FIRINGS, " --trace " + SCRATCH).take().getFirst()
                - count(net, FIRINGS, "").take().getFirst());
    }

    private static Measure bytes(Path net) {
        return () -> {
            count(net, FIRINGS, " --trace " + SCRATCH).take();
            return List.of((double) Files.size(SCRATCH) / FIRINGS);
        };
    }

    private static Measure read(String job) {
        return () -> Measure.printedBy(READER + job + " " + recorded(FIRINGS)).take();
    }

    private static Measure rate(String job) {
        return () -> List.of(FIRINGS / 1e6 / read(job).take().getFirst());
    }

    /** A trace of the counter loop, made at its first use by this process. */
    private static Path recorded(long firings) throws IOException, InterruptedException {
        Path trace = BUILT.resolve(
                "counter-" + firings + "-" + ProcessHandle.current().pid() + ".trace");
        if (Files.notExists(trace)) {
            trace.toFile().deleteOnExit();
            count(COUNTER, firings, " -pBYTES=false --trace " + trace).take();
        }
        return trace;
    }
}
