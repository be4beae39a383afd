package org.jeton.viewer;

import java.io.DataInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.counting.CountSnapshot;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.counting.TaskLog;
import org.jeton.runtime.monitoring.feed.MonitorEvent;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.runtime.monitoring.machine.MachineSample;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jeton.viewer.preview.PreviewStore;
import org.jspecify.annotations.Nullable;

/** A run as its news tell it. Its size is bounded. Any thread may use it. */
public final class LiveRun implements AutoCloseable {
    /** Ten minutes of readings. */
    private static final int POINTS = 1200;

    private static final long WINDOW_NANOS = 2_000_000_000L;

    /** How a run has ended. The code is {@link #LOST} if the connection went first. */
    public record Ending(int exitCode, String report) {
        public static final int LOST = -1;
    }

    /** A fact, and the rank that has told it. */
    public record Told(int rank, MachineProperty fact) {}

    private record Beat(long nanos, CountSnapshot pulse) {}

    private final RunIntroduction greeting;
    private final Outline outline;
    private final PreviewStore previewStore;
    private final LiveTasks tasks;
    private final MachineHistory history = new MachineHistory(POINTS);
    private final Map<Integer, Deque<Beat>> beats = new HashMap<>();
    private final Map<Integer, Double> loads = new HashMap<>();
    private final List<Told> facts = new ArrayList<>();
    private final Map<MonitorTopic, Long> missed = new EnumMap<>(MonitorTopic.class);
    private @Nullable Ending ending;
    private long nanos;
    private long version;

    public LiveRun(RunIntroduction greeting) {
        this.greeting = greeting;
        outline = greeting.subject().outline();
        previewStore = new PreviewStore(greeting.paints());
        tasks = new LiveTasks(outline);
    }

    public RunIntroduction greeting() {
        return greeting;
    }

    public PreviewStore previewStore() {
        return previewStore;
    }

    /** A number that grows with every change. */
    public synchronized long version() {
        return version;
    }

    /** The time of the latest news, since the run's start. */
    public synchronized long nanos() {
        return nanos;
    }

    public synchronized Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    /** Waits for the end at most so long, and tells whether it has come. */
    public synchronized boolean awaitEnd(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        for (long left = limit.toNanos(); ending == null && left > 0; left = deadline - System.nanoTime()) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return ending != null;
    }

    public synchronized void accept(MonitorEvent news) throws IOException {
        int rank = Objects.checkIndex(news.rank(), greeting.hosts().size());
        DataInputStream in = BinaryText.reading(news.bytes());
        nanos = Math.max(nanos, news.nanos());
        version++;
        switch (news.topic()) {
            case FACTS -> MachineProperty.read(news.bytes()).forEach(fact -> facts.add(new Told(rank, fact)));
            case TOKENS -> previewStore.add(news.bytes());
            case TASKS -> TaskLog.read(news.bytes(), tasks::hear);
            case READING -> take(rank, news.nanos(), MachineSample.read(news.bytes()));
            case PULSE -> {
                Deque<Beat> recent = beats.computeIfAbsent(rank, _ -> new ArrayDeque<>());
                recent.add(new Beat(
                        news.nanos(),
                        CountSnapshot.read(
                                news.bytes(), outline, greeting.hosts().size() - rank)));
                while (recent.size() > 2 && news.nanos() - recent.getFirst().nanos > WINDOW_NANOS) {
                    recent.removeFirst();
                }
            }
            case MISSED -> missed.merge(MonitorTopic.withCode(in.readInt()).orElseThrow(), in.readLong(), Long::sum);
            case END -> end(new Ending(in.readInt(), BinaryText.read(in)));
        }
    }

    /** Only the first call counts. */
    synchronized void end(Ending how) {
        if (ending == null) {
            ending = how;
            version++;
            if (how.exitCode == 0) {
                tasks.finish();
            }
            notifyAll();
        }
    }

    private void take(int rank, long at, MachineSample reading) {
        history.add(
                greeting.hosts().get(rank),
                rank,
                new MachineSample(Math.max(0, at - (reading.to() - reading.from())), at, reading.levels()));
        reading.levels().stream()
                .filter(level -> level.quantity() == Quantity.CPU)
                .mapToDouble(MachineSample.Level::value)
                .average()
                .ifPresent(load -> loads.put(rank, load));
    }

    public synchronized RunProgress glance() {
        CountSnapshot total = total();
        double[] firingRates = new double[total.fired.length];
        double[] arrivalRates = new double[total.arrived.length];
        double[] busy = new double[total.fired.length];
        for (Deque<Beat> recent : ending == null ? beats.values() : List.<Deque<Beat>>of()) {
            Beat from = recent.getFirst();
            Beat to = recent.getLast();
            double seconds = Math.max(1e-3, (double) (to.nanos - from.nanos) / 1e9);
            for (int i = 0; i < firingRates.length; i++) {
                firingRates[i] += (double) Math.max(0, to.pulse.fired[i] - from.pulse.fired[i]) / seconds;
                for (Beat beat : recent) {
                    busy[i] += (double) beat.pulse.running[i] / recent.size();
                }
            }
            for (int i = 0; i < arrivalRates.length; i++) {
                arrivalRates[i] += (double) Math.max(
                                0,
                                to.pulse.arrived[i]
                                        - to.pulse.initial[i]
                                        - (from.pulse.arrived[i] - from.pulse.initial[i]))
                        / seconds;
            }
        }
        List<LiveTasks.Tile> all = tiles(1);
        double cpu = ending != null
                ? Double.NaN
                : loads.values().stream().mapToDouble(load -> load).average().orElse(Double.NaN);
        return new RunProgress(
                nanos,
                total,
                firingRates,
                arrivalRates,
                busy,
                all.isEmpty() ? new LiveTasks.Tile("", "", 0, 0, 0, "") : all.getFirst(),
                cpu,
                warnings(total));
    }

    private CountSnapshot total() {
        CountSnapshot total = new CountSnapshot(outline, greeting.hosts().size());
        beats.forEach((rank, recent) -> total.add(recent.getLast().pulse, rank));
        return total;
    }

    private List<String> warnings(CountSnapshot total) {
        List<String> warnings = new ArrayList<>();
        long samples = missed.getOrDefault(MonitorTopic.PULSE, 0L) + missed.getOrDefault(MonitorTopic.READING, 0L);
        if (samples > 0) {
            warnings.add(samples + " samples were dropped, because this viewer was too slow.");
        }
        if (total.untasked + tasks.surplus() > 0) {
            warnings.add(RunProgress.brief((double) (total.untasked + tasks.surplus()))
                    + " firings and tokens were too many to count as tasks.");
        }
        if (missed.containsKey(MonitorTopic.TASKS)) {
            warnings.add("Some tasks' news were dropped before this viewer read them.");
        }
        if (total.unpreviewed > 0) {
            warnings.add(RunProgress.brief((double) total.unpreviewed)
                    + " tokens came too fast for the preview, and were dropped.");
        }
        if (missed.containsKey(MonitorTopic.TOKENS) || previewStore.hasForgotten()) {
            warnings.add("The preview has only the newest " + (MonitorTopic.TOKENS.room >> 20) + " MiB of tokens.");
        }
        return warnings;
    }

    public boolean hasTasks() {
        return tasks.areLabelled();
    }

    /** The tasks in at most so many tiles. */
    public synchronized List<LiveTasks.Tile> tiles(int most) {
        tasks.take(total());
        return tasks.areLabelled() ? tasks.tiles(Math.max(1, most)) : List.of();
    }

    /** In the order in which they came. */
    public synchronized List<Told> facts() {
        return List.copyOf(facts);
    }

    public synchronized List<MachineHistory.Gauge> gauges(Quantity quantity) {
        return history.gauges(quantity);
    }

    @Override
    public void close() {
        previewStore.close();
    }
}
