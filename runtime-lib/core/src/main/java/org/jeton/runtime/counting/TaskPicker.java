package org.jeton.runtime.counting;

import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.trace.LabelSink;
import org.jspecify.annotations.Nullable;

/** Picks the name of a task out of a label's values. */
public class TaskPicker extends LabelSink {
    private static final int LONGEST_NAME = 100;

    /** How many values are yet to come before the task's. */
    private int before;

    private @Nullable TaskName task;

    public TaskPicker() {}

    /** The next label's value with this index names the task. */
    public final void pick(int index) {
        task = null;
        before = index;
    }

    /** The label has failed. */
    public final void forget() {
        task = null;
    }

    public final @Nullable TaskName task() {
        return task;
    }

    @Override
    public final void traced(long value) {
        if (before-- == 0) {
            task = new TaskName(value, null);
        }
    }

    @Override
    public final void traced(double value) {
        if (before-- == 0) {
            task = value == Math.rint(value)
                    ? new TaskName((long) value, null)
                    : new TaskName(0, String.valueOf(value));
        }
    }

    @Override
    public final void traced(boolean value) {
        traced(String.valueOf(value));
    }

    @Override
    public final void traced(@Nullable CharSequence value) {
        if (before-- == 0 && value != null) {
            task = new TaskName(0, DisplayText.of(value, LONGEST_NAME));
        }
    }
}
