package org.jeton.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.kernels.Bench.said;

import java.util.List;
import org.jeton.runtime.Work;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain read before a compare-and-swap loop is no race, and what only looks like it is one. */
class CompareAndSwapTest {
    private static List<String> findings(String body) throws Exception {
        return said(new Bench("""
                        typedef union { int i; float f; } Both;
                        void add(volatile global float* to, float x) {
                            Both now, was, next;
                            now.f = *to;
                            do { was.f = now.f; next.f = was.f + x; now.i = atomic_cmpxchg((volatile global int*) to, was.i, next.i); }
                            while (now.i != was.i);
                        }
                        kernel void k(global int* a, global int* b, local int* c) { int g = get_global_id(0), was, now;
                        """ + body + "}")
                .inspect(Work.of(16).groups(8), new int[2], new int[16], new Bench.Local(1)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add((global float*) a, g);",
                "now = *a; do { was = now; now = atomic_cmpxchg(a, was, as_int(as_float(was) + 1)); } while (now != was); b[g] = was;",
                "do { was = a[g % 2]; } while (atomic_cmpxchg(&a[g % 2], was, was + 1) != was);",
                "Both x, y; do { x.f = *(local float*) c; y.f = x.f + 1; } while (atomic_cmpxchg(c, x.i, y.i) != x.i);",
                "was = *a; while (was < g) { now = atomic_cmpxchg(a, was, g); if (now == was) break; was = now; }",
                "for (bool done = false; !done; ) { was = *a; if (atomic_cmpxchg(a, was, was + 2) == was) done = true; }"
            })
    void aCheckedGuessIsNoRace(String body) throws Exception {
        assertThat(findings(body)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "was = *a; atomic_cmpxchg(a, was, was + 1);",
                "for (int i = 0; i < 2; i++) { was = *a; if (atomic_cmpxchg(a, was, was + 1) == was) b[g]++; }",
                "add((global float*) a, 1); b[g] = *a;",
                "if (g == 9) *a = 7; else add((global float*) a, 1);",
                "int first = now = *a; do { was = now; now = atomic_cmpxchg(a, was, was + 1); } while (now != was); b[g] = first;",
                "do { was = *a; b[g] += was; } while (atomic_cmpxchg(a, was, was + 1) != was);",
                "now = a[1 - g % 2]; do { was = now; now = atomic_cmpxchg(a + g % 2, was, was + 1); } while (now != was);"
            })
    void anUncheckedReadOrAPlainWriteIsOne(String body) throws Exception {
        assertThat(findings(body)).isNotEmpty().allMatch(finding -> finding.contains("data race"));
    }
}
