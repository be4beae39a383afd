package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jeton.cli.Shell.jeton;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jeton.cli.predict.NetworkOptions;
import org.jeton.tracelog.statistics.Sweep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Predictions whose makespans can be worked out by hand. */
@Alone
class PredictingTest {
    private static final Path FARM = Shell.net("farm");

    @TempDir
    Path folder;

    private static JsonObject json(Object... words) throws Exception {
        Shell.Result result = new Shell(Shell.JETON, List.of(words), "--json").run();
        assertThat(result.exit()).as(result.err()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    private static long nanos(JsonObject run) {
        return Math.round(run.get("makespan_s").getAsDouble() * 1e9);
    }

    @Test
    void aSweepWithCostsIsExactOnAnyNumberOfRanksAndWorkers() throws Exception {
        Random random = new Random(5);
        for (int round = 0; round < 2; round++) {
            int jobs = 1 + random.nextInt(40);
            int workers = 1 + 2 * round;
            JsonObject all = json(
                    "predict", FARM, "-n", "1..9," + (10 + random.nextInt(60)), "-t", workers, "-p", "JOBS=" + jobs);

            assertThat(all.getAsJsonArray("sweep")).hasSize(6).allSatisfy(each -> {
                int ranks = each.getAsJsonObject().get("ranks").getAsInt();
                long[][] free = new long[ranks][workers];
                for (int job = 0; job < jobs; job++) {
                    Arrays.sort(free[(job + 1) % ranks]);
                    free[(job + 1) % ranks][0] += 1_000_000L * (job + 1);
                }
                assertThat(nanos(each.getAsJsonObject()))
                        .isEqualTo(Stream.of(free)
                                        .flatMapToLong(LongStream::of)
                                        .max()
                                        .orElseThrow()
                                + 7);
            });
        }
    }

    @Test
    void packetsAndCollectivesCostLatencyAndSizeAndTheTraceAgrees() throws Exception {
        Path trace = folder.resolve("größe 1.trace");
        // One packet, 1 ms of work, up the tree and down: rank 1 finishes the collective after rank 0 has quit.
        assertThat(nanos(json("predict", FARM, "-n", 2, "-p", "JOBS=1", "--latency", "5ms")))
                .isEqualTo(16_000_000);

        JsonObject run = json(
                "predict",
                FARM,
                "-n",
                2,
                "-p",
                "JOBS=3",
                "-p",
                "BYTES=1000000",
                "--bandwidth",
                "800Mbit/s",
                "--trace",
                trace);

        // Two packets of 10 ms share the channel, and the second brings 3 ms of work. Their heads are some bytes more.
        assertThat(nanos(run)).isBetween(23_000_007L, 23_002_000L);
        assertThat(nanos(json("stats", trace))).isEqualTo(nanos(run));
        assertThat(jeton("replay", trace).out()).startsWith("3\n").contains("the run has quit");
    }

    @Test
    void withoutACostATimeIsLearntByTaskOrElseMeasured() throws Exception {
        Path trace = folder.resolve("teacher.trace");
        json("predict", FARM, "-p", "JOBS=3", "--trace", trace);
        Path net = Files.writeString(
                folder.resolve("farm.jeton"),
                Files.readString(FARM)
                        .replaceFirst("cost work.*", "")
                        .replace("in jobs: job;", "in jobs: job; code { Thread.sleep(20); }"));

        JsonObject learnt = json("predict", net, "-n", 2, "-p", "JOBS=5", "--learn", trace);
        JsonObject measured = json("predict", net, "-p", "JOBS=2");

        // Rank 1 has tasks 0 and 2, which took 1 and 3 ms, and task 4, which gets the mean.
        assertThat(nanos(learnt)).isEqualTo(6_000_007);
        assertThat(learnt.get("costs").toString()).contains("\"deal\":\"cost\",\"work\":\"learnt\"");
        assertThat(measured.get("costs").toString()).contains("\"work\":\"measured\"");
        assertThat(nanos(measured)).isGreaterThan(10_000_000);
    }

    @Test
    void whatTheProbesDoNotReachIsMeasuredAndNotTakenFromAnotherSize() throws Exception {
        Path net = Files.writeString(folder.resolve("phases.jeton"), """
                net Phases;
                param int SIZE = 1;
                place begun: int = [0];
                place half: int;
                transition early { in begun: n; code { Thread.sleep(SIZE * 31); } out half: n; }
                transition late { in half: _; code { Thread.sleep(SIZE * 5); } quit; }
                """);
        Path trace = folder.resolve("phases.trace");
        assertThat(jeton("run", net, "--trace", trace).exit()).isZero();

        JsonObject large = json("predict", net, "-p", "SIZE=100", "--learn", trace);
        assertThat(large.get("costs").toString()).contains("\"early\":\"learnt\"", "\"late\":\"measured\"");

        Shell.Result told = Shell.jeton("predict", net, "-p", "SIZE=100", "--learn", trace, "--progress");
        assertThat(told.out()).contains("early took a steady").doesNotContain("late took");
        assertThat(told.err()).contains("Probing 1 rank");
    }

    @Test
    void aSweepGoesOnAfterADeadlockAndWritesItsTableAndChart() throws Exception {
        Path net = Files.writeString(
                folder.resolve("lonely.jeton"),
                Files.readString(FARM).replace("in sum: total;", "in sum: total; guard ctx.size() != 2;"));
        Path table = folder.resolve("t.csv");

        Shell.Result result = jeton(
                "predict",
                net,
                "-n",
                "1..4",
                "-o",
                table,
                "-o",
                folder.resolve("t.svg"),
                "-o",
                folder.resolve("t.png"));

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).contains("deadlock: nothing can fire", "report is blocked at");
        assertThat(result.out()).containsPattern("(?m)^ +2 +deadlock").containsPattern("(?m)^ +4 +24 ms +3.25 +81%");
        assertThat(Sweep.ofCsv(Files.readString(table)).points())
                .extracting(Sweep.Point::nanos)
                .containsExactly(78_000_007L, 42_000_000L, 24_000_007L);
        assertThat(Files.readString(folder.resolve("t.svg"))).contains("4 ranks: 24 ms");
        assertThat(ImageIO.read(folder.resolve("t.png").toFile()).getWidth()).isEqualTo(1440);
    }

    @Test
    void aPingPongGivesWhatIsNotGiven() throws Exception {
        JsonObject run = json("predict", FARM, "-n", 2, "--calibrate", "mpj", "--bandwidth", "1KiB/s");

        assertThat(run.get("latency_s").getAsDouble()).isPositive();
        assertThat(run.get("bandwidth").getAsDouble()).isEqualTo(1024);
    }

    @Test
    void badCostsAndOptionsAreNamed() throws Exception {
        Shell.Result negative = jeton("predict", FARM, "-p", "WORK=-1");
        assertThat(negative.exit()).isEqualTo(1);
        assertThat(negative.err()).contains("farm.jeton:38:", "a cost must be from 0");
        assertThat(jeton("predict", FARM, "-n", "4..2").err()).contains("-n takes numbers from 1 to 4096");
        assertThatThrownBy(() -> NetworkOptions.bytesPerSecond("0")).hasMessageContaining("above 0");
    }
}
