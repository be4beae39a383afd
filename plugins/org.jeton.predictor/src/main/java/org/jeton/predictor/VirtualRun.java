package org.jeton.predictor;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.engine.EndReport;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.SingleThreadDriver;
import org.jeton.runtime.engine.VirtualTimeStepper;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * A discrete-event simulation of a run. A firing's code runs at its start, and its outputs appear when its cost has
 * passed. Each ordered pair of ranks has a channel of its own, which carries one message after another.
 */
public final class VirtualRun implements SingleThreadDriver {
    /** Of the events at one time, arrivals come first; and all come before any rank looks for work. */
    private enum Kind {
        ARRIVAL,
        FINISH
    }

    private record Event(
            long time,
            Kind kind,
            long number,
            int rank,
            @Nullable Packet packet,
            @Nullable Worker worker) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            if (time != other.time) {
                return Long.compare(time, other.time);
            }
            return kind != other.kind ? kind.compareTo(other.kind) : Long.compare(number, other.number);
        }
    }

    private final Network network;
    private final Costs costs;
    private final List<End> ends;
    private final Queue<Event> events = new PriorityQueue<>();

    /** The ranks that have to look for work now. They are no events, since they would be most of them. */
    private final Queue<End> looking = new ArrayDeque<>();

    private long numbered;
    private long lastFinish;
    private boolean quit;
    private BooleanSupplier goesOn = () -> true;

    // Another thread may read these to show progress, and get values that are a little old.
    private long now;
    private long firings;

    public VirtualRun(int ranks, Network network, Costs costs) {
        this.network = network;
        this.costs = costs;
        ends = IntStream.range(0, ranks).mapToObj(rank -> new End(rank, ranks)).toList();
    }

    /** Has it stop where it is, once it has run here for so long. */
    public void limit(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        goesOn = () -> System.nanoTime() - end < 0;
    }

    /** The ranks' ends of the network. */
    public List<Transport> transports() {
        return List.copyOf(ends);
    }

    /** The virtual nanoseconds since the start; once it has ended, its makespan. */
    public long now() {
        return now;
    }

    /** How many have started. */
    public long firings() {
        return firings;
    }

    @Override
    public Optional<EndReport> drive(List<Rank> ranks, BiConsumer<Integer, Worker> serving) throws Exception {
        List<VirtualTimeStepper> steppers =
                ranks.stream().map(VirtualTimeStepper::new).toList();
        costs.begin();
        ends.forEach(End::wake);
        while (!looking.isEmpty()) {
            runEvents(steppers, serving);
            if (!goesOn.getAsBoolean()) {
                return Optional.empty();
            }
            for (End end : ends) {
                serving.accept(end.rank, steppers.get(end.rank).workers().getFirst());
                if (steppers.get(end.rank).retry()) {
                    end.wake();
                }
            }
        }
        if (quit) {
            for (End end : ends) {
                for (Worker worker : steppers.get(end.rank).workers()) {
                    serving.accept(end.rank, worker);
                    now = Math.max(lastFinish, end.lastArrival);
                    schedule(end.rank, worker, steppers.get(end.rank).startLast(worker));
                }
            }
            runEvents(steppers, serving);
            now = lastFinish;
        }
        serving.accept(0, steppers.getFirst().workers().getFirst());
        return VirtualTimeStepper.findings(ranks);
    }

    private void runEvents(List<VirtualTimeStepper> steppers, BiConsumer<Integer, Worker> serving) throws Exception {
        while ((!events.isEmpty() || !looking.isEmpty()) && goesOn.getAsBoolean()) {
            if (!looking.isEmpty() && (events.isEmpty() || events.element().time != now)) {
                End end = looking.remove();
                end.awake = false;
                look(end.rank, steppers.get(end.rank), serving);
                spreadQuit(steppers.get(end.rank), steppers);
                continue;
            }
            Event event = events.remove();
            VirtualTimeStepper rank = steppers.get(event.rank);
            now = event.time;
            if (event.packet != null) {
                ends.get(event.rank).arrived.add(event.packet);
                ends.get(event.rank).lastArrival = now;
            } else if (event.worker != null) {
                serving.accept(event.rank, event.worker);
                rank.finish(event.worker);
                lastFinish = now;
            }
            ends.get(event.rank).wake();
            spreadQuit(rank, steppers);
        }
    }

    /** All ranks learn of a quit at once. */
    private void spreadQuit(VirtualTimeStepper rank, List<VirtualTimeStepper> all) {
        if (!quit && rank.hasQuit()) {
            quit = true;
            lastFinish = now;
            all.forEach(VirtualTimeStepper::learnOfQuit);
        }
    }

    private void look(int number, VirtualTimeStepper rank, BiConsumer<Integer, Worker> serving) throws Exception {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Worker worker : rank.workers()) {
                serving.accept(number, worker);
                boolean waited = worker.isWaiting();
                int started = rank.start(worker);
                moved |= started != VirtualTimeStepper.IDLE;
                lastFinish = waited && !worker.isWaiting() ? now : lastFinish;
                schedule(number, worker, started);
            }
        }
    }

    /** Runs the code of what a worker has started, if anything, and has it finish when its cost has passed. */
    private void schedule(int rank, Worker worker, int started) throws Exception {
        if (started >= 0) {
            firings++;
            events.add(new Event(later(now, costs.run(worker, started)), Kind.FINISH, numbered++, rank, null, worker));
            ends.get(rank).begin(started);
        }
    }

    private static long later(long time, long nanos) {
        if (time + nanos < 0) {
            throw new RunException("the predicted time is beyond 290 years");
        }
        return time + nanos;
    }

    private final class End extends Transport {
        private final int rank;
        private final Queue<Packet> arrived = new ArrayDeque<>();

        /** By target: when the channel to it has taken all that was sent. */
        private final Map<Integer, Long> free = new HashMap<>();

        private boolean awake;
        private long lastArrival;
        private long messagesSent;
        private long bytesSent;

        // Of the firing that has started last.
        private int transition = -1;
        private long covered;
        private long bytesBefore;

        End(int rank, int size) {
            super(rank, size, size);
            this.rank = rank;
        }

        void begin(int started) {
            transition = started;
            covered = costs.covered(started);
            bytesBefore = bytesSent;
        }

        void wake() {
            if (!awake) {
                awake = true;
                looking.add(this);
            }
        }

        @Override
        public void send(int target, Message message) {
            long lostBefore = network.warmUp().lostBy(messagesSent, bytesSent);
            messagesSent++;
            bytesSent += message.size();
            if (transition >= 0) {
                costs.sent(transition, bytesSent - bytesBefore);
            }
            long cold = network.warmUp().lostBy(messagesSent, bytesSent) - lostBefore;
            long transfer = Math.max(0, network.transfer(message.size()) - covered) + cold;
            long sent = later(Math.max(now, free.getOrDefault(target, 0L)), transfer);
            free.put(target, sent);
            Packet packet = new Packet(rank, message.detached(spares()));
            events.add(new Event(later(sent, network.latency()), Kind.ARRIVAL, numbered++, target, packet, null));
        }

        @Override
        protected @Nullable Packet receive() {
            return arrived.poll();
        }
    }
}
