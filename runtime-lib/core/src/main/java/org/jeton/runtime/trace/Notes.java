package org.jeton.runtime.trace;

import java.util.List;
import org.jeton.runtime.place.Batch;
import org.jeton.runtime.place.IndexedPlace;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/** What one worker has to tell about its firing beyond what the net's outline says. Only that worker uses it. */
public final class Notes {
    private final Tape tape;
    private final int worker;
    private final boolean only;
    private final Scratch scratch = new Scratch();
    private final Values values;
    private boolean sends;
    private long sendTime;

    /** {@code only} tells whether the rank has no other worker. */
    public Notes(Tape tape, int worker, boolean only) {
        this.only = only;
        this.tape = tape;
        this.worker = worker;
        values = tape.valuesFor(scratch);
    }

    /**
     * The tape, if the net's outline says all about a transition's steps, so that each is one byte, and its finish runs no
     * user's code; else null.
     */
    public @Nullable Tape bareTape(int transition) {
        List<Outline.Place> places = tape.outline().places();
        Outline.Transition lines = tape.outline().transitions().get(transition);
        boolean bare = only
                && tape.isReal()
                && TraceFormat.START + transition <= Byte.MAX_VALUE
                && lines.takes().stream()
                        .noneMatch(take ->
                                take.counted() || places.get(take.place()).indexed())
                && lines.makes().stream()
                        .allMatch(make -> make.kind() == Outline.Yield.ONE
                                && !places.get(make.place()).traced()
                                && !places.get(make.place()).indexed());
        return bare ? tape : null;
    }

    public Values values() {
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

    public void picked(Place<?> place, Batch<?> batch) {
        int[] slots = batch.slots();
        count(slots.length);
        for (int i = 0; place instanceof IndexedPlace && i < slots.length; i++) {
            picked(place, slots[i]);
        }
    }

    /** The finish is about to send a packet, so it is timed whatever its label, and before any receiver can be. */
    public void sending() {
        if (!sends) {
            sends = true;
            sendTime = tape.now();
        }
    }

    public void started(int transition, boolean timed) {
        tape.serve(worker);
        tape.record(TraceFormat.START + transition, timed, timed ? tape.now() : 0, scratch);
    }

    public void finished(boolean timed, boolean quits) {
        tape.serve(worker);
        if (timed || sends || quits) {
            tape.record(
                    quits ? TraceFormat.QUIT : TraceFormat.TIMED_FINISH, true, sends ? sendTime : tape.now(), scratch);
            sends = false;
        } else {
            tape.record(TraceFormat.FINISH, false, 0, scratch);
        }
    }
}
