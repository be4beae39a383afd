package org.jeton.runtime.monitoring.feed;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.state.BinaryText;

/**
 * One item for viewers.
 *
 * @param rank the first rank of the process that it is about, or for facts the rank itself
 * @param nanos when the hub got it, since the run's start
 */
@SuppressWarnings("ArrayRecordComponent")
public record MonitorEvent(MonitorTopic topic, int rank, long nanos, byte[] bytes) {
    private static final int HEAD = Integer.BYTES + Long.BYTES;

    public void sendOn(Link link) throws IOException {
        link.send(
                topic.code,
                ByteBuffer.allocate(HEAD + bytes.length)
                        .putInt(rank)
                        .putLong(nanos)
                        .put(bytes)
                        .array());
    }

    public static MonitorEvent of(Link.Frame frame) throws IOException {
        DataInputStream in = BinaryText.reading(frame.bytes());
        MonitorTopic topic =
                MonitorTopic.withCode(frame.kind()).orElseThrow(() -> new IOException("it does not speak of a run"));
        return new MonitorEvent(topic, in.readInt(), in.readLong(), in.readAllBytes());
    }
}
