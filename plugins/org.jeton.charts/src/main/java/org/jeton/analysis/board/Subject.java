package org.jeton.analysis.board;

import java.util.Locale;
import java.util.Objects;
import org.jeton.tracelog.run.Units;

/** A part of a run, known by its name. */
public record Subject(Type type, String name) {
    /** What a subject is, and which firings belong to it. */
    public enum Type {
        /** Those of its workers. */
        RANK,
        WORKER,
        TRANSITION,
        /** Those of its transitions, and of the subnets in it. */
        SUBNET,
        /** Those that put tokens there or use them. */
        PLACE,
        /** Named {@code from → to}; the firings that use tokens which passed along it. */
        ARC,
        /** Those whose value {@code task} reads as the name. */
        TASK,
        /** Named by its number, from 1 as in the CSV tables. */
        FIRING,
        /** Named {@code from..to} in nanoseconds, as are the next two; the firings that overlap that time. */
        TIME,
        /** Those that took that long. */
        DURATION,
        /** Those with a dependency of that delay. */
        DELAY;

        boolean isInterval() {
            return compareTo(TIME) >= 0;
        }
    }

    /** Throws an {@link IllegalArgumentException} if the name does not fit the type. */
    public Subject {
        Objects.requireNonNull(type, "a subject needs a type");
        Objects.requireNonNull(name, "a subject needs a name");
        String form = type.isInterval() ? "\\d{1,18}\\.\\.\\d{1,18}" : type == Type.FIRING ? "[1-9]\\d{0,9}" : "(?s).*";
        if (!name.matches(form)) {
            throw new IllegalArgumentException(
                    "'" + name + "' names no " + type.name().toLowerCase(Locale.ROOT));
        }
    }

    /** A time, a duration or a delay, with both ends included. */
    public static Subject between(Type type, long fromNanos, long toNanos) {
        return new Subject(type, Math.max(0, fromNanos) + ".." + Math.max(0, toNanos));
    }

    public static Subject arc(String from, String to) {
        return new Subject(Type.ARC, from + " → " + to);
    }

    /** The lower end of a time, a duration or a delay. */
    public long from() {
        return Long.parseLong(name.substring(0, name.indexOf('.')));
    }

    public long to() {
        return Long.parseLong(name.substring(name.lastIndexOf('.') + 1));
    }

    /** As people read it. */
    public String label() {
        String word = type.name().toLowerCase(Locale.ROOT);
        return switch (type) {
            case TRANSITION, SUBNET, PLACE, ARC -> name;
            case RANK, WORKER, TASK, FIRING -> name.startsWith(word + " ") ? name : word + " " + name;
            case TIME, DURATION, DELAY -> word + " " + Units.time((double) from()) + " to " + Units.time((double) to());
        };
    }
}
