package org.jeton.runtime.jvm;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The megabytes that Slurm grants a job on its hosts, which no cgroup need enforce. 0 stands for no limit. */
public record MemoryGrant(Map<String, String> environment) {
    public static final MemoryGrant THIS = new MemoryGrant(System.getenv());

    /** {@code java.sh} reckons the same. */
    public long onThisHost() {
        return forProcessors(number("SLURM_CPUS_ON_NODE"));
    }

    /** On the host at this position among the job's. One that is not among them, at -1, is taken for the smallest. */
    public long onNode(int node) {
        List<Integer> processors = LaunchedTask.slurmCounts(environment.getOrDefault("SLURM_JOB_CPUS_PER_NODE", ""));
        if (processors.isEmpty()) {
            return onThisHost();
        }
        return forProcessors(
                node >= 0 && node < processors.size() ? processors.get(node) : Collections.min(processors));
    }

    private long forProcessors(long count) {
        return environment.containsKey("SLURM_MEM_PER_NODE")
                ? number("SLURM_MEM_PER_NODE")
                : count * number("SLURM_MEM_PER_CPU");
    }

    private long number(String name) {
        String value = environment.getOrDefault(name, "");
        return value.matches("\\d{1,9}") ? Long.parseLong(value) : 0;
    }
}
