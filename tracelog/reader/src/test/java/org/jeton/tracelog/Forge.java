package org.jeton.tracelog;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceFile;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.runtime.trace.TraceHeader;

/** Writes a trace number by number, with any times. Its net has one place, and a transition for each kind of step. */
final class Forge {
    /** Sends one token. */
    static final int SEND = 0;

    static final int MEET = 1;

    /** Untimed, and without lines. */
    static final int IDLE = 2;

    static final Outline OUTLINE = new Outline(
            List.of(new Outline.Place("p", false, false, List.of())),
            List.of(
                    transition("send", false, true, List.of(), List.of(new Outline.Make(0, Outline.Yield.ADDRESSED))),
                    transition("meet", true, true, List.of(), List.of()),
                    transition("idle", false, false, List.of(), List.of())));

    private static final int BLOCK = 100_000;

    final Path path;
    final TraceFile file;
    private final List<ByteArrayOutputStream> records;

    Forge(Path path, int ranks) {
        this(path, OUTLINE, ranks);
    }

    Forge(Path path, Outline outline, int ranks) {
        this.path = path;
        List<String> hosts = Collections.nCopies(ranks, "host");
        file = new TraceFile(
                path,
                new TraceHeader(
                        "N",
                        "n.jeton",
                        "n.jeton",
                        "",
                        "threads",
                        0,
                        hosts,
                        3,
                        outline,
                        new byte[0],
                        List.of(),
                        List.of()),
                warning -> {
                    throw new AssertionError(warning);
                });
        records = Stream.generate(ByteArrayOutputStream::new).limit(ranks).toList();
    }

    static Outline.Transition transition(
            String name, boolean collective, boolean timed, List<Outline.Take> takes, List<Outline.Make> makes) {
        return new Outline.Transition(name, collective, timed, takes, makes, List.of(), List.of());
    }

    static long signed(long number) {
        return number << 1 ^ number >> 63;
    }

    /** Adds whole records. */
    Forge put(int rank, long... numbers) {
        ByteArrayOutputStream out = records.get(rank);
        for (long number : numbers) {
            long rest = number;
            for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
                out.write((int) rest | 0x80);
            }
            out.write((int) rest);
        }
        return out.size() > BLOCK ? flush(rank) : this;
    }

    Forge flush(int rank) {
        file.write(TraceFormat.STEPS, rank, records.get(rank).toByteArray());
        records.get(rank).reset();
        return this;
    }

    Forge initial(int rank, long time) {
        return put(rank, TraceFormat.INITIAL, signed(time), 0);
    }

    /** A whole firing that takes no time. */
    Forge send(int rank, long elapsed, int target) {
        return put(rank, TraceFormat.START + SEND, elapsed, TraceFormat.TIMED_FINISH, 0, 1, 1, target, 20);
    }

    Forge receive(int rank, long elapsed, int source) {
        return put(rank, TraceFormat.RECEIVE, elapsed, source, SEND, 0, 1);
    }

    Forge clock(int rank, long time, long offset, long error) {
        ByteBuffer block = ByteBuffer.allocate(3 * Long.BYTES);
        file.write(
                TraceFormat.CLOCK,
                rank,
                block.putLong(time).putLong(offset).putLong(error).array());
        return this;
    }

    /** Closes every rank, and ends the run in good order. */
    Path end() {
        for (int rank = 0; rank < records.size(); rank++) {
            flush(rank);
            file.write(TraceFormat.CLOSED, rank, new byte[Long.BYTES]);
        }
        file.end(0, "");
        return path;
    }
}
