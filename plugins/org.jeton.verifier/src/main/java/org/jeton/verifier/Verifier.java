package org.jeton.verifier;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.sandbox.FileOverlay;
import org.jeton.verifier.hazard.HazardException;
import org.jeton.verifier.hazard.Hazards;
import org.jeton.verifier.hazard.NondeterminismException;
import org.jeton.verifier.hazard.SharedChange;
import org.jeton.verifier.step.Moves;
import org.jeton.verifier.step.NetStructure;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.SoleHolders;
import org.jeton.verifier.step.Stepper;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;
import org.jspecify.annotations.Nullable;

/**
 * One verification. It runs the net's code in this JVM, on daemon threads of its own. The calling thread only watches the
 * limits, so it gets a verdict even from code that never returns.
 */
public final class Verifier {
    /** The most ranks. */
    public static final int MOST_RANKS = 256;

    private static final long STACK_BYTES = 128L << 20;
    private static final long WATCH_MILLIS = 20;
    private static final long GRACE_MILLIS = 1000;
    private static final int RESERVE_BYTES = 4 << 20;

    /** How far a full search looks after a reduced one, which may have followed an endless run past a near finding. */
    private static final int NEARBY_STATES = 100_000;

    /** How far a full search goes to show that the change of an object that was shared does no harm. */
    private static final int SHARING_STATES = 1_000_000;

    /**
     * What to verify.
     *
     * @param arguments the parameters' values
     * @param devices each rank's, and so as many lists as there are ranks
     */
    public record Subject(
            Program program,
            NetStructure net,
            Map<String, Object> arguments,
            int workers,
            List<List<DeviceWorker>> devices) {}

    /** How far the search is. It starts again from 0 when the reduction has learnt more about the net. */
    public record Progress(long states, int depth, @Nullable Growth growth) {}

    private record Stop(SearchEnd ending, String note) {}

    private record Attempt(SearchModel model, SearchPass pass) {}

    private final Subject subject;
    private final Limits limits;
    private final int threads;
    private final AtomicReference<@Nullable Stop> stop = new AtomicReference<>();
    private final List<Thread> ownThreads = new CopyOnWriteArrayList<>();
    private final AtomicReference<byte @Nullable []> reserve = new AtomicReference<>();
    private volatile @Nullable Attempt attempt;
    private volatile @Nullable String initialFailure;
    private @Nullable FileOverlay overlay;
    private @Nullable Consumer<Growth> suspecting;

    /** Why nothing that was found can be trusted. */
    private final AtomicReference<@Nullable Stop> voided = new AtomicReference<>();

    /** The last outdated pass that had a finding. */
    private volatile @Nullable Verdict earlier;

    public Verifier(Subject subject, Limits limits, int threads) {
        this.subject = subject;
        this.limits = limits;
        this.threads = threads;
    }

    /** Ends the search soon, with what it knows. Any thread may call. */
    public void stop() {
        end(SearchEnd.STOPPED, "");
    }

    /** Before the search: the net's files go to this overlay, so that the search can tell if it reads them back. */
    public void confineTo(FileOverlay files) {
        overlay = files;
    }

    /** Before the search: tells once, on the thread that calls {@link #run}, of a place that keeps growing without a proof. */
    public void onSuspectedGrowth(Consumer<Growth> listener) {
        suspecting = listener;
    }

    private void tellOfGrowth() {
        Growth growth = progress().growth();
        if (suspecting != null && growth != null && !growth.endless()) {
            suspecting.accept(growth);
            suspecting = null;
        }
    }

    /** Ends the search without a verdict, because the net's code has been refused an effect. Any thread may call. */
    public void refuse(RunException refusal) {
        makeVoid(SearchEnd.EFFECT, new StackTraces(subject.program()).report("the search", refusal));
    }

    private void makeVoid(SearchEnd ending, String report) {
        voided.compareAndSet(null, new Stop(ending, report));
        end(ending, report);
    }

    private void end(SearchEnd ending, String note) {
        stop.compareAndSet(null, new Stop(ending, note));
    }

    private boolean isStopped() {
        return stop.get() != null;
    }

    /** For a shutdown hook: ends the search, with a failure if it is the net's code that has called {@code System.exit}. */
    public void exiting() {
        for (Thread thread : ownThreads) {
            StackTraceElement[] frames = thread.getStackTrace();
            if (Stream.of(frames).anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"))) {
                RunException failure = new RunException("the code called System.exit; a net ends by quit");
                failure.setStackTrace(frames);
                Attempt now = attempt;
                Optional<StateExplorer> culprit = now == null
                        ? Optional.empty()
                        : now.pass.explorers.stream()
                                .filter(explorer -> explorer.stepper.isRunningOn(thread))
                                .findFirst();
                String report = new StackTraces(subject.program())
                        .report(
                                culprit.flatMap(explorer -> explorer.stepper.runningCode())
                                        .orElse("setting up"),
                                failure);
                culprit.ifPresentOrElse(
                        explorer -> explorer.fail(new SearchTally.Incident(
                                explorer.state, explorer.stepper.runningStep(), report, false)),
                        () -> initialFailure = report);
                end(SearchEnd.FINDING, "");
            }
        }
        stop();
    }

    /** Any thread may ask. */
    public Progress progress() {
        Attempt now = attempt;
        return now == null
                ? new Progress(0, 0, null)
                : new Progress(now.pass.store.size(), now.pass.depth, now.pass.growth);
    }

    /** The bytes that the heap holds, once the search is over and while this verifier still has its states. */
    public long liveBytes() {
        try {
            return new MemoryWatch(limits.bytes()).live();
        } finally {
            java.lang.ref.Reference.reachabilityFence(this);
        }
    }

    /**
     * Searches, once.
     *
     * @throws BadInputException if the net's code does, or a token cannot be copied
     */
    public Verdict run(boolean reduce) throws InterruptedException {
        reserve.set(new byte[RESERVE_BYTES]);
        ExecutorService pool = Executors.newCachedThreadPool(this::newThread);
        try {
            SearchEnd ending = await(pool.submit(() -> search(reduce, pool)));
            reserve.set(null);
            return verdict(ending);
        } finally {
            stop();
            pool.shutdown();
        }
    }

    private Thread newThread(Runnable task) {
        Thread thread = Thread.ofPlatform()
                .daemon()
                .name("verifier")
                .stackSize(STACK_BYTES)
                .unstarted(task);
        thread.setContextClassLoader(subject.program().loader());
        ownThreads.add(thread);
        return thread;
    }

    private SearchEnd await(Future<SearchEnd> search) throws InterruptedException {
        long begun = System.nanoTime();
        MemoryWatch memory = new MemoryWatch(limits.bytes());
        String tooLarge = "The limit is " + (memory.limit() >> 20) + " MiB.";
        while (true) {
            boolean lastChance = isStopped();
            try {
                return search.get(lastChance ? GRACE_MILLIS : WATCH_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException _) {
                if (lastChance) {
                    return SearchEnd.STOPPED;
                }
                tellOfGrowth();
                if (Duration.ofNanos(System.nanoTime() - begun).compareTo(limits.time()) >= 0) {
                    end(SearchEnd.TIME, "");
                } else if (memory.isExceeded()) {
                    end(SearchEnd.MEMORY, tooLarge);
                }
            } catch (ExecutionException | OutOfMemoryError e) {
                reserve.set(null);
                Throwable cause = e;
                while (cause instanceof ExecutionException) {
                    cause = cause.getCause();
                }
                switch (cause) {
                    case OutOfMemoryError _ -> end(SearchEnd.MEMORY, tooLarge);
                    case NondeterminismException problem ->
                        end(SearchEnd.NONDETERMINISM, String.valueOf(problem.getMessage()));
                    case HazardException problem ->
                        makeVoid(SearchEnd.HIDDEN_STATE, String.valueOf(problem.getMessage()));
                    case BadInputException problem -> throw problem;
                    case null, default -> throw new IllegalStateException(e);
                }
                return SearchEnd.STOPPED;
            }
        }
    }

    /** Gives {@link SearchEnd#STOPPED} if the reason is in {@link #stop}. */
    private SearchEnd search(boolean reduce, ExecutorService pool) throws Exception {
        Hazards hazards;
        try {
            hazards = new Hazards(
                    subject.program(),
                    subject.arguments(),
                    subject.net().places().stream()
                            .map(NetStructure.Place::name)
                            .toList(),
                    subject.workers() > 1 || subject.devices().stream().anyMatch(own -> !own.isEmpty()),
                    overlay);
        } catch (ExceptionInInitializerError e) {
            if (StackTraces.unwrapped(e) instanceof BadInputException refusal) {
                throw refusal;
            }
            initialFailure = new StackTraces(subject.program()).report("setting up", e);
            return SearchEnd.COMPLETE;
        }
        SearchEnd ending = explore(
                new SearchModel(subject.program(), subject.net(), subject.workers(), subject.devices(), hazards),
                reduce,
                pool);
        Attempt last = attempt;
        if (last != null
                && (ending == SearchEnd.COMPLETE
                        || earlier != null
                        || last.pass.tally().hasFinding())) {
            requireSoleHolders(last, ending == SearchEnd.COMPLETE, hazards, pool);
            hazards.conclude();
        }
        return ending;
    }

    /** The reduction takes steps that share an object for independent, so only a full search can clear them. */
    private void requireSoleHolders(Attempt last, boolean complete, Hazards hazards, ExecutorService pool)
            throws InterruptedException, ExecutionException {
        List<SharedChange> changes = hazards.sharedChanges();
        if (changes.isEmpty()) {
            return;
        }
        SearchPass full = last.pass;
        boolean whole = complete;
        if (!complete || full.tally().pruned) {
            full = new SearchPass(last.model, Math.min(limits.states(), SHARING_STATES), null, false, this::isStopped);
            Moves initial = new Stepper(last.model, new StateCursor(full.store)).initial();
            whole = full.run(initial, false, pool, threads) && !full.hasOverflowed();
            changes = hazards.sharedChanges();
        }
        SoleHolders.require(last.model, full.store, changes);
        if (!whole) {
            throw changes.getFirst().report().get();
        }
    }

    private SearchEnd explore(SearchModel model, boolean reduce, ExecutorService pool) throws Exception {
        Stepper stepper = new Stepper(model, new StateCursor(new StateStore(model.layout.count(), 0)));
        Moves initial = stepper.initial();
        initialFailure = initial.get(0).failure;
        if (initialFailure != null) {
            return SearchEnd.COMPLETE;
        }
        boolean cyclic = false;
        while (true) {
            SearchPass pass = new SearchPass(
                    model, limits.states(), reduce && !model.hasDevices() ? stepper : null, cyclic, this::isStopped);
            pass.stopsAtGrowth = !limits.pastGrowth();
            attempt = new Attempt(model, pass);
            boolean exhausted = pass.run(initial, limits.firstFinding(), pool, threads);
            boolean found = pass.tally().hasFinding();
            if (isStopped()) {
                return SearchEnd.STOPPED;
            }
            if (found && limits.firstFinding() && (!exhausted || pass.isOutdated())) {
                return SearchEnd.FINDING;
            }
            if (!pass.isOutdated()) {
                pass.findCycle();
            }
            if (pass.isOutdated()) {
                cyclic |= !pass.cycle.isEmpty();
                earlier = found
                        ? VerdictBuilder.of(model, subject.program().source(), pass, SearchEnd.STOPPED, "")
                        : earlier;
                continue;
            }
            if (pass.hasOverflowed()) {
                pass.findGrowth();
            }
            SearchEnd ending =
                    pass.hasOverflowed() ? SearchEnd.STATES : exhausted ? SearchEnd.COMPLETE : SearchEnd.UNBOUNDED;
            if (ending != SearchEnd.COMPLETE && pass.tally().pruned && !found) {
                lookNearby(model, initial, pool);
            }
            return isStopped() ? SearchEnd.STOPPED : ending;
        }
    }

    private void lookNearby(SearchModel model, Moves initial, ExecutorService pool)
            throws InterruptedException, ExecutionException {
        SearchPass full = new SearchPass(model, Math.min(limits.states(), NEARBY_STATES), null, false, this::isStopped);
        full.run(initial, true, pool, threads);
        if (full.tally().hasFinding()) {
            earlier = VerdictBuilder.of(model, subject.program().source(), full, SearchEnd.STOPPED, "");
        }
    }

    private Verdict verdict(SearchEnd reached) {
        Stop untrusted = voided.get();
        if (untrusted != null) {
            return VerdictBuilder.withoutStates(untrusted.ending(), untrusted.note(), null);
        }
        Stop why = reached == SearchEnd.STOPPED ? Objects.requireNonNull(stop.get()) : new Stop(reached, "");
        Attempt last = attempt;
        if (last == null || initialFailure != null) {
            return VerdictBuilder.withoutStates(why.ending(), why.note(), initialFailure);
        }
        String note = why.ending() != SearchEnd.TIME && why.ending() != SearchEnd.STOPPED
                ? why.note()
                : last.pass.explorers.stream()
                        .flatMap(explorer -> explorer.stepper.runningCode().stream())
                        .map(code -> "The net's code was still running: " + code + ".")
                        .findFirst()
                        .orElse("");
        Verdict verdict = VerdictBuilder.of(last.model, subject.program().source(), last.pass, why.ending(), note);
        Verdict before = earlier;
        return before != null && !verdict.isComplete() && verdict.findings().isEmpty()
                ? before.endedBy(why.ending(), note)
                : verdict;
    }
}
