package org.jeton.tracelog.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.load.Samples;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Paje and Perfetto, on a real run, a cut one, an empty one, one with awkward names, and random ones. */
class TimelineFormatsTest {
    private static final List<Run> RUNS = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void record(@TempDir Path home) throws Exception {
        Path trace = Samples.record(home, Samples.RELAY, "-n 3 -t 2");
        byte[] whole = Files.readAllBytes(trace);
        RUNS.add(RunOpener.open(trace, WorkProgress.NONE));
        RUNS.add(RunOpener.open(
                Files.write(home.resolve("cut"), Arrays.copyOf(whole, whole.length - 200)), WorkProgress.NONE));
        RUNS.add(Samples.random(0, 0));
        RunBuilder odd = new RunBuilder();
        odd.add(new RunWorker(0, 0, "a, \"b\"", RunWorker.CPU));
        odd.add(new RunWorker(1, 0, "# é", RunWorker.CPU));
        odd.add(new RunTransition("two\nlines, \"quoted\"", true, List.of()));
        odd.finish(odd.start(0, 0, 1, 0), 5);
        odd.value("color", 0, new Value.Real(Double.NaN));
        odd.value("task", 0, new Value.Text(""));
        odd.send(0, 1, 5, 10, 1, 0, 0);
        RUNS.add(Samples.build(odd, 2, 9));
        RUNS.add(crowdedAtItsEnd());
        IntStream.rangeClosed(1, 8).forEach(seed -> RUNS.add(Samples.random(seed, seed == 1 ? 1 : 300)));
    }

    /** As a cut trace may be, whose last steps are untimed. */
    private static Run crowdedAtItsEnd() {
        RunBuilder crowded = new RunBuilder();
        crowded.add(new RunWorker(0, 0, "a", RunWorker.CPU));
        crowded.add(new RunWorker(1, 0, "b", RunWorker.CPU));
        crowded.add(new RunTransition("t", true, List.of()));
        crowded.finish(crowded.start(0, 0, 1, 0), 9);
        for (int firing = 1; firing < 3; firing++) {
            crowded.finish(crowded.start(0, 0, 9, 0), 9);
            crowded.send(0, 1, 9, 10, 1, firing, 0);
        }
        return Samples.build(crowded, 2, 9);
    }

    @AfterAll
    static void close() {
        RUNS.forEach(Run::close);
    }

    private Path export(Run run, Format format, ExportChoice choice) throws Exception {
        Path file = folder.resolve("export");
        Export.write(run, format, choice, file, WorkProgress.NONE);
        return file;
    }

    private Map<String, List<String[]>> dump(Path file) throws Exception {
        return Tools.run(folder, "pj_dump", file.toString()).stream()
                .map(line -> line.split(",", -1))
                .collect(Collectors.groupingBy(cells -> cells[0]));
    }

    private static List<String> firings(Run run) {
        Firings all = run.firings();
        return IntStream.range(0, all.count())
                .mapToObj(one -> all.start(one) + " " + all.end(one) + " " + all.worker(one) + " "
                        + run.transitionName(all.transition(one)).replaceAll("\\W", ""))
                .toList();
    }

    private static List<String> arrived(Run run) {
        Packets all = run.packets();
        return IntStream.range(0, all.count())
                .filter(one -> all.received(one) >= 0)
                .mapToObj(one -> List.of(all.from(one), all.to(one), all.sent(one), all.received(one), all.bytes(one))
                        .toString())
                .toList();
    }

    @Test
    void pjDumpAndOurReaderFindEveryFiringAndPacket() throws Exception {
        for (Run run : RUNS) {
            Path file = export(run, Format.PAJE, ExportChoice.ALL);
            Map<String, List<String[]>> rows = dump(file);
            assertThat(rows.getOrDefault("State", List.of()))
                    .hasSize(run.firings().count())
                    .allMatch(cells -> cells.length == 8 && Double.parseDouble(cells[6]) == 0);
            assertThat(rows.getOrDefault("Link", List.of())).hasSameSizeAs(arrived(run));
            assertThat(rows.getOrDefault("Event", List.of()))
                    .hasSize(run.packets().count() - arrived(run).size());
            try (Run back = RunOpener.open(file, WorkProgress.NONE)) {
                assertThat(firings(back)).containsExactlyInAnyOrderElementsOf(firings(run));
                assertThat(arrived(back)).containsExactlyInAnyOrderElementsOf(arrived(run));
                assertThat(back.makespan()).isBetween(run.makespan(), run.makespan() + 1);
                assertThat(back.ranks()).isEqualTo(run.ranks());
                for (String kind : List.of("Container", "State", "Variable", "Link", "Event")) {
                    assertThat(back.facts().contents().get(kind.toLowerCase(java.util.Locale.ROOT) + "s"))
                            .hasToString("" + rows.getOrDefault(kind, List.of()).size());
                }
            }
        }
    }

    @Test
    void aNarrowedPajeFileIsValidToo() throws Exception {
        Run run = RUNS.getFirst();
        ExportChoice.Times range =
                new ExportChoice.Times(run.firings().start(run.firings().count() / 2), run.makespan());
        long late = IntStream.range(0, run.firings().count())
                .filter(one -> run.firings().end(one) >= range.from())
                .filter(one -> run.transitionName(run.firings().transition(one)).equals("work"))
                .count();
        Map<String, List<String[]>> rows = dump(export(
                run, Format.PAJE, new ExportChoice(Set.of("work"), Set.of("jobs"), Set.of(), Optional.of(range))));
        assertThat(rows.getOrDefault("State", List.of())).hasSize((int) late);
        assertThat(rows.get("Variable")).allMatch(cells -> cells[1].strip().equals("jobs"));
    }

    private static long nanos(JsonObject event, String key) {
        return event.get(key).getAsBigDecimal().movePointRight(3).longValueExact();
    }

    @Test
    void perfettoSlicesDoNotOverlapAndFlowsLieInThem() throws Exception {
        for (Run run : RUNS) {
            String text = Files.readString(export(run, Format.PERFETTO, ExportChoice.ALL));
            Map<String, List<JsonObject>> events =
                    JsonParser.parseString(text).getAsJsonObject().getAsJsonArray("traceEvents").asList().stream()
                            .map(JsonElement::getAsJsonObject)
                            .collect(Collectors.groupingBy(
                                    event -> event.get("ph").getAsString()));
            List<JsonObject> slices = events.getOrDefault("X", List.of());
            assertThat(slices.stream().map(one -> nanos(one, "ts") + nanos(one, "dur")))
                    .containsExactlyElementsOf(IntStream.range(0, run.firings().count())
                            .mapToObj(run.firings()::end)
                            .toList());
            for (List<JsonObject> own : slices.stream()
                    .collect(Collectors.groupingBy(one -> one.get("tid")))
                    .values()) {
                for (int i = 1; i < own.size(); i++) {
                    assertThat(nanos(own.get(i), "ts"))
                            .isGreaterThanOrEqualTo(nanos(own.get(i - 1), "ts") + nanos(own.get(i - 1), "dur"));
                }
            }
            List<JsonObject> starts = events.getOrDefault("s", List.of());
            List<JsonObject> ends = events.getOrDefault("f", List.of());
            assertThat(starts.size() + events.getOrDefault("i", List.of()).size())
                    .isEqualTo(run.packets().count());
            assertThat(starts).extracting(one -> one.get("id")).doesNotHaveDuplicates();
            assertThat(starts.stream().map(TimelineFormatsTest::flow))
                    .containsExactlyInAnyOrderElementsOf(
                            ends.stream().map(TimelineFormatsTest::flow).toList());
            for (List<JsonObject> side : List.of(starts, ends)) {
                assertThat(side).allMatch(flow -> slices.stream().anyMatch(slice -> isInside(flow, slice)));
            }
            assertThat(events.containsKey("C")).isEqualTo(run.trace().isPresent());
        }
    }

    /** Perfetto sorts the events by time, keeping the file's order, and binds a flow's end to its thread's latest slice. */
    @Test
    void eachEndOfAFlowFollowsItsOwnSlice() throws Exception {
        int flows = 0;
        for (Run run : RUNS) {
            List<JsonObject> events = JsonParser.parseString(
                            Files.readString(export(run, Format.PERFETTO, ExportChoice.ALL)))
                    .getAsJsonObject()
                    .getAsJsonArray("traceEvents")
                    .asList()
                    .stream()
                    .map(JsonElement::getAsJsonObject)
                    .sorted(Comparator.comparingLong(event -> nanos(event, "ts")))
                    .toList();
            Map<JsonElement, Integer> latest = new HashMap<>();
            Set<Integer> started = new HashSet<>();
            for (JsonObject event : events) {
                String phase = event.get("ph").getAsString();
                if (phase.equals("X")) {
                    latest.put(
                            event.get("tid"),
                            event.getAsJsonObject("args").get("firing").getAsInt() - 1);
                } else if (phase.equals("s") || phase.equals("f")) {
                    int packet = event.get("id").getAsInt() - 1;
                    assertThat(started.add(packet)).isEqualTo(phase.equals("s"));
                    assertThat(latest.get(event.get("tid")))
                            .isEqualTo(
                                    phase.equals("s")
                                            ? run.packets().producer(packet)
                                            : run.packets().consumer(packet));
                    flows++;
                }
            }
        }
        assertThat(flows).isPositive();
    }

    @Test
    void anEmptyRangeIsTold() {
        Run run = RUNS.getFirst();
        ExportChoice.Times after = new ExportChoice.Times(run.makespan() + 1, Long.MAX_VALUE);

        assertThat(Export.emptiness(run, ExportChoice.ALL)).isEmpty();
        assertThat(Export.emptiness(run, new ExportChoice(Set.of(), Set.of(), Set.of(), Optional.of(after))))
                .isPresent();
    }

    private static List<JsonElement> flow(JsonObject event) {
        return List.of(event.get("id"), event.get("cat"), event.get("name"));
    }

    private static boolean isInside(JsonObject flow, JsonObject slice) {
        long offset = nanos(flow, "ts") - nanos(slice, "ts");
        return flow.get("tid").equals(slice.get("tid")) && offset >= 0 && offset <= nanos(slice, "dur");
    }
}
