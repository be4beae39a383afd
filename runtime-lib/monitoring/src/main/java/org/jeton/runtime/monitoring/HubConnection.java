package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.monitoring.profile.Profiler;
import org.jeton.runtime.options.RankWatching;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.TraceFormat;

/** The connection of a rank's process to the hub. Its blocks go there, so ranks need no file system in common. */
final class HubConnection implements BlockSink {
    /** From the hub: all ranks have connected. Its byte is 1 for the rank that is to sample its host. */
    static final int GO = 1;

    /** To the hub: a block's kind, and its payload. */
    static final int BLOCK = 2;

    /** To the hub, and back with the time on its clock. */
    static final int CLOCK = 3;

    static final int HOLD = 4;
    static final int RELEASE = 5;

    /** From the hub, a call for the rank; and back, its answer. */
    static final int CALL = 6;

    private static final int PINGS = 12;
    private static final long CLOCK_MILLIS = 5000;

    private final Link link;
    private final int rank;
    private final BlockingQueue<long[]> pongs = new LinkedBlockingQueue<>();

    private HubConnection(Link link, int rank) {
        this.link = link;
        this.rank = rank;
    }

    /** Joins the hub at an address that it has given, and waits until all ranks have. */
    static ProcessWatch connect(String address, int rank, RankWatching options, Program program) throws IOException {
        // Before the ranks meet, or they would start at different times.
        Profiler profiler = options.profiled() ? new Profiler(program, rank, 1) : null;
        List<String> parts = List.of(address.split(" ", -1));
        Link link = Link.connect(parts.get(0), Integer.parseInt(parts.get(1)), parts.get(2), String.valueOf(rank));
        ProcessRecorder.Share share =
                new ProcessRecorder.Share(rank, 1, link.read().bytes()[0] != 0);
        HubConnection connection = new HubConnection(link, rank);
        ProcessRecorder processRecorder =
                new ProcessRecorder(options, null, program, share, profiler, connection, link::hangUp);
        Thread.ofPlatform()
                .daemon()
                .name("connection")
                .start(() -> connection.listen(processRecorder.pauseControlOf(rank)));
        if (options.traced()) {
            connection.compareClocks();
            ProcessRecorder.repeat("trace-clock", CLOCK_MILLIS, () -> {}, connection::compareClocks);
        }
        return processRecorder;
    }

    private void listen(PauseControl pauseControl) {
        try {
            while (true) {
                Link.Frame frame = link.read();
                switch (frame.kind()) {
                    case CLOCK ->
                        pongs.add(new long[] {
                            System.nanoTime(), ByteBuffer.wrap(frame.bytes()).getLong()
                        });
                    case CALL -> pauseControl.ask(frame.bytes(), answer -> link.offer(CALL, answer));
                    default -> pauseControl.hold(frame.kind() == HOLD);
                }
            }
        } catch (IOException _) {
            pauseControl.hold(false);
        }
    }

    /** The hub read its clock between a ping and its pong, so the quickest round trip bounds the error best. */
    private void compareClocks() {
        long time = 0;
        long offset = 0;
        long error = Long.MAX_VALUE;
        try {
            for (int i = 0; i < PINGS; i++) {
                long sent = System.nanoTime();
                if (!link.offer(CLOCK, new byte[0])) {
                    return;
                }
                long[] pong = pongs.take();
                long half = (pong[0] - sent + 1) / 2;
                if (half < error) {
                    error = half;
                    time = sent + half;
                    offset = pong[1] - time;
                }
            }
        } catch (InterruptedException _) {
            return;
        }
        write(
                TraceFormat.CLOCK,
                rank,
                ByteBuffer.allocate(3 * Long.BYTES)
                        .putLong(time)
                        .putLong(offset)
                        .putLong(error)
                        .array());
    }

    @Override
    public void write(int kind, int ofRank, byte[] bytes, int offset, int length) {
        link.offer(
                BLOCK,
                ByteBuffer.allocate(1 + length)
                        .put((byte) kind)
                        .put(bytes, offset, length)
                        .array());
    }
}
