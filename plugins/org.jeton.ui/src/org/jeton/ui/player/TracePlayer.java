package org.jeton.ui.player;

import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.state.StateWording;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.simulator.Replay;
import org.jeton.simulator.Sequence;
import org.jeton.tracelog.Trace;
import org.jeton.ui.AllowEffects;
import org.jspecify.annotations.Nullable;

/** Plays a trace from the trace alone. */
public final class TracePlayer extends Player {
    private static final int MOST_CLOCKS = 256;

    /** What is known once the trace is open. */
    private record Opened(Trace trace, NetSnapshot net, List<Map.Entry<String, String>> facts, String damage) {}

    private final Path file;
    private volatile @Nullable Opened opened;
    private volatile double indexed = -1;
    private volatile boolean cancelled;
    private volatile long nanos;

    /** For the player's thread alone. */
    private long position;

    public TracePlayer(Path file) {
        this.file = file;
    }

    public void open() {
        command("Indexing " + file.getFileName(), () -> {
            cancelled = false;
            try {
                var trace = Trace.open(file, fraction -> {
                    indexed = fraction;
                    return !cancelled;
                });
                var ending = trace.ending();
                opened = new Opened(
                        trace,
                        NetSnapshot.of(trace.header().text(), trace.header().used()),
                        factsOf(trace),
                        ending.cut() ? "This trace is cut: " + ending.why() : "");
                return Note.NONE;
            } catch (InterruptedIOException _) {
                return Note.of("Cancelled. Close the trace and open it again to go on.");
            } finally {
                indexed = -1;
            }
        });
    }

    /** Headings with their values; none until the trace is open. */
    public List<Map.Entry<String, String>> facts() {
        return Optional.ofNullable(opened).map(Opened::facts).orElse(List.of());
    }

    /** Why the trace is cut, or nothing. */
    public String damage() {
        return Optional.ofNullable(opened).map(Opened::damage).orElse("");
    }

    /** The time of the newest frame, since the run's start. */
    public long nanos() {
        return nanos;
    }

    public String netFileName() {
        return Objects.requireNonNull(opened).trace().header().fileName();
    }

    public void goToTime(long time) {
        command("Going to the time", () -> move(_ -> trace().stepAt(time)));
    }

    /** Goes to the next start of a transition, or to the previous one. */
    public void goToStart(String transition, boolean next) {
        command("Looking for " + transition, () -> {
            var start = next ? trace().nextStart(transition, position) : trace().previousStart(transition, position);
            position = start.orElse(position);
            return start.isPresent()
                    ? Note.NONE
                    : Note.of("There is no " + (next ? "later" : "earlier") + " firing of " + transition + ".");
        });
    }

    /** Writes the steps up to the present one as a control sequence. */
    public void extract(Path sequence) {
        command("Writing " + sequence.getFileName(), () -> {
            cancelled = false;
            var trace = trace();
            var cursor = trace.after(0);
            try {
                Sequence.write(
                        sequence,
                        trace.header().ranks(),
                        trace.header().workers(),
                        trace.parameters(),
                        LongStream.range(0, position).mapToObj(step -> {
                            if (cancelled || !cursor.next()) {
                                throw new CancellationException();
                            }
                            indexed = (double) step / position;
                            return cursor.step();
                        }));
            } finally {
                indexed = -1;
            }
            return Note.of("Saved " + StateWording.count(position, "step") + " as " + sequence.getFileName() + ".");
        });
    }

    /** Has a simulator execute the recorded net up to the shown step, in the trace's folder. */
    public void continueIn(Simulator simulator) {
        setPlaying(false);
        var now = Objects.requireNonNull(opened);
        var folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        simulator.follow(
                (output, stopper) -> Replay.open(
                        now.trace(),
                        Replay.setupOf(now.trace()).in(folder).allowingEffects(AllowEffects.isOn()),
                        output,
                        stopper),
                now.net(),
                frame().orElseThrow().position());
    }

    @Override
    public void forward() {
        command("Going to the next step", () -> move(step -> step + 1));
    }

    @Override
    public double progress() {
        return indexed;
    }

    @Override
    Optional<Frame> capture() {
        nanos = Optional.ofNullable(opened)
                .map(now -> now.trace().timeOf(position))
                .orElse(0L);
        return Optional.ofNullable(opened)
                .map(now -> new Frame(
                        now.net(),
                        now.trace().stateAt(position, NetState.Detail.GLANCE),
                        now.trace().steps(),
                        time(nanos),
                        StepPage.around(position, now.trace().steps(), this::steps),
                        List.of()));
    }

    @Override
    Note move(LongUnaryOperator target) {
        position = Math.clamp(target.applyAsLong(position), 0, trace().steps());
        return position < trace().steps() || trace().ending().report().isBlank()
                ? Note.NONE
                : Note.error(trace().ending().report());
    }

    @Override
    Note advance(long steps) {
        // A jump costs the same however far it goes, so full speed crosses a trace in a few hundred frames.
        var outcome = move(step -> step + Math.min(steps, Math.max(10, trace().steps() / 300)));
        return position == trace().steps() && !outcome.isError() ? Note.of("This is the trace's last step.") : outcome;
    }

    @Override
    void interrupt() {
        cancelled = true;
    }

    @Override
    void release() {
        Optional.ofNullable(opened).ifPresent(now -> now.trace().close());
    }

    private Stream<Step> steps(long after, long upTo) {
        var cursor = trace().after(after);
        return LongStream.range(after, upTo).takeWhile(_ -> cursor.next()).mapToObj(_ -> cursor.step());
    }

    private Trace trace() {
        var now = opened;
        if (now == null) {
            throw new BadInputException("The trace is not open.");
        }
        return now.trace();
    }

    private static List<Map.Entry<String, String>> factsOf(Trace trace) {
        var header = trace.header();
        var ending = trace.ending();
        var facts = new ArrayList<>(List.of(
                Map.entry("Net", header.fileName()),
                Map.entry("Back end", header.backEnd()),
                Map.entry(
                        "Ranks", header.ranks() + ", with " + StateWording.count(header.workers(), "worker") + " each"),
                Map.entry("Duration", time(trace.durationNanos())),
                Map.entry("Firings", StateWording.number(trace.firings())),
                Map.entry("Packets", StateWording.number(trace.packets())),
                Map.entry("Cut", ending.cut() ? ending.why() : "no")));
        ending.exitCode().ifPresent(code -> facts.add(Map.entry("Exit code", String.valueOf(code))));
        trace.parameters().forEach((name, value) -> facts.add(Map.entry(name, StateWording.cut(value, 200))));
        trace.clocks().stream()
                .limit(MOST_CLOCKS)
                .forEach(clock -> facts.add(Map.entry(
                        "Clock of rank " + clock.rank(),
                        "offset " + time(clock.offsetNanos())
                                + (clock.errorNanos() == 0 ? "" : " ± " + time(clock.errorNanos())) + ", on "
                                + clock.host())));
        return facts;
    }

    private static String time(long nanos) {
        long size = Math.abs(nanos);
        return size < 1000
                ? nanos + " ns"
                : size < 1_000_000
                        ? String.format(Locale.ROOT, "%.1f µs", nanos / 1e3)
                        : size < 1_000_000_000
                                ? String.format(Locale.ROOT, "%.3f ms", nanos / 1e6)
                                : String.format(Locale.ROOT, "%.4f s", nanos / 1e9);
    }
}
