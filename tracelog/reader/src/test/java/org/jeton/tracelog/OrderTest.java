package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.TraceFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The merge against the plain reading of its rule, on random runs whose clocks disagree and whose ranks are cut. */
class OrderTest {
    /** {@code transition} is -1 for a receive, and {@code target} unless a packet is sent. */
    private record Event(Step step, long time, int transition, int target, boolean quits, List<Long> numbers) {}

    @TempDir
    Path folder;

    @Test
    void theEarliestStepWhoseCausesHaveComeIsNext() throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            int ranks = 1 + random.nextInt(9);
            long[] begins = random.longs(ranks, -50, 50).toArray();
            List<List<Event>> events = new Run(random, begins).take(250);
            Forge forge = new Forge(folder.resolve("order.trace"), ranks);
            long origin = Long.MAX_VALUE;
            for (int rank = 0; rank < ranks; rank++) {
                List<Event> own = events.get(rank);
                if (seed % 3 == 0 && random.nextBoolean()) {
                    own.subList(random.nextInt(own.size() + 1), own.size()).clear();
                }
                if (!own.isEmpty()) {
                    forge.initial(rank, begins[rank]);
                    origin = Math.min(origin, begins[rank]);
                }
                write(forge, own, random);
            }
            try (Trace trace = Trace.open(forge.end(), Progress.NONE, 1 + random.nextInt(20))) {
                assertThat(Fixtures.timedSteps(trace)).as("seed %d", seed).isEqualTo(merged(events, origin));
                if (seed % 3 != 0) {
                    assertThat(trace.ending().why()).isEmpty();
                }
                if (seed % 5 == 0) {
                    Follower.checkAll(trace);
                }
            }
        }
    }

    private static void write(Forge forge, List<Event> events, Random random) {
        int worker = 0;
        for (Event event : events) {
            int rank = event.step.rank();
            if (event.transition >= 0 && event.step.worker() != worker) {
                worker = event.step.worker();
                forge.put(rank, TraceFormat.WORKER, worker);
            }
            if (random.nextInt(5) == 0) {
                forge.flush(rank);
            }
            forge.put(rank, event.numbers.stream().mapToLong(Long::longValue).toArray());
        }
    }

    private static List<String> merged(List<List<Event>> events, long origin) {
        int ranks = events.size();
        int[] taken = new int[ranks];
        int[] meetings = new int[ranks];
        int[][] underWay = new int[ranks][ranks];
        List<String> steps = new ArrayList<>();
        long now = 0;
        while (true) {
            Event next = null;
            for (int rank = 0; rank < ranks; rank++) {
                Event head =
                        taken[rank] < events.get(rank).size() ? events.get(rank).get(taken[rank]) : null;
                boolean ready = head != null
                        && switch (head.step.kind()) {
                            case START -> true;
                            case RECEIVE -> underWay[head.step.source()][rank] > 0;
                            case FINISH ->
                                head.transition != Forge.MEET
                                        || Arrays.stream(meetings).min().orElseThrow() >= meetings[rank];
                        };
                if (ready && (next == null || (head.quits == next.quits ? head.time < next.time : next.quits))) {
                    next = head;
                }
            }
            if (next == null) {
                return steps;
            }
            now = Math.max(now, next.time - origin);
            steps.add(now + ": " + next.step);
            if (next.quits) {
                return steps;
            }
            int rank = next.step.rank();
            taken[rank]++;
            if (next.transition < 0) {
                underWay[next.step.source()][rank]--;
            } else if (next.target >= 0) {
                underWay[rank][next.target]++;
            } else if (next.transition == Forge.MEET && next.step.kind() == Step.Kind.START) {
                meetings[rank]++;
            }
        }
    }

    /** Takes possible steps at random. Each rank's clock goes its own way. */
    private static final class Run {
        private final Random random;
        private final long[] clocks;
        private final int[][] running;
        private final int[][] underWay;
        private final int[] meetings;
        private final List<List<Event>> events;

        Run(Random random, long[] begins) {
            this.random = random;
            int ranks = begins.length;
            clocks = begins.clone();
            running = Stream.generate(() -> new int[] {-1, -1, -1}).limit(ranks).toArray(int[][]::new);
            underWay = new int[ranks][ranks];
            meetings = new int[ranks];
            events = Stream.<List<Event>>generate(ArrayList::new).limit(ranks).toList();
        }

        List<List<Event>> take(int attempts) {
            for (int i = 0; i < attempts; i++) {
                int rank = random.nextInt(clocks.length);
                int other = random.nextInt(clocks.length);
                int worker = random.nextInt(3);
                if (!events.get(rank).isEmpty() && events.get(rank).getLast().quits) {
                    continue;
                }
                if (underWay[other][rank] > 0) {
                    underWay[other][rank]--;
                    add(Step.receive(rank, other), -1, -1, TraceFormat.RECEIVE, true, other, Forge.SEND, 0, 1);
                } else if (running[rank][worker] < 0) {
                    start(rank, worker);
                } else {
                    finish(rank, worker, other, i > attempts - 30 && random.nextInt(4) == 0);
                }
            }
            return events;
        }

        private void start(int rank, int worker) {
            int transition = random.nextInt(3);
            if (transition != Forge.MEET || Arrays.stream(running[rank]).noneMatch(each -> each == Forge.MEET)) {
                running[rank][worker] = transition;
                meetings[rank] += transition == Forge.MEET ? 1 : 0;
                String name = Forge.OUTLINE.transitions().get(transition).name();
                int kind = TraceFormat.START + transition;
                add(Step.start(rank, worker, name), transition, -1, kind, transition != Forge.IDLE);
            }
        }

        private void finish(int rank, int worker, int target, boolean quits) {
            int transition = running[rank][worker];
            if (transition == Forge.MEET && Arrays.stream(meetings).min().orElseThrow() < meetings[rank]) {
                return;
            }
            running[rank][worker] = -1;
            Step step = Step.finish(rank, worker);
            boolean timed = quits || transition != Forge.IDLE;
            int kind = quits ? TraceFormat.QUIT : timed ? TraceFormat.TIMED_FINISH : TraceFormat.FINISH;
            if (transition != Forge.SEND) {
                add(step, transition, -1, kind, timed);
            } else if (target == rank) {
                add(step, transition, -1, kind, timed, 1, 1, target);
            } else {
                underWay[rank][target] += quits ? 0 : 1;
                add(step, transition, target, kind, timed, 1, 1, target, 20);
            }
        }

        private void add(Step step, int transition, int target, int kind, boolean timed, long... rest) {
            List<Long> numbers = new ArrayList<>(List.of((long) kind));
            if (timed) {
                numbers.add(random.nextLong(4));
                clocks[step.rank()] += numbers.getLast();
            }
            Arrays.stream(rest).forEach(numbers::add);
            events.get(step.rank())
                    .add(new Event(step, clocks[step.rank()], transition, target, kind == TraceFormat.QUIT, numbers));
        }
    }

    @Test
    void aTokenGoesRoundTheMostRanksAgainstTheirClocks() throws IOException {
        int ranks = 4096;
        Forge forge = new Forge(folder.resolve("ring.trace"), ranks);
        forge.initial(0, ranks).send(0, 0, 1).receive(0, 0, ranks - 1);
        for (int rank = 1; rank < ranks; rank++) {
            forge.initial(rank, ranks - rank).receive(rank, 0, rank - 1).send(rank, 0, (rank + 1) % ranks);
        }
        try (Trace trace = Trace.open(forge.end(), Progress.NONE)) {
            assertThat(trace.ending().cut()).isFalse();
            assertThat(trace.steps()).isEqualTo(3L * ranks);
            assertThat(trace.stateAt(3L * ranks - 1, NetState.Detail.GLANCE).packets())
                    .containsExactly(new NetState.Packets(ranks - 1, 0, "send", "p", 1, 1, List.of()));
        }
    }

    @Test
    void manyRoutesAreUnderWayAtOnce() throws IOException {
        int ranks = 120;
        Forge forge = new Forge(folder.resolve("all.trace"), ranks);
        for (int rank = 0; rank < ranks; rank++) {
            forge.initial(rank, 0);
            for (int hop = 1; hop < ranks; hop++) {
                forge.send(rank, 1, (rank + hop) % ranks);
            }
            for (int hop = 1; hop < ranks; hop++) {
                forge.receive(rank, 1, (rank + hop) % ranks);
            }
        }
        int routes = ranks * (ranks - 1);
        try (Trace trace = Trace.open(forge.end(), Progress.NONE, 1000)) {
            assertThat(trace.steps()).isEqualTo(3L * routes);
            for (int received = 0; received <= routes; received += routes / 20) {
                assertThat(trace.stateAt(2L * routes + received, NetState.Detail.GLANCE)
                                .packets())
                        .hasSize(routes - received);
            }
        }
    }
}
