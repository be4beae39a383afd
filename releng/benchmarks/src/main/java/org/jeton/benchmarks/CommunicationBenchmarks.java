package org.jeton.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Patterns of communication on two ranks, and NAS FT, each beside C with MPI, or hand-written MPJ Express. */
final class CommunicationBenchmarks {
    /** Unlike Jeton's, these ranks are bound to their cores. */
    private static final String C =
            "mpirun -n 2 --oversubscribe --allow-run-as-root --mca btl self,vader target/benchmarks/";

    private static final String FT = "./jeton run examples/ft/ft.jeton -n 2 --on mpi -pCLASS=A -pTIMED=true";

    /** MPJ Express is far slower than MPI, so it has fewer rounds. */
    private record Pattern(String net, String work, int doubles, int rounds, int mpjRounds) {}

    private static final List<Pattern> PATTERNS = List.of(
            new Pattern("trip", "Round trip, 8 B", 1, 1_500_000, 45_000),
            new Pattern("trip", "Round trip, 8 kB", 1024, 150_000, 45_000),
            new Pattern("trip", "Round trip, 1 MB", 131_072, 4_500, 2_400),
            new Pattern("halo", "Halo exchange, 8 kB", 1024, 240_000, 45_000),
            new Pattern("stream", "Stream of small tokens", 1, 9_000_000, 300_000),
            new Pattern("allreduce", "Allreduce, 8 B", 1, 1_200_000, 45_000),
            new Pattern("vectorsum", "Allreduce, 128 kB", 16_384, 24_000, 15_000),
            new Pattern("bcast", "Broadcast, 1 MB", 131_072, 7_500, 4_500),
            new Pattern("alltoall", "All-to-all, 128 kB", 16_384, 36_000, 15_000));

    private CommunicationBenchmarks() {}

    static List<Benchmark> all() {
        List<Benchmark> all = new ArrayList<>();
        PATTERNS.forEach(pattern -> all.add(of(pattern, "mpi", "", "mpi")));
        PATTERNS.forEach(pattern -> all.add(of(pattern, "threads", "", "threads")));
        PATTERNS.forEach(pattern -> all.add(of(pattern, "unshared", "env JETON_SHARED_MEMORY=off ", "mpi")));
        PATTERNS.forEach(pattern -> all.add(onMpj(pattern)));
        all.add(new Benchmark(
                "ft", "NAS FT, class A, `mpi`", "s", seconds(FT), "C", Optional.of(seconds(C + "ft")), "≤ 1.1"));
        return all;
    }

    private static Benchmark of(Pattern pattern, String kind, String prefix, String backEnd) {
        return new Benchmark(
                "pattern-" + kind + "-" + pattern.net(),
                pattern.work() + ", " + kind,
                "µs",
                Measure.printedBy(prefix + run(pattern, backEnd, pattern.rounds())),
                "C",
                Optional.of(Measure.printedBy(
                        C + "patterns " + pattern.net() + " " + pattern.doubles() + " " + pattern.rounds())),
                "≤ 2");
    }

    private static Benchmark onMpj(Pattern pattern) {
        return new Benchmark(
                "pattern-mpj-" + pattern.net(),
                pattern.work() + ", mpj",
                "µs",
                Measure.printedBy(run(pattern, "mpj", pattern.mpjRounds())),
                "hand-written",
                Optional.of(Measure.printedBy(Benchmarks.JAVA + "OnMpj " + pattern.net() + " " + pattern.doubles() + " "
                        + pattern.mpjRounds())),
                "≤ 1.1");
    }

    private static String run(Pattern pattern, String backEnd, int rounds) {
        return "./jeton run releng/benchmarks/nets/patterns/" + pattern.net() + ".jeton -n 2 --on " + backEnd
                + " -pDOUBLES=" + pattern.doubles() + " -pROUNDS=" + rounds;
    }

    /** With the last checksum as its result, to eight decimals. */
    private static Measure seconds(String command) {
        return () -> {
            List<String> words =
                    List.of(Measure.output(command).strip().split("\\s+")).reversed();
            return List.of(
                    Double.valueOf(words.get(0)),
                    Math.rint(Double.parseDouble(words.get(2)) * 1e8),
                    Math.rint(Double.parseDouble(words.get(3)) * 1e8));
        };
    }
}
