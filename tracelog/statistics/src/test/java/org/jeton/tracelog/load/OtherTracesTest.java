package org.jeton.tracelog.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.export.Export;
import org.jeton.tracelog.export.ExportChoice;
import org.jeton.tracelog.export.Format;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherTracesTest {
    private static final String PAJE = "# made up\n"
            + define("DefineContainerType 1 Alias Type Name")
            + define("DefineStateType 2 Alias Type Name")
            + define("DefineVariableType 3 Alias Type Name")
            + define("DefineLinkType 4 Alias Type StartContainerType EndContainerType Name")
            + define("CreateContainer 5 Time Alias Type Container Name")
            + define("SetState 6 Time Container Type Value")
            + define("PushState 7 Time Type Container Value")
            + define("PopState 8 Time Type Container")
            + define("AddVariable 9 Time Type Container Value")
            + define("StartLink 10 Time Type Container Value StartContainer Key Size")
            + define("EndLink 11 Time Type Container Value EndContainer Key")
            + define("SetState 12 Time Container Type Value JobId")
            + """
            1 P 0 Process
            1 T P Thread
            2 S T Activity
            2 O T Other
            3 V P Load
            4 L 0 T T Message
            5 100 p P 0 left
            5 100 q P 0 right
            5 100 a T p "main é"
            5 100 b T q CUDA0
            6 101 a S Idle
            7 101 S b outer
            6 102 a S solve # a comment
            7 102 S b inner
            9 102 V p 2
            9 103 V p 3
            8 103.5 S b
            11 105 L 0 m b key
            10 104 L 0 m a key 64
            6 104 a S Idle
            12 104 a O waiting j7
            6 106 a O nothing
            """;

    private static final Map<String, String> STARVZ = Map.of(
            "paje.worker_state.csv", """
            Nature, ResourceId, Type, Start, End, Duration, Depth, Value, Params, JobId, Iteration
            State, 1_CUDA0_0, Worker State, 9.5, 12.5, 3.0, 0, solve, x, 1_3, 1
            State, 0_CPU10, Worker State, 0.0, 50.0, 50.0, 0, Idle
            State, 0_CPU2, Worker State, 1.0, 2.0, 1.0, 0, fill, x, 0_1, -1
            State, 0_CPU2, Worker State, 3.0, 3.0, 0.0, 0, factor
            State, 0_CPU2, Worker State, 3.0, 5.0, 2.0, 0, factor, x, 0_2, 0
            """,
            "paje.link.csv", """
            Nature, Container, Type, Start, End, Duration, Size, Origin, Dest, Key, Tag
            Link, root, MPI communication, 5.0, 6.0, 1.0, 8, 0_mpict, 1_mpict, mpicom_0, 1
            Link, root, MPI communication, 5.0, 9.0, 4.0, 800, 0_mpict, 1_mpict, mpicom_1, 0
            Link, root, Copy, 5.0, 9.0, 4.0, 800, 1_MEMMANAGER0, 1_MEMMANAGER1, com_1, 0
            """,
            "paje.variable.csv", """
            Nature, ResourceId, Type, Start, End, Duration, Value
            Variable, 1_scheduler, Number of Ready Tasks, 0.0, 9.0, 9.0, 0.0
            Variable, 1_scheduler, Number of Ready Tasks, 9.0, 9.5, 0.5, 1.0
            """,
            "dag.csv", """
            Dependent,JobId
            0_1,0_2
            0_2,0_send
            0_send,mpi_0_1
            mpi_0_1,1_receive
            1_receive,1_3
            """);

    private static final List<Function<String, byte[]>> WAYS_TO_SAVE = List.of(
            OtherTracesTest::bytes,
            OtherTracesTest::gzip,
            text -> bytes("\uFEFF" + text.replace("\n", "\r\n")),
            text -> bytes(text.replace("\n", "\r")),
            text -> bytes(text.replace("\n", " \n\n").stripTrailing()),
            text -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE));

    @TempDir
    Path folder;

    private static String define(String words) {
        String[] each = words.split(" ", -1);
        return Arrays.stream(each, 2, each.length)
                        .map(field -> "%\t" + field + " string\n")
                        .reduce("%EventDef Paje" + each[0] + " " + each[1] + "\n", String::concat)
                + "%EndEventDef\n";
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] gzip(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(bytes(text));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
        return bytes.toByteArray();
    }

    private Path paje(byte[] content) throws IOException {
        return Files.write(folder.resolve("my träce"), content);
    }

    private Path starVz(Function<String, byte[]> save) throws IOException {
        Path tables = Files.createDirectories(folder.resolve("my tábles"));
        for (Map.Entry<String, String> table : STARVZ.entrySet()) {
            Files.write(tables.resolve(table.getKey()), save.apply(table.getValue()));
        }
        return tables;
    }

    /** Times are in a unit of so many nanoseconds. */
    private static List<String> firings(Run run, double unit) {
        return IntStream.range(0, run.firings().count())
                .mapToObj(one -> run.transitionName(run.firings().transition(one)) + " on "
                        + run.workers().get(run.firings().worker(one)).name() + " "
                        + run.firings().start(one) / unit + "-" + run.firings().end(one) / unit)
                .toList();
    }

    @Test
    void aLinkThatEndsBeforeItStartsKeepsItsTimes() throws IOException {
        Path file = paje(PAJE.replace("11 105 L", "11 103.5 L").getBytes(StandardCharsets.UTF_8));
        Path exported = folder.resolve("again.paje");
        try (Run run = RunOpener.open(file, WorkProgress.NONE)) {
            assertThat(run.facts().notes())
                    .anyMatch(note -> note.startsWith("The ranks' clocks disagree by at least 500 ms"));
            Export.write(run, Format.PAJE, ExportChoice.ALL, exported, WorkProgress.NONE);
        }
        for (Path path : List.of(file, exported)) {
            try (Run run = RunOpener.open(path, WorkProgress.NONE)) {
                assertThat(List.of(run.packets().sent(0), run.packets().received(0)))
                        .containsExactly(4_000_000_000L, 3_500_000_000L);
            }
        }
    }

    @Test
    void aTraceGoesOnInOtherFiles() throws IOException {
        String head =
                define("TraceFile 13 Container Type Filename") + PAJE.substring(0, PAJE.indexOf("6 101 a S Idle"));
        Path file =
                paje((head + "13 a T \"parts/a é.paje\"\n13 b T /elsewhere/b.paje\n").getBytes(StandardCharsets.UTF_8));
        Path first = Files.createDirectories(file.resolveSibling("parts")).resolve("a é.paje");
        Files.writeString(first, "\uFEFF6 101 a S solve\r\n6 103 a S Idle\r\n");

        assertThatThrownBy(() -> RunOpener.open(file, WorkProgress.NONE))
                .hasMessageContaining("goes on in 'b.paje', and there is no such file");
        Files.writeString(
                file.resolveSibling("b.paje"),
                define("SetState 6 Time Value Container Type") + "6 102 copy b S\n6 104 Idle b S\n");
        try (Run run = RunOpener.open(file, WorkProgress.NONE)) {
            assertThat(firings(run, 1e9)).containsExactly("solve on main é 1.0-3.0", "copy on CUDA0 2.0-4.0");
        }
        Files.writeString(first, "6 101 a S solve\n13 a T \"a é.paje\"\n");
        assertThatThrownBy(() -> RunOpener.open(file, WorkProgress.NONE))
                .hasMessageContainingAll("a é.paje:2", "part of the trace already");
    }

    @Test
    void readsPajeHoweverItIsSaved() throws IOException {
        for (Function<String, byte[]> save : WAYS_TO_SAVE) {
            Path file = paje(save.apply(PAJE));
            assertThat(RunOpener.isTrace(file)).isTrue();
            try (Run run = RunOpener.open(file, WorkProgress.NONE)) {
                assertThat(firings(run, 1e9))
                        .containsExactly(
                                "outer on CUDA0 1.0-2.0",
                                "inner on CUDA0 2.0-3.5",
                                "solve on main é 2.0-4.0",
                                "outer on CUDA0 3.5-6.0");
                assertThat(run.workers()).extracting(RunWorker::kind).containsExactly("CPU", "CUDA");
                assertThat(run.facts().hosts()).containsExactly("left", "right");
                assertThat(run.facts().cut()).isEmpty();
                assertThat(run.makespan()).isEqualTo(6_000_000_000L);
                assertThat(run.packets().duration(0)).isEqualTo(1_000_000_000);
                assertThat(run.packets().bytes(0)).isEqualTo(64);
                assertThat(run.series().getFirst().value(1)).isEqualTo(5);
                assertThat(Diagnosis.of(Statistics.of(run, WorkProgress.NONE))
                                .getFirst()
                                .text())
                        .startsWith("Uneven load bounds this run: rank 1 is busy for 5 s");
            }
        }
    }

    @Test
    void takesAnotherStateTypeAndUnit() throws IOException {
        ReadOptions reading = new ReadOptions(Set.of(), OptionalLong.of(1000), Optional.of("Other"));
        try (Run run = RunOpener.open(paje(bytes(PAJE)), reading, WorkProgress.NONE)) {
            assertThat(firings(run, 1e3)).containsExactly("waiting on main é 4.0-6.0");
            assertThat(run.values().get("task").get(0).text()).isEqualTo("j7");
        }
    }

    @Test
    void readsStarVzHoweverItIsSaved() throws IOException {
        List<Function<String, byte[]>> ways = new ArrayList<>(WAYS_TO_SAVE);
        ways.add(text -> bytes(text.replaceAll(", ?", ";").replace('.', ',')));
        ways.add(text -> bytes(text.replaceAll(", ?", "\t")));
        ways.add(text -> bytes("sep=,\n" + text.replace(", ", "\u00A0,")));
        ways.add(text -> bytes(text.replace(", ", ",").replaceAll("[^,\n]+", "\"$0\"")));
        for (Function<String, byte[]> save : ways) {
            assertThat(RunOpener.isTrace(starVz(save))).isTrue();
            try (Run run = RunOpener.open(starVz(save), WorkProgress.NONE)) {
                assertThat(firings(run, 1e6))
                        .containsExactly(
                                "fill on 0_CPU2 1.0-2.0", "factor on 0_CPU2 3.0-5.0", "solve on 1_CUDA0_0 9.5-12.5");
                assertThat(run.workers()).extracting(RunWorker::name).containsExactly("0_CPU2", "0_CPU10", "1_CUDA0_0");
                assertThat(run.values().keySet()).containsExactly("task", "iteration");
                assertThat(run.packets().count()).isEqualTo(2);
                assertThat(run.packets().producer(1)).isEqualTo(1);
                assertThat(run.series().getFirst().name()).isEqualTo("Ready");
                Statistics figures = Statistics.of(run, WorkProgress.NONE);
                assertThat(figures.path().length()).isEqualTo(6_000_000);
                assertThat(figures.pathWithPackets().length()).isEqualTo(10_000_000);
            }
        }
    }

    @Test
    void skippingAKindCountsFromTheFirstOther() throws IOException {
        Path tables = starVz(OtherTracesTest::bytes);
        try (Run run = RunOpener.open(tables, skipping("fill"), WorkProgress.NONE)) {
            assertThat(firings(run, 1e6)).containsExactly("factor on 0_CPU2 0.0-2.0", "solve on 1_CUDA0_0 6.5-9.5");
        }
        try (Run run = RunOpener.open(tables, skipping("factor"), WorkProgress.NONE)) {
            assertThat(run.routeName(run.dependencies().route(0))).isEqualTo("fill → solve");
        }
        assertThatThrownBy(() -> RunOpener.open(tables, skipping("fil"), WorkProgress.NONE))
                .hasMessageContaining("'fill'");
    }

    private static ReadOptions skipping(String kind) {
        return new ReadOptions(Set.of(kind), OptionalLong.empty(), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            99 1                  | no %EventDef defines the event '99'
            6 107 a S             | PajeSetState is defined with 4 fields, but the line has 3
            6 1,5 a S x           | Time must be a number, but is '1,5'
            6 107 z S x           | the container 'z' has not been created
            6 107 a Z x           | the type 'Z' is not defined
            6 103 a S x           | time goes back in 'main é', from 104.0 to 103.0
            8 107 O b             | 'CUDA0' has no state to pop
            6 107 a S "x          | a quote is not closed
            """)
    void namesTheLineOfAPajeError(String line, String cause) throws IOException {
        Path file = paje(bytes(PAJE + line + "\n"));
        assertThatThrownBy(() -> RunOpener.open(file, WorkProgress.NONE))
                .hasMessage(file + ":" + (PAJE.lines().count() + 1) + ": error: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.0, 2.0, 1.0 | 1.0, soon, 1.0 | paje.worker_state.csv:4: error: End must be a number, but is 'soon'
            1.0, 2.0, 1.0 | 3.0, 2.0, 1.0  | paje.worker_state.csv:4: error: the state ends at 2.0
            Origin        | Source         | paje.link.csv:1: error: the column Origin is missing
            0_2,0_send    | "0_2"x,0_send  | dag.csv:3: error: a quote is not closed, or text follows
            0_2,0_send    | 1_receive,0_send | depend on each other in a circle
            """)
    void namesTheLineOfAStarVzError(String good, String bad, String message) throws IOException {
        Path tables = starVz(text -> bytes(text.replace(good, bad)));
        assertThatThrownBy(() -> RunOpener.open(tables, WorkProgress.NONE)).hasMessageContaining(message);
    }

    @Test
    void aCutFileGivesItsFirstPart() throws IOException {
        byte[] compressed = gzip(PAJE);
        for (byte[] content : List.of(
                bytes(PAJE.substring(0, PAJE.length() - 12)), Arrays.copyOf(compressed, compressed.length - 20))) {
            try (Run run = RunOpener.open(paje(content), WorkProgress.NONE)) {
                assertThat(run.facts().cut()).contains("ends in the middle");
                assertThat(run.firings().count()).isEqualTo(4);
            }
        }
    }

    @Test
    void damageGivesARunOrAMessageAndNeverACrash() throws IOException {
        Random random = new Random(6);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            Function<String, byte[]> damage = text -> {
                byte[] content = bytes(text);
                int at = content.length - 1 - random.nextInt(Math.min(content.length, 330));
                content[at] = (byte) "0159-e \"\n,ab".charAt(random.nextInt(12));
                return content;
            };
            try (Run run =
                    RunOpener.open(round % 2 == 0 ? paje(damage.apply(PAJE)) : starVz(damage), WorkProgress.NONE)) {
                assertThat(Statistics.of(run, WorkProgress.NONE).utilisation()).isBetween(0.0, 1.0);
            } catch (TraceException e) {
                assertThat(e).hasMessageContainingAll(folder.toString(), ": error: ");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 299);
    }

    @Test
    void refusesWhatIsNoTraceOrPastALimit() throws IOException {
        for (Path other : List.of(folder, paje(bytes("name,value\n1,2\n")), folder.resolve("missing"))) {
            assertThat(RunOpener.isTrace(other)).isFalse();
            assertThatThrownBy(() -> RunOpener.open(other, WorkProgress.NONE)).hasMessageContaining(other.toString());
        }
        assertThatThrownBy(() -> RunOpener.open(paje(gzip(PAJE + "x".repeat(3_000_000))), WorkProgress.NONE))
                .hasMessageContaining("longer than the limit");
        assertThatThrownBy(() ->
                        RunOpener.open(paje(gzip(PAJE + "5 100 c T p more\n".repeat(60_000))), WorkProgress.NONE))
                .hasMessageContaining("limit of 50,000 containers");
        assertThatThrownBy(() -> RunOpener.open(paje(bytes(PAJE)), WorkProgress.of(_ -> false)))
                .isInstanceOf(InterruptedIOException.class);
    }
}
