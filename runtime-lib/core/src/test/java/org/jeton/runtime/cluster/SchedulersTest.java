package org.jeton.runtime.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jeton.runtime.jvm.LaunchedTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchedulersTest {
    @TempDir
    Path folder;

    private static LaunchedTask ofSrun(String... more) {
        Map<String, String> environment = new HashMap<>(Map.of(
                "SLURM_STEP_NUM_TASKS",
                "11",
                "SLURM_STEP_TASKS_PER_NODE",
                "4(x2),3",
                "SLURM_NODEID",
                "2",
                "SLURM_LOCALID",
                "1"));
        for (int i = 0; i < more.length; i += 2) {
            environment.put(more[i], more[i + 1]);
        }
        return new LaunchedTask(environment);
    }

    @Test
    void aTaskOfSrunKnowsItsNeighboursEvenWithoutPmi() {
        assertThat(ofSrun().isRank()).isTrue();
        assertThat(ofSrun().size()).hasValue(11);
        assertThat(ofSrun().ranksOnMachine()).isEqualTo(3);
        assertThat(ofSrun().positionOnMachine()).hasValue(1);
        assertThat(ofSrun("SLURM_PTY_PORT", "1").isRank()).isFalse();
        assertThat(ofSrun("SLURM_STEP_NUM_TASKS", "1").isRank()).isFalse();
        assertThat(ofSrun("OMPI_COMM_WORLD_LOCAL_SIZE", "8").ranksOnMachine()).isEqualTo(8);
    }

    @Test
    void onlyRankZeroOrALoneProcessIsTheFirst() {
        assertThat(new LaunchedTask(Map.of()).isFirst()).isTrue();
        assertThat(ofSrun("SLURM_PROCID", "0").isFirst()).isTrue();
        assertThat(ofSrun("SLURM_PROCID", "9").isFirst()).isFalse();
        assertThat(ofSrun("SLURM_PROCID", "0", "PMI_RANK", "2").isFirst()).isFalse();
    }

    @Test
    void aLauncherThatIsReachedByAPortIsRecognised() {
        LaunchedTask hydra = new LaunchedTask(Map.of("PMI_ID", "0", "MPI_LOCALNRANKS", "3"));
        assertThat(hydra.isRank()).isTrue();
        assertThat(hydra.size()).isEmpty();
        assertThat(hydra.leastSize()).isEqualTo(3);
        assertThat(new LaunchedTask(Map.of("PMI_ID", "4", "MPI_LOCALNRANKS", "1")).leastSize())
                .isEqualTo(5);

        LaunchedTask rsh = new LaunchedTask(Map.of(
                "PMI_ID", "5", "MPIRUN_NPROCS", "8", "MPISPAWN_LOCAL_NPROCS", "4", "MVP_COMM_WORLD_LOCAL_RANK", "1"));
        assertThat(rsh.isRank()).isTrue();
        assertThat(rsh.size()).hasValue(8);
        assertThat(rsh.ranksOnMachine()).isEqualTo(4);
        assertThat(rsh.positionOnMachine()).hasValue(1);
    }

    @Test
    void devicesThatSlurmHasDealtAreNotDealtAgain() {
        assertThat(ofSrun().hasOwnDevices()).isFalse();
        assertThat(ofSrun("SLURM_GPUS_PER_TASK", "2").hasOwnDevices()).isTrue();
        assertThat(ofSrun("SLURM_TRES_BIND", "gres/gpu:single:1").hasOwnDevices())
                .isTrue();
        assertThat(ofSrun("SLURM_GPUS_PER_TASK", "2", "SLURM_GPU_BIND", "none").hasOwnDevices())
                .isFalse();
    }

    @Test
    void aJobGivesItsHosts() throws IOException {
        assertThat(Allocation.of(Map.of()).slots()).isEmpty();
        assertThat(Allocation.of(Map.of("SLURM_JOB_NODELIST", "n1", "SLURM_TASKS_PER_NODE", "2"))
                        .slots())
                .containsExactly("n1", "n1");
        assertThat(Allocation.of(Map.of("LSB_MCPU_HOSTS", "a7 1 b 2 ")).slots()).containsExactly("a7", "b", "b");
        Allocation pbs = Allocation.of(Map.of(
                "PBS_NODEFILE",
                Files.writeString(folder.resolve("nodes"), "a\nb\na\n").toString()));
        assertThat(Placement.of(null, pbs, 3).hosts()).containsExactly("a", "a", "b");
    }
}
