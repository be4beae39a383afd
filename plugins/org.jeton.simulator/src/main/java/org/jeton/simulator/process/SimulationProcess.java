package org.jeton.simulator.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jeton.runtime.checkpoint.Checkpoint;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.control.ControlServer;
import org.jeton.runtime.control.RankProvider;
import org.jeton.runtime.control.SteppedRank;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.counting.RateLimit;
import org.jeton.runtime.counting.TokenLog;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.engine.Journaling;
import org.jeton.runtime.engine.ManualStepper;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankHost;
import org.jeton.runtime.engine.RankSnapshot;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.ValueCodec;
import org.jeton.runtime.local.LineStream;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.local.RankThread;
import org.jeton.runtime.local.StandardStreams;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.FinalInvariant;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.ProgramFiles;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.replay.RankJournals;
import org.jeton.runtime.replay.Repetition;
import org.jeton.runtime.rewrite.ClassRewriter;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.transport.MemoryTransport;
import org.jeton.runtime.transport.Transport;
import org.jeton.sandbox.Confinement;
import org.jeton.sandbox.FileOverlay;
import org.jspecify.annotations.Nullable;

/** The process of a simulation: all ranks on one thread, which take the steps that a tool chooses. */
public final class SimulationProcess implements RankProvider, RankHost, Terminal {
    /** The kind of the tool's first frame, which holds the {@link Orders}. */
    public static final int ORDERS = 8;

    /** What to simulate; {@code checkpoint} is empty for the initial tokens. */
    public record Orders(ProgramFiles program, NetSettings settings, String checkpoint) {}

    private final Link link;
    private final ProgramFiles files;
    private final NetSettings settings;
    private final List<ManualStepper> ranks = new ArrayList<>();
    private final Map<String, Predicate<ObserverRegistry.Everywhere>> invariants = new HashMap<>();
    private final Map<Integer, List<DeviceWorker>> devices = new HashMap<>();
    private final LineStream out;
    private final LineStream err;
    private final Repetition repetition;
    private final String checkpoint;
    private final Snapshots snapshots = new Snapshots();
    private final SavedShape layout;
    private Control.Labelling labelling = Control.Labelling.NONE;
    private Program program;

    /** The parameters' values from the first beginning on, so that no default is evaluated again. */
    private @Nullable Map<String, Object> arguments;

    private RateLimit rateLimit = RateLimit.forTokens();
    private @Nullable TokenLog previewed;
    private @Nullable FileOverlay overlay;
    private boolean anew;
    private boolean used;
    private volatile boolean muted;

    private SimulationProcess(Link link, Orders orders) throws IOException {
        this.link = link;
        files = orders.program();
        settings = orders.settings();
        checkpoint = orders.checkpoint();
        program = load();
        layout = SavedShape.of(program);
        repetition = new Repetition(name -> !program.hasClass(name));
        out = new LineStream(this, null, ranksInProcess() == 1, repetition.printing());
        err = new LineStream(this, new StackTraces(program), ranksInProcess() == 1, repetition.printing());
    }

    /** Takes the tool's host and port and, unless the net may have its effects, the scratch folder for its files. */
    public static void main(String[] words) throws IOException {
        Link link = Link.connect(
                words[0],
                Integer.parseInt(words[1]),
                Objects.requireNonNull(System.getenv(Link.SECRET_VARIABLE)),
                "simulation");

        SimulationProcess simulation = new SimulationProcess(link, link.read().as(Orders.class));
        ExecutorService thread =
                Executors.newSingleThreadExecutor(task -> new RankThread(0, simulation.program.loader(), task));
        ControlServer server = new ControlServer(link, simulation, thread);
        if (words.length > 2) {
            simulation.overlay = Confinement.begin(
                    Path.of(words[2]),
                    note -> link.offer(Control.ERR, note.getBytes(StandardCharsets.UTF_8)),
                    refusal -> {
                        server.fail(refusal);
                        Runtime.getRuntime().halt(Outcome.FAILED);
                    });
        }

        // A terminal sends Ctrl-C here too, but it is for the tool to say what stops.
        Interrupts.onControlC(() -> {});
        System.setIn(StandardStreams.noInput());
        System.setOut(StandardStreams.output(simulation.out));
        System.setErr(StandardStreams.output(simulation.err));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.failWhereItIs("the code called System.exit, or a signal came; a net ends by quit");
            Runtime.getRuntime().halt(Outcome.FAILED);
        }));
        server.serve();
        Runtime.getRuntime().halt(Outcome.DONE);
    }

    private Program load() throws IOException {
        return ClassRewriter.load(files.classPath(), files.shownName(), _ -> {});
    }

    @Override
    public Control.Subject subject() {
        Description net = program.description();
        return new Control.Subject(
                net.name(),
                net.fileName(),
                net.text(),
                net.used(),
                ranksInProcess(),
                settings.workers(),
                net.outline(),
                false);
    }

    /** Loads the net anew, so that nothing remains of its constants or its files. */
    @Override
    public List<SteppedRank> ranks() throws Exception {
        return ranks(List.of());
    }

    @Override
    public void keep(long step) {
        // A snapshot lacks files, the static fields of libraries, and the tokens that a preview or a label has seen.
        if (overlay != null
                && overlay.isUntouched()
                && files.classPath().size() == 1
                && labelling == Control.Labelling.NONE
                && program.description().previews().isEmpty()) {
            snapshots.consider(step, ranks, layout);
        }
    }

    @Override
    public long lastKept(long step) {
        Map.Entry<Long, List<Snapshots.OfRank>> kept = snapshots.upTo(step);
        return kept == null ? 0 : kept.getKey();
    }

    @Override
    public void forgetAfter(long step) {
        snapshots.forgetAfter(step);
    }

    @Override
    public List<SteppedRank> ranksAt(long step) throws Exception {
        return ranks(Objects.requireNonNull(snapshots.upTo(step)).getValue());
    }

    private List<SteppedRank> ranks(List<Snapshots.OfRank> kept) throws Exception {
        ranks.clear();
        invariants.clear();
        if (used) {
            program.close();
            program = load();
        }
        used = true;
        if (overlay != null) {
            overlay.clear();
        }
        Thread.currentThread().setContextClassLoader(program.loader());
        rateLimit = RateLimit.forTokens();
        TokenLog log = new TokenLog(program.types(), rateLimit);
        previewed = log;
        anew = true;
        List<RankJournals> allJournals = IntStream.range(0, ranksInProcess())
                .mapToObj(repetition::journals)
                .toList();
        List<Program> programs = new ArrayList<>();
        Program.ByRank setUp = number -> {
            enter(number);
            allJournals.get(number).enterSetUp();
            if (number == programs.size()) {
                programs.add(
                        number == 0
                                ? initialised()
                                : program.forAnotherRank(Thread.currentThread()::setContextClassLoader));
            }
            Thread.currentThread().setContextClassLoader(programs.get(number).loader());
            return programs.get(number);
        };
        List<Grouping> groupings = List.of();
        for (Transport transport : MemoryTransport.connect(ranksInProcess())) {
            RankJournals journals = allJournals.get(transport.rank());
            repetition.beginSetUp(transport.rank());
            if (transport.rank() == 0) {
                groupings = program.formGroups(ranksInProcess(), settings.workers(), setUp);
            }
            Program own = setUp.enter(transport.rank());
            Rank rank = new Rank(own, groupings, transport, settings.workers(), this);
            Journaling.install(rank, journals);
            rank.copyPreviewedTo(log);
            if (checkpoint.isEmpty()) {
                rank.addInitialTokens();
            } else if (kept.isEmpty()) {
                rank.startWith(_ -> new Checkpoint(Path.of(checkpoint)).restore(rank, own));
            }
            if (!kept.isEmpty()) {
                new RankSnapshot(rank, layout)
                        .restore(kept.get(transport.rank()).open(), false);
            }
            journals.endSetUp();
            repetition.endSetUp(transport.rank());
            ranks.add(rank.stepByHand());
            if (!kept.isEmpty()) {
                ranks.getLast().goOnFrom(kept.get(transport.rank()).position());
            }
        }
        enter(0);
        return List.copyOf(ranks);
    }

    private Program initialised() throws ReflectiveOperationException {
        Map<String, Object> given =
                new HashMap<>(arguments == null ? settings.arguments(program.description()) : arguments);
        if (labelling != Control.Labelling.NONE) {
            given.put(Arguments.TRACED, true);
        }
        program.initialise(given);
        arguments = program.parameterArguments();
        return program;
    }

    @Override
    public Repetition repetition() {
        return repetition;
    }

    @Override
    public void label(Control.Labelling labels) {
        labelling = labels;
    }

    @Override
    public void conclude() {
        JournalScript readings = repetition.conclude();
        if (!readings.steps().isEmpty() || !readings.initialisers().isEmpty()) {
            link.offer(Control.READINGS, ValueCodec.bytesOf(readings));
        }
    }

    @Override
    public Control.Arrivals arrivals() {
        TokenLog log = Objects.requireNonNull(previewed);
        Control.Arrivals arrivals = new Control.Arrivals(anew, log.drain(), log.skipped());
        anew = false;
        rateLimit.renew();
        return arrivals;
    }

    @Override
    public boolean holds(String invariant) {
        if (invariants.isEmpty()) {
            ranks.getFirst().declareLabels(new ObserverRegistry() {
                @Override
                public void invariant(String name, Predicate<Everywhere> holds) {
                    invariants.put(name, holds);
                }
            });
        }
        return Objects.requireNonNull(invariants.get(invariant), invariant).test(this::everywhere);
    }

    @SuppressWarnings("unchecked") // Every rank's place of that index holds the same type.
    private <T> List<T> everywhere(Place<T> place) {
        List<Object> tokens = new ArrayList<>();
        int index = place.index();
        ranks.forEach(rank -> tokens.addAll(rank.asSeenBy(ranks.getFirst(), index, rank.tokensIn(index))));
        ranks.forEach(rank -> tokens.addAll(rank.asSeenBy(ranks.getFirst(), index, rank.tokensBoundFor(index))));
        return (List<T>) tokens;
    }

    @Override
    public List<String> brokenFinalInvariants() {
        return ranks.getFirst().finalInvariants().stream()
                .filter(invariant -> !invariant.holdsIn(this::everywhere))
                .map(FinalInvariant::name)
                .toList();
    }

    @Override
    public List<String> computedDefaults() throws ReflectiveOperationException {
        Map<String, String> values = program.parameterValues();
        return program.varyingParameters(settings.parameters().keySet()).stream()
                .filter(parameter -> values.containsKey(parameter.name()))
                .map(parameter -> parameter.name() + "=" + values.get(parameter.name()))
                .toList();
    }

    @Override
    public void mute(boolean mute) {
        if (mute != muted) {
            flush();
            muted = mute;
        }
    }

    @Override
    public void flush() {
        out.finish();
        err.finish();
    }

    @Override
    public void enter(int rank) {
        RankThread thread = RankThread.current();
        if (thread.rank() != rank) {
            thread.serve(rank, null);
        }
        if (rank < ranks.size()) {
            thread.setContextClassLoader(ranks.get(rank).loader());
            ranks.get(rank).enterBetweenSteps();
        }
    }

    @Override
    public String explain(String who, Throwable failure) {
        return new StackTraces(program).report(who, failure);
    }

    @Override
    public void write(boolean error, byte[] bytes, int offset, int length) {
        if (!muted) {
            link.offer(error ? Control.ERR : Control.OUT, Arrays.copyOfRange(bytes, offset, offset + length));
        }
    }

    @Override
    public int ranksInProcess() {
        return settings.ranks();
    }

    @Override
    public int ranksOnMachine() {
        return ranksInProcess();
    }

    @Override
    public List<DeviceWorker> devices(int rank) {

        return devices.computeIfAbsent(
                rank, _ -> RankDevices.open(program, settings.devices(), rank, ranksInProcess(), false));
    }

    @Override
    public void beforeSend() {}

    @Override
    public @Nullable StepRecorder recorder(int rank) {
        Outline outline = program.description().outline();
        return switch (labelling) {
            case NONE -> null;
            case DECLARED -> StepRecorder.forLabels(rank, outline, repetition.labels());
            case ALL_PLACES -> StepRecorder.forLabels(rank, outline.withAllTraced(), repetition.labels());
        };
    }

    @Override
    public @Nullable ProcessCounters counters() {
        return null;
    }

    @Override
    public @Nullable PauseControl pauseControl(int rank) {
        return null;
    }
}
