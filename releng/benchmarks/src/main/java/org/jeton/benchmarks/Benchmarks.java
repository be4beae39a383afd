package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The list of benchmarks. It runs in the project's root, once its script has built the baselines. */
public final class Benchmarks {
    private static final String BUILT = "target/benchmarks/";
    static final String JAVA =
            "java -XX:+UseParallelGC -XX:+UseTransparentHugePages -XX:InitialRAMPercentage=2 --enable-native-access=ALL-UNNAMED org.jeton.baselines.";
    private static final String MPIRUN =
            "mpirun -n 2 --bind-to none --oversubscribe --allow-run-as-root --mca pml ob1 --mca btl self,vader --mca mpi_yield_when_idle 0 ";
    private static final String C = MPIRUN + BUILT + "baselines ";
    private static final String HEAT = "heat 2000 300";
    private static final String LINEAR = "about 1; 10 is quadratic";

    private final List<Benchmark> all = new ArrayList<>();

    private Benchmarks() {}

    /** Takes the numbers of series and of rounds in each, then the starts of the ids to run; none means all. */
    public static void main(String[] words) throws IOException, InterruptedException {
        Benchmarks benchmarks = new Benchmarks();
        benchmarks.addOverheads();
        benchmarks.all.addAll(CommunicationBenchmarks.all());
        benchmarks.all.addAll(ModuleBenchmarks.all());
        benchmarks.all.addAll(CheckpointBenchmarks.all());
        benchmarks.addHeatFlow();
        benchmarks.addStartUp();
        benchmarks.addGrowth();
        benchmarks.addDevice("tiny", "64 bytes", 16, 20_000, "≤ 20 µs more");
        benchmarks.addDevice("1mb", "1 MB", 250_000, 2000, "≤ 1.1");
        benchmarks.addDevice("16mb", "16 MB", 4_000_000, 150, "≤ 1.1");
        benchmarks.addMonitoring("heat", "Heat flow, 3,000 steps", "s", "heat", "-n 2 -pSTEPS=3000");
        benchmarks.addMonitoring("tasks", "Tasks of 1 ms with a preview, on `-t 2`", "s", "watched", "-t 2");
        benchmarks.addMonitoring("long", "Five times as many tasks", "s", "watched", "-t 2 -pJOBS=100000");
        benchmarks.addMonitoring("firing", "Counter loop, one firing", "ns", "counter", "-pCOUNT=500000000");
        benchmarks.all.addAll(PredictionBenchmarks.all());
        benchmarks.all.addAll(DiagnosisBenchmarks.all());
        benchmarks.all.addAll(TraceBenchmarks.all(Measure.printedBy(JAVA + "OnThreads clock")));
        benchmarks.all.addAll(AnalysisBenchmarks.all());
        benchmarks.all.addAll(KernelBenchmarks.all());
        benchmarks.all.addAll(VerifyBenchmarks.all());
        List<String> chosen = List.of(words).subList(2, words.length);
        benchmarks.all.removeIf(
                benchmark -> !chosen.isEmpty() && chosen.stream().noneMatch(benchmark.id()::startsWith));
        benchmarks.measure(Integer.parseInt(words[0]), Integer.parseInt(words[1]));
    }

    private void measure(int series, int rounds) throws IOException, InterruptedException {
        Map<Benchmark, List<Benchmark.Series>> results = new LinkedHashMap<>();
        for (int done = 0; done < series; done++) {
            for (Benchmark benchmark : all) {
                System.err.println("series " + (done + 1) + " of " + series + ": " + benchmark.work());
                Benchmark.Series measured = benchmark.measure(done * rounds, rounds);
                System.err.println(benchmark.row(List.of(measured)));
                results.computeIfAbsent(benchmark, _ -> new ArrayList<>()).add(measured);
            }
        }
        System.out.println(Benchmark.HEADER);
        results.forEach((benchmark, measured) -> System.out.println(benchmark.row(measured)));
    }

    private static Measure net(String name, String options) {
        return Measure.printedBy(("./jeton run releng/benchmarks/nets/" + name + ".jeton " + options).strip());
    }

    private void add(
            String id, String work, String unit, Measure jeton, String against, Measure baseline, String target) {
        all.add(new Benchmark(id, work, unit, jeton, against, Optional.of(baseline), target));
    }

    private void add(String id, String work, String unit, Measure jeton, String target) {
        all.add(new Benchmark(id, work, unit, jeton, "", Optional.empty(), target));
    }

    /** The viewer is that of {@code --progress}, so its work is counted too. */
    private void addMonitoring(String id, String work, String unit, String name, String options) {
        add(
                "monitor-" + id,
                work + ", monitored",
                unit,
                net(name, options + " --listen --progress").select(0, 1),
                "plain",
                net(name, options).select(0, 1),
                "≤ 1.01");
    }

    private void addDevice(String id, String size, int length, int count, String target) {
        add(
                "device-" + id,
                "A device firing on " + size,
                "µs",
                net("device", "--devices 0 -pLENGTH=" + length + " -pCOUNT=" + count),
                "hand-written JOCL",
                Measure.printedBy(JAVA + "OnJocl " + length + " " + count),
                target);
    }

    private void addOverheads() {
        add(
                "firing",
                "Counter loop, one firing",
                "ns",
                net("counter", "").select(0, 1),
                "`System.nanoTime()`",
                Measure.printedBy(JAVA + "OnThreads clock"),
                "≤ 0.4");
        add(
                "firing-rival",
                "The same, beside a rival transition whose guard fails",
                "ns",
                net("rival", ""),
                "`System.nanoTime()`",
                Measure.printedBy(JAVA + "OnThreads clock"),
                "");
        add(
                "allocation",
                "Counter loop, allocation a firing",
                "B",
                net("counter", "").select(1, 1),
                "0 B");
        add(
                "trip-threads",
                "Round trip, `threads`",
                "ns",
                net("ring", "-n 2 -pLAPS=2000000"),
                "bare queue",
                Measure.printedBy(JAVA + "OnThreads trip 2000000"),
                "≤ 2");
        add(
                "bulk",
                "A 64 MB `double[]` token, `mpi`",
                "GB/s",
                net("bulk", "-n 2 --on mpi"),
                "C",
                Measure.printedBy(C + "bulk 20"),
                "≥ 0.5");
        add(
                "workers",
                "20 µs firings on `-t 2`",
                "a second",
                net("workers", "-t 2"),
                "`-t 1`",
                net("workers", "-t 1"),
                "≥ 1.8");
    }

    private void addHeatFlow() {
        String byHand = "hand-written Java";
        add(
                "heat-threads",
                "Heat flow, `threads`",
                "s",
                net("heat", "-n 2"),
                byHand,
                Measure.printedBy(JAVA + "OnThreads " + HEAT),
                "≤ 1.03");
        add(
                "heat-mpj",
                "Heat flow, `mpj`",
                "s",
                net("heat", "-n 2 --on mpj"),
                byHand,
                Measure.printedBy(JAVA + "OnMpj " + HEAT),
                "≤ 1.03");
        add(
                "heat-mpi",
                "Heat flow, `mpi`",
                "s",
                net("heat", "-n 2 --on mpi"),
                byHand,
                Measure.printedBy(MPIRUN + JAVA + "OnOpenMpi " + HEAT),
                "≤ 1.03");
        add(
                "heat-c",
                "Heat flow, `mpi`",
                "s",
                net("heat", "-n 2 --on mpi"),
                "C `-O2`",
                Measure.printedBy(C + HEAT),
                "≤ 1.1");
        String example =
                "./jeton run examples/heatflow/heatflow.jeton -n 2 --on mpj -pWIDTH=2000 -pHEIGHT=2000 -pSTEPS=300";
        add(
                "heat-whole",
                "Heat-flow example, `mpj`, whole command",
                "s",
                Measure.wallTimeOf(example),
                byHand,
                Measure.wallTimeOf(JAVA + "OnMpj " + HEAT),
                "≤ 1.05");
    }

    private void addStartUp() {
        Path example = Path.of("examples/primes/primes.jeton");
        Path edited = Path.of(BUILT + "edited.jeton");
        Measure afterEdit = () -> {
            Files.writeString(edited, Files.readString(example) + "// " + System.nanoTime() + "\n");
            return Measure.wallTimeOf("./jeton run " + edited + " -n 2 -pLIMIT=100")
                    .take();
        };
        add("start-edit", "`jeton run` of the primes example after an edit", "s", afterEdit, "≤ 2.5 s");
        add(
                "start-cached",
                "The same, cached",
                "s",
                Measure.wallTimeOf("./jeton run " + example + " -n 2 -pLIMIT=100"),
                "≤ 0.4 s");
    }

    private void addGrowth() throws IOException {
        for (String kind : List.of("plain", "filter", "from", "search", "key", "order")) {
            String work = "A token among a million" + (kind.equals("plain") ? "" : ", with `" + kind + "`");
            add(
                    "grow-" + kind,
                    work,
                    "ns",
                    net("pile", "-pSIZE=1000000 -pKIND=" + kind),
                    "among 100,000",
                    net("pile", "-pSIZE=100000 -pKIND=" + kind),
                    LINEAR);
        }
        add(
                "grow-net",
                "A firing in a ring of 2,000 transitions",
                "ns",
                ringOfTransitions(2000, 2000),
                "of 200",
                ringOfTransitions(200, 200),
                LINEAR);
        add(
                "grow-idle",
                "A firing beside 2,000 idle transitions",
                "ns",
                ringOfTransitions(2002, 2),
                "beside 200",
                ringOfTransitions(202, 2),
                LINEAR);
        add(
                "grow-threads",
                "A hop round 64 ranks, `threads`",
                "µs",
                hop(64, 1000, "threads"),
                "round 6",
                hop(6, 10000, "threads"),
                LINEAR);
        add(
                "grow-mpi",
                "A hop round 16 ranks, `mpi`",
                "µs",
                hop(16, 1000, "mpi"),
                "round 3",
                hop(3, 10000, "mpi"),
                LINEAR);
        add(
                "grow-c",
                "The same over 8,000 laps, not 1,000",
                "µs",
                hop(16, 8000, "mpi"),
                "C, yielding when idle",
                Measure.printedBy(C.replace("-n 2", "-n 16").replace("idle 0", "idle 1") + "hop 8000"),
                "");
    }

    private static Measure hop(int ranks, int laps, String backEnd) {
        return net("ring", "-n " + ranks + " -pLAPS=" + laps + " --on " + backEnd)
                .select(0, 1e-3 / ranks);
    }

    /** A counter goes round the first {@code busy} transitions; each has fired 20,000 times before the clock starts. */
    private static Measure ringOfTransitions(int count, int busy) throws IOException {
        StringBuilder net = new StringBuilder("""
                net Long;
                java { static final long[] START = new long[1]; }
                place lap: long = [-40_000_000];
                transition mark {
                    in lap: n;
                    code {
                        if (n == 0) START[0] = System.nanoTime();
                        if (n == 40_000_000) System.out.println((System.nanoTime() - START[0]) / 4e7);
                    }
                    out p1: n + 1;
                    quit if n == 40_000_000;
                }
                """);
        for (int i = 1; i < count; i++) {
            String next = i + 1 == busy || i + 1 == count ? "lap" : "p" + (i + 1);
            net.append("place p%1$d: long;\ntransition t%1$d { in p%1$d: n; out %2$s: n + 1; }\n".formatted(i, next));
        }
        return Measure.printedBy("./jeton run " + Files.writeString(Path.of(BUILT + "ring" + count + ".jeton"), net));
    }
}
