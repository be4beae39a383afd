package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jeton.runtime.Context;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.counting.TokenLog;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * One rank of a run. It starts and finishes its workers' firings. Nothing here
 * waits, so one thread can drive any number of ranks.
 */
public final class Rank {
    /** From {@link #receiveAndStart}: no firing is under way, but something happened. */
    static final int WORKED = -1;

    /** From {@link #receiveAndStart}: nothing happened. */
    static final int IDLE = -2;

    final Program program;
    final List<Place<?>> places = new ArrayList<>();
    final NetCopy net;
    final Agenda agenda;
    final Messenger messenger;
    final Collective collective;
    final Termination termination;
    final FlowControl flow;
    final RestCheck restCheck;
    final Inbox inbox;
    final Pausing pausing;
    final Checkpointing checkpointing;
    final @Nullable StepRecorder recorder;
    final int ranksOnMachine;

    private final RankContext position;
    private final List<Worker> workers = new ArrayList<>();
    private final @Nullable WorkerPool pool;
    private final RankLock lock;
    private final boolean alone;
    private final boolean crowded;
    private final boolean anyExclusive;
    private final Doorbell doorbell;

    private final @Nullable Monitoring monitoring;

    private @Nullable Worker inCollective;
    private int running;
    private volatile boolean over;

    /** Builds the rank, which evaluates the net's priorities and its subnets' parameters, but not yet its initial tokens. */
    public Rank(Program program, List<Grouping> groupings, Transport transport, int workerCount, RankHost host) {
        this.program = program;
        position = new RankContext(transport.rank(), transport.size(), workerCount);
        List<DeviceWorker> devices = host.devices(transport.rank());
        int allWorkers = workerCount + devices.size();
        pool = devices.isEmpty() ? null : new WorkerPool(workers);
        lock = new RankLock(allWorkers);
        alone = transport.size() == 1;
        ranksOnMachine = host.ranksOnMachine();
        crowded = (long) ranksOnMachine * (allWorkers + transport.helperThreads())
                > Runtime.getRuntime().availableProcessors();
        net = program.instantiate(position, groupings);
        net.createPlaces(places);
        for (int i = 0; i < places.size(); i++) {
            places.get(i).locate(i, transport.rank());
        }
        messenger = new Messenger(transport, groupings, host, program.types());
        doorbell = new Doorbell(transport, pool != null);
        flow = new FlowControl(this, messenger, host);
        inbox = new Inbox(this, messenger);
        pausing = new Pausing(this, host.pauseControl(transport.rank()));
        checkpointing = new Checkpointing(this, host.checkpoints());
        restCheck = new RestCheck(this, new RestDetector(messenger));
        termination = new Termination(this, messenger);
        Set<String> pureReductions = Set.copyOf(program.description().pureReductions());
        for (int i = 0; i < allWorkers; i++) {
            Worker worker = new Worker(this, program.types(), i < workerCount ? null : devices.get(i - workerCount));
            List<Firing> firings = new ArrayList<>();
            net.createFirings(worker, firings);
            for (Firing firing : firings) {
                if (pureReductions.contains(firing.declaredTransition().name())) {
                    firing.declaredTransition().trustReductions();
                }
            }
            worker.use(firings);
            worker.atOnce = allWorkers == 1;
            workers.add(worker);
        }
        agenda = Agenda.of(workers.getFirst().firings(), pool);
        collective = new Collective(messenger, agenda.transitions);
        anyExclusive = workers.getFirst().firings().stream()
                .anyMatch(firing -> firing.declaredTransition().isExclusive());
        recorder = host.recorder(transport.rank());
        if (recorder != null) {
            Tracing.install(recorder, net, places, workers);
        }
        ProcessCounters counters = host.counters();
        monitoring = counters == null ? null : new Monitoring(this, counters);
        pausing.listen();
        checkpointing.listen();
    }

    /** Must come before any worker's first step. */
    public void addInitialTokens() throws Exception {
        addInitialTokens(_ -> {});
    }

    /** The same, with those that {@code more} adds. */
    public void addInitialTokens(Consumer<Rank> more) throws Exception {
        net.addInitialTokens();
        startWith(more);
    }

    /** In place of {@link #addInitialTokens}: the rank starts with what {@code state} gives it. */
    public void startWith(Consumer<Rank> state) {
        state.accept(this);
        // As after a firing, a flag that the code has left set must not reach other code.
        boolean _ = Thread.interrupted();
        flow.limits.watch();
        if (recorder != null) {
            recorder.initial(places);
            if (inCollective != null) {
                Objects.requireNonNull(inCollective.notes).underWay(inCollective.claimed);
            }
        }
        if (monitoring != null) {
            monitoring.begin();
        }
    }

    /** Lets the rank reuse and hand over the arrays that its code lets go of. No token may be added from outside afterwards. */
    public void reuseArrays() {
        Set<String> owning = Set.copyOf(program.description().owningPlaces());
        for (Place<?> place : places) {
            if (owning.contains(place.name())) {
                place.ownLaterTokens();
            }
        }
    }

    /** Must come before the initial tokens. */
    public void copyPreviewedTo(TokenLog log) {
        places.stream()
                .filter(place -> program.description().previews().contains(place.name()))
                .forEach(log::follow);
    }

    /** Takes the rank's steps out of its workers' hands. None of them may be running code. */
    public ManualStepper stepByHand() {
        return pausing.takeOver(true);
    }

    /** Whether a tool has asked the rank to pause. */
    public boolean isHeld() {
        return pausing.isHeld();
    }

    public int rank() {
        return position.rank();
    }

    public List<Worker> workers() {
        return workers;
    }

    public boolean isOver() {
        return over;
    }

    /** Makes the workers return after their present step. */
    public void abandon() {
        over = true;
        workers.getFirst().called = true;
        doorbell.ringForAll(workers.size());
    }

    /** After a failure: shuts the remaining workers out of the transport for good, if they let go within a second. */
    public boolean seizeTransport() throws InterruptedException {
        return lock.seize();
    }

    /** Once the run is over, on rank 0: its deadlock and its broken final invariants. */
    public Optional<EndReport> findings() {
        return checkpointing.hasStopped() ? Optional.empty() : termination.findings();
    }

    /** Has rank 0 look whether the run is at rest; if patient, not more often than is cheap. */
    public void suspectRest(boolean patient) {
        lock.lock();
        try {
            if (running == 0 && !termination.hasBegun() && pausing.stepper == null && !checkpointing.isDue()) {
                restCheck.rest().suspect(patient);
            }
        } finally {
            lock.unlock();
        }
    }

    /** Has the first worker look up from a row of firings if the run is over, paused or to be saved, and else not. */
    synchronized void callIfWanted() {
        workers.getFirst().called = over || isHeld() || checkpointing.isDue();
    }

    /** Whether its only worker is in a collective, and so can start nothing. */
    boolean isTiedUp() {
        return inCollective != null && workers.size() == 1;
    }

    boolean isRunningCode() {
        return running > 0;
    }

    Context context() {
        return position;
    }

    Doorbell doorbell() {
        return doorbell;
    }

    boolean hasDevices() {
        return pool != null;
    }

    boolean isCrowded() {
        return crowded;
    }

    /** Gives the index of the transition that the worker has started, {@link #WORKED} or {@link #IDLE}. */
    int receiveAndStart(Worker worker) throws Exception {
        lock.lock();
        try {
            if (pausing.isDue()) {
                return pausing.obey() ? WORKED : IDLE;
            }
            boolean received = !alone && inbox.receive(worker);
            int started;
            if (termination.hasBegun()) {
                started = termination.advance(worker);
            } else if (checkpointing.isDue()) {
                worker.doing = -1;
                started = checkpointing.advance() ? WORKED : IDLE;
            } else {
                if (flow.isDue() && flow.consider(worker)) {
                    doorbell.ring();
                }
                started = worker.waiting ? IDLE : start(worker);
                received |= started == IDLE && running == 0 && restCheck.idle();
            }
            return started == IDLE && received ? WORKED : started;
        } finally {
            lock.unlock();
        }
    }

    private int start(Worker worker) throws Exception {
        worker.looks++;
        int started = flow.holds.any()
                ? flow.holds.startAnother(agenda, worker)
                : alone && worker.atOnce ? agenda.fireOn(worker) : agenda.start(worker);
        if (started == Agenda.NONE) {
            worker.doing = -1;
            return IDLE;
        }
        return started(worker, started);
    }

    /** The worker has taken a transition's tokens, and may have gone further. */
    int started(Worker worker, int started) {
        if (worker.stage == Attempt.FINISHED) {
            flow.limits.finished(started);
            return WORKED;
        }
        claim(worker, started);
        running++;
        if (workers.size() > 1 && agenda.concernsOthers(worker)) {
            doorbell.ring();
        }
        return started;
    }

    void claim(Worker worker, int started) {
        worker.busy = true;
        if (anyExclusive && agenda.transitions[started].isExclusive()) {
            agenda.claim(started);
            worker.claimed = started;
            if (agenda.transitions[started].isCollective()) {
                inCollective = worker;
            }
        }
    }

    /** A collective's code has run. */
    void arrive(Worker worker) {
        worker.waiting = true;
        if (recorder != null) {
            recorder.arrived(worker.claimed);
        }
        collective.arrive(worker.claimed, worker.firing(worker.claimed));
        advanceCollective();
    }

    void bodyDone(Worker worker) {
        lock.lock();
        try {
            running--;
            if (termination.hasQuit()) {
                return;
            }
            if (worker == inCollective) {
                arrive(worker);
            } else {
                finish(worker, worker.doing);
            }
        } finally {
            lock.unlock();
        }
    }

    void finish(Worker worker, int transition) {
        worker.finish(transition);
        flow.limits.finished(transition);
        worker.busy = false;
        if (worker.claimed >= 0) {
            agenda.unclaim(worker.claimed);
            worker.claimed = -1;
        }
        if (pool != null && agenda.concernsOthers(worker)) {
            doorbell.ring();
        }
        if (worker.quits && pausing.stepper == null) {
            termination.quit();
        }
    }

    void advanceCollective() {
        Worker worker = inCollective;
        if (worker != null && worker.waiting && collective.isReady() && pausing.stepper == null) {
            finishCollective(worker);
            wakeOtherWorkers();
        }
    }

    void wakeOtherWorkers() {
        if (workers.size() > 1) {
            doorbell.ring();
        }
    }

    void finishCollective(Worker worker) {
        collective.conclude();
        inCollective = null;
        worker.waiting = false;
        if (!termination.hasQuit()) {
            finish(worker, worker.claimed);
        }
        inbox.dispatchEarly();
    }

    void emit(int target, Message packet, boolean quitting) {
        if (target == messenger.rank) {
            inbox.append(target, packet.detached(messenger.spares()));
        } else if (!quitting) {
            flow.sent(target, packet);
            messenger.sendTokens(target, packet);
            if (pausing.stepper != null) {
                pausing.stepper.sent(Messenger.countOf(packet));
            }
        }
    }

    DeadlockReport state() {
        return DeadlockReport.of(
                program,
                places,
                workers.getFirst().firings(),
                collective.meeting().map(Meeting::signature).orElse(""));
    }
}
