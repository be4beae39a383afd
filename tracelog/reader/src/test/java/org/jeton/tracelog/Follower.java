package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;

/** Follows a trace's effects with plain queues, and fails at a step that cannot happen or that its cursor misreports. */
final class Follower {
    private record Packet(int transition, int place, long tokens) {}

    private final Trace trace;
    private final Outline outline;
    private final int ranks;
    private final SortedMap<List<Integer>, SortedMap<Long, List<Value>>> queues = new TreeMap<>(Follower::compare);
    private final SortedMap<List<Integer>, StepDetails.Start> running = new TreeMap<>(Follower::compare);
    private final Map<List<Integer>, Deque<Packet>> channels = new HashMap<>();
    private final Map<List<Integer>, Long> arrived = new HashMap<>();

    /** By set of ranks and by rank: the collectives started. */
    private final int[][] collectives;

    private long number;
    private long nanos;
    private long packets;
    private boolean quit;

    Follower(Trace trace) {
        this.trace = trace;
        outline = trace.header().outline();
        ranks = trace.header().ranks();
        collectives = new int[trace.meetingSets().count()][ranks];
        List<String> names = outline.places().stream().map(Outline.Place::name).toList();
        for (NetState.Queue queue : trace.stateAt(0, NetState.Detail.ALL).places()) {
            int place = names.indexOf(queue.place());
            for (long token = 0; token < queue.size(); token++) {
                queue(queue.rank(), place).put(token, trace.label(queue.rank(), place, token));
            }
            arrived.put(List.of(queue.rank(), place), queue.size());
        }
    }

    /** Also holds the trace's own answers about every step against the plain state. */
    static void checkAll(Trace trace) {
        Follower follower = new Follower(trace);
        assertThat(trace.stateAt(0, NetState.Detail.ALL)).isEqualTo(follower.state());
        long firings = 0;
        for (StepCursor cursor = trace.after(0); cursor.next(); ) {
            follower.take(cursor);
            firings += cursor.step().kind() == Step.Kind.START ? 1 : 0;
            assertThat(trace.stateAt(cursor.number(), NetState.Detail.ALL)).isEqualTo(follower.state());
            assertThat(trace.timeOf(cursor.number())).isEqualTo(cursor.nanos());
            StepCursor jumped = trace.after(cursor.number() - 1);
            assertThat(jumped.next()).isTrue();
            assertThat(jumped.step()).isSameAs(cursor.step());
            assertThat(jumped.details()).isEqualTo(cursor.details());
        }
        assertThat(List.of(trace.steps(), trace.firings(), trace.packets(), trace.durationNanos()))
                .containsExactly(follower.number, firings, follower.packets, follower.nanos);
    }

    private static int compare(List<Integer> one, List<Integer> other) {
        return Arrays.compare(one.toArray(new Integer[0]), other.toArray(new Integer[0]));
    }

    private SortedMap<Long, List<Value>> queue(int rank, int place) {
        return queues.computeIfAbsent(List.of(rank, place), _ -> new TreeMap<>());
    }

    private Deque<Packet> channel(int from, int to) {
        return channels.computeIfAbsent(List.of(to, from), _ -> new ArrayDeque<>());
    }

    void take(StepCursor cursor) {
        assertThat(quit).isFalse();
        assertThat(cursor.number()).isEqualTo(++number);
        assertThat(cursor.nanos()).isGreaterThanOrEqualTo(nanos);
        nanos = cursor.nanos();
        Step step = cursor.step();
        List<Integer> named =
                switch (cursor.details()) {
                    case StepDetails.Start start -> start(step, start);
                    case StepDetails.Finish finish -> finish(step, finish, cursor.tokensSent());
                    case StepDetails.Receive receive -> receive(step, receive);
                };
        assertThat(IntStream.range(0, cursor.places())
                        .map(cursor::place)
                        .boxed()
                        .toList())
                .isEqualTo(named.stream().distinct().toList());
        for (int i = 0; i < cursor.places(); i++) {
            assertThat(cursor.size(i))
                    .isEqualTo(queue(step.rank(), cursor.place(i)).size());
        }
    }

    private List<Integer> start(Step step, StepDetails.Start start) {
        Outline.Transition transition = outline.transitions().get(start.transition());
        assertThat(step).isEqualTo(Step.start(step.rank(), step.worker(), transition.name()));
        assertThat(running.put(List.of(step.rank(), step.worker()), start)).isNull();
        collectives[trace.meetingSets().of(step.rank(), start.transition())][step.rank()] +=
                transition.collective() ? 1 : 0;
        for (StepDetails.Pick pick : start.picks()) {
            SortedMap<Long, List<Value>> queue = queue(step.rank(), pick.place());
            assertThat(queue.keySet().containsAll(pick.tokens())).isTrue();
            if (!pick.reads()) {
                pick.tokens().forEach(queue::remove);
            }
        }
        return start.picks().stream().map(StepDetails.Pick::place).toList();
    }

    private List<Integer> finish(Step step, StepDetails.Finish finish, long tokensSent) {
        assertThat(step.kind()).isEqualTo(Step.Kind.FINISH);
        assertThat(running.remove(List.of(step.rank(), step.worker())).transition())
                .isEqualTo(finish.transition());
        if (outline.transitions().get(finish.transition()).collective()) {
            int set = trace.meetingSets().of(step.rank(), finish.transition());
            assertThat(Arrays.stream(collectives[set]).filter(started -> started >= collectives[set][step.rank()]))
                    .hasSize(trace.meetingSets().size(set));
        }
        quit = finish.quits();
        long sent = 0;
        for (StepDetails.Output output : finish.outputs()) {
            long own = 0;
            for (int target : output.targets()) {
                if (target == step.rank()) {
                    own += output.tokens();
                } else if (!quit) {
                    channel(step.rank(), target)
                            .add(new Packet(finish.transition(), output.own().place(), output.tokens()));
                    packets++;
                    sent += output.tokens();
                }
            }
            assertThat(output.own().count()).isEqualTo(own);
            assertThat(output.packetBytes() > 0)
                    .isEqualTo(output.targets().stream().anyMatch(target -> target != step.rank()));
            arrive(step.rank(), output.own());
        }
        assertThat(tokensSent).isEqualTo(sent);
        return finish.outputs().stream().map(output -> output.own().place()).toList();
    }

    private List<Integer> receive(Step step, StepDetails.Receive receive) {
        StepDetails.Arrival arrival = receive.arrival();
        assertThat(step).isEqualTo(Step.receive(step.rank(), receive.source()));
        assertThat(channel(receive.source(), step.rank()).poll())
                .isEqualTo(new Packet(receive.transition(), arrival.place(), arrival.count()));
        arrive(step.rank(), arrival);
        return List.of(arrival.place());
    }

    private void arrive(int rank, StepDetails.Arrival arrival) {
        long total = arrived.merge(List.of(rank, arrival.place()), arrival.count(), Long::sum);
        assertThat(arrival.first()).isEqualTo(total - arrival.count());
        for (int i = 0; i < arrival.count(); i++) {
            queue(rank, arrival.place())
                    .put(
                            arrival.first() + i,
                            outline.places().get(arrival.place()).traced()
                                    ? arrival.labels().get(i)
                                    : List.of());
        }
    }

    NetState state() {
        List<NetState.Queue> places = new ArrayList<>();
        queues.forEach((key, queue) -> {
            Outline.Place place = outline.places().get(key.get(1));
            if (!queue.isEmpty()) {
                List<String> texts = queue.values().stream()
                        .filter(_ -> place.traced())
                        .map(label -> text(place.values(), label))
                        .toList();
                places.add(new NetState.Queue(place.name(), key.getFirst(), queue.size(), texts));
            }
        });
        List<NetState.Running> firings = new ArrayList<>();
        running.forEach((key, start) -> {
            Outline.Transition transition = outline.transitions().get(start.transition());
            List<NetState.Variable> variables = IntStream.range(
                            0, start.values().size())
                    .mapToObj(i -> new NetState.Variable(
                            transition.startValues().get(i),
                            start.values().get(i).text()))
                    .toList();
            firings.add(new NetState.Running(key.get(0), key.get(1), transition.name(), variables));
        });
        return new NetState(
                number, ranks, trace.header().workers(), places, firings, underWay(), List.of(), List.of(), quit);
    }

    private static String text(List<String> names, List<Value> label) {
        return IntStream.range(0, label.size())
                .mapToObj(i -> (names.isEmpty() ? "" : names.get(i) + "=")
                        + label.get(i).text())
                .collect(Collectors.joining(", "));
    }

    private List<NetState.Packets> underWay() {
        SortedMap<List<Integer>, List<Packet>> routes = new TreeMap<>(Follower::compare);
        channels.forEach((key, channel) -> channel.forEach(packet -> routes.computeIfAbsent(
                        List.of(key.get(0), key.get(1), packet.transition, packet.place), _ -> new ArrayList<>())
                .add(packet)));
        List<NetState.Packets> all = new ArrayList<>();
        routes.forEach((key, route) -> all.add(new NetState.Packets(
                key.get(1),
                key.get(0),
                outline.transitions().get(key.get(2)).name(),
                outline.places().get(key.get(3)).name(),
                route.size(),
                route.stream().mapToLong(Packet::tokens).sum(),
                List.of())));
        return all;
    }
}
