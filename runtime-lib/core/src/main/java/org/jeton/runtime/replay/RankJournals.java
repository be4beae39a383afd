package org.jeton.runtime.replay;

import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jeton.runtime.trace.JournalEntry;
import org.jspecify.annotations.Nullable;

/** Makes a rank's journals, and decides where their entries go and which earlier ones they repeat. */
public abstract sealed class RankJournals permits TracedJournals, SimulatedJournals {
    /**
     * Whether a match has asked a clock or a generator; guarded by the rank's lock. A filter remembers the tokens that it
     * has turned down, and unless it forgets these, the match that succeeds reads less than a replay needs to repeat it.
     */
    boolean hasChanceVerdicts;

    private final Printing printing;
    private final BitSet chanceVerdicts = new BitSet();
    private IntConsumer forgetVerdicts = _ -> {};
    private @Nullable InitialiserJournal setUp;

    RankJournals(Printing printing) {
        this.printing = printing;
    }

    /** Gives the calling thread the journal of the rank's set-up. It must come before any of the rank's code. */
    public final void enterSetUp() {
        Journal.enter(setUp());
    }

    private InitialiserJournal setUp() {
        InitialiserJournal journal = setUp;
        if (journal == null) {
            journal = new InitialiserJournal(this, InitialiserJournal.SET_UP, true, null);
            setUp = journal;
        }
        return journal;
    }

    /** The rank has its initial tokens. */
    public final void endSetUp() {
        setUp().close(true);
        Journal.enter(null);
    }

    /** Gives it the means to make the transition with an index judge all its candidates again. */
    public final void forgetVerdictsBy(IntConsumer forget) {
        forgetVerdicts = forget;
    }

    final void noteChanceVerdicts(int transition) {
        chanceVerdicts.set(transition);
        hasChanceVerdicts = true;
    }

    final void forgetChanceVerdicts() {
        chanceVerdicts.stream().forEach(forgetVerdicts);
        chanceVerdicts.clear();
        hasChanceVerdicts = false;
    }

    public final StepJournal forWorker(int worker) {
        return journal(worker + 1);
    }

    public final StepJournal forReceives() {
        return journal(0);
    }

    StepJournal journal(int index) {
        StepJournal journal = new StepJournal(this, index);
        printing.watch(journal);
        return journal;
    }

    final long seed() {
        return setUp().seed();
    }

    abstract JournalScript.Origin origin();

    abstract boolean isSimulated();

    /** Whether the present step has something to repeat or to compare, so that even a part that does nothing counts. */
    abstract boolean isScripted();

    abstract long read(JournalSource source);

    /** Sees a recorded reading go to the code, and gives it back. */
    abstract long repeated(JournalSource source, long value);

    /** The entry that a part of the present step has to repeat, if any. */
    abstract @Nullable JournalEntry earlier(JournalEntry.Part part);

    abstract @Nullable JournalEntry earlier(String initialiser);

    abstract void keep(int journal, long number, JournalEntry entry);

    abstract void keep(String initialiser, JournalEntry entry, boolean compared);

    abstract void failedToStart();
}
