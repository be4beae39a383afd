package org.jeton.runtime.replay;

import org.jspecify.annotations.Nullable;

/** A thread that can have a journal. Every random number looks for that, and a field is quicker than a thread local. */
public abstract class JournalThread extends Thread {
    @Nullable
    Journal journal;

    protected JournalThread(Runnable task, String name, long stackBytes) {
        super(null, task, name, stackBytes);
    }

    /** As {@link Journal#enter}, for the thread itself. */
    protected final void keep(@Nullable Journal own) {
        journal = own;
    }
}
