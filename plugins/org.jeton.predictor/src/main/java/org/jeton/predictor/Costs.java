package org.jeton.predictor;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jeton.runtime.counting.TaskName;
import org.jeton.runtime.counting.TaskPicker;
import org.jeton.runtime.engine.VirtualTimeStepper;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/** Decides how long each firing takes. */
public final class Costs {
    /** Where a transition's durations come from. */
    public enum Source {
        COST,
        LEARNT,
        MEASURED
    }

    private final Outline outline;
    private final LearntDurations learnt;
    private final TaskPicker picker = new TaskPicker();
    private Stopwatch stopwatch = new Stopwatch(true);
    private final int[] taskIndexes;
    private final @Nullable Source[] sources;

    public Costs(Outline outline, LearntDurations learnt) {
        this.outline = outline;
        this.learnt = learnt;
        taskIndexes = outline.transitions().stream()
                .mapToInt(transition -> transition.startValues().indexOf(TaskName.LABEL))
                .toArray();
        sources = new Source[taskIndexes.length];
    }

    /** Another run begins, on a thread of its own. */
    void begin() {
        stopwatch = new Stopwatch(!(learnt instanceof Probe));
    }

    /** Runs the code of the firing that a worker has started, and gives its nanoseconds. */
    long run(Worker worker, int transition) throws Exception {
        Firing firing = VirtualTimeStepper.firing(worker);
        String name = outline.transitions().get(transition).name();
        long nanos = firing.declaredCostInNanos();
        sources[transition] = Source.COST;
        if (nanos < 0) {
            picker.pick(taskIndexes[transition]);
            if (taskIndexes[transition] >= 0 && !learnt.equals(LearntDurations.NONE)) {
                firing.showStartValuesTo(picker);
            }
            nanos = learnt.nanos(name, picker.task(), worker.context().rank());
            sources[transition] = nanos < 0 ? Source.MEASURED : Source.LEARNT;
        }
        if (nanos >= 0) {
            VirtualTimeStepper.run(worker);
            return nanos;
        }
        stopwatch.start();
        VirtualTimeStepper.run(worker);
        return learnt.measured(name, stopwatch.stop());
    }

    /** A firing has sent so many bytes by now. */
    void sent(int transition, long bytes) {
        learnt.sent(outline.transitions().get(transition).name(), bytes);
    }

    /** How much of the time that a transition's messages occupy their channel its latest cost has covered. */
    long covered(int transition) {
        return sources[transition] == Source.LEARNT
                ? learnt.exchangeIn(outline.transitions().get(transition).name())
                : 0;
    }

    /** Of the transitions that have fired, in declared order. */
    public SequencedMap<String, Source> sources() {
        SequencedMap<String, Source> known = new LinkedHashMap<>();
        for (int i = 0; i < sources.length; i++) {
            Source source = sources[i];
            if (source != null) {
                known.put(outline.transitions().get(i).name(), source);
            }
        }
        return known;
    }
}
