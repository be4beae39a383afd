package org.jeton.runtime.trace;

import java.util.List;
import org.jeton.runtime.place.BulkSelection;
import org.jeton.runtime.place.IndexedPlace;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/** What one worker has to tell about its firing beyond what the net's outline says. Only that worker uses it. */
public final class FiringNotes {
    private final StepRecorder recorder;
    private final int worker;
    private final boolean only;
    private final RecordBuffer scratch = new RecordBuffer();
    private final LabelSink values;
    private boolean sends;
    private long sendTime;
    private int firing;
    private boolean timesPacking;
    private long packingNanos;

    /** {@code only} tells whether the rank has no other worker. */
    public FiringNotes(StepRecorder recorder, int worker, boolean only) {
        this.only = only;
        this.recorder = recorder;
        this.worker = worker;
        values = recorder.valuesFor(scratch);
    }

    /**
     * The recorder, if the net's outline says all about a transition's steps, so that each is one byte, and its finish runs no
     * user's code; else null.
     */
    public @Nullable StepRecorder bareRecorder(int transition) {
        List<Outline.Place> places = recorder.outline().places();
        Outline.Transition lines = recorder.outline().transitions().get(transition);
        boolean bare = only
                && recorder.isReal()
                && TraceFormat.START + transition <= Byte.MAX_VALUE
                && lines.takes().stream()
                        .noneMatch(take ->
                                take.counted() || places.get(take.place()).indexed())
                && lines.makes().stream()
                        .allMatch(make -> make.kind() == Outline.Yield.ONE
                                && !places.get(make.place()).traced()
                                && !places.get(make.place()).indexed());
        return bare ? recorder : null;
    }

    public LabelSink values() {
        return values;
    }

    /** How many tokens a line has picked or made. */
    public void count(long count) {
        scratch.number(count);
    }

    /** A line has picked this token of an indexed place, or none. Nothing of the firing is removed yet. */
    public void picked(Place<?> place, int slot) {
        if (slot != Place.NONE) {
            scratch.signed(place.identity(slot) - (place.version() - place.size()) / 2);
        }
    }

    public void picked(Place<?> place, BulkSelection<?> batch) {
        int[] slots = batch.slots();
        count(slots.length);
        for (int i = 0; place instanceof IndexedPlace && i < slots.length; i++) {
            picked(place, slots[i]);
        }
    }

    /** The code begins to pack tokens for another rank. */
    public void beginPacking() {
        packingNanos -= timesPacking ? recorder.now() : 0;
    }

    public void endPacking() {
        packingNanos += timesPacking ? recorder.nowAfterStores() : 0;
    }

    /** The finish is about to send a packet, so it is timed whatever its label, and before any receiver can be. */
    public void sending() {
        if (!sends) {
            sends = true;
            sendTime = recorder.now();
        }
    }

    public void started(int transition, boolean timed) {
        begin(transition, timed);
        recorder.serve(worker);
        recorder.record(TraceFormat.START + transition, timed, timed ? recorder.now() : 0, scratch);
    }

    private void begin(int transition, boolean timed) {
        firing = transition;
        timesPacking = timed && recorder.isReal();
        packingNanos = 0;
    }

    /** A checkpoint has restored a firing whose code has run. Its tokens and named values are in the earlier trace. */
    public void underWay(int transition) {
        Outline.Transition lines = recorder.outline().transitions().get(transition);
        recorder.serve(worker);
        begin(transition, lines.timed());
        scratch.number(transition);
        lines.startValues().forEach(_ -> scratch.number(TraceFormat.MISSING));
        recorder.record(TraceFormat.UNDER_WAY, true, recorder.now(), scratch);
        recorder.arrived(transition);
        lines.endValues().forEach(_ -> scratch.number(TraceFormat.MISSING));
    }

    public void finished(boolean timed, boolean quits) {
        recorder.serve(worker);
        if (timesPacking
                && !quits
                && (sends || recorder.outline().transitions().get(firing).collective())) {
            recorder.packed(packingNanos);
        }
        if (timed || sends || quits) {
            recorder.record(
                    quits ? TraceFormat.QUIT : TraceFormat.TIMED_FINISH,
                    true,
                    sends ? sendTime : recorder.now(),
                    scratch);
            sends = false;
        } else {
            recorder.record(TraceFormat.FINISH, false, 0, scratch);
        }
    }
}
