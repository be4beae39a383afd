package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jeton.generator.ProgramCache;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.link.CallException;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.monitoring.feed.PreviewSetup;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.sandbox.ScratchFolders;
import org.jspecify.annotations.Nullable;

/** The process that a session controls. A simulation's is started anew whenever it is needed and gone. */
final class ControlledProcess implements AutoCloseable {
    /** How long code gets to finish its step, and then to say where it hangs. */
    private static final long GRACE_MILLIS = 700;

    /** One call of the control protocol. */
    interface Question<T> {
        T put(Control control) throws Exception;
    }

    private record Source(SimulationSetup setup, Compilation compilation, Path scratch, Terminal output) {}

    private volatile @Nullable Source source;
    private final BlockingQueue<JournalScript> readings = new LinkedBlockingQueue<>();
    private List<String> conditions = List.of();
    private List<String> computedDefaults = List.of();
    private volatile @Nullable ControlConnection connection;
    private volatile CompletableFuture<Boolean> call = CompletableFuture.completedFuture(true);
    private volatile boolean stopping;
    private volatile boolean closed;

    private ControlledProcess(@Nullable Source source, @Nullable ControlConnection connection) {
        this.source = source;
        this.connection = connection;
    }

    /** {@code lenient} drops the parameters that the net does not have, as one that was edited since may not. */
    static ControlledProcess simulated(SimulationSetup given, boolean lenient, Terminal output)
            throws IOException, InterruptedException {
        Compilation compilation = new Compilation(given, ProgramCache.home());
        Description net = compilation.with(List.of()).description();
        SimulationSetup setup;
        try {
            setup = (lenient ? given.withParametersOf(net) : given).fitted(compilation.plain());
            NetSettings settings = setup.settings(net).requireOneJvm();
            settings.arguments(net);
            RankDevices.requireWorkers(net, settings.devices());
        } catch (BadInputException e) {
            throw new SimulationException(Outcome.BAD_INPUT, "error: " + e.getMessage());
        }
        return new ControlledProcess(
                new Source(setup, compilation, ScratchFolders.next(ProgramCache.home()), output), null);
    }

    static ControlledProcess live(ControlConnection connection) {
        return new ControlledProcess(null, connection);
    }

    Optional<SimulationSetup> setup() {
        return Optional.ofNullable(source).map(Source::setup);
    }

    /** The same with the values that the net's first beginning has computed for its parameters. */
    Optional<SimulationSetup> exactSetup() {
        return setup().map(setup -> setup.withParameters(computedDefaults));
    }

    /** Follows the first beginning, so that any later process gets the same parameters. */
    void keepDefaults() {
        computedDefaults = source == null ? List.of() : ask(Control::computedDefaults);
    }

    /** What a simulation's code has read anew since the last time, also in a process that is gone. */
    List<JournalScript> takeReadings() {
        List<JournalScript> taken = new ArrayList<>();
        readings.drainTo(taken);
        return taken;
    }

    /** What paints a simulation's previews; nothing for a real run, or a net without any. */
    Optional<PreviewSetup> previewSetup() {
        return Optional.ofNullable(source)
                .map(known -> PreviewSetup.of(
                        known.compilation.plain(),
                        known.setup.withParameters(computedDefaults).parameters(),
                        known.setup.ranks(),
                        known.setup.folder()))
                .filter(previews -> !previews.places().isEmpty());
    }

    List<String> leftOut() {
        return source == null ? List.of() : source.compilation.leftOut();
    }

    boolean hasScratchFiles() {
        return source != null && Files.exists(source.scratch);
    }

    boolean isUp() {
        ControlConnection now = connection;
        return now != null && now.isOpen();
    }

    /** Has the program evaluate these conditions, and tells whether that takes a new process. */
    boolean watch(List<String> wanted) throws IOException, InterruptedException {
        if (wanted.isEmpty() || wanted.equals(conditions)) {
            return false;
        }
        if (source == null) {
            throw new SimulationException(
                    Outcome.BAD_INPUT,
                    "error: a condition cannot be evaluated in a real run; break on a transition or a place");
        }
        source.compilation.with(wanted).close();
        conditions = List.copyOf(wanted);
        disconnect();
        return true;
    }

    /** Has every later process connect to a debugger, and ends the present one unless it has. */
    void debugAt(DebuggerAddress debugger) {
        Source old = source;
        if (old != null && !debugger.equals(old.setup.debugger())) {
            source = new Source(old.setup.withDebugger(debugger), old.compilation, old.scratch, old.output);
            disconnect();
        }
    }

    /** A new command begins, to which an earlier {@link #stop} does not apply. */
    void beginCommand() {
        stopping = false;
    }

    NetState withPlainOffsets(NetState state) {
        return source == null || conditions.isEmpty() ? state : source.compilation.withPlainOffsets(state, conditions);
    }

    /** Takes steps. A failure is a result too. */
    Control.Progress advance(Question<Control.Progress> steps) {
        try {
            return stopping ? new Control.Progress(0, new long[0], Control.Stop.INTERRUPTED, "") : put(steps);
        } catch (ControlConnection.Failure e) {
            return e.progress;
        }
    }

    <T> T ask(Question<T> question) {
        try {
            return put(question);
        } catch (ControlConnection.Failure e) {
            throw new SimulationException(
                    e.progress.stop() == Control.Stop.REFUSED ? Outcome.BAD_INPUT : Outcome.FAILED,
                    e.progress.message());
        }
    }

    private <T> T put(Question<T> question) {
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        call = answered;
        try {
            return question.put(connect().control);
        } catch (CallException e) {
            throw new SimulationException(Outcome.BAD_INPUT, "error: " + e.reason());
        } catch (ControlConnection.Failure e) {
            // Whatever the code has left behind, threads included, goes with its process.
            disconnect();
            throw e;
        } catch (SimulationException e) {
            throw e;
        } catch (Exception e) {
            throw new SimulationException(Outcome.FAILED, "error: " + e);
        } finally {
            answered.complete(true);
        }
    }

    private ControlConnection connect() throws IOException, InterruptedException {
        if (source != null && !isUp() && !closed) {
            disconnect();
            connection = ControlConnection.start(
                    source.compilation.with(conditions),
                    source.setup.withParameters(computedDefaults),
                    source.scratch,
                    source.output);
            connection.sendReadingsTo(readings::add);
        }
        ControlConnection now = connection;
        if (closed || now == null) {
            disconnect();
            throw new SimulationException(Outcome.FAILED, "error: the session is closed");
        }
        return now;
    }

    void stop() {
        stopping = true;
        ControlConnection now = connection;
        CompletableFuture<Boolean> pending = call;
        if (now != null && !pending.isDone()) {
            now.signal(Control.INTERRUPT);
            Thread.ofVirtual().start(() -> {
                if (!returns(pending) && source != null) {
                    now.signal(Control.ABORT);
                }
                if (!returns(pending)) {
                    now.close();
                }
            });
        }
    }

    private static boolean returns(CompletableFuture<Boolean> pending) {
        return pending.copy()
                .completeOnTimeout(false, GRACE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    private void disconnect() {
        ControlConnection now = connection;
        if (now != null) {
            now.close();
        }
    }

    @Override
    public void close() {
        closed = true;
        disconnect();
    }
}
