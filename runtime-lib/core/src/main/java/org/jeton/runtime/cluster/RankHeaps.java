package org.jeton.runtime.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jeton.runtime.jvm.HeapShare;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.jvm.MemoryGrant;

/** Sizes the heaps of a run's ranks, each for its own host. */
final class RankHeaps {
    private final Placement placement;
    private final List<String> nodes;
    private final MemoryGrant grant;

    RankHeaps(Placement placement, Allocation job, MemoryGrant grant) {
        this.placement = placement;
        this.grant = grant;
        nodes = job.slots().stream().distinct().toList();
    }

    HeapShare on(String host) {
        int ranks = placement.ranksOn(host);
        return !placement.remote() || Placement.isLoopback(host)
                ? new HeapShare(ranks, grant.onThisHost(), true)
                : new HeapShare(ranks, grant.onNode(nodes.indexOf(host)), false);
    }

    /**
     * Adds the heap's flags to a command from {@link JavaCommand} that mpirun gives to all ranks alike. Where hosts differ
     * in their number of ranks, a shell on each host chooses by that number.
     */
    List<String> forMpirun(List<String> command) {
        NavigableMap<Integer, HeapShare> shares = new TreeMap<>();
        placement.hosts().stream()
                .distinct()
                .map(this::on)
                .forEach(share -> shares.merge(share.jvms(), share, RankHeaps::lesser));
        List<String> words = new ArrayList<>(command);
        HeapShare fullest = shares.pollLastEntry().getValue();
        if (shares.isEmpty()) {
            words.addAll(1, fullest.flags());
            return words;
        }
        StringBuilder script = new StringBuilder("case ${OMPI_COMM_WORLD_LOCAL_SIZE:-$MPI_LOCALNRANKS} in ");
        shares.forEach((ranks, share) -> script.append(branch(ranks.toString(), share)));
        script.append(branch("*", fullest)).append("esac");
        words.addAll(0, List.of("/bin/sh", "-c", script.toString()));
        return words;
    }

    private static String branch(String pattern, HeapShare share) {
        return pattern + ") exec \"$0\" " + String.join(" ", share.flags()) + " \"$@\";; ";
    }

    private static HeapShare lesser(HeapShare one, HeapShare other) {
        return new HeapShare(
                one.jvms(), Math.min(one.grantedMegabytes(), other.grantedMegabytes()), one.isHere() && other.isHere());
    }
}
