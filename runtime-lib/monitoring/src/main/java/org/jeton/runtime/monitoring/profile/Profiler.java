package org.jeton.runtime.monitoring.profile;

import java.io.File;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingStream;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.JvmActivity;
import org.jeton.runtime.trace.ProfileRecords;
import org.jspecify.annotations.Nullable;

/** Streams Flight Recorder's samples, pauses and compilations into a trace, about once a second. */
public final class Profiler {
    private static final Duration PERIOD = Duration.ofMillis(10);
    private static final Duration LEAST_COMPILATION = Duration.ofMillis(5);
    private static final long KEPT_BYTES = 64 << 20;

    /** Ties Flight Recorder's clock to that of the steps. */
    @Name("org.jeton.Clock")
    @StackTrace(false)
    static final class ClockReading extends Event {
        long nanos;
    }

    private record Owner(int rank, int worker) {}

    private final RecordingStream stream = new RecordingStream();
    private final ProfileRecords records = new ProfileRecords();
    private final Map<Long, Owner> owners = new ConcurrentHashMap<>();
    private final StackNames names;
    private @Nullable BlockSink sink;
    private final int firstRank;
    private final int ranks;

    /** What turns the recorder's time into {@link System#nanoTime}'s. */
    private long offset = System.nanoTime() - nanosOf(Instant.now());

    /** Starts sampling, for a process with some of a run's ranks. That takes about half a second. */
    public Profiler(Program program, int firstRank, int ranks) {
        this.firstRank = firstRank;
        this.ranks = ranks;
        names = new StackNames(program);
        for (String samples : List.of("jdk.ExecutionSample", "jdk.NativeMethodSample")) {
            stream.enable(samples).withPeriod(PERIOD);
            stream.onEvent(samples, event -> sample(event, event.getThread("sampledThread"), 0));
        }
        stream.enable("jdk.ObjectAllocationSample").withStackTrace().with("throttle", "100/s");
        stream.onEvent(
                "jdk.ObjectAllocationSample",
                event -> sample(event, event.getThread(), Math.max(1, event.getLong("weight"))));
        stream.enable("jdk.GCPhasePause").withoutThreshold();
        stream.onEvent("jdk.GCPhasePause", event -> add(event, true, event.getString("name")));
        stream.enable("jdk.Compilation").withThreshold(LEAST_COMPILATION);
        stream.onEvent(
                "jdk.Compilation",
                event -> add(event, false, StackNames.nameOf(event.<RecordedMethod>getValue("method"))));
        stream.enable(ClockReading.class);
        stream.onEvent("org.jeton.Clock", event -> offset = event.getLong("nanos") - nanosOf(event.getStartTime()));
        stream.onFlush(this::flush);
        stream.setMaxSize(KEPT_BYTES);
        stream.startAsync();
        readClock();
    }

    private static long nanosOf(Instant time) {
        return TimeUnit.SECONDS.toNanos(time.getEpochSecond()) + time.getNano();
    }

    private static void readClock() {
        ClockReading reading = new ClockReading();
        reading.begin();
        reading.nanos = System.nanoTime();
        reading.commit();
    }

    public synchronized void writeTo(BlockSink blocks) {
        sink = blocks;
    }

    public void add(RankProbe rank) {
        names.learnFrom(rank);
    }

    /** The calling thread is this worker from now on. */
    public void enter(int rank, int worker) {
        owners.put(Thread.currentThread().threadId(), new Owner(rank, worker));
    }

    private synchronized void sample(RecordedEvent event, @Nullable RecordedThread thread, long bytes) {
        if (event.getStackTrace() == null || thread == null) {
            return;
        }
        Owner owner = owners.getOrDefault(
                thread.getJavaThreadId(),
                new Owner(ranks == 1 ? firstRank : ProfileRecords.UNKNOWN, ProfileRecords.UNKNOWN));
        StackNames.Named stack = names.name(event.getStackTrace().getFrames());
        records.sample(
                nanosOf(event.getStartTime()) + offset,
                owner.rank,
                owner.worker,
                stack.transition(),
                stack.frames(),
                bytes);
    }

    private synchronized void add(RecordedEvent event, boolean isPause, String name) {
        records.add(new JvmActivity(
                isPause,
                name,
                firstRank,
                ranks,
                nanosOf(event.getStartTime()) + offset,
                event.getDuration().toNanos()));
    }

    private synchronized void flush() {
        if (sink != null) {
            records.flush(sink, firstRank);
        }
        readClock();
    }

    /** Writes the last samples. */
    public void close() {
        try (stream) {
            stream.stop();
        } catch (IllegalStateException _) {
            // The JVM is exiting, and has ended the recording itself.
        }
        flush();
        // A JVM that halts would leave the empty folder behind.
        boolean _ = new File(System.getProperty("jdk.jfr.repository", "")).delete();
    }
}
