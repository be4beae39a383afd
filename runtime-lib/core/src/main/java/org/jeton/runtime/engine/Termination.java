package org.jeton.runtime.engine;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.Packet;

/**
 * The end of a run on one rank. A rank that learns of a quit starts nothing more, and finishes what it has started; a
 * collective too, unless some rank will never reach it. Then it tells all others, so a rank that has heard from all has
 * received everything. After that comes its {@link LastFiring}, and rank 0 makes the {@link FinalCheck}.
 */
final class Termination {
    /** Why a run ends. */
    enum Cause {
        QUIT,
        REST,
        DEADLOCK
    }

    private static final List<Cause> CAUSES = List.of(Cause.values());

    final FinalCheck invariants;

    private final Rank rank;
    private final Messenger messenger;
    private final SortedMap<Integer, DeadlockReport> states = new TreeMap<>();
    private Cause cause = Cause.QUIT;
    private boolean begun;
    private boolean quit;

    /** Whether somebody else spreads the news, so that this rank sends and awaits no messages about the end. */
    private boolean silent;

    private boolean announced;
    private int heard;

    /** The epoch of the first collective that some rank will never finish; set once it has heard from one. */
    private int abandonedEpoch;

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

    boolean isAnnounced() {
        return announced;
    }

    void keepSilent() {
        silent = true;
    }

    void begin(Cause why) {
        if (!begun) {
            begun = true;
            cause = why;
        }
    }

    void quit() {
        boolean isNews = !begun;
        begin(Cause.QUIT);
        quit = true;
        if (!announceIfDue() && isNews && !silent) {
            messenger.sendToOthers(messenger.begin(Messenger.QUIT).finish());
        }
    }

    void receive(Packet packet) {
        Message message = packet.message();
        switch (Messenger.kindOf(message)) {
            case Messenger.QUIT -> begin(Cause.QUIT);
            case Messenger.FINAL -> invariants.receive(packet.source(), messenger.open(message));
            default -> {
                Decoder in = messenger.open(message);
                begin(CAUSES.get(in.readIndex(CAUSES.size())));
                if (heard++ == 0 || Messenger.epochOf(message) - abandonedEpoch < 0) {
                    abandonedEpoch = Messenger.epochOf(message);
                }
                if (in.hasMore()) {
                    states.put(packet.source(), DeadlockReport.read(in));
                }
            }
        }
    }

    private boolean announceIfDue() {
        boolean awaitsCollective = rank.collective.isWaiting() && (heard == 0 || abandonedEpoch - messenger.epoch > 0);
        if (announced || silent || (cause == Cause.QUIT && (awaitsCollective || (!quit && rank.isRunningCode())))) {
            return false;
        }
        announced = true;
        if (cause == Cause.DEADLOCK && messenger.rank == 0) {
            states.put(0, rank.state());
        }
        for (int target = 0; target < messenger.size; target++) {
            if (target != messenger.rank) {
                Encoder out = messenger.begin(Messenger.END);
                out.writeInt(CAUSES.indexOf(cause));
                if (cause == Cause.DEADLOCK && target == 0) {
                    rank.state().write(out);
                }
                messenger.send(target, out.finish());
            }
        }
        return true;
    }

    /** Does what is due once the end has begun. The result is as that of {@link Rank#receiveAndStart}. */
    int advance(Worker worker) throws Exception {
        int otherwise = announceIfDue() ? Rank.WORKED : Rank.IDLE;
        if (!announced || heard < messenger.size - 1 || rank.isRunningCode() || rank.isOver()) {
            return otherwise;
        }
        int last = fireLast(worker);
        if (last != Rank.IDLE || !lastFiringIsPast) {
            return last;
        }
        if (messenger.rank > 0) {
            invariants.sendTokens(message -> messenger.send(0, message));
        } else if (!invariants.hasAllTokens()) {
            return otherwise;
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
