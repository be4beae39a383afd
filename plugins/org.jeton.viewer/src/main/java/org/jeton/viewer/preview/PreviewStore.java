package org.jeton.viewer.preview;

import java.io.IOException;
import java.util.List;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.monitoring.feed.Backlog;
import org.jeton.runtime.monitoring.feed.MonitorEvent;
import org.jeton.runtime.monitoring.feed.PreviewSetup;
import org.jspecify.annotations.Nullable;

/**
 * The newest tokens of a run's previewed places, and the process that paints them. That is started when it is needed,
 * and again if the net's code has ended it. Any thread may add and close, and one at a time paints.
 */
public final class PreviewStore implements AutoCloseable {
    private final PreviewSetup setup;

    private final Object painting = new Object();
    private Backlog batches = new Backlog(MonitorTopic.TOKENS.room, 1);
    private long version;
    private boolean closed;
    private @Nullable PreviewClient client;

    // What the process has been given; guarded by painting.
    private @Nullable Backlog givenFrom;
    private long given;

    public PreviewStore(PreviewSetup setup) {
        this.setup = setup;
    }

    public List<String> places() {
        return setup.places();
    }

    /** A number that grows whenever the tokens change. */
    public synchronized long version() {
        return version;
    }

    /** Whether it has had to forget the oldest tokens. */
    public synchronized boolean hasForgotten() {
        return batches.first() > 0;
    }

    public synchronized void add(byte[] batch) {
        if (batch.length > 0) {
            batches.add(new MonitorEvent(MonitorTopic.TOKENS, 0, 0, batch));
            version++;
        }
    }

    public synchronized void clear() {
        batches = new Backlog(MonitorTopic.TOKENS.room, 1);
        version++;
    }

    /** Waits for the net's code, but not for ever. The arguments are those of {@link PreviewService#paint}. */
    public PreviewImage paint(String place, int width, int height, int percent) {
        synchronized (painting) {
            try {
                return supplied().paint(place, width, height, percent);
            } catch (RunException e) {
                rest();
                return PreviewImage.failed(String.valueOf(e.getMessage()));
            } catch (Exception e) {
                rest();
                return PreviewImage.failed("error: the preview cannot be painted: " + e.getMessage() + "\n");
            }
        }
    }

    private PreviewService supplied() throws Exception {
        PreviewClient current;
        boolean fresh;
        List<MonitorEvent> due;
        int kept;
        synchronized (this) {
            if (closed) {
                throw new IOException("it has been closed");
            }
            fresh = client == null;
            current = client != null ? client : new PreviewClient(setup);
            client = current;
            due = batches.from(!fresh && batches.equals(givenFrom) ? given : 0);
            givenFrom = batches;
            given = batches.end();
            kept = (int) (batches.end() - batches.first());
        }
        if (fresh) {
            current.open();
        }
        current.service.keep(kept - due.size());
        for (MonitorEvent batch : due) {
            current.service.add(batch.bytes());
        }
        return current.service;
    }

    /** Ends the child JVM; the next {@link #paint} starts another. */
    public synchronized void rest() {
        if (client != null) {
            client.close();
            client = null;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        rest();
        clear();
    }
}
