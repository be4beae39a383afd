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
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.counting.CountSnapshot;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.counting.TaskLog;
import org.jeton.runtime.link.ValueCodec;
import org.jeton.runtime.monitoring.feed.MonitorEvent;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.runtime.monitoring.machine.MachineSample;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.RankStatus;
import org.jeton.viewer.preview.PreviewStore;
import org.jspecify.annotations.Nullable;

/** What a viewer knows of a run from the events that it has received. Its size is bounded. Any thread may use it. */
public final class LiveRun implements AutoCloseable {
    /** Ten minutes of readings. */
    private static final int POINTS = 1200;

    private static final long WINDOW_NANOS = 2_000_000_000L;

    /** How a run has ended. The code is {@link #LOST} if the connection went first. */
    public record Ending(int exitCode, String report) {
        public static final int LOST = -1;
    }

    /** A property of a machine, and the rank that has reported it. */
    public record Told(int rank, MachineProperty fact) {}

    private record CountSample(long nanos, CountSnapshot counts) {}

    private final RunIntroduction introduction;
    private final Outline outline;
    private final PreviewStore previewStore;
    private final LiveTasks tasks;
    private final MachineHistory history = new MachineHistory(POINTS);
    private final Map<Integer, Deque<CountSample>> samplesByRank = new HashMap<>();
    private final Map<Integer, Double> loads = new HashMap<>();
    private final Map<Integer, RankStatus.OfProcess> statuses = new TreeMap<>();
    private final List<Told> facts = new ArrayList<>();
    private final Map<MonitorTopic, Long> missed = new EnumMap<>(MonitorTopic.class);
    private @Nullable Ending ending;
    private long nanos;
    private long version;

    public LiveRun(RunIntroduction introduction) {
        this.introduction = introduction;
        outline = introduction.subject().outline();
        previewStore = new PreviewStore(introduction.paints());
        tasks = new LiveTasks(outline);
    }

    public RunIntroduction greeting() {
        return introduction;
    }

    public PreviewStore previewStore() {
        return previewStore;
    }

    /** A number that grows with every change. */
    public synchronized long version() {
        return version;
    }

    /** The time of the latest event, since the run's start. */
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

    public synchronized void accept(MonitorEvent event) throws IOException {
        int rank = Objects.checkIndex(event.rank(), introduction.hosts().size());
        DataInputStream in = BinaryText.reading(event.bytes());
        nanos = Math.max(nanos, event.nanos());
        version++;
        switch (event.topic()) {
            case FACTS -> MachineProperty.read(event.bytes()).forEach(fact -> facts.add(new Told(rank, fact)));
            case TOKENS -> previewStore.add(event.bytes());
            case TASKS -> TaskLog.read(event.bytes(), tasks::accept);
            case READING -> take(rank, event.nanos(), MachineSample.read(event.bytes()));
            case PULSE -> {
                Deque<CountSample> recent = samplesByRank.computeIfAbsent(rank, _ -> new ArrayDeque<>());
                recent.add(new CountSample(
                        event.nanos(),
                        CountSnapshot.read(
                                event.bytes(), outline, introduction.hosts().size() - rank)));
                while (recent.size() > 2 && event.nanos() - recent.getFirst().nanos > WINDOW_NANOS) {
                    recent.removeFirst();
                }
            }
            case STATUS -> statuses.put(rank, ValueCodec.read(event.bytes(), RankStatus.OfProcess.class));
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
                introduction.hosts().get(rank),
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
        for (Deque<CountSample> recent : ending == null ? samplesByRank.values() : List.<Deque<CountSample>>of()) {
            CountSample from = recent.getFirst();
            CountSample to = recent.getLast();
            double seconds = Math.max(1e-3, (double) (to.nanos - from.nanos) / 1e9);
            for (int i = 0; i < firingRates.length; i++) {
                firingRates[i] += (double) Math.max(0, to.counts.fired[i] - from.counts.fired[i]) / seconds;
                for (CountSample sample : recent) {
                    busy[i] += (double) sample.counts.running[i] / recent.size();
                }
            }
            for (int i = 0; i < arrivalRates.length; i++) {
                long arrived = to.counts.arrived[i] - from.counts.arrived[i];
                long initial = to.counts.initial[i] - from.counts.initial[i];
                arrivalRates[i] += (double) Math.max(0, arrived - initial) / seconds;
            }
        }
        List<LiveTasks.Tile> all = tiles(1);
        double cpu = ending != null
                ? Double.NaN
                : loads.values().stream().mapToDouble(load -> load).average().orElse(Double.NaN);
        LiveTasks.Tile whole = all.isEmpty() ? new LiveTasks.Tile("", "", 0, 0, 0, "") : all.getFirst();
        return new RunProgress(nanos, total, firingRates, arrivalRates, busy, whole, cpu, warnings(total));
    }

    private CountSnapshot total() {
        CountSnapshot total = new CountSnapshot(outline, introduction.hosts().size());
        samplesByRank.forEach((rank, recent) -> total.add(recent.getLast().counts, rank));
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

    /** The ranks that stand still, or have a firing that has been running for a while. */
    public synchronized List<RankStatus> stalled() {
        return statuses.values().stream()
                .filter(_ -> ending == null)
                .flatMap(process -> process.ranks().stream())
                .toList();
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
