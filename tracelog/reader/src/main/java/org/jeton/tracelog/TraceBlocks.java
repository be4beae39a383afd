package org.jeton.tracelog;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.trace.MeetingGroup;
import org.jeton.runtime.trace.PrintedSum;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.runtime.trace.TraceHeader;
import org.jeton.tracelog.RankBlocks.Payload;

/** A trace's blocks, up to the first that is cut or damaged. Once built it does not change. */
final class TraceBlocks {
    private static final int WINDOW = 256 << 10;
    private static final int CHECKED_HEAD = TraceFormat.BLOCK_HEAD - Integer.BYTES;
    private static final long BYTES_A_REPORT = 4 << 20;

    private record Block(int kind, int rank, long start, int length) {
        long end() {
            return start + length;
        }

        Payload payload() {
            return new Payload(start, end());
        }
    }

    final TraceSource source;
    final TraceHeader header;
    final RunShape shape;
    final List<RankBlocks> byRank;
    final List<ClockCorrection> corrections;
    final MeetingSets meetingSets;
    final Set<String> resources = new TreeSet<>();
    boolean resumed;
    final List<ProcessUsage> usage = new ArrayList<>();
    final int version;
    Map<String, String> parameters = Map.of();
    OptionalInt exitCode = OptionalInt.empty();
    String report = "";
    Optional<PrintedSum> printed = Optional.empty();

    /** Where a block starts that fails its check or makes no sense. */
    OptionalLong damage = OptionalLong.empty();

    /** The payloads of all blocks of steps together. */
    long stepBytes;

    TraceBlocks(TraceSource source, ProgressStage stage) throws IOException {
        this.source = source;
        WindowedReader in = new WindowedReader(source, WINDOW);
        in.range(0, source.length);
        version = readVersion(in);
        if (!holdsBlock(in)) {
            throw new TraceException(source.path, "the trace is cut or damaged in its header, so nothing can be read");
        }
        try {
            Block first = check(in);
            if (first.kind != TraceFormat.HEADER) {
                throw in.damage();
            }
            header = TraceHeader.read(BinaryText.reading(in.bytes(first.length)));
            shape = new RunShape(header);
        } catch (IOException | DamagedTraceException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new TraceException(source.path, "the trace is damaged in its header, so nothing can be read", e);
        }
        byRank = Stream.generate(RankBlocks::new).limit(shape.ranks).toList();
        readRest(in, stage);
        meetingSets = new MeetingSets(byRank);
        corrections = byRank.stream()
                .map(rankBlocks -> new ClockCorrection(rankBlocks.samples))
                .toList();
    }

    private int readVersion(WindowedReader in) throws TraceException {
        byte[] magic = TraceFormat.MAGIC.getBytes(StandardCharsets.US_ASCII);
        byte[] start = in.bytes((int) Math.min(magic.length, source.length));
        if (start.length == 0) {
            throw new TraceException(source.path, "the file is empty, not a trace");
        }
        if (!Arrays.equals(start, Arrays.copyOf(magic, start.length))) {
            throw new TraceException(source.path, "this is not a Jeton trace; `jeton run --trace FILE` writes one");
        }
        if (in.remaining() < Integer.BYTES) {
            throw new TraceException(source.path, "the trace is cut in its header, so nothing can be read");
        }
        long stated = in.fixed(Integer.BYTES);
        if (stated == 0) {
            throw new TraceException(source.path, "the trace is damaged in its header, so nothing can be read");
        }
        if (stated > TraceFormat.VERSION) {
            throw new TraceException(
                    source.path,
                    "the trace has format version " + stated + ", and this Jeton reads up to " + TraceFormat.VERSION
                            + "; open it with a newer release");
        }
        return (int) stated;
    }

    /** Whether the file goes on to the end of the next block. An impossible length is for {@link #check} to find. */
    private static boolean holdsBlock(WindowedReader in) {
        long start = in.position();
        long room = in.remaining() - TraceFormat.BLOCK_HEAD;
        if (room < 0) {
            return false;
        }
        in.fixed(1 + Integer.BYTES);
        long length = in.fixed(Integer.BYTES);
        in.seek(start);
        return length <= room || length > TraceFormat.MOST_PAYLOAD;
    }

    /** Checks the next block, and stops before its payload. */
    private static Block check(WindowedReader in) {
        CRC32C checksum = new CRC32C();
        long head = in.position();
        in.addTo(checksum, CHECKED_HEAD);
        in.seek(head);
        Block block = new Block((int) in.fixed(1), (int) in.fixed(Integer.BYTES), head + TraceFormat.BLOCK_HEAD, (int)
                in.fixed(Integer.BYTES));
        long expected = in.fixed(Integer.BYTES);
        if (block.length < 0 || block.length > TraceFormat.MOST_PAYLOAD) {
            throw in.damage();
        }
        in.addTo(checksum, block.length);
        if (checksum.getValue() != expected) {
            throw in.damage();
        }
        in.seek(block.start);
        return block;
    }

    private void readRest(WindowedReader in, ProgressStage stage) throws IOException {
        long nextReport = 0;
        while (exitCode.isEmpty() && holdsBlock(in)) {
            long head = in.position();
            if (head >= nextReport) {
                stage.show(head, source.length);
                nextReport = head + BYTES_A_REPORT;
            }
            try {
                Block block = check(in);
                in.range(block.payload());
                take(block, in);
                in.range(block.end(), source.length);
            } catch (DamagedTraceException | IOException _) {
                damage = OptionalLong.of(head);
                return;
            }
        }
    }

    private void take(Block block, WindowedReader in) throws IOException {
        switch (block.kind) {
            case TraceFormat.HEADER -> throw in.damage();
            case TraceFormat.PARAMETERS -> readParameters(block, in);
            case TraceFormat.STEPS -> {
                blocksOf(block, in).steps.add(block.payload());
                stepBytes += block.length;
            }
            case TraceFormat.CLOCK -> {
                var sample =
                        new ClockCorrection.Sample(in.fixed(Long.BYTES), in.fixed(Long.BYTES), in.fixed(Long.BYTES));
                if (sample.error() < 0) {
                    throw in.damage();
                }
                blocksOf(block, in).samples.add(sample);
            }
            case TraceFormat.DEVICES -> {
                List<String> names = BinaryText.readAll(BinaryText.reading(in.bytes(block.length)));
                if (names.size() > DeviceChoice.MOST) {
                    throw in.damage();
                }
                blocksOf(block, in).devices = List.copyOf(names);
            }
            case TraceFormat.GROUPS -> {
                while (in.remaining() > 0) {
                    blocksOf(block, in)
                            .groups
                            .add(new MeetingGroup(
                                    (int) in.fixed(Integer.BYTES),
                                    (int) in.fixed(Integer.BYTES),
                                    (int) in.fixed(Integer.BYTES),
                                    (int) in.fixed(Integer.BYTES)));
                }
            }
            case TraceFormat.ACTIVITIES -> blocksOf(block, in).activities.add(block.payload());
            case TraceFormat.WAITS -> blocksOf(block, in).waits.add(block.payload());
            case TraceFormat.PACKING -> blocksOf(block, in).packing.add(block.payload());
            case TraceFormat.PROFILE -> blocksOf(block, in).profile.add(block.payload());
            case TraceFormat.USAGE -> readUsage(block, in);
            case TraceFormat.MACHINE -> blocksOf(block, in).readings.add(block.payload());
            case TraceFormat.JOURNAL ->
                blocksOf(block, in)
                        .journals
                        .computeIfAbsent(in.count(), _ -> new ArrayList<>())
                        .add(new Payload(in.position(), block.end()));
            case TraceFormat.INITIALISER -> blocksOf(block, in).initialisers.add(block.payload());
            case TraceFormat.RESOURCE -> resources.add(BinaryText.read(BinaryText.reading(in.bytes(block.length))));
            case TraceFormat.PRINTED ->
                printed = Optional.of(new PrintedSum((int) in.fixed(Integer.BYTES), in.fixed(1) != 0)
                        .plus(printed.orElse(PrintedSum.NOTHING)));
            case TraceFormat.RESUMED -> resumed = true;
            case TraceFormat.CLOSED -> blocksOf(block, in).closed = true;
            case TraceFormat.END -> {
                DataInputStream end = BinaryText.reading(in.bytes(block.length));
                int code = end.readInt();
                report = BinaryText.read(end);
                exitCode = OptionalInt.of(code);
            }
            default -> {
                // A later release may add kinds that this one can do without.
            }
        }
    }

    private RankBlocks blocksOf(Block block, WindowedReader in) {
        if (block.rank < 0 || block.rank >= shape.ranks) {
            throw in.damage();
        }
        return byRank.get(block.rank);
    }

    private void readUsage(Block block, WindowedReader in) {
        ProcessUsage read = new ProcessUsage(
                block.rank,
                (int) in.fixed(Integer.BYTES),
                (int) in.fixed(Integer.BYTES),
                in.fixed(Long.BYTES),
                in.fixed(Long.BYTES),
                block.length > 2 * Integer.BYTES + 2 * Long.BYTES ? in.fixed(Long.BYTES) : 0);
        if (read.firstRank() < 0 || read.ranks() < 1 || read.ranks() > shape.ranks - read.firstRank()) {
            throw in.damage();
        }
        usage.add(read);
    }

    private void readParameters(Block block, WindowedReader in) throws IOException {
        DataInputStream lists = BinaryText.reading(in.bytes(block.length));
        List<String> names = BinaryText.readAll(lists);
        List<String> values = BinaryText.readAll(lists);
        if (names.size() != values.size()) {
            throw in.damage();
        }
        Map<String, String> ordered = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            ordered.put(names.get(i), values.get(i));
        }
        parameters = Collections.unmodifiableMap(ordered);
    }
}
