package org.jeton.runtime.cluster;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.jvm.LaunchedTask;
import org.jeton.runtime.options.NetSettings;

/** The hosts that Slurm, PBS or LSF has given to the job that this process is in, one for each task. */
public record Allocation(List<String> slots) {
    /** No slots outside a job. */
    public static Allocation of(Map<String, String> environment) {
        String nodes = environment.get("SLURM_JOB_NODELIST");
        String tasks = environment.get("SLURM_TASKS_PER_NODE");
        if (nodes != null && tasks != null) {
            return ofSlurm(nodes, LaunchedTask.slurmCounts(tasks));
        }
        String counted = environment.get("LSB_MCPU_HOSTS");
        if (counted != null) {
            return new Allocation(Pattern.compile("(\\S+)\\s+(\\d{1,6})\\b")
                    .matcher(counted)
                    .results()
                    .flatMap(host -> Collections.nCopies(Integer.parseInt(host.group(2)), host.group(1)).stream())
                    .toList());
        }
        String file = environment.get("PBS_NODEFILE");
        // PBS has the file on the job's first host alone.
        return new Allocation(
                file == null || !new File(file).isFile()
                        ? List.of()
                        : Placement.slotsIn(Path.of(file), NetSettings.MOST + 1));
    }

    private static Allocation ofSlurm(String nodes, List<Integer> counts) {
        List<String> hosts = nodes.matches("[\\w.-]+")
                ? List.of(nodes)
                : ExternalCommands.output("scontrol", "show", "hostnames", nodes)
                        .orElseThrow(() -> new BadInputException("scontrol does not tell the hosts of this Slurm job, "
                                + nodes + "; give them with --hosts"))
                        .lines()
                        .toList();
        return new Allocation(IntStream.range(0, Math.min(hosts.size(), counts.size()))
                .boxed()
                .flatMap(node -> Collections.nCopies(counts.get(node), hosts.get(node)).stream())
                .toList());
    }

    public boolean hasSeveralHosts() {
        return !slots.isEmpty() && Collections.frequency(slots, slots.getFirst()) < slots.size();
    }
}
