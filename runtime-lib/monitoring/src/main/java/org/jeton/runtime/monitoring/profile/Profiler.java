package org.jeton.runtime.monitoring.profile;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import jdk.jfr.StackTrace;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.JvmActivity;
import org.jeton.runtime.trace.ProfileRecords;
import org.jspecify.annotations.Nullable;

/**
 * Puts Flight Recorder's samples, pauses and compilations into a trace, once a minute and at the end. Reading them as they come
 * would have the JIT compile the reader on the ranks' cores.
 */
public final class Profiler {
    private static final Duration PERIOD = Duration.ofMillis(10);
    private static final Duration LEAST_COMPILATION = Duration.ofMillis(5);
    private static final Duration STRETCH = Duration.ofMinutes(1);
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final String CLOCK = "org.jeton.Clock";

    /** Ties Flight Recorder's clock to that of the steps. */
    @Name(CLOCK)
    @StackTrace(false)
    static final class ClockReading extends Event {
        long nanos;
    }

    private record Owner(int rank, int worker) {}

    private final ProfileRecords records = new ProfileRecords();
    private final Map<Long, Owner> owners = new ConcurrentHashMap<>();
    private final StackNames names;
    private @Nullable BlockSink sink;
    private final int firstRank;
    private final int ranks;

    private @Nullable Recording recording;

    /** What turns the recorder's time into {@link System#nanoTime}'s. */
    private long offset;

    /** Starts sampling, for a process with some of a run's ranks. That takes about half a second. */
    public Profiler(Program program, int firstRank, int ranks) throws IOException {
        this.firstRank = firstRank;
        this.ranks = ranks;
        names = new StackNames(program);
        recording = record();
        Thread.ofPlatform().daemon().name("profiler").start(() -> {
            do {
                LockSupport.parkNanos(STRETCH.toNanos());
            } while (endStretch(true));
        });
    }

    private static Recording record() throws IOException {
        Recording started = new Recording();
        started.enable("jdk.ExecutionSample").withPeriod(PERIOD);
        started.enable("jdk.NativeMethodSample").withPeriod(PERIOD);
        started.enable("jdk.ObjectAllocationSample").withStackTrace().with("throttle", "100/s");
        started.enable("jdk.GCPhasePause").withoutThreshold();
        started.enable("jdk.Compilation").withThreshold(LEAST_COMPILATION);
        started.enable(ClockReading.class);
        started.setDestination(Files.createTempFile("jeton", ".jfr"));
        started.setDumpOnExit(true);
        started.start();
        ClockReading reading = new ClockReading();
        reading.begin();
        reading.nanos = System.nanoTime();
        reading.commit();
        return started;
    }

    private static long nanosOf(Instant time) {
        return TimeUnit.SECONDS.toNanos(time.getEpochSecond()) + time.getNano();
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

    private void sample(RecordedEvent event, @Nullable RecordedThread thread, long bytes) {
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

    private void add(RecordedEvent event, boolean isPause, String name) {
        records.add(new JvmActivity(
                isPause,
                name,
                firstRank,
                ranks,
                nanosOf(event.getStartTime()) + offset,
                event.getDuration().toNanos()));
    }

    /** Writes what has been recorded, and tells whether the recording goes on. */
    private synchronized boolean endStretch(boolean goesOn) {
        Recording ended = recording;
        recording = null;
        if (ended == null) {
            return false;
        }
        Path file = ended.getDestination();
        try {
            try {
                if (stop(ended) && goesOn) {
                    recording = record();
                }
                write(RecordingFile.readAllEvents(file));
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            System.err.println("warning: part of the profile of rank " + firstRank + " is lost: " + e.getMessage());
        }
        return recording != null;
    }

    /** Says no if the JVM is exiting, and so ends the recording itself. */
    private static boolean stop(Recording running) {
        try {
            return running.stop();
        } catch (IllegalStateException _) {
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (running.getState() != RecordingState.CLOSED && System.nanoTime() - deadline < 0) {
                LockSupport.parkNanos(PERIOD.toNanos());
            }
            return false;
        }
    }

    private void write(List<RecordedEvent> events) {
        events.stream()
                .filter(event -> event.getEventType().getName().equals(CLOCK))
                .forEach(event -> offset = event.getLong("nanos") - nanosOf(event.getStartTime()));
        for (RecordedEvent event : events) {
            switch (event.getEventType().getName()) {
                case "jdk.ExecutionSample", "jdk.NativeMethodSample" ->
                    sample(event, event.getThread("sampledThread"), 0);
                case "jdk.ObjectAllocationSample" ->
                    sample(event, event.getThread(), Math.max(1, event.getLong("weight")));
                case "jdk.GCPhasePause" -> add(event, true, event.getString("name"));
                case "jdk.Compilation" ->
                    add(event, false, StackNames.nameOf(event.<RecordedMethod>getValue("method")));
                default -> {}
            }
        }
        if (sink != null) {
            records.flush(sink, firstRank);
        }
    }

    /** Writes the last samples. */
    public void close() {
        endStretch(false);
        // A JVM that halts would leave the empty folder behind.
        boolean _ = new File(System.getProperty("jdk.jfr.repository", "")).delete();
    }
}
