package org.jeton.runtime.replay;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.trace.JournalEntry;
import org.jspecify.annotations.Nullable;

/** The journals of a rank in a simulation. Once recorded readings run out, its clocks go on from the last of them. */
final class SimulatedJournals extends RankJournals {
    private static final long NANOS_A_MILLI = 1_000_000;

    private final Repetition repetition;
    private final int rank;
    private final List<StepJournal> journals = new ArrayList<>();
    private final ResumedClock nanoTime = new ResumedClock(JournalSource.NANO_TIME);
    private final ResumedClock wall = new ResumedClock(JournalSource.INSTANT);

    private static final class ResumedClock {
        private final JournalSource real;
        private boolean repeated;
        private boolean stopped;
        private long latest;
        private long shift;

        ResumedClock(JournalSource real) {
            this.real = real;
        }

        void stopAt(long nanos) {
            latest = repeated && latest - nanos > 0 ? latest : nanos;
            repeated = true;
            stopped = true;
        }

        long read() {
            long now = real.read();
            shift = stopped ? latest - now : shift;
            stopped = false;
            return now + shift;
        }
    }

    SimulatedJournals(Repetition repetition, int rank) {
        super(repetition.printing());
        this.repetition = repetition;
        this.rank = rank;
    }

    @Override
    JournalScript.Origin origin() {
        return repetition.origin();
    }

    @Override
    boolean isSimulated() {
        return true;
    }

    @Override
    StepJournal journal(int index) {
        journals.add(super.journal(index));
        return journals.getLast();
    }

    /** The step that comes next is scripted. */
    void alert() {
        for (StepJournal journal : journals) {
            journal.used = true;
        }
    }

    @Override
    boolean isScripted() {
        return repetition.isScripted();
    }

    @Override
    long read(JournalSource source) {
        return switch (source) {
            case NANO_TIME -> nanoTime.read();
            case MILLIS -> Math.floorDiv(wall.read(), NANOS_A_MILLI);
            case INSTANT -> wall.read();
            case ENTROPY -> source.read();
        };
    }

    @Override
    long repeated(JournalSource source, long value) {
        switch (source) {
            case NANO_TIME -> nanoTime.stopAt(value);
            case MILLIS -> wall.stopAt(value * NANOS_A_MILLI);
            case INSTANT -> wall.stopAt(value);
            case ENTROPY -> {}
        }
        return value;
    }

    @Override
    @Nullable
    JournalEntry earlier(JournalEntry.Part part) {
        return repetition.earlier(part);
    }

    @Override
    @Nullable
    JournalEntry earlier(String initialiser) {
        return repetition.earlier(rank, initialiser);
    }

    @Override
    void keep(int journal, long number, JournalEntry entry) {
        repetition.keep(rank, journal, entry);
    }

    @Override
    void keep(String initialiser, JournalEntry entry, boolean compared) {
        repetition.keep(rank, initialiser, entry, compared);
    }

    @Override
    void failedToStart() {
        // The tool hears of it as the failure of its call.
    }
}
