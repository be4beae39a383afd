package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code jeton verify} and {@code jeton import}, as processes. */
class VerifyingTest {
    @TempDir
    Path folder;

    private static JsonObject json(Shell.Result result) {
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    private Path net(String statements) throws IOException {
        return Files.writeString(folder.resolve("a nét.jeton"), "net Sample;\n" + statements);
    }

    @Test
    void aWitnessPlaysInTheSimulatorAndTheNetPrintsNothing() throws Exception {
        Path net = net("""
                param int WANTED = 1;
                place ticket: int = [ctx.rank()] @ others;
                place inbox: int;
                transition send { in ticket: x; code { System.out.println("noise"); System.err.println("noise"); } out inbox: x @ 0; }
                transition done { in inbox: WANTED; quit; }
                """);
        Path witness = folder.resolve("stuck.seq");
        Shell.Result result =
                Shell.jeton("verify", net, "-n", 3, "-t", 2, "-p", "WANTED=2", "--witness", witness, "--json");
        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.out() + result.err())
                .doesNotContain("noise")
                .contains("on 3 ranks with 2 workers each", "2 tokens in inbox");
        assertThat(json(result).get("deadlocks").getAsInt()).isEqualTo(1);
        assertThat(json(result).get("complete").getAsBoolean()).isTrue();

        JsonObject state = json(Shell.jeton("sim", net, "--sequence", witness, "--json"));
        assertThat(state.get("places").toString()).isEqualTo("{\"inbox\":{\"0\":[\"1\",\"2\"]}}");
        assertThat(state.getAsJsonArray("enabled")).isEmpty();
    }

    @Test
    void everyLimitEndsWithWhatIsKnown() throws Exception {
        Path net = net("""
                param String THEN = "";
                place pile: long[] = [new long[20_000]];
                transition grow {
                    inout pile: values;
                    code {
                        values[0]++;
                        while (THEN.equals("hang")) { Thread.sleep(10); }
                        if (THEN.equals("exit") && values[0] == 3) { System.exit(0); }
                    }
                }
                """);
        Shell.Result memory = new Shell(Shell.JETON, "verify", net, "--json")
                .with("JETON_JAVA_OPTS", "-Xmx200m")
                .run();
        assertThat(List.of(memory.exit(), json(memory).get("ending").getAsString()))
                .as(memory.err())
                .containsExactly(4, "memory");
        assertThat(json(memory).get("states").getAsInt()).isGreaterThan(100);

        Shell.Result time = Shell.jeton("verify", net, "-pTHEN=hang", "--max-time", "100ms");
        assertThat(time.exit()).isEqualTo(4);
        assertThat(time.err()).contains("the limit of time");
        assertThat(time.out()).contains("No verdict");

        Shell hung = new Shell(Shell.JETON, "verify", net, "-pTHEN=hang", "--progress", "--json");
        Process process = hung.start();
        Shell.await(() -> hung.errors().contains("verifying: 1 states") || !process.isAlive());
        process.toHandle().destroy();
        Shell.Result stopped = hung.finish();
        assertThat(List.of(stopped.exit(), json(stopped).get("ending").getAsString()))
                .containsExactly(4, "stopped");

        Shell.Result exit = Shell.jeton("verify", net, "-pTHEN=exit");
        assertThat(exit.exit()).isEqualTo(3);
        assertThat(exit.err()).contains("nét.jeton:9:", "System.exit");
        assertThat(exit.out()).contains("Witness of the failure, 5 steps");
    }

    @Test
    void anImportedNetIsVerifiedAndBadInputIsRefused() throws Exception {
        Path pnml = Files.writeString(folder.resolve("source.pnml"), """
                <pnml><net id="source">
                  <place id="pile"/><transition id="add"/><arc id="a" source="add" target="pile"/>
                </net></pnml>
                """);
        Path net = folder.resolve("source.jeton");
        assertThat(Shell.jeton("import", pnml, "-o", net).exit()).isZero();
        Shell.Result result = Shell.jeton("verify", net, "--full", "--max-states", 50_000, "--json");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(json(result).get("states").getAsInt()).isEqualTo(50_000);
        assertThat(json(result).get("bounds").toString()).isEqualTo("{\"pile\":49999}");

        assertThat(Shell.jeton("import", pnml, "-o", pnml).exit()).isEqualTo(2);
        Shell.Result refused = Shell.jeton("verify", net, "--max-time", "soon", "--json");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(json(refused).get("error").getAsString()).contains("--max-time", "soon");
    }

    @Test
    void growthWithoutAProofIsNamedWhileTheSearchGoesOn() throws Exception {
        Path net = net(
                "place a: long = [1]; place b: long; transition t { inout a: x; guard x != 0; code { x++; } out b: x; }");
        Shell verify = new Shell(Shell.JETON, "verify", net);
        Process process = verify.start();
        Shell.await(() -> !process.isAlive() || verify.errors().contains("goes on"));
        process.destroy();

        assertThat(verify.finish().err())
                .containsOnlyOnce("note: The place b was still growing, fed by a cycle through t. That may end");
    }
}
