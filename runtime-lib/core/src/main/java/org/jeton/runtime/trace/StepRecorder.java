package org.jeton.runtime.trace;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/**
 * One rank's steps on their way to a trace. Whoever holds the rank writes records without a lock, and publishes each
 * with one store; any other thread may flush what is published.
 */
public final class StepRecorder {
    private static final int CAPACITY = 128 << 10;

    /** Room for a record's kind and time. */
    private static final int HEAD = 16;

    private static final VarHandle POSITION = positionHandle();

    private final int rank;
    private final Outline outline;
    private final BlockSink sink;
    private final @Nullable LongSupplier virtualClock;
    private final RecordBuffer own = new RecordBuffer();

    /** The labels of the tokens that have arrived in the present step. */
    private final RecordBuffer labels = new RecordBuffer();

    private byte[] bytes = new byte[CAPACITY];
    private int position;
    private long lastTime;
    private int worker;

    /** Guarded by this. */
    private int flushed;

    private final RecordBuffer activities = new RecordBuffer();
    private final TimedRecords waits = new TimedRecords();
    private final RecordBuffer packing = new RecordBuffer();

    private final List<JournalBlocks> journals = new ArrayList<>();

    private final Set<String> resources = new HashSet<>();

    private boolean stopped;

    private @Nullable LabelSink labelReader;

    /** The outline has the labels that are in effect. The clock is null for the real one. */
    public StepRecorder(int rank, Outline outline, BlockSink sink, @Nullable LongSupplier virtualClock) {
        this.virtualClock = virtualClock;
        this.rank = rank;
        this.outline = outline;
        this.sink = sink;
    }

    /** A recorder that keeps nothing, and shows the values of all labels to a reader. */
    public static StepRecorder forLabels(int rank, Outline outline, LabelSink reader) {
        StepRecorder recorder = new StepRecorder(rank, outline, (_, _, _, _, _) -> {}, () -> 0);
        recorder.labelReader = reader;
        return recorder;
    }

    private static VarHandle positionHandle() {
        try {
            return MethodHandles.lookup().findVarHandle(StepRecorder.class, "position", int.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    public long now() {
        return virtualClock == null ? System.nanoTime() : virtualClock.getAsLong();
    }

    /** Stores to memory that another core holds would otherwise hold up, and be charged to, whatever comes next. */
    long nowAfterStores() {
        VarHandle.fullFence();
        return now();
    }

    /** Whether its times are those of this machine's clock. */
    public boolean isReal() {
        return virtualClock == null;
    }

    public Outline outline() {
        return outline;
    }

    LabelSink valuesFor(RecordBuffer record) {
        return labelReader == null ? new RecordedValues(record) : labelReader;
    }

    /** Records the named values of each token that comes to a place. */
    public <T> void label(Place<T> place, BiConsumer<T, LabelSink> named) {
        LabelSink values = valuesFor(labels);
        place.onArrival(slot -> {
            try {
                named.accept(place.get(slot), values);
            } catch (RuntimeException | Error e) {
                // The step is half taken and half noted, so nothing that other workers still do would fit.
                stop();
                throw e;
            }
        });
    }

    /** Records the display text of each token that comes to a place. */
    public void label(Place<?> place) {
        LabelSink values = valuesFor(labels);
        place.onArrival(slot -> values.displayed(place.get(slot)));
    }

    /** Where the entries of one of the rank's journals go. */
    public synchronized JournalBlocks journal(int index) {
        journals.add(new JournalBlocks(this, index));
        return journals.getLast();
    }

    /** Records the entry of an initialiser. */
    public void initialiser(String name, JournalEntry entry) {
        RecordBuffer block = new RecordBuffer();
        block.text(name);
        entry.writeTo(block);
        writeBlock(TraceFormat.INITIALISER, block.drain());
    }

    /** Records that the code has asked for a class-path resource. For any thread. */
    public synchronized void resource(String name) {
        if (resources.add(name)) {
            writeBlock(TraceFormat.RESOURCE, BinaryText.bytesOf(out -> BinaryText.write(out, name)));
        }
    }

    /** Records what the rank's process has printed, once the run is over. */
    public void printed(PrintedSum sum) {
        writeBlock(TraceFormat.PRINTED, BinaryText.bytesOf(out -> {
            out.writeInt(sum.checksum());
            out.writeBoolean(sum.byOtherThreads());
        }));
    }

    /** The rank goes on from a checkpoint. */
    public void resumed() {
        writeBlock(TraceFormat.RESUMED, new byte[0]);
    }

    /** The rank has failed before it had its initial tokens. */
    public void failedToStart() {
        writeBlock(TraceFormat.FAILED_START, new byte[0]);
    }

    private synchronized void writeBlock(int kind, byte[] payload) {
        if (!stopped) {
            sink.write(kind, rank, payload);
        }
    }

    /** Says which groups the rank's collectives meet, before its first record. */
    public void groups(List<MeetingGroup> groups) {
        if (!groups.isEmpty()) {
            ByteBuffer block = ByteBuffer.allocate(MeetingGroup.BYTES * groups.size());
            groups.forEach(group -> block.putInt(group.transition())
                    .putInt(group.statement())
                    .putInt(group.first())
                    .putInt(group.size()));
            sink.write(TraceFormat.GROUPS, rank, block.array());
        }
    }

    /** Names the rank's devices, before its first record. */
    public void devices(List<String> names) {
        if (!names.isEmpty()) {
            sink.write(TraceFormat.DEVICES, rank, BinaryText.bytesOf(out -> BinaryText.writeAll(out, names)));
        }
    }

    /** Records what a device has done for a worker, which needs no hold on the rank for this. */
    @SuppressWarnings("EnumOrdinal") // The format has it so.
    public synchronized void activity(int worker, DeviceActivity activity) {
        activities.number(worker);
        activities.number(activity.kind().ordinal());
        activities.signed(activity.start());
        activities.number(activity.nanos());
        activities.number(activity.amount());
        activities.number(TraceFormat.TEXT);
        activities.text(activity.name());
        if (activities.length > CAPACITY) {
            flushActivities();
        }
    }

    private void flushActivities() {
        byte[] block = new byte[activities.length];
        if (activities.moveTo(block, 0) > 0 && !stopped) {
            sink.write(TraceFormat.ACTIVITIES, rank, block);
        }
    }

    /** The code of a collective firing has run, and the rank waits for the others from now on. */
    public synchronized void arrived(int transition) {
        if (outline.transitions().get(transition).timed()) {
            waits.begin(TraceFormat.ARRIVAL, now());
        }
    }

    /** A transition has been held from some time until now, because its window to another rank was full. */
    public synchronized void released(int transition, int target, long since) {
        long time = now();
        waits.begin(TraceFormat.HOLD + transition, time);
        waits.number(time - since);
        waits.number(target);
    }

    /** The next finish is of a timed firing that sends packets or is collective, and has taken so long to pack its tokens. */
    synchronized void packed(long nanos) {
        packing.number(nanos);
    }

    /** The first record: the places have their initial tokens. */
    public void initial(List<Place<?>> places) {
        places.forEach(place -> own.number(place.size()));
        lastTime = now();
        RecordBuffer all = new RecordBuffer();
        all.signed(lastTime);
        write(TraceFormat.INITIAL, false, 0, all, own);
    }

    public void received(int source, int transition, int place, int count) {
        own.number(source);
        own.number(transition);
        own.number(place);
        own.number(count);
        record(TraceFormat.RECEIVE, true, nowAfterStores(), own);
    }

    /** The next start or finish is this worker's. */
    void serve(int next) {
        if (next != worker) {
            worker = next;
            int at = reserve(HEAD);
            bytes[at] = TraceFormat.WORKER;
            POSITION.setRelease(this, RecordBuffer.putNumber(bytes, at + 1, next));
        }
    }

    /** Writes a record that is nothing but its kind. */
    public void bare(int kind) {
        int at = position;
        if (at >= CAPACITY) {
            at = reserve(1);
        }
        bytes[at] = (byte) kind;
        POSITION.setRelease(this, at + 1);
    }

    void record(int kind, boolean timed, long time, RecordBuffer details) {
        int at = position;
        byte[] to = bytes;
        if ((details.length | labels.length | kind >> 7) != 0 || at > CAPACITY - HEAD) {
            write(kind, timed, time, details, own);
            return;
        }
        to[at] = (byte) kind;
        POSITION.setRelease(this, timed ? RecordBuffer.putNumber(to, at + 1, elapsed(time)) : at + 1);
    }

    private long elapsed(long time) {
        long elapsed = Math.max(0, time - lastTime);
        lastTime += elapsed;
        return elapsed;
    }

    private void write(int kind, boolean timed, long time, RecordBuffer first, RecordBuffer second) {
        int size = HEAD + first.length + second.length + labels.length;
        if (size > TraceFormat.MOST_PAYLOAD) {
            if (stop()) {
                System.err.println(
                        "warning: tracing has stopped on rank " + rank + ": one step's record is larger than 256 MiB");
            }
            List.of(first, second, labels).forEach(scratch -> scratch.length = 0);
            return;
        }
        int at = reserve(size);
        at = RecordBuffer.putNumber(bytes, at, kind);
        at = timed ? RecordBuffer.putNumber(bytes, at, elapsed(time)) : at;
        POSITION.setRelease(this, labels.moveTo(bytes, second.moveTo(bytes, first.moveTo(bytes, at))));
    }

    private int reserve(int size) {
        if (position + size > CAPACITY) {
            synchronized (this) {
                flush();
                flushed = 0;
                position = 0;
                bytes = Math.max(size, CAPACITY) == bytes.length ? bytes : new byte[Math.max(size, CAPACITY)];
            }
        }
        return position;
    }

    public synchronized void flush() {
        int published = (int) POSITION.getAcquire(this);
        // No step reaches the trace before its entries.
        for (JournalBlocks journal : journals) {
            byte[] entries = journal.drain();
            if (entries.length > 0) {
                writeBlock(TraceFormat.JOURNAL, entries);
            }
        }
        if (waits.length > 0) {
            writeBlock(TraceFormat.WAITS, waits.drain());
        }
        if (packing.length > 0) {
            writeBlock(TraceFormat.PACKING, packing.drain());
        }
        if (published > flushed && !stopped) {
            sink.write(TraceFormat.STEPS, rank, bytes, flushed, published - flushed);
        }
        flushed = published;
        flushActivities();
    }

    /** Ends the recorder without closing it, and tells whether it was still running. */
    private synchronized boolean stop() {
        flush();
        boolean running = !stopped;
        stopped = true;
        return running;
    }

    /** Flushes, and says that no step is missing up to here. Later ones are dropped. */
    public synchronized void close() {
        flush();
        if (!stopped) {
            sink.write(
                    TraceFormat.CLOSED,
                    rank,
                    ByteBuffer.allocate(Long.BYTES).putLong(now()).array());
        }
        stopped = true;
    }
}
