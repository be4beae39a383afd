package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Predictions from the trace of a real run. Its firings sleep, so their times are known from below. */
@Alone
class LearningTest {
    private static final String NET = """
            net Sleeper;
            param int STEPS = 40;
            param int MILLIS = 80;
            param int COLD = 0;
            place step: int = [0] @ all;
            transition compute {
                in step: i;
                guard i < STEPS;
                code { Thread.sleep(MILLIS / ctx.size() + (i == 0 ? COLD : 0)); }
                out step: [allreduce(Math::max)] i + 1;
            }
            quit when idle;
            """;

    @TempDir
    Path folder;

    private JsonObject predict(List<String> traced, String... wanted) throws Exception {
        Path net = Files.writeString(folder.resolve("sleeper.jeton"), NET);
        Path trace = folder.resolve("sleeper.trace");
        assertThat(Shell.jeton("run", net, "--trace", trace, traced).exit()).isZero();
        Shell.Result result = Shell.jeton("predict", net, "--learn", trace, "--json", List.of(wanted));
        assertThat(result.exit()).as(result.err()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    @Test
    void theWarmUpIsToldApartAndTheWorkIsScaledToOtherRanks() throws Exception {
        JsonObject result = predict(List.of("-n2", "-pCOLD=500"), "-n4", "-pSTEPS=20", "-pCOLD=500");
        JsonObject compute = result.getAsJsonObject("learnt").getAsJsonObject("compute");
        double steady = compute.get("steady_s").getAsDouble();
        double makespan = result.get("makespan_s").getAsDouble();

        assertThat(steady).isBetween(0.04, 0.052);
        assertThat(compute.get("warm_up_s").getAsDouble()).isBetween(0.45, 0.9);
        assertThat(compute.get("scale").getAsDouble()).isCloseTo(0.5, withinPercentage(25));
        assertThat(makespan).isBetween(0.8, 1.5);
        assertThat(makespan)
                .isStrictlyBetween(
                        result.get("low_s").getAsDouble(), result.get("high_s").getAsDouble());
        assertThat(result.getAsJsonArray("warnings")).isEmpty();
    }

    /** Half of the traced firings wait 100 ms for their start. Spread over all, that would give 50 ms to each of 10,000. */
    @Test
    void theWaitBeforeADevicesFiringsIsNotChargedToOthers() throws Exception {
        Path net = Files.writeString(folder.resolve("device.jeton"), """
            net Device;
            param int SMALL = 25;
            opencl { kernel void touch(global int* xs) { xs[0] = 1; } }
            java { static boolean late() { java.util.concurrent.locks.LockSupport.parkNanos(System.getenv("LATE") != null ? 100_000_000 : 0); return true; } }
            place steps: int = range(0, 25);
            place chores: int = range(0, SMALL);
            transition large {
                in steps: i;
                test chores: size == 0;
                guard late();
                device { kernels.touch(Work.of(1), new int[1]); }
                code {}
            }
            transition small { in chores: _; }
            quit when idle;
            """);
        Path trace = folder.resolve("device.trace");
        assertThat(new Shell(Shell.JETON, "run", net, "--trace", trace)
                        .with("LATE", "yes")
                        .run()
                        .exit())
                .isZero();
        Shell.Result result = Shell.jeton("predict", net, "--learn", trace, "--json", "-pSMALL=10000");

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(JsonParser.parseString(result.out())
                        .getAsJsonObject()
                        .get("makespan_s")
                        .getAsDouble())
                .isBetween(1.0, 150.0);
    }

    @Test
    void aTraceThatIsMostlyWarmUpIsCalledTooShort() throws Exception {
        List<String> options = List.of("-pSTEPS=10", "-pMILLIS=2", "-pCOLD=400");
        JsonObject result = predict(options, options.toArray(String[]::new));

        assertThat(result.getAsJsonArray("warnings").toString()).contains("too short to learn from");
        assertThat(result.get("makespan_s").getAsDouble()).isLessThan(0.3);
        assertThat(result.get("high_s").getAsDouble()).isGreaterThan(0.4);
    }
}
