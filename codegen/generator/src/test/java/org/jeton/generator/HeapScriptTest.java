package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.jeton.runtime.jvm.HeapShare;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapScriptTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    OMPI_COMM_WORLD_LOCAL_SIZE=8                                         | 8 | 0
                    MPI_LOCALNRANKS=4 PMI_SIZE=16 SLURM_MEM_PER_NODE=4096                | 4 | 4096
                    MPISPAWN_LOCAL_NPROCS=4 MPIRUN_NPROCS=16                             | 4 | 0
                    PMI_SIZE=8                                                           | 8 | 0
                    SLURM_STEP_TASKS_PER_NODE='8(x2),4,1' SLURM_NODEID=1 PMI_SIZE=21     | 8 | 0
                    SLURM_STEP_TASKS_PER_NODE='8(x2),4,1' SLURM_NODEID=2                 | 4 | 0
                    MPI_LOCALNRANKS=4 SLURM_MEM_PER_CPU=500 SLURM_CPUS_ON_NODE=4         | 4 | 2000
                    """)
    void theScriptGivesARankTheShareOfItsHost(String variables, int ranks, long granted) throws IOException {
        ProcessBuilder shell = new ProcessBuilder(
                "/bin/sh",
                "-euc",
                variables + "; . src/main/resources/org/jeton/generator/java.sh; size_heap; printf '%s\\n' $heap");
        shell.environment().clear();
        assertThat(shell.start().inputReader().readAllLines())
                .containsExactlyElementsOf(new HeapShare(ranks, granted, false).flags());
    }
}
