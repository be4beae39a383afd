package org.jeton.runtime.trace;

/** One journal's entries on their way to a trace. Its worker adds them, and any thread may take them out. */
public final class JournalBlocks {
    private static final int CAPACITY = 64 << 10;

    private final StepRecorder recorder;
    private final int journal;
    private final RecordBuffer entries = new RecordBuffer();
    private long lastNumber;

    JournalBlocks(StepRecorder recorder, int journal) {
        this.recorder = recorder;
        this.journal = journal;
    }

    /** Adds an entry for the worker's firing, or the rank's receive, with this number. It must precede the next record. */
    public void add(long number, JournalEntry entry) {
        boolean full;
        synchronized (this) {
            if (entries.length == 0) {
                entries.number(journal);
                lastNumber = 0;
            }
            entries.number(number - lastNumber);
            lastNumber = number;
            entry.writeTo(entries);
            full = entries.length > CAPACITY;
        }
        if (full) {
            recorder.flush();
        }
    }

    /** The payload of a block; empty if nothing has been added. */
    synchronized byte[] drain() {
        return entries.drain();
    }
}
