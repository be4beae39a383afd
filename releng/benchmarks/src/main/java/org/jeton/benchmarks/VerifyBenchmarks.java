package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How fast state spaces are searched, and in how much memory. */
final class VerifyBenchmarks {
    private static final Path FOLDER = Path.of("target/benchmarks/verify").toAbsolutePath();
    private static final String JETON = "\"$JETON\" ";
    private static final String FARM = JETON + "verify \"$NETS/farm.jeton\" -n 4 --json";
    private static final String HEAT =
            JETON + "verify \"$EXAMPLES/heatflow/heatflow.jeton\" -n 8 -pSTEPS=3 -pWIDTH=4 -pHEIGHT=8 --json";

    /** Without the cache of compiled nets, as SPIN has none. */
    private static final String KANBAN = "rm -rf cache && export JETON_CACHE=\"$PWD/cache\" && " + JETON
            + "import kanban.pnml -o kanban.jeton && " + JETON + "verify kanban.jeton --full --json";

    /** The depth and the hash table are just large enough. */
    private static final String SPIN =
            "spin -a kanban.pml && gcc -O2 -w -DSAFETY -DNOREDUCE -DNOFAIR -o pan pan.c && ./pan -m2600000 -w22";

    /** What a command has printed, and the seconds that it took. */
    private record Run(String output, double seconds) {
        double number(String pattern) throws IOException {
            Matcher found = Pattern.compile(pattern).matcher(output);
            if (!found.find()) {
                throw new IOException("no " + pattern + " in " + output);
            }
            return Double.parseDouble(found.group(1));
        }

        double json(String key) throws IOException {
            return number("\"" + key + "\":([\\d.E-]+)");
        }
    }

    private VerifyBenchmarks() {}

    static List<Benchmark> all() {
        Measure kanban = () -> {
            Run run = run(KANBAN);
            return List.of(run.seconds, run.json("states"));
        };
        Measure spin = () -> {
            Run run = run(SPIN);
            return List.of(run.seconds, run.number("([\\d.e+]+) states, stored"));
        };
        Measure bytes = () -> {
            Run run = run(KANBAN + " --stats");
            return List.of(run.json("bytes") / run.json("states"));
        };
        return List.of(
                alone(
                        "verify-full",
                        "A prime search on 4 ranks, all 242,257 states, search alone",
                        "s",
                        () -> List.of(run(FARM + " --full").json("search_s")),
                        "< 1 s"),
                alone(
                        "verify-reduced",
                        "The same, reduced",
                        "states",
                        () -> List.of(run(FARM).json("states")),
                        "≤ 111,787"),
                new Benchmark(
                        "verify-kanban",
                        "Kanban with 5 cards, 2,546,432 states, from PNML to verdict",
                        "s",
                        kanban,
                        "SPIN, from Promela",
                        Optional.of(spin),
                        "≤ 1"),
                alone("verify-memory", "The same, heap a state", "B", bytes, "≤ 60 B"),
                alone(
                        "verify-heat",
                        "Heat flow, 8 ranks, 3 steps, whole command",
                        "s",
                        () -> List.of(run(HEAT).seconds),
                        "≤ 10 s"));
    }

    private static Benchmark alone(String id, String work, String unit, Measure measure, String target) {
        return new Benchmark(id, work, unit, measure, "", Optional.empty(), target);
    }

    private static Run run(String script) throws IOException, InterruptedException {
        Kanban kanban = new Kanban(5);
        Files.writeString(Files.createDirectories(FOLDER).resolve("kanban.pnml"), kanban.pnml());
        Files.writeString(FOLDER.resolve("kanban.pml"), kanban.promela());
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(FOLDER.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        Map.of("JETON", "jeton", "NETS", "releng/benchmarks/nets", "EXAMPLES", "examples")
                .forEach((variable, path) -> builder.environment()
                        .put(variable, Path.of(path).toAbsolutePath().toString()));
        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("'" + script + "' failed with exit code " + process.exitValue());
        }
        return new Run(output, (System.nanoTime() - start) / 1e9);
    }
}
