package org.jeton.runtime.engine;

import java.util.List;
import java.util.Optional;
import org.jeton.runtime.net.Firing;

/**
 * A rank that chooses its firings as in a real run, while somebody else says when each of them finishes. It has no flow
 * control, which goes by the real clock.
 */
public final class VirtualTimeStepper {
    /** From {@link #start}: nothing has started, but a packet has been received or a collective has finished. */
    public static final int WORKED = Rank.WORKED;

    /** From {@link #start}: nothing has happened. */
    public static final int IDLE = Rank.IDLE;

    private final Rank rank;

    /** The rank must have taken no step yet. */
    public VirtualTimeStepper(Rank rank) {
        this.rank = rank;
        rank.flow.switchOff();
        rank.termination.keepSilent();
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

    /** Whether it has quit or been told of a quit, or is the only rank and at rest. */
    public boolean hasEnded() {
        return rank.termination.hasBegun();
    }

    public boolean hasQuit() {
        return rank.termination.hasQuit();
    }

    /** Some rank has quit, so this one only receives and finishes from now on. */
    public void learnOfQuit() {
        rank.termination.learnOfQuit();
    }

    /** As {@link #start}, after a quit and once no rank has anything left to receive or finish. */
    public int startLast(Worker worker) throws Exception {
        return rank.termination.fireLast(worker);
    }

    /** Before the run is called at rest: whether a transition is enabled after all. */
    public boolean retry() {
        return !hasEnded() && rank.restCheck.retry();
    }

    /** What there is to say of ranks that can do no more. It runs code for rank 0. */
    public static Optional<EndReport> findings(List<Rank> ranks) {
        Rank first = ranks.getFirst();
        for (Rank rank : ranks.subList(1, ranks.size())) {
            rank.termination.invariants.sendTokens(
                    message -> first.termination.invariants.receive(rank.rank(), first.messenger.open(message)));
        }
        boolean normal = ranks.stream().anyMatch(rank -> rank.termination.hasQuit())
                || (first.program.description().quitsWhenIdle()
                        && ranks.stream().noneMatch(rank -> rank.collective.isWaiting()));
        return first.termination.invariants.judge(
                normal
                        ? ""
                        : DeadlockReport.report(
                                first.program, ranks.stream().map(Rank::state).toList()));
    }
}
