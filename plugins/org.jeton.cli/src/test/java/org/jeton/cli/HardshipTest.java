package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.Socket;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.analysis.chart.Charts;
import org.jeton.analysis.chart.Request;
import org.jeton.analysis.model.Pace;
import org.jeton.analysis.model.Run;
import org.jeton.analysis.read.Runs;
import org.jeton.analysis.stats.Diagnosis;
import org.jeton.analysis.stats.Statistics;
import org.jeton.generator.FileException;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.link.Address;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Texts;
import org.jeton.runtime.view.Greeting;
import org.jeton.simulator.Sequence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged input and unfriendly surroundings. The time limit only guards against hanging. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HardshipTest {
    private static final int ROUNDS = Integer.getInteger("hardship.rounds", 150);
    private static final Path NET = Shell.net("monitored");
    private static final String TRACE_OF_STACK = "(?m)^\\s+at (org\\.jeton|java)\\.";

    private final Random random = new Random(Long.getLong("hardship.seed", 1));

    @TempDir
    Path folder;

    private interface Reader {
        void read(Path file) throws Exception;
    }

    /** A reader takes a damaged file, or refuses it by its name. */
    private void fuzz(Path file, Reader reader) throws Exception {
        byte[] sample = Files.readAllBytes(file);
        reader.read(file);
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] damaged = Mutations.of(sample, random);
            try {
                reader.read(Files.write(file, damaged));
            } catch (IOException | FileException | BadInputException e) {
                assertThat(e)
                        .hasMessageContaining(file.getFileName().toString())
                        .hasMessageNotContaining("java.");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError(new String(damaged, StandardCharsets.UTF_8), e);
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void damagedSequencesBoardsAndPajeFilesAreReadOrRefusedByName() throws Exception {
        Path trace = folder.resolve("run.trace");
        Path paje = folder.resolve("run.paje");
        Path board = folder.resolve("run.board");
        assertThat(jeton("run", NET, "-n", 2, "--trace", trace).exit()).isZero();
        assertThat(jeton("export", trace, "--format", "paje", "-o", paje).exit())
                .isZero();

        fuzz(
                Files.writeString(
                        folder.resolve("run.seq"),
                        "ranks 2\nthreads 2\nparam A=\"x\\n\"\n0 fire a\n1.d0 start b # c\n1.1 finish\n1 receive 0\n"),
                Sequence::read);
        fuzz(paje, file -> {
            try (Run run = Runs.open(file, Pace.NONE)) {
                Charts charts = new Charts(Statistics.of(run, Pace.NONE));
                Diagnosis.of(charts.statistics());
                draw(charts, charts.firstBoard());
            }
        });
        try (Run run = Runs.open(trace, Pace.NONE)) {
            Charts charts = new Charts(Statistics.of(run, Pace.NONE));
            Selection some = new Selection(List.of(
                    new Subject(Subject.Type.FIRING, "2"),
                    new Subject(Subject.Type.RANK, "1"),
                    Subject.between(Subject.Type.TIME, 1, 9000)));
            new Board(List.of(new View(Kind.ITERATIONS, List.of(some), Map.of(Option.THRESHOLD, "2"))), List.of(some))
                    .save(board);
            fuzz(board, file -> draw(charts, Board.load(file)));
        }
    }

    @Test
    void damagedTsplibFilesAreReadOrRefusedByName() throws Exception {
        try (Program ants = NetRunner.load(
                        NetFile.read(Shell.ROOT.resolve("examples/ants/ants.jeton")), folder, _ -> {})
                .orElseThrow()) {
            Method read = ants.loader().loadClass("ants.Tsplib").getMethod("read", String.class);
            for (String sample : List.of(
                    "NAME: a\nTYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 0 0\n2 3.5 4\n3 1e1 2\nEOF\n",
                    "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 2\n3\n")) {
                fuzz(Files.writeString(folder.resolve("towns.tsp"), sample), file -> {
                    try {
                        read.invoke(null, file.toString());
                    } catch (InvocationTargetException e) {
                        throw e.getCause() instanceof BadInputException refusal ? refusal : e;
                    }
                });
            }
        }
    }

    private static void draw(Charts charts, Board board) {
        board.views()
                .forEach(view -> charts.draw(new Request(view, charts.wholeRange(), Selection.ALL, 600, 200, false)));
    }

    @Test
    void nonsenseAtItsPortDoesNotHarmARun() throws Exception {
        Shell run = new Shell(Shell.JETON, "run", NET, "-t", 2, "--listen", "--wait", "-p", "GATE=.")
                .with("JETON_JAVA_OPTS", "-Xmx200m");
        run.start();
        Shell.await(() -> run.errors().endsWith("\n"));
        Address address = Address.parse(run.errors().replaceFirst("(?s).*attach ", ""));
        List<byte[]> calls = Stream.of("version", "subject", "state", "parts", "arrivals")
                .map(name -> Texts.bytesOf(out -> {
                    out.writeByte(Control.CALL);
                    out.writeInt(Integer.BYTES + name.length() + 24);
                    Texts.write(out, name);
                    out.write(new byte[24]);
                }))
                .toList();
        // This tool keeps the run paused, so that it is still there for all the others.
        try (Link holder = address.connect("tool")) {
            for (int round = 0; round < ROUNDS; round++) {
                try (Socket socket = new Socket(address.host(), address.port())) {
                    byte[] hello = Texts.bytesOf(out -> {
                        out.writeByte(0);
                        Texts.write(out, address.secret() + "\0" + (random.nextBoolean() ? "tool" : Greeting.VIEWER));
                    });
                    socket.getOutputStream().write(round % 3 == 0 ? Mutations.of(hello, random) : hello);
                    socket.getOutputStream().write(Mutations.of(calls.get(round % calls.size()), random));
                } catch (SocketException _) {
                    // It has hung up already.
                }
                byte[] call = calls.get(round % calls.size());
                holder.send(
                        Control.CALL, Mutations.of(Arrays.copyOfRange(call, 1 + Integer.BYTES, call.length), random));
                assertThat(holder.read().kind()).isIn(Control.ANSWER, Control.FAILURE);
            }
        }

        Shell.Result result = run.finish();

        assertThat(result.out()).isEqualTo("done\n");
        assertThat(result.err().lines()).hasSize(1);
    }

    @Test
    void runsShareACacheAndOutliveItsCorruption() throws Exception {
        Path cache = folder.resolve("cache");
        List<Shell> runs = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            runs.add(new Shell(Shell.JETON, "run", NET).with("JETON_CACHE", cache.toString()));
            runs.getLast().start();
        }
        for (Shell run : runs) {
            assertThat(run.finish()).isEqualTo(new Shell.Result(0, "done\n", ""));
        }
        try (Stream<Path> files = Files.walk(cache)) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                byte[] bytes = Files.readAllBytes(jar);
                // Within a class, where the jar's directory does not notice.
                int at = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("WorkFiring.class") + 200;
                Arrays.fill(bytes, at, at + 200, (byte) 7);
                Files.write(jar, bytes);
            }
        }

        assertThat(new Shell(Shell.JETON, "run", NET)
                        .with("JETON_CACHE", cache.toString())
                        .run())
                .isEqualTo(new Shell.Result(0, "done\n", ""));
    }

    @Test
    void aFullDiskIsReportedAndLosesNothing() throws Exception {
        Shell.assumeNamespaces();
        String script = """
                mount -t tmpfs -o size=64k none "$1" && cd "$1" || exit 99
                printf 'net  Untidy;place p:int;' >net.jeton
                cat /dev/zero >ballast 2>/dev/null
                export JETON_CACHE=$1/cache
                "$0" run "$2"; echo "run $?"
                "$0" format net.jeton; echo "format $?"
                "$0" draw net.jeton -o net.svg; echo "draw $?"
                cat net.jeton; echo; ls -A | grep -v cache
                """;

        Shell.Result result = new Shell(
                        "unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, Shell.JETON, folder, NET)
                .run();

        assertThat(result.lines())
                .containsExactly(
                        "done", "run 0", "format 2", "draw 2", "net  Untidy;place p:int;", "ballast", "net.jeton");
        assertThat(result.err())
                .contains("net.jeton", "net.svg", "No space left")
                .doesNotContainPattern(TRACE_OF_STACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de"})
    void aLocaleChangesNothing(String language) throws Exception {
        String script = """
                "$0" predict "$1" -n 1..2 -p WORK=1.5e6 --bandwidth 1.5GiB/s --latency 0.5us --trace t.trace -o t.csv -o t.svg 2>/dev/null
                "$0" stats t-2.trace; "$0" export t-2.trace -o tables >/dev/null 2>&1
                cat t.csv t.svg tables/*.csv
                """;
        Shell.Result plain = new Shell("sh", "-c", script, Shell.JETON, Shell.net("farm"))
                .in(folder)
                .run();

        assertThat(plain.out()).contains("Farm took 63 ms", "firing,rank,worker");
        assertThat(new Shell("sh", "-c", script, Shell.JETON, Shell.net("farm"))
                        .in(folder)
                        .with("JETON_JAVA_OPTS", "-Duser.language=" + language)
                        .run())
                .isEqualTo(plain);
    }
}
