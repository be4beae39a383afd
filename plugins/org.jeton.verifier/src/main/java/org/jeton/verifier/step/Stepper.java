package org.jeton.verifier.step;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.net.Transition;
import org.jeton.verifier.hazard.CodeUnderTest;
import org.jeton.verifier.store.Queues;
import org.jeton.verifier.store.StateCursor;
import org.jspecify.annotations.Nullable;

/** The language's rules: which steps a state has, and what each changes. One thread may use it. */
public final class Stepper {
    /** From {@link #status}; a positive number is the line that blocks. */
    public static final int ENABLED = 0;

    /** Its first lines lack a token. */
    public static final int STARVED = -1;

    /** No worker is free. */
    public static final int NO_WORKER = -2;

    /** It is serial and running, or a collective while another is under way. */
    public static final int HELD_BACK = -3;

    /** A transition of a higher priority is enabled. */
    public static final int OUTRANKED = -4;

    private static final int[] NONE = {};

    private final SearchModel model;
    private final StateLayout layout;
    private final StateCursor cursor;
    private final Moves moves;
    private final Executor executor;
    private final StepEffects effects;
    private final BlockedMemo blockedMemo;
    private final NetStructure.Transition[] transitions;
    private final boolean overlaps;

    /** By rank: its transitions by descending priority, and by index what the generated code declares of them. */
    private final int[][] order;

    private final Transition[][] declared;
    private final int[][] status;
    private final int[] key;

    /** For the thread that leads the search. */
    public Stepper(SearchModel model, StateCursor cursor) {
        this(model, cursor, 0);
    }

    /** Steppers that run at the same time must have different lanes. The leading thread's is 0. */
    public Stepper(SearchModel model, StateCursor cursor, int lane) {
        this.model = model;
        this.cursor = cursor;
        layout = model.layout;
        moves = new Moves(cursor);
        executor = model.executor(lane);
        blockedMemo = new BlockedMemo(model);
        effects = new StepEffects(model, moves, executor);
        transitions = model.net.transitions().toArray(NetStructure.Transition[]::new);
        overlaps = model.overlaps();
        order = new int[model.ranks][0];
        declared = new Transition[model.ranks][0];
        status = new int[model.ranks][transitions.length];
        int mostLooks = Stream.of(transitions)
                .mapToInt(transition -> transition.looks().length)
                .max()
                .orElse(0);
        key = new int[1 + mostLooks];
    }

    /** One move from the vector of zeros, at which the cursor must be, to the initial state. */
    public Moves initial() {
        moves.clear();
        Moves.Move move = moves.begin(0, 0);
        move.failure = executor.formGroups();
        for (int rank = 0; rank < model.ranks && move.failure == null; rank++) {
            ExecutionResult result = executor.initial(rank);
            move.failure = result.failure();
            for (int place = 0; place < result.values().length; place++) {
                if (result.values()[place] != Queues.EMPTY) {
                    moves.set(layout.place(rank, place), result.values()[place]);
                }
            }
        }
        return moves;
    }

    public int priority(int rank, int transition) {
        return declared(rank)[transition].priority();
    }

    private Transition[] declared(int rank) {
        if (declared[rank].length < transitions.length) {
            Transition[] own = IntStream.range(0, transitions.length)
                    .mapToObj(transition -> executor.declared(rank, transition))
                    .toArray(Transition[]::new);
            order[rank] = IntStream.range(0, own.length)
                    .boxed()
                    .sorted(Comparator.comparing(
                            (Integer transition) -> own[transition].priority(), Comparator.reverseOrder()))
                    .mapToInt(Integer::intValue)
                    .toArray();
            declared[rank] = own;
        }
        return declared[rank];
    }

    public boolean hasQuit() {
        return quits() > 0;
    }

    /** How many ranks have quit, as far as the search follows that. */
    public int quits() {
        int quits = 0;
        for (int rank = 0; rank < layout.quitFlags(); rank++) {
            quits += cursor.get(layout.quit(rank));
        }
        return quits;
    }

    /** After {@link #expand}: whether the run may be over. After a quit, a rank may or may not get to quit on a condition. */
    public boolean mayBeOver() {
        boolean ending = layout.followsEnding() && hasQuit();
        for (int i = 0; i < moves.count(); i++) {
            if (!ending || isOwedAfterQuit(moves.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean isOwedAfterQuit(Moves.Move move) {
        Steps.Kind kind = Steps.kind(move.step);
        return kind == Steps.Kind.RECEIVE
                || kind == Steps.Kind.FINISH
                || declared(Steps.rank(move.step))[move.about].mayFireLast();
    }

    /** The steps of the cursor's state. */
    public Moves expand() {
        moves.clear();
        boolean quit = hasQuit();
        for (int rank = 0; rank < model.ranks; rank++) {
            if (quit && cursor.get(layout.quit(rank)) != 0) {
                continue;
            }
            int[] running = running(rank);
            PendingFiring meeting = meeting(rank);
            boolean free = start(rank, false, running, meeting);
            if (overlaps && !model.devices(rank).isEmpty()) {
                free |= start(rank, true, running, meeting);
            }
            for (int i = 0; i < running.length; i++) {
                if (i == 0 || running[i] != running[i - 1]) {
                    effects.finish(rank, running, i);
                }
            }
            if (meeting != null && meeting.arrival() == null) {
                effects.finishCollective(rank, meeting);
            }
            for (int source = 0; source < model.ranks && (free || meeting != null); source++) {
                if (source != rank && cursor.get(layout.channel(source, rank)) != Queues.EMPTY) {
                    effects.receive(rank, source);
                }
            }
        }
        if (quit) {
            moves.retain(move -> move.quits || isOwedAfterQuit(move));
        }
        return moves;
    }

    /** The numbers of a rank's pending firings, but for a collective. */
    int[] running(int rank) {
        return overlaps ? model.queues.elements(cursor.get(layout.running(rank))) : NONE;
    }

    @Nullable
    PendingFiring meeting(int rank) {
        int number = layout.hasMeetings() ? cursor.get(layout.meeting(rank)) : 0;
        return number == 0 ? null : model.pendings.get(number);
    }

    /** Adds the starts on one kind of worker, and tells whether one is free. */
    private boolean start(int rank, boolean onDevice, int[] running, @Nullable PendingFiring meeting) {
        int free = onDevice ? model.devices(rank).size() : model.workers;
        for (int number : running) {
            free -= model.pendings.get(number).onDevice() == onDevice ? 1 : 0;
        }
        int[] own = status[rank];
        if (free - (meeting != null && meeting.onDevice() == onDevice ? 1 : 0) == 0) {
            Arrays.fill(own, NO_WORKER);
            return false;
        }
        Transition[] facts = declared(rank);
        int highest = Integer.MIN_VALUE;
        for (int transition : order[rank]) {
            if (facts[transition].priority() < highest) {
                own[transition] = OUTRANKED;
            } else if (!facts[transition].runsOn(onDevice)) {
                own[transition] = NO_WORKER;
            } else if (overlaps && isHeldBack(transition, running, meeting)) {
                own[transition] = HELD_BACK;
            } else {
                own[transition] = tryToStart(rank, transition, onDevice, running);
                highest = own[transition] == ENABLED ? facts[transition].priority() : highest;
            }
        }
        return true;
    }

    private boolean isHeldBack(int transition, int[] running, @Nullable PendingFiring meeting) {
        if (transitions[transition].collective()) {
            return meeting != null;
        }
        return transitions[transition].serial()
                && IntStream.of(running)
                        .anyMatch(number -> model.pendings.get(number).transition() == transition);
    }

    private int tryToStart(int rank, int transition, boolean onDevice, int[] running) {
        NetStructure.Transition shape = transitions[transition];
        int base = layout.place(rank, 0);
        for (NetStructure.Need need : shape.essentials()) {
            if (cursor.get(base + need.place()) == Queues.EMPTY) {
                return STARVED;
            }
        }
        NetStructure.Look[] looks = shape.looks();
        int step = Steps.of(onDevice ? Steps.Kind.START_ON_DEVICE : Steps.Kind.START, rank, transition);
        for (int i = 0; i < looks.length; i++) {
            key[i + 1] = cursor.get(base + looks[i].place());
        }
        int outcome = addStart(step, transition, running);
        if (outcome == ENABLED && shape.offersChoices()) {
            int choices = countChoices(step, looks.length);
            for (int choice = 1; choice < choices; choice++) {
                addStart(model.withChoice(step, choice), transition, running);
            }
        }
        return outcome;
    }

    /** On the queues of the present key. */
    private int countChoices(int step, int looks) {
        key[0] = step;
        ExecutionResult count = model.choiceCounts.get(key, looks + 1);
        if (count == null) {
            count = model.choiceCounts.put(
                    key, looks + 1, executor.countChoices(step, Arrays.copyOfRange(key, 1, looks + 1)));
        }
        return count.values()[0];
    }

    /** Adds a start on the queues of the present key, unless it is blocked. */
    private int addStart(int step, int transition, int[] running) {
        NetStructure.Transition shape = transitions[transition];
        NetStructure.Look[] looks = shape.looks();
        int rank = Steps.rank(step);
        int base = layout.place(rank, 0);
        key[0] = step;
        ExecutionResult result = model.results.get(key, looks.length + 1);
        if (result == null) {
            result = workOut(step, Arrays.copyOfRange(key, 1, looks.length + 1));
        }
        if (result.blocked() != ENABLED) {
            return result.blocked();
        }
        Moves.Move move = moves.begin(step, transition);
        if (result.failure() != null) {
            move.failure = result.failure();
            move.failsLate = result.failsLate();
            return ENABLED;
        }
        int[] values = result.values();
        for (int i = 0; i < looks.length; i++) {
            if (values[i] != key[i + 1]) {
                moves.set(base + looks[i].place(), values[i]);
            }
        }
        if (shape.collective()) {
            effects.meet(move, rank, values[looks.length]);
        } else if (overlaps) {
            effects.run(rank, running, values[looks.length]);
        } else {
            effects.emit(move, rank, result.outputs());
            move.failsLate = true;
        }
        return ENABLED;
    }

    /** For a start that the memo lacks under the present key. */
    private ExecutionResult workOut(int step, int[] inputs) {
        ExecutionResult result = blockedMemo.recall(step, inputs);
        if (result == null) {
            result = executor.start(step, inputs);
            blockedMemo.remember(step, inputs, result);
        }
        return model.results.put(key, inputs.length + 1, result);
    }

    /** After {@link #expand}: whether a rank's CPU workers can start a transition, or else why not. */
    public int status(int rank, int transition) {
        return status[rank][transition];
    }

    /** The transition of the collective that a rank has under way, or -1. */
    public int collectiveOf(int rank) {
        PendingFiring meeting = meeting(rank);
        return meeting == null ? -1 : meeting.transition();
    }

    /** Whether a rank is in a collective transition that some member has yet to start. */
    public boolean isWaiting(int rank, int transition) {
        PendingFiring meeting = meeting(rank);
        return meeting != null && meeting.arrival() != null && meeting.transition() == transition;
    }

    /** Whether the packet at the head of a channel has to wait for its receiver's collective. */
    public boolean isEarly(int channel) {
        return model.packets.get(model.queues.head(channel)).early();
    }

    /** Why an invariant does not hold in the cursor's state: empty if it is false, or what it threw. Null if it holds. */
    public @Nullable String breach(int invariant) {
        return effects.breach(invariant, cursor);
    }

    /** Whether a thread is in the middle of running the net's Java for this stepper. Any thread may ask. */
    public boolean isRunningOn(Thread thread) {
        return executor.running != null && thread.equals(executor.thread);
    }

    /** The start whose Java is running, or {@link Steps#NONE}. Any thread may ask. */
    public int runningStep() {
        CodeUnderTest subject = executor.running;
        return subject == null ? Steps.NONE : subject.step();
    }

    /** The Java that this stepper's thread is running just now. Any thread may ask. */
    public Optional<String> runningCode() {
        return Optional.ofNullable(executor.running).map(Object::toString);
    }
}
