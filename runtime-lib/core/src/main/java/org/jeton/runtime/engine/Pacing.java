package org.jeton.runtime.engine;

import java.util.List;
import java.util.Optional;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.program.Program;

/**
 * A rank that chooses its firings as in a real run, while somebody else says when each of them finishes. It has no flow
 * control, which goes by the real clock.
 */
public final class Pacing {
    /** From {@link #start}: nothing has started, but a packet has been received or a collective has finished. */
    public static final int WORKED = Rank.WORKED;

    /** From {@link #start}: nothing has happened. */
    public static final int IDLE = Rank.IDLE;

    private final Rank rank;

    /** The rank must have taken no step yet. */
    public Pacing(Rank rank) {
        this.rank = rank;
        rank.flow.switchOff();
        rank.workers().forEach(worker -> worker.atOnce = false);
    }

    public List<Worker> workers() {
        return rank.workers();
    }

    /** Unless the worker runs code, it receives what has come and takes a firing's tokens. Gives that transition's index. */
    public int start(Worker worker) throws Exception {
        return worker.busy && !worker.waiting ? IDLE : rank.receiveAndStart(worker);
    }

    /** The firing that a worker has started. */
    public static Firing firing(Worker worker) {
        return worker.firing(worker.doing);
    }

    /** Runs that firing's code. */
    public static void run(Worker worker) throws Exception {
        worker.quits = worker.runBody(worker.doing);
    }

    /** Emits its outputs, or has it wait for the other ranks. */
    public void finish(Worker worker) {
        rank.bodyDone(worker);
    }

    /** Whether it has quit, or is the only rank and at rest. */
    public boolean hasEnded() {
        return rank.ending.hasBegun();
    }

    /** The report for ranks that have not ended and can do no more, unless that is their net's normal end. */
    public static Optional<String> deadlock(List<Rank> ranks) {
        Program program = ranks.getFirst().program;
        List<Rank> waiting = ranks.stream()
                .filter(rank -> !rank.collective.signature().isEmpty())
                .toList();
        return waiting.isEmpty() && program.description().quitsWhenIdle()
                ? Optional.empty()
                : Optional.of(RankState.report(
                        program, ranks.stream().map(Rank::state).toList()));
    }
}
