package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jeton.generator.NetFile;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static final String POST = """
            net Post;
            java { record Letter(int number, int[] stamps) {} }
            place next: int = [0];
            place box: Letter;
            place read: int;
            transition send {
                in next: n;
                guard n < 3;
                code { System.out.println("sent " + n); }
                out next: n + 1;
                out box: new Letter(n, new int[] {n, 7}) @ 1;
            }
            transition open { in box: [filter(letter.number() != 1)] letter; out read: letter.number(); }
            """;

    private final Output output = new Output();

    private static SimulationSetup setup(String text, int ranks, int workers) {
        return new SimulationSetup(new NetFile(Path.of("test.jeton"), text), ranks, workers, Map.of());
    }

    private Session simulate(SimulationSetup setup) throws Exception {
        return Session.simulate(setup, 1, output, _ -> {});
    }

    private static StepResult take(Session session, String lines) {
        return session.take(Sequence.parse("", lines.replace(", ", "\n")).steps());
    }

    private static List<String> enabled(Session session) {
        return session.state().enabled().stream().map(Step::toString).toList();
    }

    private static String why(Session session, int rank, String transition) {
        return session.state().blocked().stream()
                .filter(blocked ->
                        blocked.rank() == rank && blocked.transition().equals(transition))
                .map(blocked -> blocked.line() + " | " + blocked.reason())
                .findFirst()
                .orElseThrow();
    }

    @Test
    void showsTokensFiringsAndPackets() throws Exception {
        try (Session session = simulate(setup(POST, 2, 1))) {
            assertThat(take(session, "0 fire send, 0 start send").isDone()).isTrue();
            NetState state = session.state();
            assertThat(state.places()).isEmpty();
            assertThat(state.running())
                    .containsExactly(new NetState.Running(0, 0, "send", List.of(new NetState.Variable("n", "1"))));
            assertThat(state.packets())
                    .containsExactly(new NetState.Packets(
                            0, 1, "send", "box", 1, 1, List.of("Letter[number=0, stamps=[0, 7]]")));
            assertThat(enabled(session)).containsExactly("0 finish", "1 receive 0");
            assertThat(session.parts(TokenRow.Address.ofChannel(0, 1).child(0).child(0), 0))
                    .extracting(TokenRow::name)
                    .containsExactly("number", "stamps");
            take(session, "1 receive 0");
            assertThat(session.parts(TokenRow.Address.ofPlace(1, "box").child(0).child(1), 1))
                    .containsExactly(new TokenRow("[1]", "Integer", "7", 0));
            assertThat(output.out()).isEqualTo("sent 0\nsent 1\n");
        }
    }

    @Test
    void saysWhichLineBlocksAndWhy() throws Exception {
        try (Session session = simulate(setup(POST, 2, 1))) {
            assertThat(session.run(Long.MAX_VALUE, Breakpoints.NONE).stop()).isEqualTo(Control.Stop.ENDED);
            assertThat(why(session, 0, "send")).isEqualTo("guard n < 3; | the guard is false: n = 3");
            assertThat(why(session, 1, "send")).isEqualTo("in next: n; | next is empty");
            assertThat(why(session, 1, "open"))
                    .endsWith("no token passes the filter: box holds only Letter[number=1, stamps=[1, 7]]");
            assertThat(take(session, "0 start send").message())
                    .isEqualTo(
                            "step 14, '0 start send', cannot be taken: the guard is false: n = 3 (test.jeton:8:5: guard n < 3;)");
        }
    }

    @Test
    void goesBackAndBranches() throws Exception {
        try (Session session = simulate(setup(POST, 2, 1))) {
            take(session, "0 fire send, 0 fire send");
            NetState end = session.state();
            session.goTo(2);
            take(session, "0 start send");
            assertThat(session.branches()).as("the same step stays on the line").isEmpty();
            take(session, "1 receive 0");
            assertThat(session.branches()).containsExactly(new Session.Branch(3, 4));
            assertThat(session.steps(2, 9).map(Step::toString)).containsExactly("0 start send", "1 receive 0");
            session.resume(0);
            session.forwardTo(4);
            assertThat(session.state()).isEqualTo(end);
            assertThat(output.out()).as("going back repeats no output").isEqualTo("sent 0\nsent 1\nsent 1\n");
            assertThat(output.err()).isEmpty();
        }
    }

    @Test
    void goingBackInALongSimulationStartsFromASnapshot() throws Exception {
        String net = """
                net Long;
                java {
                    static final Random DICE = new Random(5);
                    static long total;
                    /** A property outlives the net's classes, so it counts the firings that are executed again too. */
                    static int executed() { return (int) System.getProperties().merge("executed", 1, (a, b) -> (int) a + 1); }
                }
                place next: int = [0] @ all;
                place got: long[];
                transition give {
                    in next: n;
                    guard n < 250;
                    code { Thread.sleep(2); total += DICE.nextInt(99); System.out.println(executed()); }
                    out got: new long[] {n, total} @ 1 - ctx.rank();
                }
                transition take { in got: pair; code { total += pair[1] % 7; } out next: (int) pair[0] + 1; }
                """;
        try (Session session = simulate(setup(net, 2, 1));
                Session fresh = Session.simulate(setup(net, 2, 1), 1, new Output(), _ -> {})) {
            session.run(Long.MAX_VALUE, Breakpoints.NONE);
            long back = session.length() - 30;
            fresh.take(session.steps(0, back).toList());
            session.goTo(back);
            List<Step> rest = session.steps(back, back + 25).toList();
            assertThat(session.take(rest).isDone()).isTrue();
            fresh.take(rest);
            assertThat(session.state()).isEqualTo(fresh.state());
            assertThat(Integer.parseInt(output.out().lines().toList().getLast()))
                    .isBetween(501, 990);
            assertThat(output.err()).isEmpty();
        }
    }

    @Test
    void stopsAtBreakpoints() throws Exception {
        try (Session session = simulate(setup(POST, 2, 1))) {
            assertThat(session.run(99, new Breakpoints(Set.of(), Set.of("box"), List.of()))
                            .message())
                    .endsWith("box has changed");
            assertThat(session.steps(session.position() - 1, 99)).containsExactly(Step.receive(1, 0));
            assertThat(session.run(99, new Breakpoints(Set.of("open"), Set.of(), List.of()))
                            .message())
                    .endsWith("open has started");
            session.goTo(0);
            assertThat(session.run(
                                    99,
                                    new Breakpoints(
                                            Set.of(), Set.of(), List.of("box.stream().anyMatch(l -> l.number() == 1)")))
                            .stop())
                    .isEqualTo(Control.Stop.BREAKPOINT);
            assertThat(session.steps(0, session.position()).filter(Step.finish(0, 0)::equals))
                    .as("a token on its way counts")
                    .hasSize(2);
            assertThatThrownBy(() -> session.run(1, new Breakpoints(Set.of(), Set.of(), List.of("boxes.isEmpty()"))))
                    .hasMessageContaining("in a breakpoint's condition", "boxes");
        }
    }

    @Test
    void keepsToPrioritiesWorkersAndCollectives() throws Exception {
        try (Session session = simulate(setup("""
                net Rules;
                area every @ all { place a: int = [1, 2]; place b: int = [5]; }
                place sums: int;
                place notes: int;
                transition low { serial; in a: x; }
                transition high { priority 1; in b: x; out sums: [allreduce(Integer::sum)] x; out notes: x @ 1; }
                """, 2, 2))) {
            assertThat(take(session, "0 start low").message()).endsWith("high is enabled, and has a higher priority");
            assertThat(take(session, "0 start high, 0 finish").message())
                    .endsWith("not all ranks have started the collective high");
            assertThat(take(session, "0.1 start low, 0.1 start low").message())
                    .endsWith("the worker is still running low");
            assertThat(take(session, "1.1 start high, 0 finish, 1 receive 0").message())
                    .endsWith("a collective that this rank has yet to finish");
            assertThat(take(session, "0 start low").message()).endsWith("it is serial, and is running");
            assertThat(take(session, "1.1 finish, 1 receive 0").isDone()).isTrue();
            assertThat(session.state().places())
                    .contains(
                            new NetState.Queue("sums", 1, 1, List.of("10")),
                            new NetState.Queue("notes", 1, 2, List.of("5", "5")));
        }
    }

    @Test
    void survivesCodeThatThrowsExitsOrNeverEnds() throws Exception {
        try (Session session = simulate(setup("""
                net Bad;
                place p: int = [0];
                transition good { in p: n; out p: n + 1; }
                transition throwing { in p: n; code { throw new IllegalStateException("at " + n); } }
                transition exiting { in p: n; code { System.exit(0); } }
                transition endless { in p: n; code { System.out.println("looping"); while (n > 0) {} } }
                transition dividing { in p: n; guard 1 / (n - 1) > 0; }
                """, 1, 1))) {
            take(session, "0 fire good");
            assertThat(why(session, 0, "dividing")).contains("ArithmeticException");
            assertThat(take(session, "0 start throwing").message()).contains("step 3", "test.jeton:4:", "at 1");
            assertThat(take(session, "0 start exiting").message()).contains("test.jeton:5:", "System.exit");
            CompletableFuture<StepResult> endless =
                    CompletableFuture.supplyAsync(() -> take(session, "0 fire good, 0 start endless"));
            while (!output.out().contains("looping")) {
                Thread.sleep(10);
            }
            session.stop();
            assertThat(endless.get().stop()).isEqualTo(Control.Stop.FAILED);
            assertThat(session.position()).as(endless.get().message()).isIn(2L, 4L);
            session.goTo(2);
            assertThat(take(session, "0 fire good").isDone()).isTrue();
            assertThat(session.state().places()).containsExactly(new NetState.Queue("p", 0, 1, List.of("2")));
        }
    }

    @Test
    void warnsOfCodeThatDoesNotRepeatItself() throws Exception {
        try (Session session = simulate(
                setup("net Dice; place p: long = [new Object().hashCode()]; transition t { inout p: x; }", 1, 1))) {
            session.state();
            take(session, "0 fire t");
            session.goTo(0);
            take(session, "0 fire t");
            assertThat(output.err()).contains("not as they were before");
        }
    }

    @Test
    void leavesOutWhatIsUnfinished() throws Exception {
        SimulationSetup setup = setup(
                POST
                        + "place later: Unknown;\ntransition a { in later: x; }\ntransition b { in read: x; code { todo(x); } }\n",
                2,
                1);
        assertThatThrownBy(() -> simulate(setup)).hasMessageContaining("test.jeton:14:");
        try (Session session = simulate(setup.leavingOutErrors(true))) {
            assertThat(session.leftOut())
                    .map(sentence -> sentence.replaceFirst(" is left.*", ""))
                    .containsExactlyInAnyOrder("place later", "transition a", "transition b");
            assertThat(take(session, "0 fire send").isDone()).isTrue();
        }
    }

    @Test
    void blamesAConditionThatThrowsRatherThanAStep() throws Exception {
        try (Session session = simulate(setup(POST, 2, 1))) {
            assertThat(session.run(99, new Breakpoints(Set.of(), Set.of(), List.of("read.getFirst() > 0")))
                            .message())
                    .startsWith("stopped after step 1: a breakpoint's condition throws java.util.NoSuchElement");
            assertThat(enabled(session)).containsExactly("0 finish");
        }
    }
}
