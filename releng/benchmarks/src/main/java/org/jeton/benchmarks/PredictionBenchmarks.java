package org.jeton.benchmarks;

import java.util.List;
import java.util.Optional;

/** How near a prediction comes to a real run, and how long a large one takes. */
final class PredictionBenchmarks {
    private static final String HEAT = "examples/heatflow/heatflow.jeton -pWIDTH=2000 ";
    private static final String TRACE = "target/benchmarks/real.trace";

    private PredictionBenchmarks() {}

    static List<Benchmark> all() {
        return List.of(
                near("heat-short", "1,000 steps of heat flow", HEAT + "-pHEIGHT=2000 -pSTEPS=1000"),
                near("heat-long", "20,000 steps of heat flow", HEAT + "-pHEIGHT=2000 -pSTEPS=20000"),
                near("primes", "primes", "examples/primes/primes.jeton -pLIMIT=20000000"),
                new Benchmark(
                        "predict-many",
                        "Predicting heat flow on 1,024 ranks, 2000 by 2048 cells, 300 steps",
                        "s",
                        Measure.wallTimeOf("./jeton predict " + HEAT
                                + "-pHEIGHT=2048 -pSTEPS=300 -n 1024 --latency 2us --bandwidth 10GB/s"),
                        "",
                        Optional.empty(),
                        "< 30 s"));
    }

    private static Benchmark near(String id, String name, String net) {
        Measure real = () -> {
            Measure.wallTimeOf("./jeton run " + net + " -n 2 --on mpi --trace " + TRACE)
                    .take();
            return Measure.makespanOf("./jeton stats " + TRACE).take();
        };
        return new Benchmark(
                "predict-" + id,
                "The predicted makespan of " + name + " on 2 ranks",
                "s",
                Measure.makespanOf("./jeton predict " + net + " -n 2 --calibrate mpi"),
                "the real one on `mpi`",
                Optional.of(real),
                "0.9 to 1.1");
    }
}
