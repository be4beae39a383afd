package org.jeton.benchmarks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** How near the estimates of what a change would gain come to making it, on the nets with a planted cause. */
final class DiagnosisBenchmarks {
    private static final String TRACE = "target/benchmarks/planted.trace";

    private DiagnosisBenchmarks() {}

    static List<Benchmark> all() {
        return List.of(
                faster("slow-rank", "-n 4", "compute"),
                faster("slow-member", "-n 4", "compute"),
                faster("late-sender", "-n 4", "compute"),
                faster("moving", "-n 4", "compute"),
                faster("master", "-n 4", "assign"),
                faster("serial-stage", "-n 4", "merge"),
                faster("busy-worker", "-t 4", "store"),
                faster("long-tail", "-t 4", "work"),
                faster("full-window", "-n 2", "consume"),
                faster("garbage", "-n 1", "churn"),
                faster("costly-filter", "-n 1", "pick"),
                faster("crowded", "-n 8", "compute"),
                even("slow-rank", "-n 4"),
                even("slow-member", "-n 4"),
                even("late-sender", "-n 4"),
                even("moving", "-n 4"),
                even("long-tail", "-t 4"),
                of("large-tokens", "-n 2 --on mpi", "the network free", "\"change\":\"free_network\"", "-pMEGABYTES=0"),
                of("many-parts", "-n 2", "the network free", "\"change\":\"free_network\"", "-pSEND=false"),
                of("small-tokens", "-n 2 -pTRIPS=2000000", "the network free", "\"change\":\"free_network\"", "-n 1"));
    }

    private static Benchmark faster(String net, String options, String transition) {
        return of(
                net,
                options,
                "`" + transition + "` twice as fast",
                "\"transition\":\"" + transition + "\",\"factor\":2.0",
                "-pSPEED=2");
    }

    private static Benchmark even(String net, String options) {
        return of(net, options, "the load even", "\"change\":\"even_load\"", "-pEVEN=true");
    }

    private static Benchmark of(String net, String options, String change, String estimate, String making) {
        String run = "./jeton run releng/benchmarks/nets/planted/" + net + ".jeton --trace " + TRACE + " " + options;
        Measure estimated = () -> {
            Measure.runWithMemoryAtHand(run);
            String json = Measure.output("./jeton stats --json " + TRACE);
            return List.of(Double.valueOf(
                    json.replaceFirst("(?s).*" + Pattern.quote(estimate) + ",\"makespan_s\":([^,]+).*", "$1")));
        };
        return new Benchmark(
                "whatif-" + net,
                "`" + net + "` with " + change,
                "s",
                estimated,
                "made",
                Optional.of(Measure.tracedMakespanOf(run + " " + making, TRACE)),
                "0.85 to 1.15");
    }
}
