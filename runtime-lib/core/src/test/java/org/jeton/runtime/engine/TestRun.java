package org.jeton.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jeton.runtime.Context;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.Scalar;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.Outbox;
import org.jeton.runtime.net.Output;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.TokenType;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.transport.MemoryTransport;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.Transport;

/** Ranks of a net that a test describes in Java, and whose steps it takes itself. Tokens are arrays of bytes. */
public final class TestRun implements RankHost {
    static final int NOWHERE = -1;
    private static final ScopedValue<TestRun> BUILDING = ScopedValue.newInstance();

    final List<Rank> ranks = new ArrayList<>();
    /** Each finished firing, as {@code RANK NAME}. */
    final List<String> fired = new ArrayList<>();

    private final List<Rule> rules = new ArrayList<>();
    private final List<int[]> initial = new ArrayList<>();
    private int size;

    /** By rank: how many it has sent or been sent. */
    int[] messages;

    /** A transition that takes a token from one place, and may send it to a place of the next rank. */
    final class Rule {
        private final String name;
        private final int from;
        private int to = NOWHERE;
        private int bytes;
        private boolean quits;
        private boolean barrier;

        private Rule(String name, int from) {
            this.name = name;
            this.from = from;
        }

        Rule sending(int place, int tokenBytes) {
            to = place;
            bytes = tokenBytes;
            return this;
        }

        Rule quitting() {
            quits = true;
            return this;
        }

        Rule barrier() {
            barrier = true;
            return this;
        }
    }

    Rule transition(String name, int from) {
        rules.add(new Rule(name, from));
        return rules.getLast();
    }

    void tokens(int rank, int place, int count) {
        initial.add(new int[] {rank, place, count});
    }

    TestRun start(Path folder, int count, boolean quitsWhenIdle) throws Exception {
        size = count;
        Description description = new Description(
                "Test",
                "",
                Copy.class.getName(),
                "test.jeton",
                "net Test;",
                List.of(),
                quitsWhenIdle,
                List.of(),
                rules.stream()
                        .map(rule -> List.of(new Description.Condition(0, 3, rule.from, "")))
                        .toList(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                new Outline(List.of(), List.of()));
        AtomicFiles.write(folder.resolve(Description.RESOURCE), description.toBytes());
        Program program = new Program(List.of(folder), null);
        messages = new int[count];
        for (Transport end : MemoryTransport.connect(count)) {
            Transport transport = counting(end);
            ranks.add(ScopedValue.where(BUILDING, this).call(() -> new Rank(program, List.of(), transport, 1, this)));
            ranks.getLast().addInitialTokens();
        }
        return this;
    }

    private Transport counting(Transport end) {
        return new Transport(end.rank(), size, size) {
            @Override
            public void send(int target, Message message) {
                messages[rank()]++;
                messages[target]++;
                end.send(target, message);
            }

            @Override
            protected Packet receive() {
                return end.poll();
            }
        };
    }

    boolean step(int rank) throws Exception {
        return !ranks.get(rank).isOver() && ranks.get(rank).workers().getFirst().step();
    }

    /** Steps one rank alone until it can do no more. */
    void exhaust(int rank) throws Exception {
        for (boolean moved = true; moved; ) {
            moved = step(rank);
        }
    }

    /** Steps the ranks in a random order until all are over, and gives what rank 0 has to say. */
    Optional<EndReport> finish(long seed) throws Exception {
        Random random = new Random(seed);
        for (int left = 1_000_000; !ranks.stream().allMatch(Rank::isOver); left--) {
            assertThat(left).as("steps left").isPositive();
            if (!step(random.nextInt(size))) {
                ranks.getFirst().suspectRest(false);
            }
        }
        return ranks.getFirst().findings();
    }

    int tokensIn(int rank, int place) {
        return ranks.get(rank).places.get(place).size();
    }

    long count(String firing) {
        return fired.stream().filter(firing::equals).count();
    }

    /** Stands for the generated class. */
    public static final class Copy extends NetCopy {
        private final TestRun run = BUILDING.get();
        private final List<Fifo<byte[]>> queues = IntStream.range(0, 4)
                .mapToObj(place -> new Fifo<byte[]>("p" + place, TokenType.of(Codecs.array(Scalar.BYTE))))
                .toList();

        public Copy(Context ctx) {
            super(ctx);
        }

        @Override
        public void createPlaces(List<Place<?>> places) {
            places.addAll(queues);
        }

        @Override
        public void addInitialTokens() {
            for (int[] tokens : run.initial) {
                IntStream.range(0, tokens[0] == ctx.rank() ? tokens[2] : 0)
                        .forEach(_ -> queues.get(tokens[1]).add(new byte[0]));
            }
        }

        @Override
        public void createFirings(Outbox outbox, List<Firing> firings) {
            run.rules.forEach(rule -> firings.add(firing(rule, outbox)));
        }

        private Firing firing(Rule rule, Outbox outbox) {
            Fifo<byte[]> from = queues.get(rule.from);
            Transition declared = new Transition(rule.name).needs(from);
            declared = rule.quits ? declared.quitting() : declared;
            Output<byte[]> output = new Output<>(outbox, queues.get(Math.max(0, rule.to)), true);
            return new Firing(rule.barrier ? declared.collective() : declared) {
                @Override
                public int matchInputs(boolean take) {
                    if (from.isEmpty()) {
                        return 1;
                    }
                    if (take) {
                        from.remove(from.first());
                    }
                    return Attempt.ENABLED;
                }

                @Override
                public boolean runBody() {
                    if (rule.to != NOWHERE) {
                        output.tokens().add(new byte[rule.bytes]);
                        output.to((ctx.rank() + 1) % ctx.size());
                    }
                    return rule.quits;
                }

                @Override
                public void appendOutputs() {
                    output.emit();
                    run.fired.add(ctx.rank() + " " + rule.name);
                }
            };
        }
    }

    @Override
    public int ranksInProcess() {
        return size;
    }

    @Override
    public int ranksOnMachine() {
        return size;
    }

    @Override
    public void beforeSend() {}

    @Override
    public List<DeviceWorker> devices(int rank) {
        return List.of();
    }

    @Override
    public StepRecorder recorder(int rank) {
        return null;
    }

    @Override
    public ProcessCounters counters() {
        return null;
    }

    @Override
    public PauseControl pauseControl(int rank) {
        return null;
    }
}
