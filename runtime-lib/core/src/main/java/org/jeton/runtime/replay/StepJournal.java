package org.jeton.runtime.replay;

import java.util.SplittableRandom;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.JournalEntry.Part;
import org.jspecify.annotations.Nullable;

/** The journal of a worker's firings, or of a rank's receives. The engine tells it where the parts of its steps begin and end. */
public final class StepJournal extends Journal {
    // While it is not matching a transition, in the place of that one's index.
    private static final int IN_CODE = -1;
    private static final int FINISHING = -2;

    /** 0 for the receives, and else one more than the worker. */
    private final int index;

    /** How many firings or receives have begun. */
    private long number;

    private int doing = FINISHING;

    /** How many matches have drawn numbers and failed since the last that drew and succeeded. */
    private long attempt;

    StepJournal(RankJournals rank, int index) {
        super(rank);
        this.index = index;
    }

    /** Under the rank's lock: a transition's lines are about to be tried. */
    public void beginMatch(int transition) {
        if (rank.hasChanceVerdicts) {
            rank.forgetChanceVerdicts();
        }
        if (used) {
            open(Part.MATCH);
        }
        doing = transition;
    }

    /** The same for a match that takes nothing, which the calling thread may try for any of its rank's workers. */
    public static void beginLook(int transition) {
        if (current() instanceof StepJournal journal) {
            journal.beginMatch(transition);
        }
    }

    /** Under the rank's lock: the match has started a firing. */
    public void endMatch() {
        number++;
        if (used) {
            close(Part.MATCH, false);
            repeat(rank.earlier(Part.CODE));
        }
        doing = IN_CODE;
    }

    /** The firing's code has run, and its outputs are evaluated. */
    public void endCode() {
        if (used) {
            close(Part.CODE, false);
        }
        doing = FINISHING;
    }

    /** Needed only if anything has run since {@link #endCode}. */
    public void beginFinish() {
        if (used) {
            open(Part.FINISH);
        }
        doing = FINISHING;
    }

    public void endFinish() {
        if (used) {
            close(Part.FINISH, false);
        }
    }

    /** Makes this the calling thread's journal, and gives the one that it had. */
    public @Nullable Journal beginReceive() {
        number++;
        if (used) {
            open(Part.RECEIVE);
        }
        doing = FINISHING;
        return enter(this);
    }

    public void endReceive(@Nullable Journal before) {
        if (used) {
            close(Part.RECEIVE, false);
        }
        enter(before);
    }

    /** How many firings or receives have begun, from which their random numbers follow. */
    public long position() {
        return number;
    }

    public void goOnFrom(long position) {
        number = position;
    }

    boolean isInCode() {
        return doing == IN_CODE;
    }

    /** Where the present step comes from. */
    public JournalScript.Origin origin() {
        return rank.origin();
    }

    /** Whether the last match has asked a clock or a generator, so that it might have gone another way. */
    public boolean hasMatchedByChance() {
        return rank.hasChanceVerdicts;
    }

    @Override
    void noteChance() {
        used = true;
        if (doing >= 0) {
            rank.noteChanceVerdicts(doing);
        }
    }

    @Override
    void failed() {
        if (doing == IN_CODE) {
            close(Part.CODE, true);
        }
    }

    /** Drops what failed matches have left. */
    private void open(Part part) {
        attempt += doing >= 0 && hasDrawn() ? 1 : 0;
        take(part, 0, false);
        if (rank.isSimulated()) {
            JournalEntry earlier = rank.earlier(part);
            repeat(earlier);
            attempt = earlier == null ? 0 : earlier.draws();
            used = rank.isScripted();
        }
    }

    private void close(Part part, boolean threw) {
        long draws = part == Part.MATCH && hasDrawn() ? attempt : 0;
        attempt = rank.isSimulated() ? 0 : attempt - draws;
        JournalEntry entry = take(part, draws, threw);
        rank.keep(index, number, entry);
        used = rank.isScripted();
    }

    @Override
    long seed() {
        return mix(mix(mix(rank.seed(), index), number), doing >= 0 ? attempt : doing);
    }

    private static long mix(long seed, long more) {
        return new SplittableRandom(seed ^ more).nextLong();
    }
}
