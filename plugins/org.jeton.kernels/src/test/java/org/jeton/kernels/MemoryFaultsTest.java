package org.jeton.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.kernels.Bench.said;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jeton.kernels.oclgrind.Job;
import org.jeton.kernels.oclgrind.Oclgrind;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.runtime.Work;
import org.jeton.runtime.opencl.LaunchExaminer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Races and accesses out of bounds. */
class MemoryFaultsTest {
    private static final Work WORK = Work.of(512).groups(64);

    private static Bench kernel(String body) {
        return new Bench("""
                typedef struct { int few[2]; int last; } Pair;
                constant int TABLE[3] = {1, 2, 3};
                inline int peek(local int* p, int at) { return p[at]; }
                kernel void k(global int* a, local int* b) { int i = get_local_id(0), g = get_global_id(0); local int tile[8][8];
                """ + body + "}");
    }

    private static List<String> findings(String body) throws Exception {
        return said(kernel(body).inspect(WORK, new int[512], new Bench.Local(64)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b[i] = g; a[g] = peek(b, 63 - i);                                | work-item 32 writes b[32] in local memory, which work-item 31 reads at line 3
            tile[i / 8][i % 8] = g; a[g] = tile[i % 8][i / 8];               | 5 data race in k: work-item 1 reads tile[8] in local
            b[i] = g; barrier(CLK_GLOBAL_MEM_FENCE); a[g] = b[63 - i];       | with no barrier(CLK_LOCAL_MEM_FENCE)
            a[g] = g; barrier(CLK_LOCAL_MEM_FENCE); b[i] = a[g ^ 1];         | with no barrier(CLK_GLOBAL_MEM_FENCE)
            if (i == 0) a[0] = g;                                            | work-item 256 writes a[0] in global memory, which work-item 0 writes at line 5; they are in different groups
            b[i] = a[0]; barrier(CLK_GLOBAL_MEM_FENCE); if (g == 511) a[0] = 1; | different groups
            if (get_group_id(0) == 4) a[7] = i;                              | work-item 257 writes a[7]
            if (g == 0) a[0] = 5; else atomic_inc(a);                        | atomically
            a[0] = 1; if (g == 40) a[0] = 2;                                 | writes a[0]
            if (g < 2) vstore2((int2)(g), 0, a + g);                         | work-item 1 writes a[1]
            while (1) { if (!atomic_xchg(a + 1 + i / 32, 1)) { a[0]++; atomic_xchg(a + 1 + i / 32, 0); i = -1; } if (i < 0) break; } | a[0]
            """)
    void aRaceIsReportedOnce(String body, String words) throws Exception {
        assertThat(findings(body)).singleElement().asString().contains("data race", words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b[i] = g; barrier(CLK_LOCAL_MEM_FENCE); a[g] = peek(b, 63 - i);",
                "a[g] = g; barrier(CLK_GLOBAL_MEM_FENCE); b[i] = a[g ^ 1];",
                "a[0] = 1;",
                "atomic_add(a, g); atomic_max(b, i);",
                "((global char*) a)[g] = g;",
                "if (g == 0) ((global int4*) a)->x = 1; if (g == 1) ((global int4*) a)->y = 2;",
                "int own[4] = {1, 2, 3, 4}; int4 v = (int4)(g); v.y = own[i % 4]; a[g] = v.y + TABLE[i % 3] + *(&own[4] - 1); printf(\"%d\\n\", g);",
                "event_t e = async_work_group_copy(b, a + g - i, 64, 0); wait_group_events(1, &e); tile[i / 8][i % 8] = b[63 - i];",
                "Pair p = ((global Pair*) a)[i]; Pair q = p; q.last++; b[i] = q.few[i % 2] / q.few[0];",
            })
    void soundKernelsAreClean(String body) throws Exception {
        assertThat(findings(body)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a[g + 1] = 0;                         | work-item 511 writes a[512], but it has 512 elements.
            b[i] = a[g - 1];                      | work-item 0 reads a[-1], but it has 512 elements.
            a[g] = b[i + 62];                     | work-item 2 reads b[64], but it has 64 elements. Seen in 186 work-items: 2–63, 258–319, 450–511.
            if (g == 0) atomic_inc(a + 1000000);  | work-item 0 atomically changes a[1000000], but it has 512 elements.
            if (g == 3) a[g] = TABLE[g];          | work-item 3 reads TABLE[3], but it has 3 elements.
            int own[4]; if (g == 4) own[g] = 1;   | work-item 4 writes own[4], but it has 4 elements.
            if (g == 8) tile[0][g] = 1;           | work-item 8 writes element 8 of an array of 8 inside tile.
            if (g == 2) ((global Pair*) a)->few[g] = 1; | work-item 2 writes element 2 of an array of 2 inside a.
            if (g == 0) *(global int*) 0 = 1;     | work-item 0 writes an address outside all global memory.
            if (g == 0) b[0] = vload4(0, a + 510).x; | work-item 0 reads a[512], but it has 512 elements.
            """)
    void anAccessOutOfBoundsIsNamedAndKeptFromTheDevice(String body, String message) throws Exception {
        Bench bench = kernel(body);
        assertThat(said(bench.inspect(WORK, new int[512], new Bench.Local(64))))
                .containsExactly("5 out-of-bounds access in k: " + message);
        assertThat(bench.ran).isZero();
    }

    @Test
    void aRaceInAnotherGroupNeedsThatGroupChosen() throws Exception {
        Bench bench = kernel("if (get_group_id(0) == 2) a[0] = i;");
        InspectionReport sample = bench.inspect(WORK, new int[512], new Bench.Local(64));
        assertThat(said(sample)).isEmpty();
        assertThat(sample.launches().getFirst().coverage())
                .isEqualTo(
                        "Analysed groups 0, 4, 7 of 8; faults in other groups, and races with them, were not looked for.");
        for (String groups : List.of("2", "1-3,900", "all")) {
            assertThat(said(bench.with(groups, 32, 100_000).inspect(WORK, new int[512], new Bench.Local(64))))
                    .singleElement()
                    .asString()
                    .contains("race");
        }
        assertThat(bench.ran).isEqualTo(4);
        assertThat(said(bench.with("8", 32, 100_000).inspect(WORK, new int[512], new Bench.Local(64))))
                .containsExactly("no verdict");
    }

    @Test
    void writesOfOneValueRaceOnRequest() throws Exception {
        InspectionSettings strict =
                new InspectionSettings(GroupChoice.SAMPLE, 32, 100_000, 1, true, false, Duration.ofSeconds(1));
        assertThat(said(kernel("a[0] = 1;").with(strict).inspect(WORK, new int[1], new Bench.Local(1))))
                .singleElement()
                .asString()
                .contains("race");
    }

    @Test
    void anArrayThatIsGivenTwiceIsOneBuffer() throws Exception {
        Bench bench = new Bench(
                "kernel void k(global const int* a, global int* b) { int g = get_global_id(0); b[g] = a[g ^ 1]; }");
        int[] array = new int[512];
        assertThat(said(bench.inspect(WORK, array, array.clone()))).isEmpty();
        assertThat(said(bench.inspect(WORK, array, array)))
                .singleElement()
                .asString()
                .contains("race");
    }

    @Test
    void onlyThePagesThatTheGroupsTouchAreRead() throws Exception {
        AtomicLong read = new AtomicLong();
        LaunchExaminer.Buffer huge = new LaunchExaminer.Buffer("a", 4, 4L << 32, (_, length) -> {
            read.addAndGet(length);
            return new byte[length];
        });
        InspectionReport report = new Bench("kernel void k(global int* a) { a[get_global_id(0)]++; }")
                .inspect(Work.of(1L << 32).groups(256), huge);
        assertThat(said(report)).isEmpty();
        assertThat(report.launches().getFirst().rows().getFirst().items().text())
                .isEqualTo("0–255, 2147483648–2147483903, 4294967040–4294967295");
        assertThat(read).hasValueBetween(3 * 1024L, 3 * 16384L);
    }

    /** Each work-item makes three accesses, with barriers at random between them. A race is a pair that none separates. */
    @Test
    void randomAccessesRaceExactlyWhenTheDefinitionSaysSo() throws Exception {
        Bench bench = new Bench("""
                kernel void k(global const int* a, global int* b, int c) {
                    int g = get_global_id(0), sum = 0;
                    for (int step = 0; step < 3; step++) {
                        int order = a[3 * g + step];
                        if (order % 4 == 1) sum += b[order / 4];
                        if (order % 4 == 2) b[order / 4] = g + 1;
                        if (order % 4 == 3) atomic_inc(b + order / 4);
                        if (c >> step & 1) barrier(CLK_GLOBAL_MEM_FENCE);
                    }
                }""");
        Random random = new Random(8);
        Set<Boolean> seen = new HashSet<>();
        try (Oclgrind oclgrind = new Oclgrind(Bench.plugin(), bench.program())) {
            for (int round = 0; round < 400; round++) {
                int[] orders = IntStream.generate(() -> random.nextInt(3) == 0 ? random.nextInt(16) : 0)
                        .limit(3 * 12)
                        .toArray();
                int barriers = random.nextInt(4);
                Set<Set<Integer>> expected = racingLines(orders, barriers);
                Job job = new Job(
                        Bench.call("k", Work.of(12).groups(4), orders, new int[4], barriers),
                        List.of(new Job.Run(0, 2)),
                        1 + random.nextInt(4),
                        100_000,
                        random.nextBoolean(),
                        false,
                        false);
                assertThat(oclgrind.inspect(job, (_, _) -> {}).faults())
                        .as("%s with barriers %d", Arrays.toString(orders), barriers)
                        .map(fault -> Set.copyOf(List.of(
                                fault.first().place().line(),
                                fault.second().place().line())))
                        .containsExactlyInAnyOrderElementsOf(expected);
                seen.add(expected.isEmpty());
            }
        }
        assertThat(seen).hasSize(2);
    }

    private static Set<Set<Integer>> racingLines(int[] orders, int barriers) {
        Set<Set<Integer>> lines = new HashSet<>();
        for (int x = 0; x < orders.length; x++) {
            for (int y = 0; y < x; y++) {
                int one = orders[x] % 4;
                int other = orders[y] % 4;
                boolean ordered = x / 12 == y / 12 && (barriers & (1 << x % 3) - 1) != (barriers & (1 << y % 3) - 1);
                if (x / 3 != y / 3
                        && orders[x] / 4 == orders[y] / 4
                        && one > 0
                        && other > 0
                        && (one != other || one == 2)
                        && !ordered) {
                    lines.add(Set.copyOf(List.of(4 + one, 4 + other)));
                }
            }
        }
        return lines;
    }
}
