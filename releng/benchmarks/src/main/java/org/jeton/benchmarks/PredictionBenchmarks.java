package org.jeton.benchmarks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How near a prediction comes to a real run, and how long a large one takes. */
final class PredictionBenchmarks {
    private static final String HEAT = "examples/heatflow/heatflow.jeton -pWIDTH=2000 ";
    private static final String SORT = "examples/samplesort/samplesort.jeton ";
    private static final String TRACE = "target/benchmarks/real.trace";

    private PredictionBenchmarks() {}

    static List<Benchmark> all() {
        return Stream.concat(withLearning().stream(), withoutLearning().stream())
                .toList();
    }

    private static List<Benchmark> withoutLearning() {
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

    private static List<Benchmark> withLearning() {
        return List.of(
                learnt(
                        "heat-size",
                        "Heat flow, from 1000 to 2000 rows",
                        HEAT + "-pSTEPS=3000",
                        "-n 2 -pHEIGHT=1000",
                        "-n 2 -pHEIGHT=2000"),
                learnt(
                        "heat-large",
                        "Heat flow, from 2000 to 4000 rows",
                        HEAT + "-pSTEPS=1000",
                        "-n 2 -pHEIGHT=2000",
                        "-n 2 -pHEIGHT=4000"),
                learnt(
                        "heat-ranks",
                        "Heat flow, from 1 rank to 2",
                        HEAT + "-pHEIGHT=2000 -pSTEPS=1500",
                        "-n 1",
                        "-n 2"),
                learnt(
                        "heat-steps",
                        "Heat flow, from 1,500 to 4,500 steps",
                        HEAT + "-pHEIGHT=2000",
                        "-n 2 -pSTEPS=1500",
                        "-n 2 -pSTEPS=4500"),
                learnt(
                        "ft-steps",
                        "FT, class A, from 30 to 90 steps",
                        "examples/ft/ft.jeton -pCLASS=A -n 2",
                        "-pSTEPS=30",
                        "-pSTEPS=90"),
                learnt(
                        "ft-ranks",
                        "FT, class A, 60 steps, from 1 rank to 2",
                        "examples/ft/ft.jeton -pCLASS=A -pSTEPS=60",
                        "-n 1",
                        "-n 2"),
                learnt(
                        "ft-size",
                        "FT, from 900 steps of class W to 60 of class A",
                        "examples/ft/ft.jeton -n 2",
                        "-pCLASS=W -pSTEPS=900",
                        "-pCLASS=A -pSTEPS=60"),
                learnt(
                        "farm-ranks",
                        "The primes farm, from 1 rank to 2",
                        "examples/primes/primes.jeton -pLIMIT=20000000",
                        "-n 1",
                        "-n 2"),
                learnt(
                        "farm-size",
                        "The primes farm, from 10 to 20 million",
                        "examples/primes/primes.jeton -n 2",
                        "-pLIMIT=10000000",
                        "-pLIMIT=20000000"),
                learnt(
                        "sort-size",
                        "Sample sort, from 10 to 20 million a rank",
                        SORT + "-n 2",
                        "-pCOUNT=10000000",
                        "-pCOUNT=20000000"),
                learnt(
                        "sort-large",
                        "Sample sort, from 15 to 40 million a rank",
                        SORT + "-n 2",
                        "-pCOUNT=15000000",
                        "-pCOUNT=40000000"),
                learnt(
                        "sort-smaller",
                        "Sample sort, from 50 to 25 million a rank",
                        SORT + "-n 2",
                        "-pCOUNT=50000000",
                        "-pCOUNT=25000000"),
                learnt(
                        "sort-ranks",
                        "Sample sort, 40 million a rank, from 1 rank to 2",
                        SORT + "-pCOUNT=40000000",
                        "-n 1",
                        "-n 2"));
    }

    private static Benchmark learnt(String id, String name, String net, String traced, String wanted) {
        String run = "./jeton run " + net + " --on mpi --trace " + TRACE + " ";
        Measure predicted = () -> {
            Measure.runWithMemoryAtHand(run + traced);
            return Measure.makespanOf("./jeton predict " + net + " " + wanted + " --calibrate mpi --learn " + TRACE)
                    .take();
        };
        return new Benchmark(
                "learn-" + id,
                name,
                "s",
                predicted,
                "the real one on `mpi`",
                Optional.of(Measure.tracedMakespanOf(run + wanted, TRACE)),
                "0.9 to 1.1");
    }

    private static Benchmark near(String id, String name, String net) {
        Measure real = Measure.tracedMakespanOf("./jeton run " + net + " -n 2 --on mpi --trace " + TRACE, TRACE);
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
