package org.jeton.runtime.engine;

import java.util.List;
import java.util.function.Consumer;
import org.jeton.runtime.Context;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Outbox;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.replay.StepJournal;
import org.jeton.runtime.trace.DeviceActivity;
import org.jeton.runtime.trace.FiringNotes;
import org.jspecify.annotations.Nullable;

/** Runs one firing at a time for a rank. */
public final class Worker implements Outbox {
    /** The serial or collective transition that it is firing, or -1; guarded by the rank's lock. */
    int claimed = -1;

    /** The index of the transition that it is matching or firing, for the report of a failure; else -1. */
    int doing = -1;

    /** Whether the body has run and the firing waits for the other ranks; guarded by the rank's lock. */
    boolean waiting;

    /** Whether it has started a firing that has yet to finish; guarded by the rank's lock. */
    boolean busy;

    boolean quits;

    /** How often it has looked for a firing, by which another thread sees that it gets on. */
    int looks;

    /** How far its last firing got, as {@link Firing#fireAtOnce} says it. */
    int stage;

    /** Whether it may take a firing beyond its start in one go. */
    boolean atOnce;

    /** Whether it should look up from a row of firings. */
    volatile boolean called;

    Firing[] firings = {};

    @Nullable
    FiringNotes notes;

    @Nullable
    StepJournal journal;

    /** Hears what it has devices do, in a traced run. */
    Consumer<DeviceActivity> activities = _ -> {};

    /** Null for a CPU worker. */
    final @Nullable DeviceWorker device;

    private final Rank rank;
    private final KnownTypes types;
    private final Encoder encoder;

    Worker(Rank rank, KnownTypes types, @Nullable DeviceWorker device) {
        this.device = device;
        this.rank = rank;
        this.types = types;
        encoder = new Encoder(types);
    }

    void use(List<Firing> own) {
        firings = own.toArray(new Firing[0]);
    }

    /** Notes a copy that its code has asked for, outside a kernel's call. */
    public void record(DeviceActivity activity) {
        activities.accept(activity);
    }

    boolean isDevice() {
        return device != null;
    }

    boolean canRun(int transition) {
        return firings[transition].declaredTransition().runsOn(isDevice());
    }

    /** Whether it could start a transition if no other had a higher priority. It must not be running code. */
    boolean canStart(int transition) {
        if (!canRun(transition) || rank.agenda.isHeldBack(transition)) {
            return false;
        }
        doing = transition;
        boolean enabled = firings[transition].matchInputs(false) == Attempt.ENABLED;
        doing = -1;
        return enabled;
    }

    /** Runs its kind of block, and tells whether the firing quits. */
    boolean runBody(int transition) throws Exception {
        boolean quitting = device == null ? firings[transition].runBody() : firings[transition].runOnDevice(device);
        firings[transition].recordTheBody();
        return quitting;
    }

    /** Emits a firing's outputs. For a collective, another worker's thread may do that. */
    void finish(int transition) {
        StepJournal own = journal;
        Journal before = null;
        if (own != null) {
            before = Journal.enter(own);
            own.beginFinish();
        }
        firings[transition].appendOutputs();
        firings[transition].recordTheFinish(quits);
        if (own != null) {
            Journal.enter(before);
        }
    }

    /** Takes a transition's tokens if it is enabled. */
    boolean tryToStart(int transition) throws Exception {
        doing = transition;
        Firing firing = firings[transition];
        if (atOnce) {
            stage = firing.fireAtOnce();
        } else if (firing.matchInputs(true) == Attempt.ENABLED) {
            firing.recordTheStart();
            stage = Attempt.STARTED;
        } else {
            stage = Attempt.BLOCKED;
        }
        return stage != Attempt.BLOCKED;
    }

    List<Firing> firings() {
        return List.of(firings);
    }

    Firing firing(int transition) {
        return firings[transition];
    }

    /** Receives what has come and fires once if it can, without waiting; tells whether it did anything. */
    public boolean step() throws Exception {
        int outcome = rank.receiveAndStart(this);
        if (outcome < 0) {
            return outcome == Rank.WORKED;
        }
        if (stage == Attempt.QUITTING) {
            firings[outcome].recordTheBody();
        }
        quits = stage == Attempt.QUITTING || runBody(outcome);
        rank.bodyDone(this);
        return true;
    }

    /** Steps until the run is over on this rank. */
    public void work() throws Exception {
        Doorbell doorbell = rank.doorbell();
        IdleWait idle = new IdleWait(rank, doorbell, rank.isCrowded());
        while (!rank.isOver()) {
            int seen = doorbell.changes();
            if (step()) {
                idle.worked();
            } else {
                idle.pause(seen);
            }
        }
    }

    /** Whether it waits in a collective. */
    public boolean isWaiting() {
        return waiting;
    }

    /** The loader of its rank's classes. */
    public ClassLoader loader() {
        return rank.program.loader();
    }

    /** The rank and the transition in hand, as the report of a failure names them. */
    public String describe() {
        return "rank " + rank.rank()
                + (device == null ? "" : ", on " + device.name())
                + (doing < 0
                        ? ""
                        : ", transition " + firings[doing].declaredTransition().name());
    }

    @Override
    public Context context() {
        return rank.context();
    }

    @Override
    public Encoder encoder() {
        return encoder;
    }

    @Override
    public Encoder partEncoder() {
        encoder.borrowBlocks();
        return encoder;
    }

    @Override
    public ArrayPool spares() {
        return rank.messenger.spares();
    }

    @Override
    public Decoder decoder(Message message) {
        return new Decoder(types, message);
    }

    @Override
    public Message pack(Place<?> place, Fifo<?> tokens) {
        Messenger.beginTokens(encoder, place.index(), doing, tokens.size());
        for (int slot = tokens.first(); slot != Place.NONE; slot = tokens.next(slot)) {
            tokens.write(encoder, slot);
        }
        return Messenger.finishTokens(encoder);
    }

    @Override
    public void send(int target, Message packet) {
        rank.emit(target, packet, quits);
    }

    @Override
    public @Nullable FiringNotes notes() {
        return notes;
    }

    @Override
    public @Nullable StepJournal journal() {
        return journal;
    }
}
