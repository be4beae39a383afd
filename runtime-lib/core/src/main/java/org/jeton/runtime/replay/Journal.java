package org.jeton.runtime.replay;

import java.security.SecureRandom;
import java.util.SplittableRandom;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.JournalEntry.Part;
import org.jeton.runtime.trace.Readings;
import org.jeton.runtime.trace.RecordedReadings;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the net's code and the world, for a worker, a rank's receives or an initialiser. It collects what one
 * part of a step reads, prints and packs, and can give the readings of an earlier execution in place of new ones. Random
 * numbers follow from a seed and the part's position, so they need no record. One thread at a time uses it.
 */
public abstract class Journal {
    /** Whether the present part has done anything. Most do nothing, and then the test of this is all that they cost. */
    boolean used;

    /** Whether a thread without a journal has printed during the present part. That thread sets it. */
    boolean mixed;

    /** Whether it is in the midst of printing a line of a stack trace. */
    boolean printsFrame;

    final RankJournals rank;
    final Checksums checksums = new Checksums();

    private final Readings readings = new Readings();
    private final SpinDamper nanoTime = new SpinDamper();
    private final SpinDamper instant = new SpinDamper();
    private @Nullable RecordedReadings recorded;
    private @Nullable SplittableRandom random;
    private @Nullable SecureRandom secureRandom;

    Journal(RankJournals rank) {
        this.rank = rank;
    }

    /** The journal of the calling thread; null for a thread that the net's code has started. */
    static @Nullable Journal current() {
        return Thread.currentThread() instanceof JournalThread thread ? thread.journal : null;
    }

    /** Makes a journal the calling thread's, and gives the one that it had. */
    public static @Nullable Journal enter(@Nullable Journal journal) {
        if (!(Thread.currentThread() instanceof JournalThread thread)) {
            return null;
        }
        Journal before = thread.journal;
        thread.journal = journal;
        return before;
    }

    /** The net's code has thrown on the calling thread. */
    public static void noteFailure() {
        Journal journal = current();
        if (journal != null) {
            journal.failed();
        }
    }

    abstract void failed();

    /** The seed of the present part's random numbers. */
    abstract long seed();

    /** The present part is about to depend on a clock or a generator. */
    void noteChance() {
        used = true;
    }

    final long read(JournalSource source) {
        noteChance();
        RecordedReadings given = recorded;
        if (given != null && given.advance(source.code())) {
            return rank.repeated(source, given.value(source.code()));
        }
        long value = rank.read(source);
        long shown =
                switch (source) {
                    case NANO_TIME -> nanoTime.show(value);
                    case INSTANT -> instant.show(value);
                    case MILLIS, ENTROPY -> value;
                };
        readings.add(source.code(), shown);
        return shown;
    }

    final SplittableRandom random() {
        SplittableRandom generator = random;
        if (generator == null) {
            noteChance();
            generator = new SplittableRandom(seed());
            random = generator;
        }
        return generator;
    }

    final SecureRandom secureRandom() {
        SecureRandom generator = secureRandom;
        if (generator == null) {
            generator = UnseededSecureRandom.seededBy(() -> read(JournalSource.ENTROPY));
            secureRandom = generator;
        }
        return generator;
    }

    /** The code has made a packet, or a part of a collective. Unless it is {@code ordered}, it has a hash table's order. */
    public final void packed(Message message, boolean ordered) {
        used = true;
        checksums.pack(message, ordered);
    }

    /** The code has named a rank to send to. */
    public final void addressed(int target) {
        used = true;
        checksums.addToPackets(target);
    }

    final boolean hasDrawn() {
        return random != null;
    }

    /** Lets the present part read what an earlier execution has read, for as long as that lasts. */
    final void repeat(@Nullable JournalEntry earlier) {
        recorded = earlier == null || earlier.readings().length == 0 ? null : new RecordedReadings(earlier.readings());
    }

    /** Ends the present part. Only the output of code counts, since all else may be evaluated any number of times. */
    final JournalEntry take(Part part, long draws, boolean threw) {
        long output = checksums.takeOutput();
        long packets = checksums.takePackets();
        JournalEntry entry = new JournalEntry(
                part,
                draws,
                part != Part.CODE ? JournalEntry.NONE : mixed ? JournalEntry.MIXED : output,
                packets,
                threw,
                readings.drain());
        used = false;
        mixed = false;
        printsFrame = false;
        recorded = null;
        random = null;
        secureRandom = null;
        nanoTime.reset();
        instant.reset();
        return entry;
    }
}
