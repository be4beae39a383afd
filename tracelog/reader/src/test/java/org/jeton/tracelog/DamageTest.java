package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32C;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.trace.TraceFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are cut, changed, or no traces at all. */
class DamageTest {
    private static final int FIRST_BLOCK = 12;

    private static final byte[] SAMPLE = Fixtures.resource("version-1.trace");

    @TempDir
    Path folder;

    /** Overwrites in place, which unlike truncating to nothing makes no file system wait for the disk. */
    private Path fileOf(byte[] bytes) throws IOException {
        Path path = folder.resolve("test.trace");
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.write(bytes);
            file.setLength(bytes.length);
        }
        return path;
    }

    private Trace open(byte[] bytes) throws IOException {
        return Trace.open(fileOf(bytes), Progress.NONE, 16);
    }

    /** Where each block starts, and the file ends. */
    private static List<Integer> bounds(byte[] bytes) {
        List<Integer> bounds = new ArrayList<>(List.of(FIRST_BLOCK));
        while (bounds.getLast() < bytes.length) {
            bounds.add(bounds.getLast()
                    + TraceFormat.BLOCK_HEAD
                    + ByteBuffer.wrap(bytes).getInt(bounds.getLast() + 5));
        }
        return bounds;
    }

    private static void sign(byte[] bytes, int start, int end) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, start, 9);
        checksum.update(bytes, start + TraceFormat.BLOCK_HEAD, end - start - TraceFormat.BLOCK_HEAD);
        ByteBuffer.wrap(bytes).putInt(start + 9, (int) checksum.getValue());
    }

    private static Map<Integer, List<String>> byRank(Trace trace) {
        Map<Integer, List<String>> steps = new HashMap<>();
        for (StepCursor cursor = trace.after(0); cursor.next(); ) {
            steps.computeIfAbsent(cursor.step().rank(), _ -> new ArrayList<>())
                    .add(cursor.step() + " " + cursor.details());
        }
        return steps;
    }

    @Test
    void aCutOrAChangeAtAnyByteLeavesTheBlocksBeforeIt() throws IOException {
        Map<Integer, List<String>> whole;
        try (Trace trace = open(SAMPLE)) {
            whole = byRank(trace);
        }
        List<Integer> bounds = bounds(SAMPLE);
        Random random = new Random(1);
        List<Integer> lengths = new ArrayList<>();
        for (int block = 1; block + 1 < bounds.size(); block++) {
            List<String> prefix;
            try (Trace trace = open(Arrays.copyOf(SAMPLE, bounds.get(block)))) {
                Follower.checkAll(trace);
                byRank(trace)
                        .forEach((rank, steps) -> assertThat(whole.get(rank).subList(0, steps.size()))
                                .isEqualTo(steps));
                prefix = Fixtures.timedSteps(trace);
                lengths.add(prefix.size());
            }
            for (int at = bounds.get(block); at < bounds.get(block + 1); at++) {
                for (byte[] bytes : List.of(Arrays.copyOf(SAMPLE, at), changed(at, random))) {
                    try (Trace trace = open(bytes)) {
                        assertThat(trace.ending().cut()).isTrue();
                        assertThat(trace.ending().why()).containsAnyOf("has no end", "at byte " + bounds.get(block));
                        assertThat(Fixtures.timedSteps(trace)).isEqualTo(prefix);
                    }
                }
            }
        }
        assertThat(lengths).isSorted().startsWith(0);
        assertThat(lengths.stream().distinct().count()).isGreaterThan(5);
    }

    private static byte[] changed(int at, Random random) {
        byte[] bytes = SAMPLE.clone();
        bytes[at] ^= (byte) (1 + random.nextInt(255));
        return bytes;
    }

    @Test
    void aCutOrAChangeAtAnyByteOfTheHeaderIsRefused() throws IOException {
        Random random = new Random(2);
        for (int at = 0, end = bounds(SAMPLE).get(1); at < end; at++) {
            for (byte[] bytes : List.of(Arrays.copyOf(SAMPLE, at), changed(at, random))) {
                try (Trace _ = open(bytes)) {
                    throw new AssertionError("opened despite byte " + at);
                } catch (TraceException e) {
                    assertThat(e.getMessage()).startsWith(folder.resolve("test.trace") + ": error: ");
                }
            }
        }
    }

    @Test
    void nonsenseWithAValidChecksumIsCutOrRefused() throws IOException {
        List<Integer> bounds = bounds(SAMPLE);
        Random random = new Random(3);
        int[] outcomes = new int[3];
        for (int round = 0; round < 6000; round++) {
            byte[] bytes = SAMPLE.clone();
            int block = round % 4 == 0 ? 0 : random.nextInt(bounds.size() - 1);
            int start = bounds.get(block);
            int end = bounds.get(block + 1);
            int payload = start + TraceFormat.BLOCK_HEAD;
            int at = random.nextInt(20) == 0 ? start + random.nextInt(5) : random.nextInt(payload, end);
            switch (at < payload ? 0 : random.nextInt(3)) {
                case 0 -> bytes[at] = (byte) random.nextInt(14);
                case 1 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
                default -> Arrays.fill(bytes, at, Math.min(end, at + 1 + random.nextInt(10)), (byte) -1);
            }
            sign(bytes, start, end);
            try (Trace trace = open(bytes)) {
                outcomes[trace.ending().cut() ? 1 : 0]++;
                for (StepCursor cursor = trace.after(0); cursor.next(); ) {
                    assertThat(cursor.details().transition()).isEqualTo(cursor.transition());
                }
                for (long step : new long[] {0, random.nextLong(trace.steps() + 1), trace.steps()}) {
                    NetState state = trace.stateAt(step, NetState.Detail.GLANCE);
                    assertThat(state.packets().stream().allMatch(route -> route.size() >= route.count()))
                            .isTrue();
                    assertThat(trace.stepAt(trace.timeOf(step))).isGreaterThanOrEqualTo(step);
                }
            } catch (TraceException e) {
                outcomes[2]++;
                assertThat(block).as(e.getMessage()).isZero();
            }
        }
        assertThat(Arrays.stream(outcomes).min().orElseThrow()).isGreaterThan(100);
    }

    @Test
    void anImpossibleStepCutsTheTraceThere() throws IOException {
        long[][] impossible = {
            {TraceFormat.FINISH},
            {TraceFormat.INITIAL, 0, 0},
            {TraceFormat.WORKER, 3},
            {TraceFormat.START + 3},
            {TraceFormat.START + Forge.SEND},
            {TraceFormat.START + Forge.SEND, -1},
            {TraceFormat.RECEIVE, 0, 2, 0, 0, 1},
            {TraceFormat.RECEIVE, 0, 0, 0, 0, 2},
        };
        for (long[] numbers : impossible) {
            Forge forge = new Forge(folder.resolve("odd.trace"), 2)
                    .initial(0, 0)
                    .send(0, 1, 1)
                    .send(0, 1, 1);
            forge.initial(1, 0).receive(1, 5, 0).put(1, numbers);
            try (Trace trace = Trace.open(forge.end(), Progress.NONE)) {
                assertThat(trace.steps()).isEqualTo(5);
                assertThat(trace.ending().why()).startsWith("The trace is damaged at byte ");
                Follower.checkAll(trace);
            }
        }
    }

    @Test
    void eachKindOfCutIsNamed() throws IOException {
        Forge forge = new Forge(folder.resolve("a.trace"), 2)
                .initial(0, 0)
                .send(0, 1, 1)
                .flush(0);
        try (Trace growing = Trace.open(forge.path, Progress.NONE)) {
            forge.send(0, 1, 1).flush(0).file.write(TraceFormat.CLOSED, 0, new byte[Long.BYTES]);
            forge.file.end(0, "");
            assertThat(Fixtures.timedSteps(growing)).hasSize(2);
            assertThat(growing.ending().why()).contains("killed or is still going");
            assertThat(growing.ending().exitCode()).isEmpty();
            assertThat(growing.parameters()).isEmpty();
        }
        assertThat(why(forge.path)).isEqualTo("Tracing stopped on rank 1 before the run ended.");
        assertThat(why(new Forge(forge.path, 2).initial(1, 0).receive(1, 0, 0).end()))
                .isEqualTo("The trace is damaged: it lacks the cause of a step of rank 1.");
        Files.delete(forge.path);
        new Forge(forge.path, 1).file.end(130, "");
        assertThat(why(forge.path)).startsWith("The run was interrupted");
    }

    private static String why(Path file) throws IOException {
        try (Trace trace = Trace.open(file, Progress.NONE)) {
            return trace.ending().why();
        }
    }

    @Test
    void anUnknownKindOfBlockIsSkipped() throws IOException {
        Forge forge = new Forge(folder.resolve("later.trace"), 1).initial(0, 0);
        forge.file.write(200, -1, new byte[] {1, 2, 3});
        assertThat(why(forge.end())).isEmpty();
    }

    @Test
    void whatIsNoTraceIsRefusedByName() throws IOException {
        byte[] newer = SAMPLE.clone();
        newer[FIRST_BLOCK - 1] = 4;
        Map<Path, String> causes = Map.of(
                folder,
                "this is a folder, not a trace",
                folder.resolve("absent"),
                "there is no such file",
                Files.createFile(folder.resolve("empty")),
                "the file is empty",
                Files.writeString(folder.resolve("net.jeton"), "net Primes;\nplace p: int;\n"),
                "this is not a Jeton trace",
                fileOf(newer),
                "the trace has format version 4, and this Jeton reads up to 3");
        causes.forEach((file, cause) -> assertThatThrownBy(() -> Trace.open(file, Progress.NONE))
                .isInstanceOf(TraceException.class)
                .hasMessageStartingWith(file + ": error: " + cause));
    }
}
