package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.verifier.store.PairTable;
import org.jeton.verifier.store.Queues;
import org.jeton.verifier.store.StateCursor;
import org.jspecify.annotations.Nullable;

/** Writes into a move what finishing, receiving and meeting in a collective change. One thread may use it. */
final class StepEffects {
    /** The first numbers of memo keys that are no starts. */
    private static final int ARRIVAL = -1;

    private static final int RESOLUTION = -2;
    private static final int INVARIANT = -3;
    private static final int RECENT = 1 << 12;

    /** In place of an operand: the operation that drops a queue's head. */
    private static final int TAIL = -1;

    private final SearchModel model;
    private final Queues queues;
    private final StateLayout layout;
    private final Moves moves;
    private final Executor executor;
    private final boolean[] computes;
    private final long[] recentOperands = new long[RECENT];
    private final int[] recentResults = new int[RECENT];
    private int[] key = new int[16];
    private int length;

    StepEffects(SearchModel model, Moves moves, Executor executor) {
        this.model = model;
        this.moves = moves;
        this.executor = executor;
        queues = model.queues;
        layout = model.layout;
        computes = new boolean[model.net.places().size()];
        for (int place = 0; place < computes.length; place++) {
            computes[place] = model.net.places().get(place).computes();
        }
    }

    /** A queue with another appended, or without its head. */
    private int changed(int queue, int operand) {
        long operands = PairTable.pair(queue, operand);
        int slot = (int) ((operands * 0x9E3779B97F4A7C15L) >>> 52);
        if (recentOperands[slot] != operands) {
            recentResults[slot] = operand == TAIL ? queues.tail(queue) : queues.concatenate(queue, operand);
            recentOperands[slot] = operands;
        }
        return recentResults[slot];
    }

    private void beginKey(int kind) {
        length = 0;
        addToKey(kind);
    }

    private void addToKey(int number) {
        if (length == key.length) {
            key = Arrays.copyOf(key, 2 * length);
        }
        key[length++] = number;
    }

    private void arrive(Moves.Move move, int rank, int place, int tokens) {
        int component = layout.place(rank, place);
        int queue = moves.value(component);
        if (!computes[place]) {
            moves.set(component, changed(queue, tokens));
            return;
        }
        beginKey(ARRIVAL);
        addToKey(component);
        addToKey(queue);
        addToKey(tokens);
        ExecutionResult result = model.results.get(key, length);
        if (result == null) {
            result = model.results.put(key, length, executor.arrive(rank, place, queue, tokens));
        }
        if (result.failure() != null) {
            move.failure = result.failure();
        } else {
            moves.set(component, result.values()[0]);
        }
    }

    void emit(Moves.Move move, int rank, Outputs outputs) {
        for (Outputs.Batch batch : outputs.batches) {
            if (batch.rank() == rank) {
                arrive(move, rank, batch.place(), batch.tokens());
            } else {
                boolean early = layout.hasMeetings() && isAhead(rank, batch.rank());
                int packet = model.packets.number(new SearchModel.Packet(batch.place(), batch.tokens(), early));
                int channel = layout.channel(rank, batch.rank());
                moves.set(channel, queues.append(moves.value(channel), packet));
            }
        }
        if (outputs.quits) {
            move.quits = true;
            moves.set(layout.quit(rank), 1);
        }
    }

    /** Whether a rank has finished a collective that another member has yet to finish. */
    private boolean isAhead(int rank, int other) {
        int theirs = resolvedCollective(other);
        return theirs >= 0 && model.meets(rank, theirs, other) && resolvedCollective(rank) != theirs;
    }

    /** The collective transition that a rank can finish, or -1. */
    private int resolvedCollective(int rank) {
        int meeting = moves.value(layout.meeting(rank));
        return meeting != 0 && model.pendings.get(meeting).arrival() == null
                ? model.pendings.get(meeting).transition()
                : -1;
    }

    /** Workers of one kind are alike, so a rank's running firings are kept sorted. */
    void run(int rank, int[] running, int pending) {
        int[] more = Arrays.copyOf(running, running.length + 1);
        more[running.length] = pending;
        Arrays.sort(more);
        moves.set(layout.running(rank), queues.of(more));
    }

    void finish(int rank, int[] running, int position) {
        PendingFiring pending = model.pendings.get(running[position]);
        Moves.Move move = moves.begin(Steps.of(Steps.Kind.FINISH, rank, position), pending.transition());
        int[] fewer = Arrays.copyOf(running, running.length - 1);
        System.arraycopy(running, position + 1, fewer, position, fewer.length - position);
        moves.set(layout.running(rank), queues.of(fewer));
        emit(move, rank, pending.outputs());
    }

    void finishCollective(int rank, PendingFiring meeting) {
        Moves.Move move = moves.begin(Steps.of(Steps.Kind.FINISH, rank, Steps.MEETING), meeting.transition());
        moves.set(layout.meeting(rank), 0);
        for (int source = 0; source < model.ranks; source++) {
            if (source != rank && moves.value(layout.channel(source, rank)) != Queues.EMPTY) {
                int[] packets = queues.elements(moves.value(layout.channel(source, rank)));
                for (int i = 0; i < packets.length; i++) {
                    SearchModel.Packet packet = model.packets.get(packets[i]);
                    packets[i] = model.packets.number(new SearchModel.Packet(packet.place(), packet.tokens(), false));
                }
                moves.set(layout.channel(source, rank), queues.of(packets));
            }
        }
        emit(move, rank, meeting.outputs());
    }

    void receive(int rank, int source) {
        int component = layout.channel(source, rank);
        int channel = moves.before(component);
        SearchModel.Packet packet = model.packets.get(queues.head(channel));
        if (!packet.early()) {
            Moves.Move move = moves.begin(Steps.of(Steps.Kind.RECEIVE, rank, source), packet.place());
            moves.set(component, changed(channel, TAIL));
            arrive(move, rank, packet.place(), packet.tokens());
        }
    }

    /** A rank starts a collective. The last member to do so gives all their results. */
    void meet(Moves.Move move, int rank, int pending) {
        moves.set(layout.meeting(rank), pending);
        String signature =
                Objects.requireNonNull(model.pendings.get(pending).arrival()).signature();
        int transition = model.pendings.get(pending).transition();
        int group = model.transition(transition).group();
        List<PendingFiring> waiting = new ArrayList<>();
        int members = 0;
        beginKey(RESOLUTION);
        for (int other = 0; other < model.ranks; other++) {
            if (!model.meets(rank, transition, other)) {
                continue;
            }
            members++;
            int number = moves.value(layout.meeting(other));
            PendingFiring.Arrival arrival = number == 0
                            || model.transition(model.pendings.get(number).transition())
                                            .group()
                                    != group
                    ? null
                    : model.pendings.get(number).arrival();
            if (arrival != null && !arrival.signature().equals(signature)) {
                clash(
                        move,
                        model.program.shownName() + ": error: ranks disagree on a collective: rank " + rank + " is in "
                                + signature + ", but rank " + other + " is in " + arrival.signature() + "\n");
                return;
            }
            if (arrival != null) {
                waiting.add(model.pendings.get(number));
                addToKey(number);
            }
        }
        if (waiting.size() == members) {
            ExecutionResult result = model.results.get(key, length);
            result = result != null ? result : model.results.put(key, length, executor.resolve(waiting));
            if (result.failure() != null) {
                clash(move, result.failure());
            }
            for (int member = 0; member < result.values().length; member++) {
                moves.set(layout.meeting(waiting.get(member).waitingRank()), result.values()[member]);
            }
        }
    }

    private void clash(Moves.Move move, String report) {
        model.learn(new ObservedBehaviour.Clashes());
        move.failure = report;
    }

    @Nullable
    String breach(int index, StateCursor cursor) {
        NetStructure.Invariant invariant = model.net.invariants().get(index);
        beginKey(INVARIANT);
        addToKey(index);
        for (int place : invariant.places()) {
            addContents(place, cursor);
            addToKey(Queues.EMPTY);
        }
        ExecutionResult result = model.results.get(key, length);
        if (result == null) {
            Map<Integer, List<Integer>> contents = new HashMap<>();
            int next = 2;
            for (int place : invariant.places()) {
                List<Integer> own = new ArrayList<>();
                for (; key[next] != Queues.EMPTY; next++) {
                    own.add(key[next]);
                }
                next++;
                contents.put(place, own);
            }
            result = model.results.put(key, length, executor.judge(invariant, contents));
        }
        return result.failure() != null ? result.failure() : result.values()[0] == 0 ? "" : null;
    }

    /** Adds to the key a place's queues that have tokens, on all ranks and then on their way. */
    private void addContents(int place, StateCursor cursor) {
        for (int rank = 0; rank < model.ranks; rank++) {
            if (cursor.get(layout.place(rank, place)) != Queues.EMPTY) {
                addToKey(cursor.get(layout.place(rank, place)));
            }
        }
        for (int rank = 0; rank < model.ranks; rank++) {
            for (int source = 0; source < model.ranks; source++) {
                if (source != rank && cursor.get(layout.channel(source, rank)) != Queues.EMPTY) {
                    for (int number : queues.elements(cursor.get(layout.channel(source, rank)))) {
                        SearchModel.Packet packet = model.packets.get(number);
                        if (packet.place() == place) {
                            addToKey(packet.tokens());
                        }
                    }
                }
            }
        }
    }
}
