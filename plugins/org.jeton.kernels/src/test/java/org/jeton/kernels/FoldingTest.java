package org.jeton.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.kernels.oclgrind.Answer;
import org.jeton.kernels.oclgrind.Job;
import org.jeton.kernels.oclgrind.Oclgrind;
import org.jeton.kernels.report.FoldedNode;
import org.jeton.kernels.report.Ids;
import org.jeton.kernels.report.InspectedLaunch;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.WorkClass;
import org.jeton.kernels.timeline.InspectionPage;
import org.jeton.kernels.timeline.KernelTimeline;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.Work;
import org.junit.jupiter.api.Test;

/** Classes, their folded sequences, and the timelines made of those. */
class FoldingTest {
    private static final int KERNELS = 40;

    /** The unfolded sequences come from Oclgrind's own report of each instruction, which the folding does not use. */
    @Test
    void classesExpandToTheUnfoldedSequences() throws Exception {
        Random random = new Random(8);
        StringBuilder source = new StringBuilder(
                "int twice(int x) { for (int i = 0; i < x % 3; i++) if (x & 4) return i; return 2 * x; }\n");
        for (int kernel = 0; kernel < KERNELS; kernel++) {
            source.append("kernel void k" + kernel
                    + "(global const int* a) { int x = get_global_id(0) + 5 * get_global_id(1) + get_global_id(2);\n"
                    + statements(random, 0) + "barrier(CLK_LOCAL_MEM_FENCE);\n" + statements(random, 0) + "end:; }\n");
        }
        List<Work> works = List.of(
                Work.of(48).groups(16),
                Work.of(8, 6).groups(4, 3),
                Work.of(4, 4, 4).groups(2, 2, 4));
        long folded = 0;
        long unfolded = 0;
        Set<FoldedNode.Kind> kinds = new HashSet<>();
        try (Oclgrind oclgrind = new Oclgrind(Bench.plugin(), new Bench(source.toString()).program())) {
            for (int kernel = 0; kernel < KERNELS; kernel++) {
                Work work = works.get(kernel % works.size());
                Answer answer = oclgrind.inspect(
                        new Job(
                                Bench.call(
                                        "k" + kernel, work, random.ints(8, 0, 9).toArray()),
                                GroupChoice.ALL.among(KernelInspector.groupCounts(work)),
                                1 + random.nextInt(8),
                                kernel % 5 == 4 ? 3000 : 10_000_000,
                                false,
                                false,
                                true),
                        (_, _) -> {});
                Map<Long, List<Integer>> expanded = new HashMap<>();
                for (WorkClass row : answer.rows()) {
                    List<Integer> instructions =
                            expand(answer.nodes(), row.root()).toList();
                    List<Long> members = row.items().ranges().stream()
                            .flatMap(range -> members(range, work.sizes(), 0))
                            .toList();
                    assertThat(members).hasSize((int) row.items().count());
                    members.forEach(
                            id -> assertThat(expanded.put(id, instructions)).isNull());
                }
                assertThat(expanded.equals(answer.unfolded()))
                        .as("the sequences of k%d in%n%s", kernel, source)
                        .isTrue();
                assertThat(answer.classes())
                        .isEqualTo(Set.copyOf(answer.unfolded().values()).size());
                folded += answer.nodes().stream()
                        .mapToLong(node -> node.parts().size())
                        .sum();
                unfolded += answer.unfolded().values().stream()
                        .mapToLong(List::size)
                        .sum();
                answer.nodes().forEach(node -> kinds.add(node.kind()));
            }
        }
        assertThat(kinds)
                .contains(FoldedNode.Kind.LAP, FoldedNode.Kind.PATTERN, FoldedNode.Kind.CALL, FoldedNode.Kind.BARRIER);
        assertThat(folded).isLessThan(unfolded / 10);
    }

    private static String statements(Random random, int depth) {
        String lap = "i" + depth;
        String test = "x % " + (2 + random.nextInt(3));
        String statement =
                switch (random.nextInt(depth < 3 ? 8 : 3)) {
                    case 0 -> "x += a[x & 7];";
                    case 1 -> "x = twice(x) & 255;";
                    case 2 -> "x++;";
                    case 3 ->
                        "if (" + test + " && x > 9) {" + statements(random, depth + 1) + "} else {"
                                + statements(random, depth + 1) + "}";
                    case 4 ->
                        "switch (" + test + ") { case 0: " + statements(random, depth + 1)
                                + " case 1: x++; break; default: x += 2; }";
                    case 5 ->
                        "for (int " + lap + " = 0; " + lap + " < 8; " + lap + "++) { if (" + lap + " % 2) continue;"
                                + statements(random, depth + 1) + "}";
                    case 6 ->
                        "{ int " + lap + " = " + test + "; do { if (x % 11 == 0) break;" + statements(random, depth + 1)
                                + "} while (" + lap + "--); }";
                    default -> "if (x % 97 == 50) goto end;";
                };
        return statement + "\n" + (random.nextBoolean() ? statements(random, depth) : "");
    }

    private static Stream<Integer> expand(List<FoldedNode> nodes, int number) {
        FoldedNode node = nodes.get(number);
        return node.isStraight()
                ? IntStream.range(node.first(), node.first() + node.length()).boxed()
                : node.parts().stream()
                        .flatMap(part ->
                                IntStream.range(0, part.count()).boxed().flatMap(_ -> expand(nodes, part.node())));
    }

    private static Stream<Long> members(Ids.Range range, long[] sizes, int axis) {
        return axis == sizes.length
                ? Stream.of(0L)
                : Stream.iterate(
                                range.from().get(axis),
                                id -> id <= range.to().get(axis),
                                id -> id + range.step().get(axis))
                        .flatMap(id -> members(range, sizes, axis + 1).map(rest -> id + sizes[axis] * rest));
    }

    @Test
    void aTimelineAlignsClassesAndShowsWhereTheyPart() throws Exception {
        InspectionReport report = new Bench("""
                kernel void k(global int* a, local int* b) {
                    int i = get_local_id(0);
                    if (i % 2) b[i] = 1;
                    barrier(CLK_LOCAL_MEM_FENCE);
                    for (int lap = 0; lap < (i == 6 ? 100 : 1000); lap++) a[i] += lap;
                    if (i == 7) a[i + 1] = 0;
                }""").inspect(Work.of(8).groups(8), new int[8], new Bench.Local(8));
        KernelTimeline timeline = KernelTimeline.of(report.launches().getFirst());
        assertThat(timeline.rows())
                .map(row -> row.title() + " | " + row.ids() + " | " + row.remark())
                .containsExactly(
                        "Class 1: 3 work-items | 0, 2, 4 | ",
                        "Class 2: 3 work-items | 1, 3, 5 | parts from class 1 at line 3",
                        "Class 3: 1 work-item | 6 | parts from class 1 at line 5",
                        "Class 4: 1 work-item | 7 | parts from class 2 at line 6");
        assertThat(timeline.rows())
                .map(row -> picture(timeline, row))
                .containsExactly(
                        "F . B ×1,000 T R W  F F .",
                        "T^ W B ×1,000 T R W  F F .",
                        "F . B ×100 T R W  F^ F .",
                        "T W B ×1,000 T R W  F T^ W!");
        assertThat(timeline.columns())
                .map(column -> column.place().line() + column.label())
                .containsExactly("3", "3b", "4", "5", "5", "5a", "5a", "5", "5", "6", "6a");
    }

    private static String picture(KernelTimeline timeline, KernelTimeline.Row row) {
        List<String> cells =
                new ArrayList<>(Collections.nCopies(timeline.columns().size(), "."));
        row.cells()
                .forEach(cell -> cells.set(
                        cell.column(), cell.text() + (cell.parts() ? "^" : "") + (cell.finding() >= 0 ? "!" : "")));
        return String.join(" ", cells);
    }

    @Test
    void launchesThatAreAlikeFoldAndTheReportSurvivesItsJson() throws Exception {
        try (KernelInspector inspector = new Bench(
                        "kernel void k(global int* a, int b) { if (get_global_id(0) < b) a[0] = get_global_id(0); }")
                .start()) {
            for (int limit : List.of(1, 3, 1, 3, 1, 4)) {
                inspector.examine(Bench.call("k", Work.of(8).groups(8), new int[1], limit), () -> {});
            }
            InspectionReport report = inspector.report();
            assertThat(report.launches()).map(InspectedLaunch::repeats).containsExactly(3L, 2L, 1L);
            assertThat(report.verdict()).isEqualTo("1 finding in 6 launches.");
            assertThat(InspectionReport.parse(new StringReader(report.json(true))))
                    .isEqualTo(report);
            assertThatThrownBy(() -> InspectionReport.parse(new StringReader(report.json(false))))
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void aPageOfIrregularWorkStaysUnderAMegabyteAndSaysWhatItLeavesOut() throws Exception {
        Bench bench = new Bench("""
                kernel void k(global int* a, int b) {
                    for (uint x = get_global_id(0) + b; x > 1; x = x % 2 ? 3 * x + 1 : x / 2) a[get_global_id(0)]++;
                }""");
        try (KernelInspector inspector = bench.start()) {
            for (int launch = 1; launch <= 8; launch++) {
                inspector.examine(Bench.call("k", Work.of(256).groups(256), new int[256], 1000 * launch), () -> {});
            }
            InspectionReport report = inspector.report();
            assertThat(report.launches()).hasSize(8).allMatch(launch -> launch.classes() == 256);
            assertThat(KernelTimeline.of(report.launches().getFirst()).note()).contains("smaller classes");
            String page = InspectionPage.of(report);
            assertThat(page.getBytes(StandardCharsets.UTF_8).length).isLessThan(1_000_000);
            assertThat(page.contains("no room for more classes")).isTrue();
        }
    }

    @Test
    void aSavedInspectionOfVersionOneStillOpens() throws IOException {
        String json = Files.readString(Path.of("src/test/resources/version-1.json"));
        InspectionReport report = InspectionReport.parse(new StringReader(json));
        assertThat(report.findings())
                .map(finding -> finding.kind() + " " + finding.line())
                .containsExactly("RACE 5");
        assertThat(KernelTimeline.of(report.launches().getFirst()).rows())
                .map(KernelTimeline.Row::title)
                .containsExactly("Class 1: 4 work-items", "Class 2: 4 work-items");
        assertThatThrownBy(
                        () -> InspectionReport.parse(new StringReader(json.replace("\"version\":1", "\"version\":2"))))
                .hasMessageContaining("version 2");
    }

    @Test
    void groupsAreChosenOnceEachAndInOrder() {
        assertThat(GroupChoice.SAMPLE.among(List.of(1L))).containsExactly(new Job.Run(0, 0));
        assertThat(GroupChoice.SAMPLE.among(List.of(4L, 3L)))
                .containsExactly(new Job.Run(0, 0), new Job.Run(6, 6), new Job.Run(11, 11));
        assertThat(new GroupChoice("7-20, 2,last,2-3").among(List.of(9L)))
                .containsExactly(new Job.Run(2, 2), new Job.Run(3, 3), new Job.Run(7, 8));
        for (String wrong : List.of("", "some", "3-1", "-1", "1,,2", "99999999999999999999")) {
            assertThatThrownBy(() -> new GroupChoice(wrong))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("--groups");
        }
    }
}
