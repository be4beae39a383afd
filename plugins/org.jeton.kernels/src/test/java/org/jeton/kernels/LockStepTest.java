package org.jeton.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jeton.kernels.Bench.said;

import java.util.List;
import java.util.stream.IntStream;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.runtime.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Deadlocks, barrier divergence, and what is neither. */
class LockStepTest {
    private static final Work WORK = Work.of(512).groups(64);

    private static Bench kernel(String body) {
        return new Bench("""
                void take(volatile global int* lock) { while (atomic_cmpxchg(lock, 0, 1)) {} }
                bool tryFor(volatile global int* lock) { int want[1] = {1}; return !atomic_xchg(lock, want[0]); }
                void meet() { barrier(CLK_LOCAL_MEM_FENCE); }
                kernel void k(volatile global int* a) { volatile local int flag[1]; int g = get_group_id(0), n = 0;
                int i = get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
                """ + body + "}");
    }

    private static List<String> findings(String body) throws Exception {
        return said(kernel(body).inspect(WORK, new int[16]));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "take(a); atomic_xchg(a, 0);",
                "while (!tryFor(a)) {} atomic_xchg(a, 0);",
                "while (1) { if (tryFor(a)) { atomic_xchg(a, 0); break; } }",
                "while (atomic_xchg(a, 1)) n++; atomic_add(a + 1, n); atomic_xchg(a, 0);",
                "while (atomic_xchg(flag, 1)) atomic_inc(a); atomic_xchg(flag, 0);",
                "while (!tryFor(a)) for (int pause = 0; pause < 20 + i % 2; pause++) n++; atomic_xchg(a, 0);",
                "meet(); take(a); atomic_xchg(a, 0); meet();",
                "if (g == 7) { take(a); atomic_xchg(a, 0); }",
                "if (i == 0) while (!atomic_or(a + g, 0)) {} else if (i == 1) atomic_xchg(a + g, 1);",
                "if (i == 0) atomic_xchg(flag, 1); else while (!atomic_or(flag, 0)) {}",
                "switch (i % 3) { case 0: n++; break; case 1: take(a); atomic_xchg(a, 0); break; default: n--; }",
                "while (atomic_or(flag, 0) != i) {} atomic_inc(flag);",
                "again: if (!tryFor(a)) goto again; atomic_xchg(a, 0);",
            })
    void lockStepDeadlocksAreProvedAndGoAwayWithoutLockStep(String body) throws Exception {
        Bench bench = kernel(body);
        assertThat(said(bench.inspect(WORK, new int[16])))
                .singleElement()
                .asString()
                .contains("deadlock", "In lock step, in warps of 32");
        assertThat(bench.ran).isZero();
        assertThat(said(bench.with("last", 1, 10_000_000).inspect(WORK, new int[16])))
                .isEmpty();
    }

    @Test
    void warpsFollowTheLocalIdsInAnyNumberOfDimensions() throws Exception {
        Bench bench = kernel("if (i % 16 == 0) { take(a); atomic_xchg(a, 0); }");
        assertThat(said(bench.inspect(Work.of(16, 16).groups(8, 4), new int[1])))
                .containsExactly(
                        "1 deadlock in k: work-item (0, 2) loops here for ever, waiting for a change in a. In lock step, in warps of 32,"
                                + " work-items (0–7, 0–1), (1–7, 2), (0–7, 3) stay masked off after line 1 until that loop ends, and it ends only if they go on.");
        Work cubes = Work.of(8, 8, 8).groups(4, 4, 4);
        assertThat(said(bench.inspect(cubes, new int[1])))
                .singleElement()
                .asString()
                .contains("deadlock", "(0, 0, 1–3)");
        assertThat(said(bench.with("all", 16, 1_000_000).inspect(cubes, new int[1])))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (i == 5) for (;;) {}",
                "for (uchar c = 0; c != 255; c += 2) n++;",
                "while (!flag[0]) meet();",
                "if (i < 32) while (!flag[0]) {} meet(); flag[0] = 1;",
                "if (i == 0) take(a);",
            })
    void loopsThatNoScheduleEndsAreDeadlocks(String body) throws Exception {
        assertThat(findings(body))
                .singleElement()
                .asString()
                .contains("deadlock", "for ever")
                .doesNotContain("lock step");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (bool done = false; !done;) if (tryFor(a)) { a[1]++; atomic_xchg(a, 0); done = true; }",
                "if (i == 0) { take(a); a[1]++; atomic_xchg(a, 0); }",
                "if (i == 63) atomic_xchg(flag, 1); if (i < 32) while (!atomic_or(flag, 0)) {}",
                "if (i == 0) for (int lap = 0; lap < 50000; lap++) n++;",
                "if (i == 0) while (atomic_inc(a + g) < 5000) {}",
                "if (i == 0) for (int own[1] = {0}; own[0] < 5000; own[0]++) {}",
                "if (i == 0) while (atomic_or(flag, 0) == 0) if (++n == 5000) atomic_inc(flag);",
                "if (i == 32) { while (++n < 3000) {} atomic_inc(flag); } if (i < 32) while (!atomic_or(flag, 0)) {}",
                "if (i < 5) { if (a[0]) return; } meet();",
                "for (int lap = 0; lap < 200; lap++) { for (n = 0; n < i % 3; n++) if (a[0]) meet(); meet(); }",
                "if (g == 0) meet();",
                "if (i == 0) { while (atomic_or(a, 0) != g) {} atomic_inc(a); }",
                "if (i == 0) { atomic_inc(a); while (atomic_or(a, 0) < get_num_groups(0)) {} } meet();",
            })
    void longLoopsAndSoundWaitsAreClean(String body) throws Exception {
        assertThat(findings(body)).isEmpty();
    }

    @Test
    void aBudgetThatRunsOutGivesNoVerdictAndTheDeviceItsTurn() throws Exception {
        Bench bench = kernel("if (i == 0) for (long lap = 0; lap < 1L << 40; lap++) n++;")
                .with("first", 32, 200_000);
        InspectionReport report = bench.inspect(WORK, new int[1]);
        assertThat(said(report)).containsExactly("no verdict");
        assertThat(report.notes())
                .singleElement()
                .asString()
                .contains("net.jeton:6", "200,000 instructions", "--budget");
        assertThat(report.launches().getFirst().rows())
                .allMatch(row -> !row.finished() || row.items().count() == 32);
        assertThat(bench.ran).isOne();
    }

    @Test
    void waitingForAGroupThatWasLeftOutIsNoDeadlock() throws Exception {
        InspectionReport report = kernel("if (i == 0) { while (atomic_or(a, 0) != g) {} atomic_inc(a); }")
                .inspect(Work.of(1 << 20).groups(64), new int[1]);
        assertThat(said(report)).containsExactly("no verdict");
        assertThat(report.notes()).singleElement().asString().contains("--groups");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (i < 2) meet();                                        | work-items 0–1 wait at this barrier, but work-items 2–63 end without reaching it.
            if (i >= 32) return; meet();                              | work-items 0–31 wait at this barrier, but work-items 32–63 end without reaching it.
            if (i % 2) barrier(CLK_LOCAL_MEM_FENCE); else meet();     | work-items 0–62 by 2 wait at this barrier, but work-items 1–63 by 2 wait at another, at line 6.
            if (i < 32) meet(); else meet();                          | work-items 0–31 wait at this barrier, but work-items 32–63 come to it through another call.
            for (n = 0; n < 2; n++) if (n == i / 32) meet();          | work-items 0–31 wait at this barrier, but work-items 32–63 come to it in another lap of a loop.
            for (n = 0; n <= (i == 9); n++) meet();                   | work-item 9 waits at this barrier, but work-items 0–8, 10–63 end without reaching it.
            barrier(i ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE);  | work-items 0–63 wait at this barrier with different arguments, or for different copies.
            """)
    void divergenceSaysWhoWaitsAndWhoDoesNot(String body, String message) throws Exception {
        assertThat(findings(body)).singleElement().asString().endsWith("barrier divergence in k: " + message);
    }

    @Test
    void whatOclgrindCannotRunGivesNoVerdictAndSparesOtherKernels() throws Exception {
        Bench bench = new Bench("""
                int elsewhere(int x);
                kernel void odd(global int* a) { a[0] = elsewhere(1); }
                kernel void k(global int* a) { a[0] = get_global_id(0); }""");
        try (KernelInspector inspector = bench.start()) {
            for (String kernel : List.of("odd", "odd", "k")) {
                inspector.examine(Bench.call(kernel, WORK, new int[1]), () -> bench.ran++);
            }
            assertThat(said(inspector.report())).hasSize(2).endsWith("no verdict");
            assertThat(inspector.report().notes()).hasSize(2).allMatch(note -> note.contains("odd"));
        }
        assertThat(bench.ran).isEqualTo(3);
        assertThat(new Bench("kernel void k() { nonsense }").inspect(WORK).notes())
                .singleElement()
                .asString()
                .contains("cannot build", "nonsense");
    }

    @Test
    void aNetThatKeepsLaunchingAFaultyKernelIsStopped() throws Exception {
        try (KernelInspector inspector = kernel("if (i) meet();").start()) {
            assertThatThrownBy(() -> IntStream.range(0, 100)
                            .forEach(_ -> inspector.examine(Bench.call("k", WORK, new int[1]), () -> {})))
                    .hasMessageContaining("stopped after 20 faulty launches of k");
            assertThat(inspector.report().findings()).hasSize(1);
            assertThat(inspector.report().launches()).singleElement().matches(launch -> launch.repeats() == 20);
        }
    }
}
