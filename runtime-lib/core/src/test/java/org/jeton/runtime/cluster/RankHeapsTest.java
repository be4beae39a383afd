package org.jeton.runtime.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.jvm.HeapShare;
import org.jeton.runtime.jvm.MemoryGrant;
import org.junit.jupiter.api.Test;

class RankHeapsTest {
    // Addresses that are reserved for examples, and need no name service.
    private static final String BIG = "192.0.2.1";
    private static final String SMALL = "192.0.2.2";
    private static final Allocation JOB = new Allocation(List.of(BIG, BIG, BIG, BIG, SMALL));
    private static final MemoryGrant GRANT = new MemoryGrant(
            Map.of("SLURM_MEM_PER_CPU", "1000", "SLURM_CPUS_ON_NODE", "8", "SLURM_JOB_CPUS_PER_NODE", "8,2"));
    private static final Placement PLACEMENT = Placement.of(null, JOB, 5);

    @Test
    void eachHostHasItsOwnGrant() {
        RankHeaps heaps = new RankHeaps(PLACEMENT, JOB, GRANT);
        assertThat(heaps.on(BIG)).isEqualTo(new HeapShare(4, 8000, false));
        assertThat(heaps.on(SMALL)).isEqualTo(new HeapShare(1, 2000, false));
    }

    @Test
    void aHostFromAHostFileIsTakenForTheSmallest() {
        assertThat(new RankHeaps(PLACEMENT, new Allocation(List.of()), GRANT)
                        .on(BIG)
                        .grantedMegabytes())
                .isEqualTo(2000);
    }

    @Test
    void aRemoteHostGetsNoSizeThatWasMeasuredHere() {
        assertThat(new RankHeaps(PLACEMENT, JOB, new MemoryGrant(Map.of()))
                        .on(SMALL)
                        .flags())
                .allMatch(flag -> flag.contains("Percentage="));
    }

    @Test
    void underMpirunEachHostChoosesItsOwnFlags() throws IOException {
        RankHeaps heaps = new RankHeaps(PLACEMENT, JOB, GRANT);
        for (String host : List.of(BIG, SMALL)) {
            ProcessBuilder builder = new ProcessBuilder(heaps.forMpirun(List.of("echo", "Main")));
            builder.environment().put("OMPI_COMM_WORLD_LOCAL_SIZE", String.valueOf(PLACEMENT.ranksOn(host)));
            assertThat(builder.start().inputReader().readLine())
                    .isEqualTo(String.join(" ", heaps.on(host).flags()) + " Main");
        }
    }
}
