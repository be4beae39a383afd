package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The analyses find what three examples have planted. They plant it by sleeping, which a busy machine cannot shorten. */
@Alone
class PlantedTest {
    @TempDir
    Path folder;

    private Shell.Result run(String example, Object... options) throws Exception {
        String net = "examples/" + example + "/" + example + ".jeton";
        Shell.Result result = Shell.jeton("run", net, "--trace", folder.resolve("trace"), List.of(options));
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private JsonObject stats() throws Exception {
        return JsonParser.parseString(
                        Shell.jeton("stats", folder.resolve("trace"), "--json").out())
                .getAsJsonObject();
    }

    private static List<JsonObject> objects(JsonObject stats, String key) {
        return stats.getAsJsonArray(key).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> blamed(JsonObject stats, String topic) {
        return objects(stats, "diagnosis").stream()
                .filter(finding -> finding.get("topic").getAsString().equals(topic))
                .flatMap(finding -> finding.getAsJsonArray("names").asList().stream())
                .map(JsonElement::getAsString)
                .toList();
    }

    @Test
    void thePipelineIsBoundByItsSecondJoin() throws Exception {
        run("pipeline", "-t", 16, "-pTASKS=60", "-pLIFT=50000");
        JsonObject stats = stats();
        assertThat(blamed(stats, "bound")).containsExactly("fitWheels");
        assertThat(blamed(stats, "queue")).containsExactly("fitWheels");
        assertThat(blamed(stats, "late_input")).containsExactly("fitSeats", "rolling");
    }

    @Test
    void thePipelineTakesAllItsTasksOnAllItsWorkers() throws Exception {
        assertThat(run("pipeline", "-t", 256, "-pLIFT=0", "-pSTEP=0").out()).isEqualTo("8192 different cars\n");
        JsonObject stats = stats();
        assertThat(stats.getAsJsonObject("tasks").get("count").getAsInt()).isEqualTo(8192);
        assertThat(objects(stats, "workers")).hasSize(256);
    }

    @Test
    void theForksSlowTasksAndLateInputAreNamed() throws Exception {
        run("fork", "-t", 64, "-pSLOW=2500");
        JsonObject stats = stats();
        List<String> slow = blamed(stats, "slow_tasks");
        assertThat(slow.getFirst()).isEqualTo("cube");
        assertThat(slow.subList(1, slow.size()))
                .isEqualTo(IntStream.rangeClosed(1, 1024 / 17)
                        .mapToObj(n -> String.valueOf(17 * n))
                        .toList());
        assertThat(blamed(stats, "late_input")).containsExactly("join", "cubes");
    }

    /** With one worker the order of firings is the net's alone. */
    @Test
    void qrOverlapsItsIterationsOnlyIfItFavoursThePanel() throws Exception {
        List<String> size = List.of("-pTILES=6", "-pSIZE=8");
        String result = run("qr", size.toArray()).out();
        assertThat(result).endsWith("residual below 1e-12\n");
        List<JsonObject> panel = objects(stats(), "iterations");
        assertThat(run("qr", size.get(0), size.get(1), "-pFAVOUR=updates").out())
                .isEqualTo(result);
        List<JsonObject> updates = objects(stats(), "iterations");
        assertThat(run("qr", size.get(0), size.get(1), "-t", 5).out()).isEqualTo(result);

        assertThat(panel).extracting(one -> one.get("count").getAsInt()).containsExactly(36, 25, 16, 9, 4, 1);
        for (int k = 0; k < 5; k++) {
            assertThat(seconds(panel, k, "end_s")).isGreaterThan(seconds(panel, 4, "start_s"));
            assertThat(seconds(updates, k, "end_s")).isLessThanOrEqualTo(seconds(updates, k + 1, "start_s"));
        }
    }

    private static double seconds(List<JsonObject> iterations, int k, String key) {
        return iterations.get(k).get(key).getAsDouble();
    }
}
