package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.jeton.generator.NetFile;
import org.jeton.runtime.control.Control;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A replay names the first step that is not as it was. The run is in this process, and the replay in another. */
class DivergenceTest extends ReplayCase {
    private static final String NET = """
            net Drift;
            param long RUN;
            param String WHAT;
            java {
                /** 0 in the run, and 1 in a replay. */
                static int drift(String where) {
                    return where.equals(WHAT) && ProcessHandle.current().pid() != RUN ? 1 : 0;
                }
                static double[] large() {
                    double[] values = new double[100_000];
                    values[77_777] = drift("block");
                    return values;
                }
            }
            place go: int = [drift("initial")];
            place kept: int;
            place sent: Object;
            place turn: int = [0] @ all;
            place sum: int;
            transition first {
                in go: n;
                code {
                    System.out.println(drift("output"));
                    System.err.println(drift("error"));
                    if (drift("failure") > 0) throw new IllegalStateException("only now");
                }
                out kept: drift("token");
                out sent: List.of(drift("packet"), large()) @ 1 + drift("target");
                out sent: new HashSet<>(List.of(5, drift("set"))) @ 1;
            }
            transition second {
                in kept: n;
                code { if (drift("silence") > 0) System.out.println(); }
                quit if drift("quit") > 0;
            }
            transition third {
                in turn: _;
                guard WHAT.equals("thread");
                code { Thread.ofPlatform().start(() -> System.out.println(drift("thread"))).join(); }
            }
            transition meet { in turn: _; out sum: [allreduce(Integer::sum)] drift("collective"); }
            trace first { before = drift("start"); end after = drift("end"); }
            trace go, kept;
            quit when idle;
            """;

    private void recordDrift(String what) throws Exception {
        record(
                NET,
                "-n",
                3,
                "--on",
                "sequential",
                "-pRUN=" + ProcessHandle.current().pid(),
                "-pWHAT=" + what);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            initial    | step 0, the initial state, goes another way: on rank 0, a label is 1, but was 0
            output     | '0 start first', goes another way: the code prints something else
            error      | '0 start first', goes another way: the code prints something else
            packet     | '0 finish', goes another way: the code sends other tokens
            block      | '0 finish', goes another way: the code sends other tokens
            set        | '0 finish', goes another way: the code sends other tokens
            target     | '0 finish', goes another way: the code sends other tokens
            collective | start meet', goes another way: the code sends other tokens
            start      | '0 start first', goes another way: a label is 1, but was 0
            end        | '0 finish', goes another way: a label is 1, but was 0 in the recorded run (transition first)
            token      | '0 finish', goes another way: a label is 1, but was 0 in the recorded run (transition first)
            silence    | prints something else than in the recorded run (transition second)
            quit       | it quits, but did not in the recorded run (transition second)
            thread     | threads that the code has started have printed something else
            failure    | '0 start first', cannot be taken: it fails, but did not in the recorded run
            """)
    void namesTheStepAndItsTransition(String what, String message) throws Exception {
        recordDrift(what);
        assertThat(replay()).contains(message);
    }

    @Test
    void theSameNetByItsFileIsComparedToo() throws Exception {
        recordDrift("output");
        assertThat(replay(setup -> setup.withFile(NetFile.read(net())))).contains("prints something else");
        Files.writeString(net(), NET + "// edited");
        assertThat(replay(setup -> setup.withFile(NetFile.read(net())))).isEmpty();
    }

    @Test
    void aDifferenceIsToldOnceAndCanBePassed() throws Exception {
        recordDrift("output");
        try (Trace trace = Trace.open(trace(), Progress.NONE);
                Session session = Replay.open(trace, Replay.setupOf(trace), replayed, _ -> {})) {
            assertThat(session.forwardTo(trace.steps()).stop()).isEqualTo(Control.Stop.DIFFERS);
            assertThat(session.forwardTo(trace.steps()).message()).isEmpty();
            assertThat(session.goTo(trace.steps() - 1).message()).isEmpty();
        }
    }
}
