package org.jeton.runtime.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.RankTree;

/**
 * The end of a run on one rank. A rank that learns of a quit passes the news on, starts nothing more, and finishes what it has
 * started. So the run comes to rest, with every packet received and every collective finished that all its members have
 * reached. Rank 0 detects that as it does any rest, and announces the end. After that comes each rank's {@link LastFiring},
 * and rank 0 makes the {@link FinalCheck}.
 */
final class Termination {
    /** Why a run ends. */
    enum Cause {
        QUIT,
        REST,
        DEADLOCK
    }

    private static final List<Cause> CAUSES = List.of(Cause.values());

    /** A rank that quits tells so many directly, so that in a small run the news need not wait for a busy rank between. */
    private static final int TOLD_DIRECTLY = 32;

    final FinalCheck invariants;

    private final Rank rank;
    private final Messenger messenger;
    private final SortedMap<Integer, DeadlockReport> states = new TreeMap<>();
    private Cause cause = Cause.QUIT;
    private boolean begun;
    private boolean quit;

    /** Whether somebody else spreads the news, so that this rank sends and awaits no messages about the end. */
    private boolean silent;

    private boolean ended;

    private boolean lastFiringIsPast;

    Termination(Rank rank, Messenger messenger) {
        this.rank = rank;
        this.messenger = messenger;
        invariants = new FinalCheck(rank);
    }

    boolean hasBegun() {
        return begun;
    }

    /** Whether a firing of this very rank has quit, after which it takes no step. */
    boolean hasQuit() {
        return quit;
    }

    void keepSilent() {
        silent = true;
    }

    /** Some rank has quit, and somebody else tells the others. */
    void learnOfQuit() {
        begun = true;
    }

    void quit() {
        quit = true;
        spreadQuit(messenger.rank);
    }

    private void spreadQuit(int source) {
        boolean isNews = !begun && !silent;
        begun = true;
        if (!isNews) {
            return;
        }
        Message news = messenger.begin(Messenger.QUIT).finish();
        Set<Integer> targets = new TreeSet<>();
        for (int step = 1; source == messenger.rank && step <= TOLD_DIRECTLY; step++) {
            targets.add((source + step) % messenger.size);
        }
        for (int child : messenger.children) {
            targets.add(child);
        }
        targets.add(messenger.rank == 0 ? 0 : RankTree.parent(messenger.rank));
        for (int target : targets) {
            if (target != messenger.rank && target != source) {
                messenger.send(target, news);
            }
        }
    }

    /** All ranks are at rest. */
    void end(Cause why) {
        begun = true;
        ended = true;
        cause = why;
        if (silent) {
            return;
        }
        Encoder out = messenger.begin(Messenger.END);
        out.writeInt(CAUSES.indexOf(why));
        messenger.sendToChildren(out.finish());
        if (why == Cause.DEADLOCK && messenger.rank == 0) {
            states.put(0, rank.state());
        } else if (why == Cause.DEADLOCK) {
            DeadlockReport state = rank.state();
            Encoder blocked = messenger.begin(Messenger.BLOCKED);
            state.write(blocked);
            messenger.send(0, blocked.finish());
        }
    }

    void receive(Packet packet) {
        Decoder in = messenger.open(packet.message());
        switch (Messenger.kindOf(packet.message())) {
            case Messenger.QUIT -> spreadQuit(packet.source());
            case Messenger.END -> end(CAUSES.get(in.readIndex(CAUSES.size())));
            case Messenger.BLOCKED -> states.put(packet.source(), DeadlockReport.read(in));
            default -> invariants.receive(packet.source(), in);
        }
    }

    /** After a quit, takes part in the search for rest. Tells whether it has done anything. */
    private boolean awaitRest() {
        RestDetector rest = rank.restCheck.rest();
        if (!quit && rank.isRunningCode()) {
            return false;
        }
        if (messenger.size == 1) {
            end(Cause.QUIT);
            return true;
        }
        rest.suspect(false);
        if (!rest.isWanted()) {
            return false;
        }
        RestDetector.Verdict verdict = rest.passive(false, Optional.empty());
        if (verdict != RestDetector.Verdict.UNKNOWN && verdict != RestDetector.Verdict.THROTTLED) {
            end(Cause.QUIT);
        }
        return true;
    }

    /** Does what is due once the end has begun. The result is as that of {@link Rank#receiveAndStart}. */
    int advance(Worker worker) throws Exception {
        if (silent || !ended) {
            return !silent && awaitRest() ? Rank.WORKED : Rank.IDLE;
        }
        if (rank.isRunningCode() || rank.isOver()) {
            return Rank.IDLE;
        }
        int last = fireLast(worker);
        if (last != Rank.IDLE || !lastFiringIsPast) {
            return last;
        }
        if (messenger.rank > 0) {
            invariants.sendTokens(message -> messenger.send(0, message));
        } else if (!invariants.hasAllTokens() || (cause == Cause.DEADLOCK && states.size() < messenger.size)) {
            return Rank.IDLE;
        }
        rank.abandon();
        return Rank.WORKED;
    }

    /** Starts the rank's last firing, if it has one and this worker can. Everything must have been received. */
    int fireLast(Worker worker) throws Exception {
        int transition = cause != Cause.QUIT || quit || lastFiringIsPast ? Agenda.NONE : LastFiring.choose(rank);
        if (transition != Agenda.NONE && (worker.waiting || !worker.canRun(transition))) {
            rank.doorbell().ring();
            return Rank.IDLE;
        }
        lastFiringIsPast = true;
        return transition != Agenda.NONE && worker.tryToStart(transition)
                ? rank.started(worker, transition)
                : Rank.IDLE;
    }

    /** Once the run is over, on rank 0. This runs the final invariants' code. */
    Optional<EndReport> findings() {
        return invariants.judge(
                states.isEmpty() ? "" : DeadlockReport.report(rank.program, List.copyOf(states.values())));
    }
}
