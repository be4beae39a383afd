package org.jeton.runtime.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceWritingTest {
    private static final Outline OUTLINE = new Outline(List.of(), List.of());
    static final TraceHeader HEADER = new TraceHeader(
            "N",
            "n.jeton",
            "/n.jeton",
            "net N;",
            "threads",
            7,
            List.of("a", "b"),
            1,
            OUTLINE,
            new byte[0],
            List.of(),
            List.of());

    private record Block(int kind, int rank, byte[] payload) {}

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    /** Reads the format as the manual has it, checksums included. */
    private static List<Block> blocksOf(Path file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
        assertThat(new String(in.array(), 0, 8, StandardCharsets.US_ASCII)).isEqualTo("JETONTRC");
        assertThat(in.position(8).getInt()).isEqualTo(TraceFormat.VERSION);
        List<Block> blocks = new ArrayList<>();
        while (in.hasRemaining()) {
            CRC32C checksum = new CRC32C();
            checksum.update(in.array(), in.position(), 9);
            Block block = new Block(in.get(), in.getInt(), new byte[in.getInt()]);
            int stored = in.getInt();
            in.get(block.payload);
            checksum.update(block.payload);
            assertThat((int) checksum.getValue()).isEqualTo(stored);
            blocks.add(block);
        }
        return blocks;
    }

    @Test
    void eachBlockIsOnTheDiskAtOnceAndNoneFollowsTheEnd() throws IOException {
        Path file = folder.resolve("é.trace");
        TraceFile trace = new TraceFile(file, HEADER, warnings::add);
        trace.write(TraceFormat.STEPS, 1, new byte[] {9, 1, 2, 9}, 1, 2);
        assertThat(blocksOf(file).getLast().payload).containsExactly(1, 2);

        trace.end(3, "deadlock");
        trace.write(TraceFormat.STEPS, 0, new byte[1]);

        assertThat(blocksOf(file))
                .extracting(Block::kind)
                .containsExactly(TraceFormat.HEADER, TraceFormat.STEPS, TraceFormat.END);
        assertThat(TraceHeader.read(BinaryText.reading(blocksOf(file).getFirst().payload)))
                .usingRecursiveComparison()
                .isEqualTo(HEADER);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anEarlierTraceStaysUntilEveryRankHasStarted() throws IOException {
        Path file = folder.resolve("a.trace");
        new TraceFile(file, HEADER, warnings::add).end(0, "");
        byte[] earlier = Files.readAllBytes(file);

        new TraceFile(file, HEADER, warnings::add).end(1, "failed");
        TraceFile next = new TraceFile(file, HEADER, warnings::add);
        next.write(TraceFormat.STEPS, 0, new byte[1]);
        assertThat(file).hasBinaryContent(earlier);
        next.write(TraceFormat.STEPS, 1, new byte[1]);

        assertThat(blocksOf(file)).extracting(Block::rank).containsExactly(-1, 0, 1);
        assertThat(warnings).singleElement().asString().contains("still the earlier trace");
        assertThat(folder.toFile().list()).containsExactly("a.trace");
        next.end(0, "");
    }

    @Test
    void anotherKindOfFileIsNotReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("thesis.tex"), "years of work");

        assertThatThrownBy(() -> new TraceFile(file, HEADER, warnings::add)).hasMessageContaining("is not a trace");

        assertThat(file).hasContent("years of work");
    }

    @Test
    void aFullDiskCostsTheTraceAndNotTheRun() {
        TraceFile trace = new TraceFile(Path.of("/dev/full"), HEADER, warnings::add);
        trace.write(TraceFormat.STEPS, 0, new byte[1]);
        trace.end(0, "");

        assertThat(warnings).singleElement().asString().contains("tracing has stopped");
    }

    @Test
    void flushingFromAnotherThreadLosesAndRepeatsNoStep() throws InterruptedException {
        ByteArrayOutputStream flushed = new ByteArrayOutputStream();
        StepRecorder recorder = new StepRecorder(
                0,
                OUTLINE,
                (kind, _, bytes, offset, length) ->
                        flushed.write(bytes, offset, kind == TraceFormat.STEPS ? length : 0),
                () -> 0);
        byte[] steps = new byte[1_000_000];
        Random random = new Random(1);
        Thread rank = Thread.ofPlatform().start(() -> {
            for (int i = 0; i < steps.length; i++) {
                steps[i] = (byte) (TraceFormat.START + random.nextInt(100));
                recorder.bare(steps[i]);
            }
        });
        while (rank.isAlive()) {
            recorder.flush();
        }
        rank.join();
        recorder.close();

        assertThat(Arrays.mismatch(flushed.toByteArray(), steps)).isEqualTo(-1);
    }

    @Test
    void numbersTakeSevenBitsAByteAndSignsAreFolded() {
        RecordBuffer buffer = new RecordBuffer();
        buffer.number(127);
        buffer.number(300);
        buffer.signed(-2);
        buffer.text("é");

        assertThat(HexFormat.of().formatHex(buffer.drain())).isEqualTo("7f" + "ac02" + "03" + "02c3a9");
    }
}
