package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jeton.generator.NetRunner;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.terminal.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what runs record against what their code saw. */
class RealRunsTest {
    private static final String MIXED = new String(Fixtures.resource("mixed.jeton"), StandardCharsets.UTF_8);
    private static final String ENDINGS = """
            net Endings;
            param String HOW;
            place go: int = [ctx.rank()] @ all;
            place met: int;
            transition meet { in go: n; barrier; out met: n; quit if HOW.equals("quit"); }
            transition fail {
                in met: n;
                guard n == 1 && HOW.equals("throw");
                code { if (n == 1) throw new IllegalStateException("on purpose"); }
            }
            """;

    @TempDir
    static Path folder;

    private static Trace run(String net, String options) throws IOException, InterruptedException {
        Path file = folder.resolve("run.trace");
        List<String> words = new ArrayList<>(List.of(options.split(" ", -1)));
        words.addAll(List.of("--trace", file.toString()));
        PrintStream out = System.out;
        PrintStream err = System.err;
        try {
            NetRunner.run(
                    Files.writeString(folder.resolve("net.jeton"), net),
                    RunOptions.parse(words),
                    folder.resolve("cache"),
                    Terminal.of(new ByteArrayOutputStream(), new ByteArrayOutputStream()));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return Trace.open(file, Progress.NONE, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-n 1", "-n 3", "-n 3 -t 3", "-n 4 --on sequential", "-n 2 -t 2 --trace-all"})
    void everyStepCanHappenAndEveryStateFollows(String options) throws Exception {
        try (Trace trace = run(MIXED, options + " -pJOBS=9")) {
            assertThat(trace.ending()).isEqualTo(new TraceEnding(false, "", OptionalInt.of(0), ""));
            assertThat(trace.parameters()).containsExactly(Map.entry("JOBS", "9"), Map.entry("NOTE", "é, \"x\""));
            assertThat(trace.firings()).isEqualTo(9 + trace.header().ranks() * (9 + 9 + 1) + 1);
            assertThat(trace.stateAt(trace.steps(), NetState.Detail.GLANCE).quit())
                    .isTrue();
            Follower.checkAll(trace);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-n 1", "-n 3 -t 2"})
    void tokenNumbersNameTheTokensThatTheCodeSaw(String options) throws Exception {
        try (Trace trace = run(MIXED, options + " -pJOBS=20 --trace-all")) {
            int checked = 0;
            for (StepCursor cursor = trace.after(0); cursor.next(); ) {
                if (cursor.details() instanceof StepDetails.Start start
                        && !start.values().isEmpty()) {
                    StringBuilder picked = new StringBuilder();
                    for (StepDetails.Pick pick : start.picks()) {
                        int rank = cursor.step().rank();
                        picked.append(pick.tokens().stream()
                                .map(token -> trace.label(rank, pick.place(), token)
                                        .getFirst()
                                        .text())
                                .toList());
                    }
                    assertThat(picked).hasToString(start.values().getFirst().text());
                    checked++;
                }
            }
            assertThat(checked).isEqualTo(20 + trace.header().ranks() * 21 + 1);
        }
    }

    @Test
    void packetsBringWhatTheirSendersMade() throws Exception {
        try (Trace trace = run(MIXED, "-n 3 -t 2 -pJOBS=20 --trace-all")) {
            Map<Integer, Deque<String>> sent = new HashMap<>();
            int received = 0;
            for (StepCursor cursor = trace.after(0); cursor.next(); ) {
                StepDetails effect = cursor.details();
                if (effect instanceof StepDetails.Finish finish
                        && !finish.values().isEmpty()) {
                    assertThat(finish.values().getLast()).isEqualTo(new Value.Missing());
                    assertThat(finish.outputs())
                            .extracting(StepDetails.Output::tokens)
                            .containsExactly(1L, 0L, 1L);
                    String made = finish.values().getFirst().text();
                    assertThat(made)
                            .endsWith("[]" + texts(finish.outputs().getLast().own()));
                    sent.computeIfAbsent(cursor.step().rank(), _ -> new ArrayDeque<>())
                            .add(made);
                } else if (effect instanceof StepDetails.Receive receive
                        && cursor.step().rank() == 0) {
                    assertThat(sent.get(receive.source()).remove()).startsWith(texts(receive.arrival()));
                    received++;
                }
            }
            assertThat(received).isEqualTo(40);
        }
    }

    private static String texts(StepDetails.Arrival arrival) {
        return arrival.labels().stream()
                .map(label -> label.getFirst().text())
                .toList()
                .toString();
    }

    @Test
    void ofSeveralQuitsOneComesLast() throws Exception {
        try (Trace trace = run(ENDINGS, "-n 3 -pHOW=quit")) {
            assertThat(trace.ending().cut()).isFalse();
            assertThat(trace.steps()).isEqualTo(4);
            assertThat(trace.stateAt(4, NetState.Detail.ALL).running()).hasSize(2);
            Follower.checkAll(trace);
        }
    }

    @Test
    void aDeadlockIsWhole() throws Exception {
        try (Trace trace = run(ENDINGS, "-n 3 -pHOW=rest")) {
            assertThat(trace.ending().cut()).isFalse();
            assertThat(trace.ending().exitCode()).hasValue(3);
            assertThat(trace.ending().report()).containsIgnoringCase("deadlock");
            assertThat(trace.steps()).isEqualTo(6);
        }
    }

    @Test
    void aFailureLeavesItsFiringRunning() throws Exception {
        try (Trace trace = run(ENDINGS, "-n 3 -pHOW=throw")) {
            assertThat(trace.ending().why()).isEqualTo("The run failed with exit code 1, and the trace ends there.");
            assertThat(trace.ending().report()).contains("on purpose");
            assertThat(trace.stateAt(trace.steps(), NetState.Detail.ALL).running())
                    .contains(new NetState.Running(1, 0, "fail", List.of()));
            Follower.checkAll(trace);
        }
    }
}
