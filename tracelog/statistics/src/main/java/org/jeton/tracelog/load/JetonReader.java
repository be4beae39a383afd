package org.jeton.tracelog.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.runtime.trace.TraceHeader;
import org.jeton.tracelog.Measurements;
import org.jeton.tracelog.PackingTimes;
import org.jeton.tracelog.StepCursor;
import org.jeton.tracelog.TokenMoves;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunFacts;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/** Makes a run of one of Jeton's traces, by following every token from the firing that made it to those that use it. */
final class JetonReader implements TokenMoves {
    private static final long MOST_STEPS = 4_000_000_000L;

    /** The packets that are under way on one route, oldest first. */
    private record Channel(int from, int to, int transition, int place) {}

    private final Trace trace;
    private final RunBuilder run;
    private final StepCursor cursor;
    private final Outline outline;
    private final int workers;
    private final Occupancy occupancy;

    /** By rank and place; a rank has none until it takes a step. */
    private final Origins[][] origins;

    private final int[] firstWorker;
    private final int[] running;
    private final RankWaits[] waits;
    private final PackingTimes[] packing;

    /** By set of ranks: its latest meeting, and how many have yet to come to that. */
    private final int[] meetings;

    private final int[] missing;
    private int meetingCount;

    /** The first and the last packet of each channel; and for each packet, the next of its channel. */
    private final Map<Channel, int[]> channels = new HashMap<>();

    private final Column nextPacket;
    private final Origins.Sink dependOn = this::dependOn;

    // Where the tokens of the present step come from.
    private int producer;
    private int packet;

    // The dependency that the present start is collecting, if it has tokens.
    private int picking;
    private int pendingProducer;
    private int pendingPlace;
    private int pendingPacket;
    private int pendingTokens;

    private JetonReader(Trace trace, RunBuilder run) {
        this.trace = trace;
        this.run = run;
        TraceHeader header = trace.header();
        outline = header.outline();
        workers = header.workers();
        cursor = trace.after(0);
        occupancy = new Occupancy(outline, trace.initialTokens());
        origins = new Origins[header.ranks()][0];
        firstWorker = new int[header.ranks() + 1];
        for (int rank = 0; rank < header.ranks(); rank++) {
            firstWorker[rank + 1] =
                    firstWorker[rank] + workers + trace.devices(rank).size();
        }
        running = new int[firstWorker[header.ranks()]];
        Arrays.fill(running, -1);
        Measurements measurements = trace.measurements();
        waits = new RankWaits[header.ranks()];
        Arrays.setAll(waits, rank -> new RankWaits(measurements, rank));
        packing = new PackingTimes[header.ranks()];
        Arrays.setAll(packing, measurements::packing);
        meetings = new int[trace.meetingSets().count()];
        missing = new int[meetings.length];
        nextPacket = run.store().column();
    }

    /** The run takes the trace over. */
    static Run read(Trace trace, RunBuilder run, WorkProgress progress) {
        if (trace.steps() > MOST_STEPS) {
            throw new UncheckedIOException(
                    new IOException("the trace has more than the limit of " + MOST_STEPS + " steps"));
        }
        JetonReader reader = new JetonReader(trace, run);
        reader.declare();
        while (reader.cursor.next()) {
            progress.at(reader.cursor.number(), trace.steps());
            reader.step();
        }
        reader.nextPacket.close();
        return run.build(
                reader.facts(),
                trace.durationNanos(),
                reader.occupancy.places(trace.durationNanos()),
                trace,
                store -> PlaceSeries.read(trace, store));
    }

    private void declare() {
        for (int rank = 0; rank < origins.length; rank++) {
            for (int number = 0; number < workers; number++) {
                run.add(new RunWorker(rank, number, workers == 1 ? "" + rank : rank + "." + number, RunWorker.CPU));
            }
            int number = workers;
            for (String device : trace.devices(rank)) {
                run.add(new RunWorker(rank, number, rank + ".d" + (number++ - workers), device));
            }
            int first = firstWorker[rank];
            trace.activities(rank, (activity, worker) -> run.activities().add(first + worker, activity));
        }
        for (Outline.Transition transition : outline.transitions()) {
            List<Integer> inputs = transition.takes().stream()
                    .map(Outline.Take::place)
                    .distinct()
                    .toList();
            run.add(new RunTransition(transition.name(), transition.timed(), inputs));
        }
    }

    private RunFacts facts() {
        TraceHeader header = trace.header();
        List<String> notes = new ArrayList<>();
        List<String> untimed = outline.transitions().stream()
                .filter(transition -> !transition.timed())
                .map(Outline.Transition::name)
                .toList();
        if (!untimed.isEmpty()) {
            notes.add("Without a tracing label, "
                    + (untimed.size() > 5 ? untimed.size() + " transitions" : String.join(", ", untimed))
                    + (untimed.size() == 1 ? " is" : " are") + " not timed, and the time spent there counts as idle."
                    + " --trace-all times every transition.");
        }
        if (trace.isResumed()) {
            notes.add("The run went on from a checkpoint, and these figures are of that part alone.");
        }
        return new RunFacts(
                trace.path(),
                header.netName(),
                header.text(),
                header.used(),
                trace.parameters(),
                header.hosts(),
                trace.steps(),
                trace.ending().why(),
                List.copyOf(notes),
                Map.of());
    }

    private void step() {
        Outline.Transition transition = outline.transitions().get(cursor.transition());
        int worker = firstWorker[cursor.rank()] + cursor.worker();
        switch (cursor.kind()) {
            case TraceFormat.START -> {
                long free = running[worker] < 0 ? 0 : run.firings().end(running[worker]);
                running[worker] = run.start(cursor.transition(), worker, cursor.nanos(), cursor.number());
                if (transition.collective()) {
                    meet(trace.meetingSets().of(cursor.rank(), cursor.transition()), transition.timed());
                }
                cursor.tell(this);
                flushDependency();
                int target = waits[cursor.rank()].fullWindow(
                        cursor.transition(), Math.max(free, run.firings().ready(running[worker])), cursor.nanos());
                if (target >= 0) {
                    run.held(target);
                }
                name(transition.startValues(), running[worker]);
            }
            case TraceFormat.RECEIVE -> receive();
            default -> {
                producer = running[worker];
                packet = -1;
                run.finish(
                        producer,
                        transition.timed() ? cursor.nanos() : run.firings().start(producer));
                int packets = run.packets().count();
                cursor.tell(this);
                if (transition.timed()
                        && cursor.kind() != TraceFormat.QUIT
                        && (transition.collective() || run.packets().count() > packets)) {
                    run.packed(producer, packing[cursor.rank()].next());
                }
                name(transition.endValues(), producer);
            }
        }
    }

    private void meet(int set, boolean timed) {
        boolean isFirst = missing[set]-- == 0;
        if (isFirst) {
            missing[set] = trace.meetingSets().size(set) - 1;
            meetings[set] = meetingCount++;
        }
        run.meet(meetings[set], isFirst, timed ? waits[cursor.rank()].nextArrival() : -1);
    }

    private void name(List<String> names, int firing) {
        if (!names.isEmpty()) {
            List<Value> values = cursor.values();
            for (int i = 0; i < names.size(); i++) {
                run.value(names.get(i), firing, values.get(i));
            }
        }
    }

    private void receive() {
        Channel channel = new Channel(cursor.source(), cursor.rank(), cursor.transition(), cursor.place(0));
        int[] ends = Objects.requireNonNull(channels.get(channel));
        packet = ends[0];
        ends[0] = packet == ends[1] ? -1 : (int) nextPacket.get(packet);
        producer = run.packets().producer(packet);
        run.receive(packet, cursor.nanos());
        cursor.tell(this);
    }

    @Override
    public void picked(int place, long first, int count, boolean reads) {
        picking = place;
        originsOf(place).pick(first, count, reads, dependOn);
        if (!reads) {
            occupancy.change(place, -count, cursor.nanos());
        }
    }

    private void dependOn(int maker, int carrier, int tokens) {
        if (maker != pendingProducer || picking != pendingPlace || carrier != pendingPacket) {
            flushDependency();
        }
        pendingProducer = maker;
        pendingPlace = picking;
        pendingPacket = carrier;
        pendingTokens += tokens;
    }

    private void flushDependency() {
        if (pendingTokens > 0) {
            run.depend(pendingProducer, pendingPlace, pendingPacket, pendingTokens);
            pendingTokens = 0;
        }
    }

    @Override
    public void arrived(int place, long first, long count) {
        originsOf(place).add(first, count, producer, packet);
        occupancy.change(place, count, cursor.nanos());
    }

    @Override
    public void sent(int place, int target, int tokens, long bytes) {
        int sent = run.send(cursor.rank(), target, cursor.nanos(), bytes, tokens, producer, place);
        int[] ends = channels.computeIfAbsent(
                new Channel(cursor.rank(), target, cursor.transition(), place), _ -> new int[] {-1, -1});
        if (ends[0] < 0) {
            ends[0] = sent;
        } else {
            nextPacket.set(ends[1], sent);
        }
        ends[1] = sent;
    }

    private Origins originsOf(int place) {
        int rank = cursor.rank();
        if (origins[rank].length == 0) {
            origins[rank] = new Origins[outline.places().size()];
            Arrays.setAll(origins[rank], _ -> new Origins());
        }
        return origins[rank][place];
    }
}
