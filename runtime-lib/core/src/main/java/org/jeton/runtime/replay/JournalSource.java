package org.jeton.runtime.replay;

import java.security.SecureRandom;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** What a journal can read, in the order of the codes in a trace. */
enum JournalSource {
    NANO_TIME,
    MILLIS,
    /** Nanoseconds since 1970. */
    INSTANT,
    /** Eight bytes that nobody can guess. */
    ENTROPY;

    private static final class Entropy {
        static final SecureRandom RANDOM = new SecureRandom();
    }

    @SuppressWarnings("EnumOrdinal") // The format has it so.
    int code() {
        return ordinal();
    }

    long read() {
        return switch (this) {
            case NANO_TIME -> System.nanoTime();
            case MILLIS -> System.currentTimeMillis();
            case INSTANT -> Instant.EPOCH.until(Instant.now(), ChronoUnit.NANOS);
            case ENTROPY -> Entropy.RANDOM.nextLong();
        };
    }
}
