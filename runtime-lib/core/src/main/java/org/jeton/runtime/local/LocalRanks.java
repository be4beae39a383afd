package org.jeton.runtime.local;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.checkpoint.RunCheckpoints;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.engine.CheckpointStore;
import org.jeton.runtime.engine.EndReport;
import org.jeton.runtime.engine.Journaling;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankHost;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.engine.SingleThreadDriver;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.options.CheckpointOptions;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.replay.Printing;
import org.jeton.runtime.replay.RankJournals;
import org.jeton.runtime.replay.TracedJournals;
import org.jeton.runtime.rewrite.ClassRewriter;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.terminal.ExitWatch;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.ProcessTerminal;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.transport.MpiTransport;
import org.jeton.runtime.transport.Transport;
import org.jeton.runtime.transport.TransportException;
import org.jspecify.annotations.Nullable;

/** Runs the ranks that live in this JVM: all of a run's, or one. */
public final class LocalRanks implements RankHost {
    private final Program program;
    private final List<Transport> transports;
    private final int ranksOnMachine;
    private final NetSettings settings;
    private final Map<String, Object> arguments;
    private final Terminal terminal;
    private final ProcessWatch watch;
    private final StallWatch stalls;
    private final @Nullable Printing printing;
    private final LineStream out;
    private final LineStream err;
    private final List<Rank> ranks = Collections.synchronizedList(new ArrayList<>());
    private final Map<Integer, RankJournals> journalsByRank = new ConcurrentHashMap<>();
    private final AtomicInteger threads = new AtomicInteger();
    private final AtomicLong grantedToPlaces = new AtomicLong();
    private final AtomicBoolean failed = new AtomicBoolean();
    private final CountDownLatch ended = new CountDownLatch(1);
    private @Nullable RunCheckpoints checkpoints;
    private Consumer<Rank> afterTokens = _ -> {};
    private final Map<Integer, Program> programsByRank = new ConcurrentHashMap<>();
    private List<Grouping> groupings = List.of();
    private volatile Outcome outcome = Outcome.SUCCESS;

    /** Given up when a rank fails, so that running out of memory can still be reported. */
    private volatile byte[] reserve = new byte[1 << 20];

    public LocalRanks(
            Program program,
            NetSettings settings,
            List<Transport> transports,
            int ranksOnMachine,
            Terminal terminal,
            ProcessWatch watch) {
        this.watch = watch;
        StepRecorder recorder = watch.recorder(transports.getFirst().rank());
        this.program = recorder == null ? program : ClassRewriter.reload(program, recorder::resource);
        stalls = new StallWatch(program);
        watch.begin(stalls);
        this.transports = transports;
        this.ranksOnMachine = ranksOnMachine;
        this.settings = settings;
        arguments = settings.arguments(program.description());
        this.terminal = terminal;
        printing = recorder == null ? null : new Printing();
        boolean onlyRank = transports.getFirst().size() == 1;
        out = new LineStream(terminal, null, onlyRank, printing);
        err = new LineStream(terminal, new StackTraces(program), onlyRank, printing);
    }

    /**
     * As {@link #run(SingleThreadDriver, Consumer)}, with checkpoints if the options ask for them.
     *
     * @param requests is given what asks for one, and is told whether that is the last
     */
    public Outcome run(
            @Nullable SingleThreadDriver driver,
            Consumer<Outcome> lastWords,
            CheckpointOptions options,
            Consumer<Consumer<Boolean>> requests)
            throws IOException, InterruptedException {
        if (!options.isOn()) {
            return run(driver, lastWords);
        }
        NetSettings actual = new NetSettings(
                transports.getFirst().size(), settings.workers(), settings.parameters(), settings.devices());
        try (RunCheckpoints opened = new RunCheckpoints(options, program, actual, terminal)) {
            checkpoints = opened;
            requests.accept(opened::ask);
            return opened.conclude(run(driver, lastWords));
        }
    }

    /**
     * Runs to the end, or to the first failure.
     *
     * @param driver null for a thread for each worker
     * @param lastWords takes the outcome if the JVM is made to exit before that
     */
    public Outcome run(@Nullable SingleThreadDriver driver, Consumer<Outcome> lastWords) throws InterruptedException {
        InitialData data = new InitialData(transports.size(), driver != null);
        afterTokens = _ -> data.made();
        PrintStream oldOut = System.out;
        PrintStream oldErr = System.err;
        InputStream oldIn = System.in;
        System.setOut(StandardStreams.output(out));
        System.setErr(StandardStreams.output(err));
        System.setIn(
                transports.getFirst().rank() == 0
                        ? StandardStreams.inputForRankZero(oldIn)
                        : StandardStreams.noInput());
        try (ExitWatch _ = new ExitWatch(() -> exiting(lastWords));
                StallWatch _ = stalls.start()) {
            return runBare(driver);
        } finally {
            finishLines();
            System.setIn(oldIn);
            // After a failure other ranks may still be printing.
            if (!failed.get()) {
                System.setOut(oldOut);
                System.setErr(oldErr);
            }
        }
    }

    /** The same inside an application, whose output and whose exit are its own. {@code prepare} may add to each rank's initial tokens. */
    public Outcome runEmbedded(@Nullable SingleThreadDriver driver, Consumer<Rank> prepare)
            throws InterruptedException {
        afterTokens = prepare;
        try {
            return runBare(driver);
        } catch (InterruptedException e) {
            failed.set(true);
            ranks.forEach(Rank::abandon);
            throw e;
        }
    }

    private Outcome runBare(@Nullable SingleThreadDriver driver) throws InterruptedException {
        spawn(transports.getFirst().rank(), () -> {
            Map<String, Object> given = new HashMap<>(arguments);
            if (enterSetUp(transports.getFirst().rank()) != null) {
                given.put(Arguments.TRACED, true);
            }
            if (counters() != null) {
                given.put(Arguments.MONITORED, true);
            }
            SetUpExchange others = new SetUpExchange(program, transports.getFirst());
            boolean allHere = transports.size() == transports.getFirst().size();
            if (checkpoints != null && !open(checkpoints, others, allHere)) {
                return;
            }
            if (allHere) {
                program.initialise(given);
            } else {
                others.initialise(given);
            }
            watch.noteParameters(transports.getFirst().rank(), program);
            if (!program.description().groups().isEmpty()) {
                groupings = allHere
                        ? program.formGroups(transports.size(), settings.workers(), this::enter)
                        : others.formGroups(settings.workers());
            }
            if (driver != null) {
                driveInTurn(driver);
            } else {
                transports.forEach(transport -> spawn(transport.rank(), () -> runRank(transport)));
            }
        });
        ended.await();
        StepRecorder recorder = recorder(transports.getFirst().rank());
        if (recorder != null && printing != null) {
            recorder.printed(printing.total());
        }
        return outcome;
    }

    /** Tells whether the run can begin. What is wrong with the folder is no failure of a rank. */
    private boolean open(RunCheckpoints store, SetUpExchange others, boolean allHere) {
        int first = transports.getFirst().rank();
        try {
            store.open(
                    first == 0,
                    answer -> allHere
                            ? IntStream.range(0, transports.size())
                                    .parallel()
                                    .map(answer)
                                    .toArray()
                            : others.allValues(answer.applyAsInt(first)));
            return true;
        } catch (BadInputException e) {
            outcome = new Outcome(Outcome.BAD_INPUT, "error: " + e.getMessage() + "\n");
            return false;
        }
    }

    /** After a failure: whether the caller now has the transports to itself. */
    public boolean seizeTransports() throws InterruptedException {
        for (Rank rank : List.copyOf(ranks)) {
            if (!rank.seizeTransport()) {
                return false;
            }
        }
        return true;
    }

    private interface Task {
        void run() throws Exception;
    }

    private void spawn(int rank, Task task) {
        threads.incrementAndGet();
        RankThread thread = new RankThread(rank, program.loader(), () -> {
            try {
                task.run();
            } catch (Throwable e) {
                fail(e);
            }
            if (threads.decrementAndGet() == 0) {
                ended.countDown();
            }
        });
        stalls.add(thread);
        thread.start();
    }

    /** Has the calling thread set up a rank, and gives that rank's program. */
    private Program enter(int rank) throws ReflectiveOperationException {
        RankThread thread = RankThread.current();
        thread.serve(rank, null);
        enterSetUp(rank);
        Program own = rank == transports.getFirst().rank() ? program : programsByRank.get(rank);
        if (own == null) {
            own = program.forAnotherRank(thread::setContextClassLoader);
            programsByRank.put(rank, own);
        }
        thread.setContextClassLoader(own.loader());
        return own;
    }

    private Rank create(Transport transport) throws Exception {
        Program own = enter(transport.rank());
        Rank rank = new Rank(own, groupings, transport, settings.workers(), this);
        RankJournals journals = journalsByRank.get(transport.rank());
        ranks.add(rank);
        stalls.add(rank);
        watch.add(new RankProbe(rank));
        if (failed.get()) {
            rank.abandon();
        }
        if (journals != null) {
            Journaling.install(rank, journals);
        }
        RunCheckpoints store = checkpoints;
        if (store != null && store.resumes()) {
            Optional.ofNullable(recorder(rank.rank())).ifPresent(StepRecorder::resumed);
            rank.startWith(_ -> {
                store.restore(rank, own);
                afterTokens.accept(rank);
            });
        } else {
            rank.addInitialTokens(afterTokens);
        }
        if (journals != null) {
            journals.endSetUp();
        }

        rank.reuseArrays();
        return rank;
    }

    /** Null unless the run is traced. */
    private @Nullable RankJournals enterSetUp(int rank) {
        StepRecorder recorder = recorder(rank);
        if (recorder == null || printing == null) {
            return null;
        }
        RankJournals journals = journalsByRank.computeIfAbsent(rank, _ -> new TracedJournals(recorder, printing));
        journals.enterSetUp();
        return journals;
    }

    private void runRank(Transport transport) throws Exception {
        Rank rank = create(transport);
        IntStream.range(1, rank.workers().size()).forEach(number -> spawn(rank.rank(), () -> work(rank, number)));
        work(rank, 0);
        note(rank.findings());
    }

    private void work(Rank rank, int number) throws Exception {
        RankThread.current().serve(rank.rank(), rank.workers().get(number));
        watch.work(rank.rank(), number, rank.workers().get(number));
    }

    private void driveInTurn(SingleThreadDriver driver) throws Exception {
        List<Rank> all = new ArrayList<>();
        for (Transport transport : transports) {
            all.add(create(transport));
        }
        note(driver.drive(all, RankThread.current()::serve));
    }

    private void note(Optional<EndReport> findings) {
        if (!failed.get()) {
            findings.ifPresent(
                    found -> outcome = new Outcome(found.isFinding() ? Outcome.FINDING : Outcome.DONE, found.report()));
        }
    }

    private void fail(Throwable thrown) {
        if (reserve.length > 0) {
            reserve = new byte[0];
        }
        if (!journalsByRank.isEmpty()) {
            Journal.noteFailure();
        }
        if (thrown instanceof TransportException) {
            // The cause is most likely another rank's death, which its launcher is about to report.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
        }
        if (failed.getAndSet(true)) {
            return;
        }
        try {
            outcome = Outcome.failure(
                    RankThread.current().describe() + ": " + thrown.getClass().getName());
            ranks.forEach(Rank::abandon);
            outcome = Outcome.of(program, RankThread.current().describe(), thrown);
        } finally {
            ended.countDown();
        }
    }

    private void exiting(Consumer<Outcome> lastWords) {
        ExitWatch.runUnlessBlocked(this::finishLines, Duration.ofMillis(200));
        boolean unwritable = ProcessTerminal.INSTANCE.failure().isPresent();
        for (Map.Entry<Thread, StackTraceElement[]> thread :
                Thread.getAllStackTraces().entrySet()) {
            if (!unwritable
                    && Arrays.stream(thread.getValue())
                            .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                    && frame.getMethodName().equals("exit"))) {
                RunException exit = new RunException("the code called System.exit; a net ends by quit");
                exit.setStackTrace(thread.getValue());
                lastWords.accept(Outcome.of(
                        program, thread.getKey() instanceof RankThread own ? own.describe() : someRank(), exit));
                DeletedAtExit.halt(Outcome.FAILED);
            }
        }
        lastWords.accept(
                Outcome.cutShort(() -> RankStatus.report(stalls.status().ranks())));
    }

    public StallWatch stalls() {
        return stalls;
    }

    private String someRank() {
        return transports.size() == 1 ? "rank " + transports.getFirst().rank() : "the run";
    }

    private void finishLines() {
        out.finish();
        err.finish();
    }

    @Override
    public @Nullable CheckpointStore checkpoints() {
        return checkpoints;
    }

    @Override
    public int ranksInProcess() {
        return transports.size();
    }

    @Override
    public AtomicLong grantedToPlaces() {
        return grantedToPlaces;
    }

    @Override
    public int ranksOnMachine() {
        return ranksOnMachine;
    }

    @Override
    public List<DeviceWorker> devices(int rank) {
        return RankDevices.open(
                program, settings.devices(), rank, ranksOnMachine, transports.getFirst() instanceof MpiTransport);
    }

    @Override
    public void beforeSend() {
        terminal.sync();
    }

    @Override
    public @Nullable StepRecorder recorder(int rank) {
        return watch.recorder(rank);
    }

    @Override
    public @Nullable ProcessCounters counters() {
        return watch.counters();
    }

    @Override
    public @Nullable PauseControl pauseControl(int rank) {
        return watch.pauseControl(rank);
    }
}
