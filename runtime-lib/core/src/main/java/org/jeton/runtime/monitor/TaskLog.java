package org.jeton.runtime.monitor;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.state.Texts;
import org.jeton.runtime.trace.Values;
import org.jspecify.annotations.Nullable;

/** Notes which tasks one worker starts and finishes, or which come to a rank's places. Any thread may drain it. */
public final class TaskLog extends Values {
    private static final int LONGEST_NAME = 100;

    /** What has happened to a task. */
    public enum Event {
        SEEN,
        STARTED,
        FINISHED
    }

    private static final List<Event> EVENTS = List.of(Event.values());

    /** Hears a batch. The transition is -1 for a token. */
    public interface Listener {
        void hear(Event event, TaskName task, int transition, int rank);
    }

    private final int rank;
    private final Allowance allowance;
    private ByteBuffer events = ByteBuffer.allocate(0);
    private long skipped;

    // The label in hand: how many values come before the task's, and that value.
    private int before;
    private @Nullable TaskName task;

    public TaskLog(int rank, Allowance allowance) {
        this.rank = rank;
        this.allowance = allowance;
    }

    /** Tells whether to give it a label's values, of which the one with this index names the task. */
    public boolean expect(int index) {
        task = null;
        before = index;
        if (!allowance.isLeft()) {
            skipped++;
            return false;
        }
        allowance.spend(1);
        return true;
    }

    /** The label has failed. */
    public void forget() {
        task = null;
    }

    /** Notes an event of the task that it was last given, if any. */
    public void note(Event event, int transition) {
        TaskName name = task;
        if (name != null) {
            put(event, transition, name);
        }
    }

    private synchronized void put(Event event, int transition, TaskName name) {
        String text = name.text();
        int size = 1 + 3 * Integer.BYTES + (text == null ? Long.BYTES : Character.BYTES * text.length());
        if (events.remaining() < size) {
            events = ByteBuffer.allocate(2 * events.capacity() + 16 * size).put(events.flip());
        }
        events.put((byte) EVENTS.indexOf(event))
                .putInt(transition)
                .putInt(rank)
                .putInt(text == null ? -1 : text.length());
        if (text == null) {
            events.putLong(name.number());
        } else {
            text.chars().forEach(unit -> events.putChar((char) unit));
        }
    }

    /** Moves its events to a batch. */
    public synchronized void drainTo(ByteArrayOutputStream batch) {
        batch.write(events.array(), 0, events.position());
        events.clear();
    }

    /** How many labels it had no allowance for. */
    public long skipped() {
        return skipped;
    }

    public static void read(byte[] batch, Listener listener) throws IOException {
        for (DataInputStream in = Texts.reading(batch); in.available() > 0; ) {
            Event event = EVENTS.get(in.readByte());
            int transition = in.readInt();
            int rank = in.readInt();
            int length = in.readInt();
            TaskName name = length < 0
                    ? new TaskName(in.readLong(), null)
                    : new TaskName(0, new String(in.readNBytes(Character.BYTES * length), StandardCharsets.UTF_16BE));
            listener.hear(event, name, transition, rank);
        }
    }

    @Override
    public void traced(long value) {
        if (before-- == 0) {
            task = new TaskName(value, null);
        }
    }

    @Override
    public void traced(double value) {
        if (before-- == 0) {
            task = value == Math.rint(value)
                    ? new TaskName((long) value, null)
                    : new TaskName(0, String.valueOf(value));
        }
    }

    @Override
    public void traced(boolean value) {
        traced(String.valueOf(value));
    }

    @Override
    public void traced(@Nullable CharSequence value) {
        if (before-- == 0 && value != null) {
            task = new TaskName(0, DisplayText.of(value, LONGEST_NAME));
        }
    }
}
