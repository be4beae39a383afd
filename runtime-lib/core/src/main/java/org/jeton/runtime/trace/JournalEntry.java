package org.jeton.runtime.trace;

/**
 * What the net's code took from outside, and gave to it, during one part of a step.
 *
 * @param draws what sets its random numbers apart: for an initialiser their seed, and for a match the attempt
 * @param output the checksum of what it printed, or {@link #NONE} or {@link #MIXED}
 * @param packets the checksum of what it packed and of the targets, or {@link #NONE}
 * @param readings as {@link Readings} has them
 */
@SuppressWarnings("ArrayRecordComponent")
public record JournalEntry(Part part, long draws, long output, long packets, boolean threw, byte[] readings) {
    /** In place of a checksum: there was nothing. */
    public static final long NONE = -1;

    /** In place of the output's checksum: a thread that is no worker printed meanwhile. */
    public static final long MIXED = -2;

    // The bits of an entry's first byte, above the two of its part.
    public static final int HAS_DRAWS = 4;
    public static final int HAS_OUTPUT = 8;
    public static final int HAS_PACKETS = 16;
    public static final int HAS_READINGS = 32;
    public static final int IS_MIXED = 64;
    public static final int HAS_THROWN = 128;

    /** The parts of steps, in the order of their codes. */
    public enum Part {
        /** The match that starts a firing, with its start values. */
        MATCH,
        /** A firing's code with its output lines; or an initialiser. */
        CODE,
        /** The arrival of a firing's tokens in their places. */
        FINISH,
        RECEIVE
    }

    /** Whether the code would go another way without this entry. */
    public boolean hasInput() {
        return draws != 0 || readings.length > 0;
    }

    public boolean isEmpty() {
        return !hasInput() && output == NONE && packets == NONE && !threw;
    }

    @SuppressWarnings("EnumOrdinal") // The format has it so.
    void writeTo(RecordBuffer out) {
        out.fixed(
                part.ordinal()
                        | (draws != 0 ? HAS_DRAWS : 0)
                        | (output >= 0 ? HAS_OUTPUT : 0)
                        | (packets >= 0 ? HAS_PACKETS : 0)
                        | (readings.length > 0 ? HAS_READINGS : 0)
                        | (output == MIXED ? IS_MIXED : 0)
                        | (threw ? HAS_THROWN : 0),
                1);
        if (draws != 0) {
            out.number(draws);
        }
        if (output >= 0) {
            out.fixed(output, Integer.BYTES);
        }
        if (packets >= 0) {
            out.fixed(packets, Integer.BYTES);
        }
        if (readings.length > 0) {
            out.counted(readings);
        }
    }
}
