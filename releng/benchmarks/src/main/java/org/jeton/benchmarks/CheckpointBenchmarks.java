package org.jeton.benchmarks;

import java.util.List;
import java.util.Optional;

/** What a checkpoint costs. */
final class CheckpointBenchmarks {
    private static final String FOLDER = "target/benchmarks/saved";

    private CheckpointBenchmarks() {}

    static List<Benchmark> all() {
        return List.of(new Benchmark(
                "checkpoint",
                "Saving 1 GB of arrays, in a heap of 1.75 GB",
                "s",
                saving("--checkpoint " + FOLDER),
                "a plain write to the disk",
                Optional.of(saving("-pPLAIN=true")),
                "≤ 1.3"));
    }

    private static Measure saving(String options) {
        return () -> {
            try {
                return Measure.printedBy(
                                "env JETON_JAVA_OPTS=-Xmx1750m ./jeton run releng/benchmarks/nets/checkpoint.jeton "
                                        + options)
                        .take();
            } finally {
                Measure.wallTimeOf("rm -rf " + FOLDER).take();
            }
        };
    }
}
