package org.jeton.runtime.replay;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.trace.JournalBlocks;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.StepRecorder;
import org.jspecify.annotations.Nullable;

/** The journals of a rank in a traced run, which read the real clocks and write to the rank's recorder. */
public final class TracedJournals extends RankJournals {
    private final StepRecorder recorder;

    /** By a journal's index. All are made before the first step. */
    private final List<JournalBlocks> blocks = new ArrayList<>();

    public TracedJournals(StepRecorder recorder, Printing printing) {
        super(printing);
        this.recorder = recorder;
    }

    @Override
    StepJournal journal(int index) {
        while (blocks.size() <= index) {
            blocks.add(recorder.journal(blocks.size()));
        }
        return super.journal(index);
    }

    @Override
    JournalScript.Origin origin() {
        return JournalScript.Origin.NEW;
    }

    @Override
    boolean isSimulated() {
        return false;
    }

    @Override
    boolean isScripted() {
        return false;
    }

    @Override
    long read(JournalSource source) {
        return source.read();
    }

    @Override
    long repeated(JournalSource source, long value) {
        return value;
    }

    @Override
    @Nullable
    JournalEntry earlier(JournalEntry.Part part) {
        return null;
    }

    @Override
    @Nullable
    JournalEntry earlier(String initialiser) {
        return null;
    }

    @Override
    void keep(int journal, long number, JournalEntry entry) {
        if (!entry.isEmpty()) {
            blocks.get(journal).add(number, entry);
        }
    }

    @Override
    void keep(String initialiser, JournalEntry entry, boolean compared) {
        recorder.initialiser(initialiser, entry);
    }

    @Override
    void failedToStart() {
        recorder.failedToStart();
    }
}
