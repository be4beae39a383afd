package org.jeton.runtime.replay;

import java.io.Serializable;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;

/** What rewritten code calls in place of the JDK's clocks. A method with the name of one of {@link Clock} replaces that. */
public final class Clocks {
    private Clocks() {}

    private static long read(JournalSource source) {
        Journal journal = Journal.current();
        return journal == null ? source.read() : journal.read(source);
    }

    public static long nanoTime() {
        return read(JournalSource.NANO_TIME);
    }

    public static long currentTimeMillis() {
        return read(JournalSource.MILLIS);
    }

    /** For a calendar that has just been made. */
    public static void setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }

    public static Clock system(ZoneId zone) {
        return new JournalClock(Clock.system(zone));
    }

    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static Clock tickMillis(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMillis(1));
    }

    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    /** It reads through the journal of whoever asks it, and travels as the system's clock. */
    private static final class JournalClock extends Clock implements Serializable {
        private static final long serialVersionUID = 1;

        private final transient Clock system;

        JournalClock(Clock system) {
            this.system = system;
        }

        @Override
        public ZoneId getZone() {
            return system.getZone();
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clocks.system(zone);
        }

        @Override
        public long millis() {
            return currentTimeMillis();
        }

        @Override
        public Instant instant() {
            return Instant.EPOCH.plusNanos(read(JournalSource.INSTANT));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof JournalClock clock && system.equals(clock.system);
        }

        @Override
        public int hashCode() {
            return system.hashCode();
        }

        @Override
        public String toString() {
            return system.toString();
        }

        private Object writeReplace() {
            return system;
        }
    }
}
