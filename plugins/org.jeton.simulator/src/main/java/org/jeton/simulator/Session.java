package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.viewer.preview.PreviewStore;

/**
 * A net under the user's control, with its history. Going back executes the history again, from the start or from a
 * snapshot. One thread at a time may call it, and calls may take as long as the net's code;
 * {@link #stop} and {@link #close} are for any thread.
 */
public final class Session implements AutoCloseable {
    private static final int KEPT_STATES = 256;
    private static final int KEPT_BRANCHES = 20;
    private static final int SLICE_MILLIS = 100;
    private static final long NOWHERE = -1;

    /** A line of steps that was left at step {@code fork}, and is {@code length} long. */
    public record Branch(long fork, long length) {}

    private record Abandoned(long fork, History history) {}

    private final ControlledProcess process;
    private final JournalStore journals;
    private final Terminal output;
    private final Control.Subject subject;
    private final StepCodes codes;
    private final List<Abandoned> abandoned = new ArrayList<>();
    private final SequencedMap<Long, NetState> seen = new LinkedHashMap<>();
    private final SplittableRandom seeds;
    private final Optional<PreviewStore> previewStore;
    private History history;
    private long position;

    /** The step that the other process is at. */
    private volatile long actual = NOWHERE;

    private boolean warned;

    Session(ControlledProcess process, Recording recording, long seed, Terminal output) {
        this.process = process;
        this.output = output;
        history = new History(recording);
        journals = new JournalStore(process, recording);
        seeds = new SplittableRandom(seed);
        try {
            subject = process.ask(Control::subject);
            codes = new StepCodes(subject.outline());
            begin(0, false);
            process.keepDefaults();
        } catch (RuntimeException e) {
            process.close();
            throw e;
        }
        previewStore = process.previewSetup().map(PreviewStore::new);
    }

    /**
     * Compiles a net and puts it in its initial state.
     *
     * @param seed decides the choices of {@link #run}
     * @param output takes what the net prints, from another thread
     * @param stopper is given at once what stops this call, since initial tokens may take for ever too
     * @throws SimulationException if the net has errors, the options do not suit it, or its code fails
     */
    public static Session simulate(SimulationSetup setup, long seed, Terminal output, Consumer<Runnable> stopper)
            throws IOException, InterruptedException {
        ControlledProcess process = ControlledProcess.simulated(setup, false, output);
        stopper.accept(process::stop);
        return new Session(process, Recording.NONE, seed, output);
    }

    /** Connects to a run with {@code --listen}, and waits until it has paused. Steps are counted from there. */
    public static Session attach(String address, Terminal output, Consumer<Runnable> stopper) {
        ControlledProcess process = ControlledProcess.live(ControlConnection.attach(address, output));
        stopper.accept(process::stop);
        try (PauseReport _ = new PauseReport(address, output)) {
            return new Session(process, Recording.NONE, 0, output);
        }
    }

    public Control.Subject subject() {
        return subject;
    }

    public List<String> transitionNames() {
        return subject.outline().transitions().stream()
                .map(Outline.Transition::name)
                .toList();
    }

    /** What is simulated; nothing for a real run. */
    public Optional<SimulationSetup> setup() {
        return process.setup();
    }

    /** A sentence for each part of an unfinished net that is not simulated. */
    public List<String> leftOut() {
        return process.leftOut();
    }

    /** The number of the step that the present state follows. */
    public long position() {
        return position;
    }

    /** How far the net's code has been executed; for showing progress, from any thread. */
    public long executed() {
        return Math.max(0, actual);
    }

    /** The number of steps in the history, of which those after the position are its future. */
    public long length() {
        return history.length();
    }

    /** The steps of the history after one, up to another. */
    public Stream<Step> steps(long after, long upTo) {
        Recording.Reader steps = history.after(after, subject.outline());
        return LongStream.range(after, Math.min(upTo, length())).mapToObj(_ -> steps.next(_ -> {}));
    }

    /** Writes the steps up to the present state as a control sequence. */
    public void save(Path file) throws IOException {
        SimulationSetup setup = process.exactSetup()
                .orElseThrow(() -> new SimulationException(
                        Outcome.BAD_INPUT,
                        "error: the steps of a real run before it was paused are not known; trace it instead"));
        Sequence.write(file, setup.ranks(), setup.workers(), setup.parameters(), steps(0, position));
    }

    /** The present state, with the first tokens of each queue. A state that was seen lately costs nothing. */
    public NetState state() {
        NetState known = seen.get(position);
        return known != null ? known : remember(state(NetState.Detail.GLANCE));
    }

    public NetState state(NetState.Detail detail) {
        beginAtPosition();
        return process.withPlainOffsets(ask(control -> control.state(detail))).atStep(position);
    }

    /** Brings a simulation's code to the present step, in a process that has connected to a debugger. The history stays. */
    public void debugAt(DebuggerAddress debugger) {
        process.debugAt(debugger);
        beginAtPosition();
    }

    private NetState remember(NetState state) {
        seen.putLast(state.step(), state);
        if (seen.size() > KEPT_STATES) {
            seen.pollFirstEntry();
        }
        return state;
    }

    /** Where the previews are painted; nothing for a real run, or a net without any. For any thread. */
    public Optional<PreviewStore> previewStore() {
        return previewStore;
    }

    /** Gives the preview store the tokens that have come up to the present state, and tells how many were too many for it. */
    public long fillPreviewStore() {
        if (previewStore.isEmpty()) {
            return 0;
        }
        beginAtPosition();
        Control.Arrivals arrivals = ask(Control::arrivals);
        if (arrivals.anew()) {
            previewStore.get().clear();
        }
        previewStore.get().add(arrivals.batch());
        return arrivals.skipped();
    }

    /** A page of a token's tree in the present state. */
    public List<TokenRow> parts(TokenRow.Address address, int from) {
        beginAtPosition();
        return ask(control -> control.parts(address, from));
    }

    /** Takes steps until one cannot be taken. Where they leave the history, its future is kept as a branch. */
    public StepResult take(List<Step> steps) {
        beginAtPosition();
        for (int from = 0, count; from < steps.size(); from += count) {
            count = expectFuture(steps.size() - from);
            List<Step> batch = steps.subList(from, from + count);
            Control.Progress progress = advance(control ->
                    control.play(batch.stream().mapToLong(codes::encode).toArray(), new long[0], false));
            record(batch.subList(0, progress.done()));
            if (progress.stop() != Control.Stop.DONE) {
                return result(progress, batch.get(Math.min(progress.done(), batch.size() - 1)));
            }
        }
        return StepResult.DONE;
    }

    /** Lets the next steps read what the history's future has read, while they follow that. Gives how many one call may take. */
    private int expectFuture(long wanted) {
        if (position == length()) {
            return (int) Math.min(wanted, StepBatch.MOST_STEPS);
        }
        long upTo = position + Math.min(wanted, length() - position);
        StepBatch future = journals.batch(history, position, upTo, false, subject.outline(), codes);
        expect(future.conditionalScript());
        return future.steps().size();
    }

    private void expect(JournalScript script) {
        tell(control -> control.expect(script));
    }

    /** Starts a transition and finishes it; a collective that others have yet to start only starts. */
    public StepResult fire(Step start) {
        StepResult started = take(List.of(start));
        Step finish = Step.finish(start.rank(), start.worker());
        return started.isDone() && state().enabled().contains(finish) ? take(List.of(finish)) : started;
    }

    /** Takes enabled steps at random: so many, or until a breakpoint, the end, a failure or {@link #stop}. */
    public StepResult run(long mostSteps, Breakpoints breakpoints) throws IOException, InterruptedException {
        process.beginCommand();
        if (process.watch(breakpoints.conditions())) {
            actual = NOWHERE;
        }
        catchUp();
        Control.Breakpoints where = breakpoints.in(subject.outline());
        for (long left = mostSteps; left > 0; ) {
            if (history.isFull()) {
                return new StepResult(
                        Control.Stop.INTERRUPTED,
                        "the history is full: it holds " + History.MOST_OWN + " steps, or fewer that read clocks");
            }
            int most = expectFuture(left);
            Control.Progress progress = advance(control -> control.run(most, SLICE_MILLIS, seeds.nextLong(), where));
            record(LongStream.of(progress.chosen()).mapToObj(codes::decode).toList());
            left -= progress.done();
            if (progress.stop() == Control.Stop.DONE) {
                offerSnapshot();
            }
            if (progress.stop() == Control.Stop.BREAKPOINT) {
                return new StepResult(
                        progress.stop(),
                        "breakpoint after step " + position + ": " + breakpoints.describe(progress.message()));
            }
            if (progress.stop() != Control.Stop.DONE) {
                return new StepResult(
                        progress.stop(),
                        switch (progress.stop()) {
                            case ENDED ->
                                (state().quit() ? "the run has quit" : "no step is enabled")
                                        + (progress.message().isEmpty()
                                                ? ""
                                                : "; broken final invariants: " + progress.message());
                            case INTERRUPTED -> "stopped after step " + position;
                            case REFUSED -> "stopped after step " + position + ": " + progress.message();
                            default ->
                                "step " + (position + 1) + " has failed:\n"
                                        + progress.message().stripTrailing();
                        });
            }
        }
        return StepResult.DONE;
    }

    /** Moves to any state of the history, without repeating the net's output. */
    public StepResult goTo(long step) {
        process.beginCommand();
        requireStep(step);
        if (subject.live() && step != position) {
            throw new SimulationException(Outcome.BAD_INPUT, "error: a real run cannot go back");
        }
        StepResult initial = journals.takeInitialDifference();
        if (!initial.isDone()) {
            return initial;
        }
        // The user may look at the scratch folder, which only executing brings to that step.
        if (seen.containsKey(step) && !process.hasScratchFiles()) {
            position = step;
            return StepResult.DONE;
        }
        return execute(step, true);
    }

    /** Executes the history's future up to a step, with its output. */
    public StepResult forwardTo(long step) {
        process.beginCommand();
        requireStep(step);
        catchUp();
        StepResult initial = journals.takeInitialDifference();
        return initial.isDone() ? execute(step, step < position) : initial;
    }

    private void requireStep(long step) {
        if (step < 0 || step > length()) {
            throw new SimulationException(
                    Outcome.BAD_INPUT, "error: there is no step " + step + "; the last is " + length());
        }
    }

    /** The lines that were left, oldest first. */
    public List<Branch> branches() {
        return abandoned.stream()
                .map(branch -> new Branch(branch.fork, branch.history.length()))
                .toList();
    }

    /** Swaps the present line for one of the branches, and moves to where that was left. */
    public StepResult resume(int branch) {
        Abandoned chosen = abandoned.remove(branch);
        abandoned.add(new Abandoned(Math.min(chosen.fork, length()), history));
        history = chosen.history;
        seen.clear();
        forgetSnapshotsAfter(0);
        actual = NOWHERE;
        return goTo(chosen.fork);
    }

    /** Notes steps that the other process has taken from the present position. */
    private void record(List<Step> taken) {
        int same = 0;
        Iterator<Step> future = steps(position, position + taken.size()).iterator();
        while (future.hasNext() && future.next().equals(taken.get(same))) {
            same++;
        }
        long fork = position + same;
        if (same < taken.size() && fork < length()) {
            abandoned.add(new Abandoned(fork, history));
            abandoned.subList(0, Math.max(0, abandoned.size() - KEPT_BRANCHES)).clear();
            history = history.upTo(fork);
            seen.keySet().removeIf(step -> step > fork);
            forgetSnapshotsAfter(fork);
        }
        taken.subList(same, taken.size()).forEach(history::add);
        journals.keepReadings(history, position, position + taken.size());
        position += taken.size();
    }

    private void begin(long step, boolean muted) {
        actual = NOWHERE;
        tell(control -> journals.begin(control, step, muted));
        actual = step;
    }

    /** Lets the simulation keep its present state, unless steps have yet to be compared with a recording. */
    private void offerSnapshot() {
        if (!subject.live() && actual > 0 && journals.hasCompared()) {
            long step = actual;
            tell(control -> control.keep(step));
        }
    }

    private void forgetSnapshotsAfter(long step) {
        if (!subject.live() && process.isUp()) {
            tell(control -> control.forgetAfter(step));
        }
    }

    private interface Order {
        void giveTo(Control control) throws Exception;
    }

    private void tell(Order order) {
        ask(control -> {
            order.giveTo(control);
            return true;
        });
    }

    /** Begins a command that needs the other process at the present position. */
    private void beginAtPosition() {
        process.beginCommand();
        catchUp();
    }

    /** Brings the other process to the present position. */
    private void catchUp() {
        if (subject.live() || (actual == position && process.isUp())) {
            return;
        }
        long wanted = position;
        StepResult result = execute(wanted, true);
        if (!result.isDone()) {
            throw new SimulationException(
                    Outcome.FAILED, "error: cannot return to step " + wanted + ": " + result.message());
        }
        NetState before = seen.get(position);
        if (before != null && !warned && !contents(before).equals(contents(remember(state(NetState.Detail.GLANCE))))) {
            warned = true;
            output.print(
                    true,
                    "warning: the tokens after step " + position
                            + " are not as they were before; the net's code does not depend on its inputs alone\n");
        }
    }

    /** Without the addresses in the texts of objects that have none of their own. */
    private static String contents(NetState state) {
        return (state.places() + " " + state.packets()).replaceAll("@\\p{XDigit}+", "");
    }

    /** Has the other process follow the history up to a step; the position is where it gets to. */
    private StepResult execute(long step, boolean muted) {
        boolean lost = actual == NOWHERE || actual > step || !process.isUp();
        long kept = !subject.live() && process.isUp() && (lost || (muted && step - actual > StepBatch.MOST_STEPS))
                ? ask(control -> control.lastKept(step))
                : 0;
        if (lost || kept > actual) {
            begin(kept, true);
        }
        while (actual < step) {
            long start = actual;
            StepBatch batch = journals.batch(history, start, step, true, subject.outline(), codes);
            expect(batch.script());
            Control.Progress progress = advance(control -> control.play(batch.codes(), batch.checks(), muted));
            if (progress.stop() != Control.Stop.DONE) {
                position = start + progress.done();
                boolean differs = progress.stop() == Control.Stop.DIFFERS;
                journals.pass(differs ? position : 0);
                int at = differs
                        ? progress.done() - 1
                        : Math.min(progress.done(), batch.steps().size() - 1);
                return result(progress, batch.steps().get(at));
            }
            offerSnapshot();
        }
        position = step;
        return journals.compareOutput(history, step);
    }

    private StepResult result(Control.Progress progress, Step at) {
        String next = "step " + (position + 1) + ", '" + at + "', ";
        return new StepResult(
                progress.stop(),
                switch (progress.stop()) {
                    case REFUSED -> next + "cannot be taken: " + progress.message();
                    case DIFFERS -> "step " + position + ", '" + at + "', goes another way: " + progress.message();
                    case FAILED -> next + "has failed:\n" + progress.message().stripTrailing();
                    default -> "stopped after step " + position;
                });
    }

    private Control.Progress advance(ControlledProcess.Question<Control.Progress> steps) {
        Control.Progress progress = process.advance(steps);
        actual = progress.stop() == Control.Stop.FAILED ? NOWHERE : actual + progress.done();
        return progress;
    }

    private <T> T ask(ControlledProcess.Question<T> question) {
        try {
            return process.ask(question);
        } catch (SimulationException e) {
            actual = e.exitCode() == Outcome.FAILED ? NOWHERE : actual;
            throw e;
        }
    }

    /**
     * Makes the call in hand return soon. If the net's code does not let it, a simulation's process is ended, and the
     * position is the last step that was completed; a real run is released.
     */
    public void stop() {
        process.stop();
    }

    /** Ends a simulation, or lets a real run go on. */
    @Override
    public void close() {
        previewStore.ifPresent(PreviewStore::close);
        process.close();
    }
}
