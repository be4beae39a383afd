package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.LongStream;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceFormat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A trace whose index outgrows the heap's share. Firing n starts at time 10 n, takes token n from an indexed place in
 * which token 0 is stuck, and puts n + 1 there and on a pile.
 */
class JumpTest {
    private static final int FIRINGS = 600_000;
    private static final List<Long> RARE = List.of(5L, 70_000L, 500_000L);

    @TempDir
    static Path folder;

    private static Trace trace;

    @BeforeAll
    static void write() throws IOException {
        List<Outline.Take> takes = List.of(new Outline.Take(0, false, false));
        List<Outline.Make> makes =
                List.of(new Outline.Make(0, Outline.Yield.ONE), new Outline.Make(1, Outline.Yield.ONE));
        Outline outline = new Outline(
                List.of(
                        new Outline.Place("pool", true, true, List.of("n")),
                        new Outline.Place("pile", false, true, List.of())),
                List.of(
                        Forge.transition("usual", false, true, takes, makes),
                        Forge.transition("rare", false, true, takes, makes),
                        Forge.transition("never", false, true, takes, makes)));
        Forge forge = new Forge(folder.resolve("long.trace"), outline, 1);
        int whole = TraceFormat.WHOLE;
        forge.put(0, TraceFormat.INITIAL, 0, 2, 0, whole, 0, whole, Forge.signed(1));
        for (long n = 1; n <= FIRINGS; n++) {
            long made = Forge.signed(n + 1);
            int start = TraceFormat.START + (RARE.contains(n) ? 1 : 0);
            forge.put(0, start, 10, Forge.signed(1), TraceFormat.FINISH, whole, made, whole, made);
        }
        trace = Trace.open(forge.end(), Progress.NONE);
    }

    @AfterAll
    static void close() {
        trace.close();
    }

    private static void checkAfterFiring(long n) {
        assertThat(trace.stateAt(2 * n, new NetState.Detail(2, 100)).places())
                .containsExactly(
                        new NetState.Queue("pool", 0, 2, List.of("n=0", "n=" + (n + 1))),
                        new NetState.Queue("pile", 0, n, List.of("2", "3")));
        assertThat(trace.timeOf(2 * n)).isEqualTo(10 * n);
        assertThat(trace.stepAt(10 * n)).isEqualTo(2 * n);
        assertThat(trace.stepAt(10 * n - 1)).isEqualTo(2 * n - 2);
    }

    @Test
    void threadsJumpAnywhereAtOnceAlsoWhenInterrupted() {
        new Random(1).longs(100, 2, FIRINGS).parallel().forEach(n -> {
            Thread.currentThread().interrupt();
            checkAfterFiring(n);
            assertThat(Thread.interrupted()).isTrue();
        });
        checkAfterFiring(FIRINGS);
    }

    @Test
    void theEndsAreKept() {
        assertThat(trace.timeOf(0)).isZero();
        assertThat(LongStream.of(Long.MIN_VALUE, 9, Long.MAX_VALUE).map(trace::stepAt))
                .containsExactly(0L, 0L, 2L * FIRINGS);
        assertThat(trace.after(trace.steps()).next()).isFalse();
        assertThatThrownBy(() -> trace.after(trace.steps() + 1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> trace.timeOf(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> trace.label(0, 1, FIRINGS)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void detailBoundsTokensAndTheirTexts() {
        assertThat(trace.stateAt(2000, new NetState.Detail(5, 4))
                        .places()
                        .getFirst()
                        .tokens())
                .containsExactly("n=0", "n=10...");
        assertThat(trace.stateAt(2000, new NetState.Detail(0, 4))
                        .places()
                        .getFirst()
                        .tokens())
                .isEmpty();
        assertThat(trace.stateAt(trace.steps(), NetState.Detail.ALL)
                        .places()
                        .getLast()
                        .tokens())
                .hasSize(FIRINGS)
                .last()
                .isEqualTo(String.valueOf(FIRINGS + 1));
    }

    @Test
    void startsAreFoundFarAndNear() {
        List<Long> starts = RARE.stream().map(n -> 2 * n - 1).toList();
        List<Long> probes = new ArrayList<>(List.of(Long.MIN_VALUE, 0L, 600_000L, trace.steps(), Long.MAX_VALUE));
        starts.forEach(start -> probes.addAll(List.of(start - 1, start, start + 1)));
        for (long probe : probes) {
            assertThat(trace.nextStart("rare", probe))
                    .isEqualTo(starts.stream()
                            .mapToLong(n -> n)
                            .filter(n -> n > probe)
                            .min());
            assertThat(trace.previousStart("rare", probe))
                    .isEqualTo(starts.stream()
                            .mapToLong(n -> n)
                            .filter(n -> n < probe)
                            .max());
        }
        assertThat(trace.nextStart("usual", 7)).hasValue(11);
        assertThat(List.of(trace.nextStart("never", 0), trace.previousStart("unknown", 99)))
                .containsOnly(OptionalLong.empty());
    }

    @Test
    void aCursorAllocatesNothingForAStep() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        StepCursor cursor = trace.after(0);
        long before = threads.getCurrentThreadAllocatedBytes();
        long sum = 0;
        while (cursor.next()) {
            sum += cursor.step().rank() + cursor.size(0);
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(sum).isEqualTo(3L * FIRINGS);
        assertThat(allocated).isLessThan(trace.steps());
    }

    @Test
    void progressRisesToOneAndCanCancelAtAnyPoint() throws IOException {
        List<Double> fractions = new ArrayList<>();
        Trace.open(trace.path(), fractions::add).close();
        assertThat(fractions).isSorted().hasSizeGreaterThan(20).endsWith(1.0);
        for (double last : new double[] {0, 0.5, 1}) {
            assertThatThrownBy(() -> Trace.open(trace.path(), fraction -> fraction < last))
                    .isInstanceOf(InterruptedIOException.class);
        }
    }

    @Test
    void aFileThatShrinksOrIsClosedFailsClearly() throws IOException {
        Path copy = Files.copy(trace.path(), folder.resolve("copy.trace"));
        Trace shrinking = Trace.open(copy, Progress.NONE);
        try (RandomAccessFile file = new RandomAccessFile(copy.toFile(), "rw")) {
            file.setLength(1000);
        }
        assertThatThrownBy(() -> shrinking.timeOf(FIRINGS))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessage(copy + ": error: the trace has become shorter since it was opened");
        shrinking.close();
        assertThatThrownBy(() -> shrinking.timeOf(0)).hasMessageEndingWith("is closed");
    }
}
