package org.jeton.runtime.counting;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jeton.runtime.state.BinaryText;

/** Notes which tasks one worker starts and finishes, or which come to a rank's places. Any thread may drain it. */
public final class TaskLog extends TaskPicker {
    private static final int NO_TEXT = -1;

    /** What has happened to a task. */
    public enum Event {
        SEEN(0),
        STARTED(1),
        FINISHED(2);

        private final int code;

        Event(int code) {
            this.code = code;
        }
    }

    private static final List<Event> EVENTS = List.of(Event.values());

    /** Hears a batch. The transition is -1 for a token. */
    public interface Listener {
        void hear(Event event, TaskName task, int transition, int rank);
    }

    private final int rank;
    private final RateLimit limit;
    private ByteBatch events = new ByteBatch();
    private long skipped;

    public TaskLog(int rank, RateLimit limit) {
        this.rank = rank;
        this.limit = limit;
    }

    /** Tells whether to give it a label's values, of which the one with this index names the task. */
    public boolean expect(int index) {
        pick(index);
        if (!limit.isLeft()) {
            skipped++;
            return false;
        }
        limit.spend(1);
        return true;
    }

    /** Notes an event of the task that it was last given, if any. */
    public void note(Event event, int transition) {
        TaskName name = task();
        if (name != null) {
            put(event, transition, name);
        }
    }

    private synchronized void put(Event event, int transition, TaskName name) {
        String text = name.text();
        events.add(event.code);
        events.add(transition);
        events.add(rank);
        if (text == null) {
            events.add(NO_TEXT);
            events.add((int) (name.number() >> Integer.SIZE));
            events.add((int) name.number());
        } else {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            events.add(utf8, utf8.length);
        }
    }

    /** Moves its events to a batch. */
    public synchronized void drainTo(ByteArrayOutputStream batch) {
        events.writeTo(batch);
        events = new ByteBatch();
    }

    /** How many labels it has left out, for the rate limit. */
    public long skipped() {
        return skipped;
    }

    public static void read(byte[] batch, Listener listener) throws IOException {
        for (DataInputStream in = BinaryText.reading(batch); in.available() > 0; ) {
            Event event = EVENTS.get(in.readInt());
            int transition = in.readInt();
            int rank = in.readInt();
            int length = in.readInt();
            TaskName name = length == NO_TEXT
                    ? new TaskName(in.readLong(), null)
                    : new TaskName(0, new String(in.readNBytes(length), StandardCharsets.UTF_8));
            listener.hear(event, name, transition, rank);
        }
    }
}
