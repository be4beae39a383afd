package org.jeton.runtime.jvm;

import java.util.ArrayList;
import java.util.List;

/**
 * One JVM's part of three quarters of its host's memory. The JVM applies the percentage to the machine or its cgroup by
 * itself, so the flags suit a host that this process knows nothing about. {@code java.sh} sets the same.
 *
 * @param jvms how many share the host
 * @param grantedMegabytes what a scheduler grants them together, or 0
 * @param isHere whether the host is this process's own
 */
public record HeapShare(int jvms, long grantedMegabytes, boolean isHere) {
    private static final long YOUNG_BYTES = 512L << 20;

    public static HeapShare here(int jvms) {
        return new HeapShare(jvms, MemoryGrant.THIS.onThisHost(), true);
    }

    public List<String> flags() {
        int parts = Math.max(2, jvms);
        double percentage = Math.floor(7500.0 / parts) / 100;
        // Of the two, the JVM takes the second for small heaps, which it would otherwise raise to 125 MiB.
        List<String> flags =
                new ArrayList<>(List.of("-XX:MaxRAMPercentage=" + percentage, "-XX:MinRAMPercentage=" + percentage));
        if (grantedMegabytes > 0) {
            // MaxRAM would replace a cgroup's limit, even a lower one.
            flags.add("-XX:ErgoHeapSizeLimit=" + grantedMegabytes * 768 / parts + "k");
        }
        // Left to grow, the young generation would go on to fresh pages. This JVM's heap is a quarter of the memory. On
        // a
        // smaller host, or under the user's own -Xmx, the size could leave no room for the old generation.
        if (isHere
                && JavaCommand.usersFlags().isEmpty()
                && Runtime.getRuntime().maxMemory() / 25.0 * percentage > 4 * YOUNG_BYTES) {
            flags.add("-XX:MaxNewSize=" + YOUNG_BYTES);
        }
        return flags;
    }
}
