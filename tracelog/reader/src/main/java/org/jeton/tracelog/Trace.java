package org.jeton.tracelog;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.runtime.monitoring.machine.MachineSample;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.trace.DeviceActivity;
import org.jeton.runtime.trace.PrintedSum;
import org.jeton.runtime.trace.TraceHeader;
import org.jeton.tracelog.RankBlocks.Payload;

/**
 * An open trace. Its steps are numbered from 1, and step 0 is the initial state; times are nanoseconds since the earliest
 * rank had its initial tokens. Any thread may query it. A query throws {@link UncheckedIOException} if the file can no
 * longer be read, and {@link IndexOutOfBoundsException} for a step that does not exist.
 */
public final class Trace implements AutoCloseable {
    /** The part of opening that checking the blocks takes. */
    private static final double CHECKING = 0.1;

    private static final int MOST_READINGS = 50_000;

    private final TraceBlocks blocks;
    private final LongStore store;
    private final TraceIndex index;
    private final StepPool pool;
    private volatile boolean closed;

    private Trace(TraceSource source, LongStore store, Progress progress, int spacing) throws IOException {
        this.store = store;
        blocks = new TraceBlocks(source, new ProgressStage(progress, 0, CHECKING));
        ProgressStage indexing = new ProgressStage(progress, CHECKING, 1);
        index = new TraceIndex(blocks, store, spacing, indexing);
        pool = new StepPool(blocks.shape);
        indexing.show(1, 1);
    }

    /**
     * Reads a file up to its present end, or up to where it is damaged.
     *
     * @throws TraceException if nothing of it can be read as a trace
     * @throws InterruptedIOException if the progress says no, or the thread is interrupted
     */
    public static Trace open(Path file, Progress progress) throws IOException {
        return open(file, progress, TraceIndex.SPACING);
    }

    /** A spacing below the usual one puts checkpoints into a small trace. */
    static Trace open(Path file, Progress progress, int spacing) throws IOException {
        TraceSource source = new TraceSource(file);
        LongStore store = new LongStore(file);
        boolean opened = false;
        try {
            Trace trace = new Trace(source, store, progress, spacing);
            opened = true;
            return trace;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } finally {
            if (!opened) {
                source.close();
                store.close();
            }
        }
    }

    public Path path() {
        return blocks.source.path;
    }

    public TraceHeader header() {
        return blocks.header;
    }

    /** The version of its format. */
    public int version() {
        return blocks.version;
    }

    /** Whether it begins at a checkpoint, and not with the net's initial tokens. */
    public boolean isResumed() {
        return blocks.resumed;
    }

    /** The class-path resources that the run has asked for, by their names. */
    public Set<String> resourcesRead() {
        return Collections.unmodifiableSet(blocks.resources);
    }

    /** What the run has printed; empty if it is cut, or of an early version. */
    public Optional<PrintedSum> printed() {
        return blocks.printed.filter(_ -> !ending().cut());
    }

    /** A reader of what the net's code has read, printed and sent, at the first step. */
    public Journals journals() {
        return new Journals(blocks);
    }

    /** In recorded order, defaults included; empty if the trace ends before them. */
    public Map<String, String> parameters() {
        return blocks.parameters;
    }

    public long steps() {
        return index.steps;
    }

    /** The firings that have started. */
    public long firings() {
        return index.firings;
    }

    /** The packets that have been sent. */
    public long packets() {
        return index.packets;
    }

    /** The time of the last step. */
    public long durationNanos() {
        return index.duration;
    }

    public TraceEnding ending() {
        return TraceEnding.of(blocks, index);
    }

    /** One for each rank. */
    public List<Clock> clocks() {
        List<String> hosts = blocks.header.hosts();
        return IntStream.range(0, hosts.size())
                .mapToObj(rank -> blocks.corrections.get(rank).clock(rank, hosts.get(rank)))
                .toList();
    }

    /**
     * The state after a step, as far as the trace alone tells. Only traced places list tokens, in the order of their
     * arrival; a running firing's variables are its start values; packets are counted by sender, receiver, transition
     * and place; and nothing is enabled or blocked.
     */
    public NetState stateAt(long step, NetState.Detail detail) {
        return new StateBuilder(blocks.source, at(step), index.tokens, detail).describe();
    }

    /** The label of a token, initial ones included, as in {@link StepDetails.Arrival}; empty unless its place is traced. */
    public List<Value> label(int rank, int place, long token) {
        int values = blocks.shape.labelValues[place];
        if (values == 0) {
            return List.of();
        }
        TokenIndex tokens = index().tokens;
        WindowedReader in = new WindowedReader(blocks.source, StateBuilder.WINDOW);
        in.range(tokens.label(rank, place, Objects.checkIndex(token, tokens.count(rank, place))), blocks.source.length);
        return in.values(values);
    }

    public Measurements measurements() {
        return new Measurements(blocks, at(0).origin);
    }

    public MeetingSets meetingSets() {
        return blocks.meetingSets;
    }

    /** The names of a rank's devices. */
    public List<String> devices(int rank) {
        return blocks.byRank.get(rank).devices;
    }

    /**
     * Tells what a rank's devices did, each device's in order, with the worker as in {@link StepCursor#worker}. It stops
     * quietly at a record that makes no sense.
     */
    public void activities(int rank, ObjIntConsumer<DeviceActivity> listener) {
        RankBlocks rankBlocks = blocks.byRank.get(rank);
        List<DeviceActivity.Kind> kinds = List.of(DeviceActivity.Kind.values());
        long origin = at(0).origin;
        WindowedReader in = new WindowedReader(blocks.source, 64 << 10);
        try {
            for (Payload block : rankBlocks.activities) {
                for (in.range(block); in.remaining() > 0; ) {
                    int worker = in.below(blocks.shape.workers + rankBlocks.devices.size());
                    DeviceActivity.Kind kind = kinds.get(in.below(kinds.size()));
                    long start = blocks.corrections.get(rank).aligned(in.signed()) - origin;
                    long nanos = in.number();
                    long amount = in.number();
                    String name = in.values(1).getFirst().text();
                    listener.accept(new DeviceActivity(kind, name, start, Math.max(0, nanos), amount), worker);
                }
            }
        } catch (DamagedTraceException _) {
            return;
        }
    }

    /** The hosts' loads. Of very many readings it has evenly chosen ones, and it passes over any that makes no sense. */
    public MachineHistory machines() {
        long count = blocks.byRank.stream()
                .mapToLong(rankBlocks -> rankBlocks.readings.size())
                .sum();
        int stride = (int) (count / MOST_READINGS) + 1;
        long origin = at(0).origin;
        MachineHistory history = new MachineHistory(MOST_READINGS);
        WindowedReader in = new WindowedReader(blocks.source, 4 << 10);
        for (int rank = 0; rank < blocks.byRank.size(); rank++) {
            List<Payload> readings = blocks.byRank.get(rank).readings;
            ClockCorrection clock = blocks.corrections.get(rank);
            for (int i = 0; i < readings.size(); i += stride) {
                in.range(readings.get(i));
                try {
                    MachineSample own = MachineSample.read(in.bytes((int) in.remaining()));
                    long from = clock.aligned(own.from()) - origin;
                    long to = clock.aligned(own.to()) - origin;
                    history.add(blocks.header.hosts().get(rank), rank, new MachineSample(from, to, own.levels()));
                } catch (IOException _) {
                    // The block has passed its check, so another release has written it.
                }
            }
        }
        return history;
    }

    /** How many tokens each place starts with, on all ranks together. */
    public long[] initialTokens() {
        long[] tokens = new long[blocks.shape.places];
        for (RankLane lane : at(0).lanes) {
            for (int place = 0; place < lane.arrived.length; place++) {
                tokens[place] += lane.arrived[place];
            }
        }
        return tokens;
    }

    /** For each rank, the labels of its first initial tokens, place by place. */
    public List<List<Value>> initialLabels(int most) {
        List<List<Value>> all = new ArrayList<>();
        for (RankLane lane : at(0).lanes) {
            List<Value> labels = new ArrayList<>();
            for (int place = 0; place < lane.arrived.length; place++) {
                long tokens = blocks.shape.labelValues[place] == 0 ? 0 : lane.arrived[place];
                for (long token = 0; token < tokens && labels.size() < most; token++) {
                    labels.addAll(label(lane.rank, place, token));
                }
            }
            all.add(labels);
        }
        return all;
    }

    public long timeOf(long step) {
        return at(step).nanos;
    }

    /** The last step at or before a time, or 0. */
    public long stepAt(long nanos) {
        return index().stepAt(nanos);
    }

    /** The first start of a transition that is later than a step; none if the net has no such transition. */
    public OptionalLong nextStart(String transition, long after) {
        OptionalInt known = indexOf(transition);
        return known.isEmpty() ? OptionalLong.empty() : index().nextStart(known.getAsInt(), after);
    }

    /** The last start of a transition that is earlier than a step. */
    public OptionalLong previousStart(String transition, long before) {
        OptionalInt known = indexOf(transition);
        return known.isEmpty() ? OptionalLong.empty() : index().previousStart(known.getAsInt(), before);
    }

    /** A cursor whose first step is the one after this. It is independent of all others, and needs no closing. */
    public StepCursor after(long step) {
        return new StepCursor(at(step), pool, index.steps);
    }

    private OptionalInt indexOf(String transition) {
        return IntStream.range(0, blocks.shape.transitions.length)
                .filter(i -> blocks.shape.transitionName(i).equals(transition))
                .findFirst();
    }

    private StepMerge at(long step) {
        return index().at(Objects.checkIndex(step, index.steps + 1));
    }

    private TraceIndex index() {
        if (closed) {
            throw new IllegalStateException("the trace " + path() + " is closed");
        }
        return index;
    }

    /** Frees the file and the index. A query that is under way on another thread may fail. */
    @Override
    public void close() {
        closed = true;
        blocks.source.close();
        store.close();
    }
}
