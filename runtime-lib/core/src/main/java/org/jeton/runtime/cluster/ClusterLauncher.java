package org.jeton.runtime.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.SecretPort;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.ProgramFiles;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.terminal.ExitWatch;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.transport.MpjLibrary;

/**
 * The launcher of a run whose ranks are processes. Each rank connects back to it with a secret, and sends it its
 * output and result. The first rank to fail or vanish ends them all.
 */
public final class ClusterLauncher {
    /** From the launcher, in answer to a rank's hello: what to run. */
    static final int ORDERS = 1;

    static final int OUT = 2;
    static final int ERR = 3;

    /** From a rank, and back once its output so far is written. */
    static final int SYNC = 4;

    /** From a rank, its MPJ ports; and back, those of all. */
    static final int PORTS = 5;

    /** From a rank, last: its exit code and report. */
    static final int RESULT = 6;

    /** From a rank, once it can reach all others. */
    static final int READY = 7;

    /** From a rank that has had a signal, and to rank 0: save a checkpoint. Any text says that it is the last. */
    static final int SAVE = 8;

    /** To a rank, and back with its {@link RankStatus}. */
    static final int STATUS = 9;

    /** How long the ranks' answers to that are waited for.  */
    static final Duration LAST_LOOK = Duration.ofSeconds(3);

    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** Open MPI prints this at random, when the remote shell has set its process group itself and started already. */
    private static final String FALSE_ALARM = ") failed in parent with errno=Permission denied";

    private final Placement placement;
    private final Terminal terminal;

    private final Map<Integer, Link> links = new ConcurrentHashMap<>();
    private final SortedMap<Integer, String> ports = new TreeMap<>();
    private final Map<Integer, Outcome> results = new ConcurrentHashMap<>();
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private final List<Process> processes = new java.util.concurrent.CopyOnWriteArrayList<>();
    private final List<Thread> relays = new java.util.concurrent.CopyOnWriteArrayList<>();
    private final Set<Integer> ready = ConcurrentHashMap.newKeySet();
    private final Map<Integer, CompletableFuture<RankStatus.OfProcess>> statuses = new ConcurrentHashMap<>();
    private volatile boolean muted;
    private volatile boolean stopsAfterSaving;
    private boolean saveIsPending;

    private ClusterLauncher(Placement placement, Terminal terminal) {
        this.placement = placement;
        this.terminal = terminal;
    }

    /** Runs to the end. The watch gets the outcome only if a signal ends this JVM first. */
    public static Outcome run(Program program, RunOptions options, BackEnd backEnd, Allocation job, RunWatch watch)
            throws IOException {
        Placement placement =
                Placement.of(options.hostFile(), job, options.settings().ranks());
        RankOrders orders = new RankOrders(
                ProgramFiles.of(program.classPath(), program.shownName()),
                options.settings(),
                options.watching().ofRanks(),
                watch.beginForProcesses(backEnd, placement.hosts(), placement.launcherAddress()),
                options.checkpoints());
        return new ClusterLauncher(placement, watch.terminal()).run(orders, options, backEnd, job, watch::end);
    }

    private Outcome run(
            RankOrders orders, RunOptions options, BackEnd backEnd, Allocation job, Consumer<Outcome> lastWords)
            throws IOException {
        try (SecretPort port = new SecretPort(placement.launcherAddress(), 0);
                ExitWatch _ = new ExitWatch(() -> {
                    Outcome last = Outcome.cutShort(this::unfinished);
                    stop(true);
                    lastWords.accept(last);
                })) {
            try {
                port.open((who, link) -> admit(Integer.parseInt(who), link, port, orders));
                if (orders.checkpoints().isOn()) {
                    Interrupts.onCheckpointSignals(this::save);
                }
                start(new RankStarter(placement, job, port.address(), port.secret(), options), backEnd);
                CompletableFuture.delayedExecutor(START_LIMIT.toSeconds(), TimeUnit.SECONDS)
                        .execute(this::checkStarted);
                Outcome result = outcome.join();
                // A run that was told to stop must not start again.
                return result.isDeath() && stopsAfterSaving
                        ? new Outcome(result.code(), result.report() + "No last checkpoint was saved.\n")
                        : result;
            } finally {
                stop(results.size() < placement.size() || outcome.join().code() == Outcome.FAILED);
            }
        }
    }

    /** Asks the ranks what they are doing. */
    private String unfinished() {
        muted = true;
        links.forEach((rank, link) -> {
            statuses.put(
                    rank,
                    new CompletableFuture<RankStatus.OfProcess>()
                            .completeOnTimeout(
                                    new RankStatus.OfProcess(List.of()), LAST_LOOK.toMillis(), TimeUnit.MILLISECONDS));
            link.offer(STATUS, new byte[0]);
        });
        return RankStatus.report(statuses.values().stream()
                .flatMap(status -> status.join().ranks().stream())
                .toList());
    }

    private void start(RankStarter starter, BackEnd backEnd) throws IOException {
        if (backEnd == BackEnd.MPI) {
            watch(starter.startMpirun(), "mpirun", () -> links.size() == placement.size(), starter::whyMpirunFails);
            return;
        }
        MpjLibrary.require();
        for (int rank = 0; rank < placement.size() && !outcome.isDone(); rank++) {
            int started = rank;
            watch(starter.startForMpj(rank), name(rank), () -> links.containsKey(started), () -> "");
        }
    }

    /** Passes on what a process itself prints, and notices if it ends before its ranks have connected. */
    private void watch(Process process, String name, BooleanSupplier connected, Reason reason) {
        processes.add(process);
        relays.add(Thread.ofPlatform().daemon().name(name).start(() -> {
            AtomicBoolean silent = new AtomicBoolean(true);
            try (java.io.BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
                lines.lines()
                        .filter(line -> !muted && !line.contains(FALSE_ALARM))
                        .forEach(line -> {
                            silent.set(false);
                            terminal.print(true, line + "\n");
                        });
            } catch (IOException | UncheckedIOException _) {
                process.destroy();
            }
            int code = process.onExit().join().exitValue();
            if (!connected.getAsBoolean()) {
                if (silent.get() && !muted) {
                    tell(reason);
                }
                outcome.complete(new Outcome(
                        code == Outcome.BAD_INPUT ? code : Outcome.FAILED,
                        "error: " + name + " could not start (exit code " + code + ")\n"));
            }
        }));
    }

    private interface Reason {
        String find() throws IOException;
    }

    private void tell(Reason reason) {
        try {
            terminal.print(true, reason.find());
        } catch (IOException e) {
            terminal.print(true, e.getMessage() + "\n");
        }
    }

    private void checkStarted() {
        boolean allHere = links.size() == placement.size();
        IntStream.range(0, placement.size())
                .filter(rank -> allHere ? !ready.contains(rank) : !links.containsKey(rank))
                .findFirst()
                .ifPresent(rank -> outcome.complete(Outcome.failure(
                        name(rank) + (allHere ? " has not reached all other ranks" : " has not started") + " within "
                                + START_LIMIT.toMinutes() + " minutes"
                                + (allHere
                                        ? "; can the hosts " + String.join(", ", new TreeSet<>(placement.hosts()))
                                                + " connect to each other?"
                                        : ""))));
    }

    /** Passes a signal on to rank 0, as soon as that is there. */
    private synchronized void save(boolean isLast) {
        stopsAfterSaving |= isLast;
        Link first = links.get(0);
        saveIsPending = first == null || !ready.contains(0);
        if (first != null && !saveIsPending) {
            first.offer(SAVE, new byte[stopsAfterSaving ? 1 : 0]);
        }
    }

    private synchronized void isReady(int rank) {
        ready.add(rank);
        if (saveIsPending) {
            save(false);
        }
    }

    private void admit(int rank, Link link, SecretPort port, RankOrders orders) {
        relays.add(Thread.currentThread());
        links.putIfAbsent(rank, link);
        if (links.size() == placement.size()) {
            port.close();
        }
        try (link) {
            serve(rank, link, orders);
        }
    }

    private void serve(int rank, Link link, RankOrders orders) {
        try {
            link.send(ORDERS, orders);
            if (outcome.isDone()) {
                link.hangUp();
            }
            while (true) {
                Link.Frame frame = link.read();
                switch (frame.kind()) {
                    case OUT, ERR -> terminal.write(frame.kind() == ERR, frame.bytes(), 0, frame.bytes().length);
                    case SYNC -> link.send(SYNC, "");
                    case PORTS -> sharePorts(rank, frame.text());
                    case READY -> isReady(rank);
                    case STATUS ->
                        Objects.requireNonNull(statuses.get(rank)).complete(frame.as(RankStatus.OfProcess.class));
                    case SAVE -> save(frame.bytes().length > 0);
                    default -> ended(rank, frame.as(Outcome.class));
                }
            }
        } catch (IOException _) {
            if (!results.containsKey(rank)) {
                ended(rank, Outcome.death(name(rank)));
            }
        }
    }

    private void sharePorts(int rank, String readAndWrite) throws IOException {
        synchronized (ports) {
            String host = placement.hosts().get(rank);
            String reachable =
                    Placement.isLoopback(host) ? placement.launcherAddress().getHostAddress() : host;
            ports.put(rank, reachable + "@" + readAndWrite + "@" + rank);
            if (ports.size() == placement.size()) {
                for (Link link : links.values()) {
                    link.send(PORTS, String.join(";", ports.values()));
                }
            }
        }
    }

    private void ended(int rank, Outcome reported) {
        Outcome result = reported.code() == Outcome.INTERRUPTED
                ? Outcome.failure(name(rank) + " was stopped by a signal")
                : reported;
        if (result.code() == Outcome.FAILED || result.code() == Outcome.BAD_INPUT) {
            muted = true;
            outcome.complete(result);
            return;
        }
        results.put(rank, result);
        if (results.size() == placement.size()) {
            outcome.complete(results.get(0));
        }
    }

    private String name(int rank) {
        return "rank " + rank + (placement.remote() ? " on " + placement.hosts().get(rank) : "");
    }

    /** Leaves no process behind, and waits for the last of their output. */
    private void stop(boolean abruptly) {
        List<ProcessHandle> descendants = new ArrayList<>();
        if (abruptly) {
            muted = true;
            outcome.complete(Outcome.failure("the run was stopped"));
            processes.forEach(process -> process.descendants().forEach(descendants::add));
        }
        links.values().forEach(Link::hangUp);
        if (abruptly && links.size() < placement.size()) {
            processes.forEach(process -> process.toHandle().destroy());
        }
        try {
            long deadline = System.nanoTime() + (abruptly ? GRACE : GRACE.multipliedBy(10)).toNanos();
            for (Process process : processes) {
                if (!process.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    process.destroyForcibly().waitFor();
                }
            }
            descendants.forEach(ProcessHandle::destroyForcibly);
            deadline = System.nanoTime() + GRACE.toNanos() / 2;
            for (Thread relay : relays) {
                relay.join(Duration.ofNanos(deadline - System.nanoTime()));
            }
        } catch (InterruptedException _) {
            processes.forEach(Process::destroyForcibly);
            Thread.currentThread().interrupt();
        }
    }
}
