package org.jeton.runtime.jvm;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** What an MPI launcher or Slurm's {@code srun} has told this process through its environment. {@code java.sh} reads the same. */
public record LaunchedTask(Map<String, String> environment) {
    public static final LaunchedTask THIS = new LaunchedTask(System.getenv());

    /** Open MPI, Hydra, MVAPICH's {@code mpirun_rsh}, and HPE's PALS. They come before Slurm's, since they may run inside a step. */
    private static final List<String> LOCAL_SIZES = List.of(
            "OMPI_COMM_WORLD_LOCAL_SIZE",
            "MPI_LOCALNRANKS",
            "MPISPAWN_LOCAL_NPROCS",
            "MV2_COMM_WORLD_LOCAL_SIZE",
            "PALS_LOCAL_SIZE");

    private static final List<String> LOCAL_RANKS = List.of(
            "OMPI_COMM_WORLD_LOCAL_RANK",
            "MPI_LOCALRANKID",
            "MV2_COMM_WORLD_LOCAL_RANK",
            "MVP_COMM_WORLD_LOCAL_RANK",
            "PALS_LOCAL_RANKID",
            "SLURM_LOCALID");

    /** {@code PMI_ID} comes from launchers that are reached by a port: {@code mpirun_rsh}, and Hydra with {@code -pmi-port}. */
    private static final List<String> RANKS = List.of(
            "OMPI_COMM_WORLD_RANK",
            "PMI_RANK",
            "PMI_ID",
            "PMIX_RANK",
            "MV2_COMM_WORLD_RANK",
            "MPIRUN_RANK",
            "PALS_RANKID");

    private static final List<String> SIZES =
            List.of("OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "MV2_COMM_WORLD_SIZE", "MPIRUN_NPROCS");
    private static final Pattern REPEATED = Pattern.compile("(\\d{1,6})(?:\\(x(\\d{1,6})\\))?");

    /** Whether a launcher has started this process as a rank. */
    public boolean isRank() {
        for (String name : RANKS) {
            if (environment.containsKey(name)) {
                return true;
            }
        }
        return isOfSrun() && !"1".equals(environment.get("SLURM_STEP_NUM_TASKS"));
    }

    /** Whether this process is rank 0, or no rank at all: the one to say what all ranks know. */
    public boolean isFirst() {
        return !isRank() || first(RANKS).orElse(first(List.of("SLURM_PROCID")).orElse(0)) == 0;
    }

    /** A shell from {@code srun --pty} is a step too, but what it starts is no task. */
    private boolean isOfSrun() {
        return environment.containsKey("SLURM_STEP_NUM_TASKS")
                && !environment.containsKey("SLURM_PTY_PORT")
                && first(LOCAL_SIZES).isEmpty();
    }

    /** How many ranks the launcher has started, if it says. */
    public OptionalInt size() {
        return first(SIZES).isEmpty() && isOfSrun() ? first(List.of("SLURM_STEP_NUM_TASKS")) : first(SIZES);
    }

    /** How many it has started at least, which is more than one if there is any sign of another rank. */
    public int leastSize() {
        return size().orElse(Math.max(first(RANKS).orElse(0) + 1, ranksOnMachine()));
    }

    /** How many of them are on this machine, as far as it says. */
    public int ranksOnMachine() {
        if (!isOfSrun()) {
            return first(LOCAL_SIZES).orElse(1);
        }
        List<Integer> counts = slurmCounts(environment.getOrDefault("SLURM_STEP_TASKS_PER_NODE", "1"));
        int node = first(List.of("SLURM_NODEID")).orElse(0);
        return node < counts.size() ? counts.get(node) : 1;
    }

    /** This rank's position among those. */
    public OptionalInt positionOnMachine() {
        return first(LOCAL_RANKS);
    }

    /** Whether Slurm shows this task only the GPUs that are meant for it. */
    public boolean hasOwnDevices() {
        String binding = environment.getOrDefault("SLURM_TRES_BIND", environment.getOrDefault("SLURM_GPU_BIND", ""));
        boolean perTask = environment.containsKey("SLURM_GPUS_PER_TASK")
                || environment.getOrDefault("SLURM_TRES_PER_TASK", "").contains("gpu");
        return isOfSrun()
                && !binding.contains("none")
                && (perTask || binding.matches(".*(per_task|single|map_gpu|mask_gpu).*"));
    }

    /** Each node's number, from a text such as {@code 4(x2),3}. */
    public static List<Integer> slurmCounts(String text) {
        return REPEATED.matcher(text)
                .results()
                .flatMap(part -> Collections.nCopies(
                        part.group(2) == null ? 1 : Integer.parseInt(part.group(2)), Integer.valueOf(part.group(1)))
                        .stream())
                .toList();
    }

    private OptionalInt first(List<String> names) {
        for (String name : names) {
            String value = environment.get(name);
            if (value != null && value.matches("\\d{1,9}")) {
                return OptionalInt.of(Integer.parseInt(value));
            }
        }
        return OptionalInt.empty();
    }
}
