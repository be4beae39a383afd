package org.jeton.runtime.replay;

import java.util.concurrent.ThreadLocalRandom;
import org.jeton.runtime.trace.JournalEntry;
import org.jspecify.annotations.Nullable;

/**
 * The journal of code that runs once: a class's initialiser, a parameter's default, or the set-up of a rank. It goes by
 * a name, since which worker first needs a class differs from one execution to the next.
 */
public final class InitialiserJournal extends Journal {
    /** The name of a rank's set-up, which evaluates its priorities and initial tokens. Its seed is the rank's. */
    static final String SET_UP = "";

    private final String name;
    private final boolean compared;
    private final long seed;
    private final @Nullable Journal interrupted;

    InitialiserJournal(RankJournals rank, String name, boolean compared, @Nullable Journal interrupted) {
        super(rank);
        this.name = name;
        this.compared = compared;
        this.interrupted = interrupted;
        JournalEntry earlier = rank.earlier(name);
        seed = earlier == null ? ThreadLocalRandom.current().nextLong() : earlier.draws();
        repeat(earlier);
    }

    /** Rewritten code calls this at the start of a class's initialiser. */
    public static void beginClass(String name) {
        begin(name, true);
    }

    /** The same for a parameter's default. A replay is given the value, so what the default prints is not missed. */
    public static void beginDefault(String name) {
        begin(name, false);
    }

    private static void begin(String name, boolean compared) {
        Journal journal = current();
        if (journal != null) {
            enter(new InitialiserJournal(journal.rank, name, compared, journal));
        }
    }

    /** Rewritten code calls this when either returns or throws. */
    public static void end() {
        if (current() instanceof InitialiserJournal journal) {
            journal.close(journal.hasDrawn());
            enter(journal.interrupted);
        }
    }

    void close(boolean withSeed) {
        JournalEntry entry = take(JournalEntry.Part.CODE, withSeed ? seed : 0, false);
        if (!entry.isEmpty()) {
            rank.keep(name, entry, compared);
        }
    }

    @Override
    void failed() {
        rank.failedToStart();
    }

    @Override
    long seed() {
        return seed;
    }
}
