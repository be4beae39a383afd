package org.jeton.ui.player;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.state.StateWording;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.simulator.Breakpoints;
import org.jeton.simulator.Sequence;
import org.jeton.simulator.Session;
import org.jeton.simulator.SimulationSetup;
import org.jeton.ui.AllowEffects;
import org.jeton.ui.Ui;
import org.jeton.viewer.preview.PreviewStore;
import org.jspecify.annotations.Nullable;

/** Plays a simulation, or a real run that it is attached to. */
public final class Simulator extends Player {
    /** Makes a session on the player's thread. It hands {@code stopper} an action with which another thread can cancel that. */
    interface SessionOpener {
        Session open(Terminal output, Consumer<Runnable> stopper) throws IOException, InterruptedException;
    }

    private final SessionConsole console;
    private final boolean live;
    private final SimulationDebugger debugger = new SimulationDebugger();
    private volatile @Nullable Session session;
    private volatile Runnable stopper = () -> {};
    private volatile @Nullable String source;
    private volatile boolean cancelled;
    private volatile Breakpoints breakpoints = Breakpoints.NONE;

    /** The step that the code is being executed up to, or 0. */
    private volatile long goal;

    private volatile boolean previewing;
    private volatile long unpreviewed;

    // For the player's thread alone.
    private @Nullable NetSnapshot net;

    /** Steps that did not all apply. They are kept for the next restart, until the user takes another way. */
    private @Nullable OpeningSteps unplayed;

    /** {@code live} if it is for a real run. */
    public Simulator(SessionConsole console, boolean live) {
        this.console = console;
        this.live = live;
    }

    /** Whether the Java debugger has stopped a step since this was last asked. */
    public boolean wasHalted() {
        return debugger.hasStopped();
    }

    /** The text that is simulated, with the parts that are left out. */
    public Optional<String> source() {
        return Optional.ofNullable(source);
    }

    /** Where the net's previews are painted, if it has any. */
    public Optional<PreviewStore> previewStore() {
        return Optional.ofNullable(session).flatMap(Session::previewStore);
    }

    /** Whether the previews follow the steps. Going back is then slower, since the net's code must be executed up to each step. */
    public void setPreviewing(boolean wanted) {
        if (wanted != previewing) {
            previewing = wanted;
            if (wanted) {
                submit("Reading tokens", () -> Note.NONE, _ -> {});
            }
        }
    }

    /** How many tokens were too many for the preview store. */
    public long unpreviewed() {
        return unpreviewed;
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public void setBreakpoints(Breakpoints next) {
        breakpoints = next;
        changed();
    }

    /** Starts anew at the initial state. {@code known} saves parsing the text once more, if it is of that text. */
    public void simulate(SimulationSetup setup, NetSnapshot known) {
        stop();
        command("Compiling", () -> begin(setup, known, null));
    }

    /** Simulates another text, and takes the same steps again; {@code first} serves if there is no session yet. */
    public void restart(SimulationSetup first, NetSnapshot known) {
        stop();
        command("Restarting", () -> {
            var old = session;
            if (old == null) {
                return begin(first, known, unplayed);
            }
            var was = old.setup().orElseThrow();
            var parameters = new LinkedHashMap<>(was.parameters());
            if (known.net() != null) {
                parameters
                        .keySet()
                        .retainAll(known.net().parameters().stream()
                                .map(each -> each.name().value())
                                .toList());
            }
            var setup = new SimulationSetup(
                    first.file(),
                    was.ranks(),
                    was.workers(),
                    parameters,
                    true,
                    null,
                    was.folder(),
                    was.devices(),
                    false,
                    null);
            return begin(setup, known, unplayed != null ? unplayed : OpeningSteps.of(old));
        });
    }

    /** Starts anew and takes a sequence's steps. What the sequence says of ranks, workers and parameters comes first. */
    public void play(Path file, SimulationSetup base, NetSnapshot known) {
        stop();
        command("Playing " + file.getFileName(), () -> {
            var sequence = Sequence.read(file);
            var parameters = new LinkedHashMap<>(base.parameters());
            parameters.putAll(sequence.parameters());
            var setup = new SimulationSetup(
                            base.file(),
                            sequence.ranks().orElse(base.ranks()),
                            sequence.workers().orElse(base.workers()),
                            parameters,
                            true,
                            null,
                            base.folder(),
                            base.devices(),
                            false,
                            null)
                    .withDevices(sequence.devices());
            console.link(file);
            return begin(setup, known, OpeningSteps.of(sequence, String.valueOf(file.getFileName()), debugger));
        });
    }

    /** Starts anew with the present session's net, and takes a sequence's steps. */
    public void play(Path file) {
        Optional.ofNullable(session)
                .flatMap(Session::setup)
                .ifPresent(setup -> frame().ifPresent(shown -> play(file, setup, shown.net())));
    }

    public void attach(String address) {
        command("Waiting for the program to pause", () -> {
            cancelled = false;
            adopt((output, stop) -> Session.attach(address, output, stop), null);
            return Note.of("The program is paused. Release lets it go on.");
        });
    }

    /** Executes a recording up to a step. */
    void follow(SessionOpener opener, NetSnapshot known, long step) {
        stop();
        command("Executing the recorded steps", () -> {
            cancelled = false;
            console.restart();
            var opened = adopt(opener, known);
            return executeTo(step, opened, now -> now.goTo(step));
        });
    }

    public void take(Step step) {
        command("Taking the step", () -> debugged(now -> now.take(List.of(step))));
    }

    public void fire(Step start) {
        command("Firing " + start.transition(), () -> debugged(now -> now.fire(start)));
    }

    /** Fires, and stops at the first line of the transition's code, or else at its first output. */
    public void debug(Step start) {
        command(
                "Debugging " + start.transition(),
                () -> Note.of(debugger.take(
                        sessionToStep(),
                        SimulationDebugger.bodyLines(current(), start.transition()),
                        now -> now.fire(start))));
    }

    /** Follows the history where there is more of it, and else takes any enabled step. */
    @Override
    public void forward() {
        command(
                "Taking a step",
                () -> debugged(now -> now.position() < now.length()
                        ? now.forwardTo(now.position() + 1)
                        : now.run(1, Breakpoints.NONE)));
    }

    public void resume(int branch) {
        command("Returning to the branch", () -> Note.of(sessionToStep().resume(branch)));
    }

    /** Writes the steps up to the present one; {@code done} is run on the UI thread. */
    public void save(Path file, Runnable done) {
        command("Saving " + file.getFileName(), () -> {
            var now = current();
            cancelled = false;
            Sequence.write(
                    file,
                    now.subject().ranks(),
                    now.subject().workers(),
                    now.setup().map(SimulationSetup::parameters).orElse(Map.of()),
                    now.steps(0, now.position()).map(step -> {
                        throwIfCancelled();
                        return step;
                    }));
            Ui.later(done);
            return Note.of("Saved " + StateWording.count(now.position(), "step") + " as " + file.getFileName() + ".");
        });
    }

    /** Asks for a page of a token's tree; the answer is dropped if the state is no longer that of {@code shown}. */
    public void parts(Frame shown, TokenRow.Address address, int from, Consumer<List<TokenRow>> answer) {
        submit(
                "Reading tokens",
                () -> {
                    var now = current();
                    if (now.state().equals(shown.state())) {
                        var parts = now.parts(address, from);
                        Ui.later(() -> answer.accept(parts));
                    }
                    return Note.NONE;
                },
                outcome -> {
                    if (outcome.isError()) {
                        say(outcome);
                    }
                });
    }

    @Override
    public boolean canGoBack() {
        return !live;
    }

    @Override
    public double progress() {
        var now = session;
        // With no goal of its own, a command may first have to bring the code up to the shown step.
        long steps = goal > 0 ? goal : frame().map(Frame::position).orElse(0L);
        return now == null || now.executed() >= steps ? -1 : (double) now.executed() / steps;
    }

    @Override
    public void close() {
        super.close();
        // The player's thread may be waiting for the net's code, and gets free only when that is ended.
        Optional.ofNullable(session).ifPresent(last -> Thread.startVirtualThread(last::close));
        console.remove();
    }

    @Override
    Optional<Frame> capture() {
        var now = session;
        if (now != null && previewing) {
            unpreviewed = now.fillPreviewStore();
        }
        return now == null || net == null
                ? Optional.empty()
                : Optional.of(new Frame(
                        net,
                        now.state(),
                        now.length(),
                        "",
                        StepPage.around(now.position(), now.length(), now::steps),
                        now.branches()));
    }

    @Override
    Note move(LongUnaryOperator target) throws IOException, InterruptedException {
        var now = current();
        long step = Math.clamp(target.applyAsLong(now.position()), 0, now.length());
        return executeTo(step, now, it -> it.goTo(step));
    }

    @Override
    Note advance(long steps) throws IOException, InterruptedException {
        return debugged(now -> now.run(steps, breakpoints));
    }

    @Override
    void interrupt() {
        cancelled = true;
        Thread.startVirtualThread(stopper);
    }

    @Override
    void release() {
        Optional.ofNullable(session).ifPresent(Session::close);
        debugger.close();
    }

    @Override
    void failed(String report) {
        console.print(true, report + "\n");
    }

    private Note debugged(SimulationDebugger.Stepping steps) throws IOException, InterruptedException {
        return Note.of(debugger.take(sessionToStep(), Map.of(), steps));
    }

    private Note begin(SimulationSetup setup, NetSnapshot known, @Nullable OpeningSteps steps)
            throws IOException, InterruptedException {
        cancelled = false;
        unplayed = steps;
        console.restart();
        var opened = adopt(
                (output, stop) ->
                        Session.simulate(setup.allowingEffects(AllowEffects.isOn()), System.nanoTime(), output, stop),
                known);
        opened.leftOut().forEach(line -> console.print(true, "warning: " + line + "\n"));
        var outcome =
                steps == null ? Note.NONE : executeTo(0, opened, now -> steps.playOn(now, length -> goal = length));
        if (!outcome.text().isEmpty()) {
            return outcome;
        }
        unplayed = null;
        return Note.of(String.join("\n", opened.leftOut()));
    }

    /** The old session stays until the new one is there, so that an error in an edit loses nothing. */
    private Session adopt(SessionOpener opener, @Nullable NetSnapshot known) throws IOException, InterruptedException {
        var old = session;
        try {
            var opened = opener.open(console, stop -> {
                stopper = stop;
                // A real run is connected by now, and only its session can let go of it.
                if (!live) {
                    throwIfCancelled();
                }
            });
            var text = opened.subject().text();
            // The parts that are left out are blanks in the subject's text, but belong in the picture.
            net = known != null
                            && known.net() != null
                            && known.module().isEmpty()
                            && known.used().equals(opened.subject().used())
                            && opened.setup()
                                    .filter(setup -> setup.file().text().equals(known.text()))
                                    .isPresent()
                    ? known
                    : NetSnapshot.of(
                            known != null
                                            && opened.setup()
                                                    .filter(setup ->
                                                            setup.file().text().equals(known.text()))
                                                    .isPresent()
                                    ? known.text()
                                    : text,
                            opened.subject().used());
            source = opened.setup().map(setup -> setup.file().text()).orElse(text);
            session = opened;
            if (old != null) {
                old.close();
            }
            return opened;
        } finally {
            Optional.ofNullable(session).ifPresent(now -> stopper = now::stop);
        }
    }

    private Note executeTo(long step, Session in, SimulationDebugger.Stepping steps)
            throws IOException, InterruptedException {
        goal = step;
        try {
            return Note.of(steps.takeIn(in));
        } finally {
            goal = 0;
        }
    }

    private void throwIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    /** The session, for a step that the user chooses: that drops the unplayed steps, and lets the next output show the console. */
    private Session sessionToStep() {
        unplayed = null;
        console.expect();
        return current();
    }

    private Session current() {
        var now = session;
        if (now == null) {
            throw new BadInputException("There is nothing to step yet.");
        }
        return now;
    }
}
