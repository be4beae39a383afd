package org.jeton.ui.player;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Display;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.simulator.SimulationException;
import org.jeton.ui.Background;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Moves through the steps of something. Commands return at once, and are carried out in order on one thread. */
public abstract sealed class Player permits Simulator, TracePlayer {
    /** At full speed, how long the steps between two frames should take. */
    private static final long FRAME_NANOS = 60_000_000;

    private static final long MOST_AT_ONCE = 1 << 22;

    /** Work for the player's thread. */
    interface Task {
        Note run() throws IOException, InterruptedException;
    }

    private final ExecutorService thread = Background.serialThread("Jeton player");
    private final List<Runnable> listeners = new ArrayList<>();
    private final AtomicInteger stops = new AtomicInteger();
    private final AtomicLong jumpTarget = new AtomicLong(-1);
    private final Runnable tick = this::tick;
    private volatile String doing = "";
    private volatile long stride = 1;
    private @Nullable Frame frame;
    private Note note = Note.NONE;
    private Pace pace = Pace.EASY;
    private int pending;
    private boolean playing;

    /** The present step's frame, if there is one yet. For the player's thread, like the next three. */
    abstract Optional<Frame> capture() throws IOException;

    /** Goes to the step that a function gives for the present one, or as near to it as there are steps. */
    abstract Note move(LongUnaryOperator target) throws IOException, InterruptedException;

    /** Takes up to so many steps. A note with a text ends the playing. */
    abstract Note advance(long steps) throws IOException, InterruptedException;

    abstract void release() throws IOException;

    /** Makes the task in hand return soon. */
    abstract void interrupt();

    /** How much of the task in hand is done, from 0 to 1, or less if that is unknown. */
    public abstract double progress();

    /** Takes the next step. */
    public abstract void forward();

    public boolean canGoBack() {
        return true;
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public Optional<Frame> frame() {
        return Optional.ofNullable(frame);
    }

    public Note note() {
        return note;
    }

    public boolean isBusy() {
        return pending > 0;
    }

    /** What the player's thread is busy with. */
    public String doing() {
        return doing;
    }

    public boolean isPlaying() {
        return playing;
    }

    public Pace pace() {
        return pace;
    }

    public void setPace(Pace next) {
        pace = next;
    }

    public void say(Note next) {
        note = next;
        changed();
    }

    public void back() {
        command("Going back", () -> move(step -> step - 1));
    }

    /** Of the jumps that pile up while a slider is dragged, only the last is made. */
    public void goTo(long step) {
        if (jumpTarget.getAndSet(step) < 0) {
            command("Going to the step", () -> {
                long last = jumpTarget.getAndSet(-1);
                return last < 0 ? Note.NONE : move(_ -> last);
            });
        }
    }

    public void setPlaying(boolean play) {
        playing = play;
        stride = 1;
        tick();
        changed();
    }

    /** Ends the playing and the task in hand, and drops those that wait. */
    public void stop() {
        playing = false;
        stops.incrementAndGet();
        jumpTarget.set(-1);
        interrupt();
        changed();
    }

    public void close() {
        listeners.clear();
        stop();
        thread.execute(() -> attempt(() -> {
            release();
            return Note.NONE;
        }));
        thread.shutdown();
    }

    /** A command of the user's, which ends the playing. */
    final void command(String label, Task task) {
        playing = false;
        submit(label, task, outcome -> note = outcome);
    }

    /** Runs a task and shows the frame after it. The outcome is heard on the UI thread. */
    final void submit(String label, Task task, Consumer<Note> onOutcome) {
        if (thread.isShutdown()) {
            return;
        }
        int stopsBefore = stops.get();
        pending++;
        thread.execute(() -> {
            doing = label;
            var outcome = stops.get() == stopsBefore ? Optional.of(attempt(task)) : Optional.<Note>empty();
            var next = new ArrayList<Frame>();
            var trouble = outcome.isEmpty() || thread.isShutdown()
                    ? Note.NONE
                    : attempt(() -> {
                        capture().ifPresent(next::add);
                        return Note.NONE;
                    });
            Ui.later(() -> {
                pending--;
                next.forEach(captured -> frame = captured);
                outcome.map(first -> trouble.isError() && !first.isError() ? trouble : first)
                        .ifPresent(onOutcome);
                if (playing && !thread.isShutdown()) {
                    Display.getCurrent().timerExec(pace.pauseMillis, tick);
                }
                changed();
            });
        });
        changed();
    }

    /** Hears of each failure, on the player's thread. */
    void failed(String report) {}

    final void changed() {
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private void tick() {
        if (!playing || isBusy()) {
            return;
        }
        var chosen = pace;
        submit(
                "Running",
                () -> {
                    long start = System.nanoTime();
                    var outcome = advance(chosen == Pace.FULL ? stride : chosen.steps);
                    boolean quick = chosen == Pace.FULL && System.nanoTime() - start < FRAME_NANOS;
                    stride = Math.clamp(quick ? stride * 4 : stride / 2, 1, MOST_AT_ONCE);
                    return outcome;
                },
                outcome -> {
                    note = outcome;
                    playing &= outcome.text().isEmpty();
                });
    }

    private Note attempt(Task task) {
        Note outcome;
        try {
            outcome = task.run();
        } catch (SimulationException | FileException | BadInputException e) {
            outcome = Note.error(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            outcome = Note.error(FileException.reason(e));
        } catch (UncheckedIOException e) {
            outcome = Note.error(FileException.reason(Objects.requireNonNull(e.getCause())));
        } catch (InterruptedException | CancellationException _) {
            outcome = Note.of("Cancelled.");
        } catch (RuntimeException e) {
            // Closing pulls a trace or a process from under the task in hand.
            if (!thread.isShutdown()) {
                ILog.get().error("A step could not be shown", e);
            }
            outcome = Note.error("Jeton has failed: " + e);
        }
        if (outcome.isError() && !thread.isShutdown()) {
            failed(outcome.text());
        }
        return outcome;
    }
}
