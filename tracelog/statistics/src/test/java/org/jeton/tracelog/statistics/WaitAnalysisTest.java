package org.jeton.tracelog.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jeton.tracelog.causes.RootCause;
import org.jeton.tracelog.causes.WaitAnalysis;
import org.jeton.tracelog.causes.WaitKind;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.load.Samples;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WaitAnalysisTest {
    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyIdleMomentIsChargedOnce(long seed) {
        try (Run run = Samples.random(seed, 20 + (int) seed * 7)) {
            Firings all = run.firings();
            long end = IntStream.range(0, all.count()).mapToLong(all::end).max().orElseThrow();
            long busy = IntStream.range(0, all.count()).mapToLong(all::duration).sum();

            WaitAnalysis analysis = WaitAnalysis.of(run, List.of(), WorkProgress.NONE);

            assertThat(analysis.causes().stream().mapToDouble(RootCause::waited).sum())
                    .isCloseTo((double) (end * run.workers().size() - busy), within(1e-3));
        }
    }

    /** Two ranks take turns between their device and their CPU, and meet after each round. */
    @ParameterizedTest
    @CsvSource({"100, DEVICE_WORK", "20, MOVING_IMBALANCE"})
    void processorsThatWaitForEvenlyBusyDevicesAreNoImbalance(long quicker, Bottleneck.Cause expected) {
        long unit = 100_000;
        RunBuilder builder = new RunBuilder();
        for (int rank = 0; rank < 2; rank++) {
            builder.add(new RunWorker(rank, 0, "cpu" + rank, "CPU"));
            builder.add(new RunWorker(rank, 1, "gpu" + rank, "GPU"));
        }
        builder.add(new RunTransition("kernel", true, List.of(1)));
        builder.add(new RunTransition("exchange", true, List.of(0)));
        int[] kernels = new int[2];
        int[] exchanges = new int[2];
        for (int round = 0; round < 10; round++) {
            long begin = 101 * unit * round;
            for (int rank = 0; rank < 2; rank++) {
                kernels[rank] = builder.start(0, 2 * rank + 1, begin, 0);
                if (round > 0) {
                    builder.depend(exchanges[rank], 1, -1, 1);
                }
                builder.finish(kernels[rank], begin + unit * (rank == round % 2 ? 100 : quicker));
            }
            for (int rank = 0; rank < 2; rank++) {
                exchanges[rank] = builder.start(1, 2 * rank, begin + 100 * unit, 0);
                builder.depend(kernels[0], 0, -1, 1);
                builder.depend(kernels[1], 0, -1, 1);
                builder.finish(exchanges[rank], begin + 101 * unit);
            }
        }
        try (Run run = Samples.build(builder, 2, 1010 * unit)) {
            assertThat(Bottleneck.of(Statistics.of(run, WorkProgress.NONE)).map(Bottleneck::cause))
                    .contains(expected);
        }
    }

    /** A CPU hands four jobs to a device, and takes their results. */
    @Test
    void waitingForABusyDeviceIsChargedToItsFirings() {
        RunBuilder builder = new RunBuilder();
        builder.add(new RunWorker(0, 0, "0", "CPU"));
        builder.add(new RunWorker(0, 1, "0.d0", "GPU"));
        builder.add(new RunTransition("kernel", true, List.of()));
        builder.add(new RunTransition("collect", true, List.of(0)));
        for (int job = 0; job < 4; job++) {
            int kernel = builder.start(0, 1, 100 * job, 0);
            builder.finish(kernel, 100 * job + 100);
            int collect = builder.start(1, 0, 100 * job + 100, 0);
            builder.depend(kernel, 0, -1, 1);
            builder.finish(collect, 100 * job + 110);
        }
        try (Run run = Samples.build(builder, 1, 410)) {
            WaitAnalysis analysis = WaitAnalysis.of(run, List.of(), WorkProgress.NONE);

            RootCause first = analysis.causes().getFirst();
            assertThat(first.transition()).isZero();
            assertThat(first.mostly()).isEqualTo(WaitKind.BUSY_WORKER);
            assertThat(first.waited()).isEqualTo(370);
            assertThat(analysis.estimates().getFirst()).isEqualTo(new WhatIf.Estimate(new WhatIf.Faster(0, 2), 210));
        }
    }

    /** One long job ends a pool's run. */
    @Test
    void anEvenLoadIsHandedToWhicheverWorkerIsFree() {
        RunBuilder builder = new RunBuilder();
        builder.add(new RunWorker(0, 0, "0.0", "CPU"));
        builder.add(new RunWorker(0, 1, "0.1", "CPU"));
        builder.add(new RunTransition("first", true, List.of()));
        builder.add(new RunTransition("work", true, List.of(0)));
        builder.finish(builder.start(0, 0, 0, 0), 0);
        for (int job = 0; job < 6; job++) {
            int firing = builder.start(1, job == 0 ? 0 : 1, job == 0 ? 0 : 10 * (job - 1), 0);
            builder.depend(0, 0, -1, 1);
            builder.finish(firing, job == 0 ? 250 : 10 * job);
        }
        try (Run run = Samples.build(builder, 1, 250)) {
            assertThat(WaitAnalysis.of(run, List.of(), WorkProgress.NONE).estimates())
                    .contains(new WhatIf.Estimate(new WhatIf.EvenLoad(), 150));
        }
    }
}
