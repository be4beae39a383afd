package org.jeton.runtime.local;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.state.RankStatus;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the ranks of this process are doing, and since when. Firings read no clock, so a thread looks four times a second
 * whether each worker has got on.
 */
public final class StallWatch implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(250);

    /** For a token's {@code toString}, which may need a lock that the firing holds. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    /** A count of progress, and when it was first seen. */
    private static final class Standstill {
        final long progress;
        final long since = System.nanoTime();

        @Nullable
        Future<List<String>> tokens;

        Standstill(long progress) {
            this.progress = progress;
        }

        long age() {
            return System.nanoTime() - since;
        }
    }

    private final StackTraces stackTraces;
    private final Map<Integer, RankProbe> probes = new TreeMap<>();
    private final List<RankThread> threads = new ArrayList<>();

    /** By rank's probe, and by worker. */
    private final Map<Object, Standstill> standstills = new HashMap<>();

    private final Thread ticker =
            Thread.ofPlatform().daemon().name("stall-watch").unstarted(this::tick);

    StallWatch(Program program) {
        stackTraces = new StackTraces(program);
    }

    synchronized void add(Rank rank) {
        probes.put(rank.rank(), new RankProbe(rank));
    }

    synchronized void add(RankThread thread) {
        threads.add(thread);
    }

    StallWatch start() {
        ticker.start();
        return this;
    }

    private void tick() {
        try {
            while (true) {
                Thread.sleep(TICK);
                look();
            }
        } catch (InterruptedException | OutOfMemoryError _) {
            // A rank that runs out of memory reports that itself.
            return;
        }
    }

    private synchronized void look() {
        for (RankProbe probe : probes.values()) {
            note(probe.rank(), probe.changes());
            for (Worker worker : probe.rank().workers()) {
                note(worker, probe.progressOf(worker));
            }
        }
    }

    private Standstill note(Object who, long progress) {
        Standstill known = standstills.get(who);
        if (known == null || known.progress != progress) {
            known = new Standstill(progress);
            standstills.put(who, known);
        }
        return known;
    }

    /** Of the ranks that stand still, or have a firing that does. The others are getting on. */
    public synchronized RankStatus.OfProcess status() {
        List<Future<List<String>>> begun = new ArrayList<>();
        RankStatus.OfProcess status = describe(begun);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (Future<List<String>> reading : begun) {
            try {
                reading.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            } catch (ExecutionException | TimeoutException _) {
                // Its firing is shown without tokens, until they come.
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                return status;
            }
        }
        return begun.isEmpty() ? status : describe(begun);
    }

    /** Adds to a list the readings of tokens that it starts. */
    private RankStatus.OfProcess describe(List<Future<List<String>>> begun) {
        Map<Worker, RankThread> serving = new HashMap<>();
        threads.forEach(
                thread -> Optional.ofNullable(thread.worker()).ifPresent(worker -> serving.put(worker, thread)));
        List<RankStatus> all = new ArrayList<>();
        for (RankProbe probe : probes.values()) {
            List<Worker> workers = probe.rank().workers();
            List<RankStatus.Unfinished> firings = new ArrayList<>();
            for (int number = 0; number < workers.size(); number++) {
                RankThread thread = serving.get(workers.get(number));
                if (thread != null) {
                    unfinished(probe, number, thread, begun).ifPresent(firings::add);
                }
            }
            boolean waits = firings.size() < workers.size()
                    && note(probe.rank(), probe.changes()).age() >= TICK.toNanos();
            if (waits || !firings.isEmpty()) {
                all.add(new RankStatus(probe.rank().rank(), firings, waits ? probe.waiting() : ""));
            }
        }
        return new RankStatus.OfProcess(all);
    }

    private Optional<RankStatus.Unfinished> unfinished(
            RankProbe probe, int number, RankThread thread, List<Future<List<String>>> begun) {
        Worker worker = probe.rank().workers().get(number);
        Standstill still = note(worker, probe.progressOf(worker));
        int transition = probe.transitionOf(worker);
        if (transition < 0 || still.age() < TICK.toNanos()) {
            return Optional.empty();
        }
        StackTraceElement[] stack = thread.getStackTrace();
        List<String> lines = stackTraces.lines(stack);
        // It may be waiting for the rank's lock, or for the answer of a tool.
        if (Stream.of(stack)
                .noneMatch(frame ->
                        frame.getClassName().equals(probe.firingClasses().get(transition)))) {
            return Optional.empty();
        }
        if (still.tokens == null) {
            boolean hasTokens =
                    Stream.of(stack).noneMatch(frame -> frame.getMethodName().matches("matchInputs|appendOutputs"));
            FutureTask<List<String>> reading =
                    new FutureTask<>(() -> hasTokens ? probe.variablesOf(worker, transition) : List.of());
            Thread.ofPlatform().daemon().name("token-texts").start(reading);
            still.tokens = reading;
            begun.add(reading);
        }
        List<String> tokens = still.tokens.state() == Future.State.SUCCESS
                ? still.tokens.resultNow()
                : List.of("tokens that cannot be shown now");
        return Optional.of(new RankStatus.Unfinished(number, probe.nameOf(transition), still.age(), tokens, lines));
    }

    @Override
    public void close() {
        ticker.interrupt();
    }
}
