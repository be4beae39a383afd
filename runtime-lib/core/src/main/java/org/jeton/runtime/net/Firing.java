package org.jeton.runtime.net;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.counting.TaskLog;
import org.jeton.runtime.counting.TaskPicker;
import org.jeton.runtime.place.TokenChoice;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.replay.StepJournal;
import org.jeton.runtime.trace.FiringNotes;
import org.jeton.runtime.trace.LabelSink;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** One worker's means to fire one transition. It holds the tokens from the start, and the outputs until the finish. */
public abstract class Firing {
    /** Null unless the run is traced. */
    protected @Nullable FiringNotes tracingNotes;

    /** Null unless a tool steers the present match. */
    protected @Nullable TokenChoice steeredChoice;

    private final Transition transition;
    private @Nullable StepRecorder bareRecorder;
    private @Nullable StepJournal journal;
    private @Nullable TaskLog tasks;
    private int taskIndex;
    private long finished;
    private int number;
    private boolean timed;
    private List<@Nullable Object> blockingValues = List.of();

    protected Firing(Transition transition) {
        this.transition = transition;
    }

    public final Transition declaredTransition() {
        return transition;
    }

    /**
     * Tries the input, test and guard lines, under the rank's lock.
     *
     * @param take whether to take the tokens if the transition is enabled
     * @return {@link Attempt#ENABLED}, or which of those lines blocks, counted from 1
     */
    public abstract int matchInputs(boolean take);

    /** The same for a tool, whose thread is not this firing's worker. That must not be running code. */
    public final int matchInputsForATool(boolean take) {
        StepJournal own = journal;
        if (own == null) {
            return matchInputs(take);
        }
        Journal before = Journal.enter(own);
        try {
            own.beginMatch(number);
            return matchInputs(take);
        } finally {
            Journal.enter(before);
        }
    }

    /** The same, up to one of the transition's choices. The places' verdicts must be forgotten afterwards. */
    public final int matchInputsForATool(boolean take, @Nullable TokenChoice choice) {
        steeredChoice = choice;
        try {
            return matchInputsForATool(take);
        } finally {
            steeredChoice = null;
        }
    }

    /** The first statement of {@link #matchInputs} in a traced run. */
    protected final void recordTheAttempt(boolean take) {
        if (!take) {
            StepJournal.beginLook(number);
        } else if (journal != null) {
            journal.beginMatch(number);
        }
    }

    /** Follows {@link #runBody}. */
    public final void recordTheBody() {
        if (journal != null) {
            journal.endCode();
        }
    }

    /** Runs the code and evaluates the outputs, without the lock, and tells whether the firing quits. */
    public abstract boolean runBody() throws Exception;

    /** The same with the device block, which launches its kernels on a device's worker. */
    public boolean runOnDevice(Object queue) throws Exception {
        throw new IllegalStateException(transition.name() + " has no device block");
    }

    /** An interrupt flag that the code has left set would break the next firing on its thread, or a transport. */
    protected static void clearTheInterrupt() {
        boolean _ = Thread.interrupted();
    }

    /** Emits the outputs, under the rank's lock. */
    public abstract void appendOutputs();

    /**
     * Fires for a rank's only worker, which needs no lock. The generated override makes the three calls above from one
     * method, so that the JIT compiles them as one piece; a collective cannot, and only starts.
     */
    public int fireAtOnce() throws Exception {
        if (matchInputs(true) != Attempt.ENABLED) {
            return Attempt.BLOCKED;
        }
        recordTheStart();
        return Attempt.STARTED;
    }

    /** Has the firings recorded, as those of the transition with this index. */
    public final void recordIn(FiringNotes notes, int index, boolean withTimes) {
        bareRecorder = withTimes ? null : notes.bareRecorder(index);
        tracingNotes = notes;
        number = index;
        timed = withTimes;
    }

    /** Has the parts of the firings told to their worker's journal. */
    public final void keepAJournal(StepJournal own, int index) {
        journal = own;
        number = index;
    }

    /** Has the firings noted as tasks, which the start value with this index names. */
    public final void noteTasksIn(TaskLog log, int transitionIndex, int valueIndex) {
        tasks = log;
        number = transitionIndex;
        taskIndex = valueIndex;
    }

    /** Only a watched run counts them all. */
    public final long finishedFirings() {
        return finished;
    }

    /** In place of {@link #recordTheFinish}, if there is nothing to record. */
    public final void countTheFinish() {
        finished++;
    }

    private void noteTask(TaskLog log) {
        if (log.expect(taskIndex)) {
            showStartValuesTo(log);
            log.note(TaskLog.Event.STARTED, number);
        }
    }

    /** Between the start and the code. Being watched must not fail a run, so a label that throws names no task. */
    public final void showStartValuesTo(TaskPicker picker) {
        try {
            traceStartValues(picker);
        } catch (RuntimeException _) {
            picker.forget();
        }
    }

    /** Between the start and the code: the nanoseconds that the net's {@code cost} gives, or -1 if it has none. */
    public long declaredCostInNanos() {
        return -1;
    }

    protected static long checkedCostInNanos(double nanos) {
        if (!(nanos >= 0 && nanos <= 1e17)) {
            throw new RunException("a cost must be from 0 to 1e17 nanoseconds, but is " + nanos);
        }
        return Math.round(nanos);
    }

    /** Follows the taking of the tokens. */
    public final void recordTheStart() {
        StepRecorder recorder = bareRecorder;
        if (recorder != null) {
            Objects.requireNonNull(journal).endMatch();
            recorder.bare(TraceFormat.START + number);
            return;
        }
        if (tasks != null) {
            noteTask(tasks);
        }
        FiringNotes notes = tracingNotes;
        if (notes != null) {
            traceStartValues(notes.values());
        }
        if (journal != null) {
            journal.endMatch();
        }
        if (notes != null) {
            notes.started(number, timed);
        }
    }

    /** Follows the emission of the outputs. */
    public final void recordTheFinish(boolean quits) {
        finished++;
        StepRecorder recorder = bareRecorder;
        if (recorder != null && !quits) {
            recorder.bare(TraceFormat.FINISH);
            return;
        }
        if (tasks != null) {
            tasks.note(TaskLog.Event.FINISHED, number);
        }
        if (journal != null) {
            journal.endFinish();
        }
        if (tracingNotes != null) {
            tracingNotes.finished(timed, quits);
        }
    }

    protected void traceStartValues(LabelSink values) {}

    /** Gives the line back, and keeps the variables that it has read: each one's name, and then its value. */
    protected final int blockedAtLine(int line, @Nullable Object... variables) {
        blockingValues = Arrays.asList(variables);
        return line;
    }

    /** What the line that blocked the last match without taking has read; it is told only once. */
    public final List<@Nullable Object> valuesAtBlockingLine() {
        List<@Nullable Object> values = blockingValues;
        blockingValues = List.of();
        return values;
    }

    /** The collective outputs, in written order. */
    public List<CollectiveOutput<?>> collectiveShares() {
        return List.of();
    }
}
