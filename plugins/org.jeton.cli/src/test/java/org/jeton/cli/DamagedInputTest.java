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
import org.jeton.charts.ChartRequest;
import org.jeton.charts.Charts;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.language.NetParser;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.BinaryText;
import org.jeton.simulator.Sequence;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.verifier.pnml.Pnml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Seeded damage to what Jeton reads. The time limit only guards against hanging. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedInputTest {
    private static final int ROUNDS = Integer.getInteger("damage.rounds", 150);
    private static final Path NET = Shell.net("monitored");

    private final Random random = new Random(Long.getLong("damage.seed", 1));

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
            try (Run run = RunOpener.open(file, WorkProgress.NONE)) {
                Charts charts = new Charts(Statistics.of(run, WorkProgress.NONE));
                Diagnosis.of(charts.statistics());
                draw(charts, charts.firstBoard());
            }
        });
        try (Run run = RunOpener.open(trace, WorkProgress.NONE)) {
            Charts charts = new Charts(Statistics.of(run, WorkProgress.NONE));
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

    @Test
    void damagedPnmlFilesGiveANetThatParsesOrAreRefusedByName() throws Exception {
        fuzz(
                Files.writeString(folder.resolve("net.pnml"), """
                        <pnml><net id="n"><page id="g">
                        <place id="p"><name><text>a b</text></name><initialMarking><text>3</text></initialMarking>
                        <graphics><position x="10" y="20.5"/></graphics><capacity><text>7</text></capacity></place>
                        <transition id="t"><graphics><position x="90" y="20"/></graphics></transition>
                        <referencePlace id="r" ref="p"/>
                        <arc id="a" source="r" target="t"><inscription><text>2</text></inscription>
                        <graphics><position x="50" y="70"/></graphics></arc>
                        <arc id="b" source="p" target="t" type="inhibitor"/>
                        </page></net></pnml>
                        """),
                file -> assertThat(NetParser.parse(Pnml.read(file, null).text()).problems())
                        .isEmpty());
    }

    @Test
    void damagedSymmetricNetsGiveANetThatParsesOrAreRefusedByName() throws Exception {
        Path file = Files.copy(Path.of("src/test/resources/symmetric.pnml"), folder.resolve("coloured.pnml"));
        fuzz(
                file,
                damaged -> assertThat(
                                NetParser.parse(Pnml.read(damaged, null).text()).problems())
                        .isEmpty());
    }

    private static void draw(Charts charts, Board board) {
        board.views()
                .forEach(view ->
                        charts.draw(new ChartRequest(view, charts.wholeRange(), Selection.ALL, 600, 200, false)));
    }

    @Test
    void nonsenseAtItsPortDoesNotHarmARun() throws Exception {
        Shell run = new Shell(Shell.JETON, "run", NET, "-t", 2, "--listen", "--wait", "-p", "GATE=.")
                .with("JETON_JAVA_OPTS", "-Xmx200m");
        run.start();
        Shell.await(() -> run.errors().endsWith("\n"));
        ListenAddress address = ListenAddress.parse(run.errors().replaceFirst("(?s).*attach ", ""));
        List<byte[]> calls = Stream.of("version", "subject", "state", "parts", "arrivals")
                .map(name -> BinaryText.bytesOf(out -> {
                    out.writeByte(Control.CALL);
                    out.writeInt(Integer.BYTES + name.length() + 24);
                    BinaryText.write(out, name);
                    out.write(new byte[24]);
                }))
                .toList();
        // This tool keeps the run paused, so that it is still there for all the others.
        try (Link holder = address.connect("tool")) {
            for (int round = 0; round < ROUNDS; round++) {
                try (Socket socket = new Socket(address.host(), address.port())) {
                    byte[] hello = BinaryText.bytesOf(out -> {
                        out.writeByte(0);
                        BinaryText.write(
                                out,
                                address.secret() + "\0" + (random.nextBoolean() ? "tool" : RunIntroduction.VIEWER));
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
}
