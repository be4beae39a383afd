package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeton.generator.semantics.Firing.Packet;

/**
 * Decides whether printed firings are a whole run of several ranks. The language leaves open only when each packet is
 * received, so for each rank this searches for moments that explain its firings and leave it with nothing enabled.
 */
final class RunJudge {
    enum Verdict {
        POSSIBLE,
        UNDECIDED,
        IMPOSSIBLE
    }

    private static final int MAX_STATES = 20_000;

    /** The order of the transitions follows from {@code fired}, so it need not be compared. */
    private record State(int fired, List<Integer> received, Queues queues) {}

    private final List<Firing> own;
    private final List<List<Packet>> channels;
    private final Set<State> seen = new HashSet<>();

    private RunJudge(List<Firing> firings, int rank, int ranks) {
        own = firings.stream().filter(firing -> firing.rank() == rank).toList();
        channels = IntStream.range(0, ranks)
                .mapToObj(sender -> firings.stream()
                        .filter(firing -> firing.rank() == sender && sender != rank)
                        .flatMap(firing -> firing.packets(ranks).stream())
                        .filter(packet -> packet.target() == rank)
                        .toList())
                .toList();
    }

    static Verdict judge(Plan plan, Marking marking, List<Firing> firings) {
        var verdicts = new ArrayList<Verdict>();
        for (int rank = 0; rank < marking.ranks(); rank++) {
            var judge = new RunJudge(firings, rank, marking.ranks());
            boolean explained =
                    judge.explains(NaiveRank.initial(plan, marking, rank), 0, Collections.nCopies(marking.ranks(), 0));
            verdicts.add(explained ? Verdict.POSSIBLE : judge.gaveUp() ? Verdict.UNDECIDED : Verdict.IMPOSSIBLE);
        }
        return Collections.max(verdicts);
    }

    private boolean gaveUp() {
        return seen.size() >= MAX_STATES;
    }

    private boolean explains(NaiveRank rank, int fired, List<Integer> received) {
        if (gaveUp() || !seen.add(new State(fired, received, rank.queues()))) {
            return false;
        }
        Optional<NaiveRank.Step> step = rank.fire();
        if (step.isPresent()
                && fired < own.size()
                && step.get().firing().equals(own.get(fired))
                && explains(step.get().after(), fired + 1, received)) {
            return true;
        }
        boolean drained = true;
        for (int sender = 0; sender < channels.size(); sender++) {
            int position = received.get(sender);
            if (position < channels.get(sender).size()) {
                drained = false;
                var advanced = new ArrayList<>(received);
                advanced.set(sender, position + 1);
                if (explains(rank.receive(channels.get(sender).get(position), sender), fired, advanced)) {
                    return true;
                }
            }
        }
        return drained && step.isEmpty() && fired == own.size();
    }
}
