package org.jeton.runtime.trace;

/** The numbers of the trace format. */
public final class TraceFormat {
    /** A trace starts with these eight ASCII characters, and then its version in four bytes. */
    public static final String MAGIC = "JETONTRC";

    /** The version that is written. The second added devices, and the third journals, checksums and groups. */
    public static final int VERSION = 3;

    /** The first version whose replay can be compared with the run. */
    public static final int WITH_JOURNALS = 3;

    /** The bytes before a block's payload: its kind, rank, length and checksum. */
    public static final int BLOCK_HEAD = 13;

    /** The most bytes in a block's payload. */
    public static final int MOST_PAYLOAD = 1 << 28;

    /** The most characters of a token's display text, and of a named value. */
    public static final int TEXT_LENGTH = 100;

    public static final int VALUE_LENGTH = 1000;

    // Kinds of block.
    public static final int HEADER = 1;
    public static final int PARAMETERS = 2;
    public static final int STEPS = 3;
    public static final int CLOCK = 4;
    public static final int CLOSED = 5;
    public static final int END = 6;
    public static final int DEVICES = 7;
    public static final int ACTIVITIES = 8;
    public static final int MACHINE = 9;
    public static final int JOURNAL = 10;
    public static final int INITIALISER = 11;
    public static final int RESOURCE = 12;
    public static final int FAILED_START = 13;
    public static final int PRINTED = 14;
    public static final int GROUPS = 15;
    public static final int WAITS = 16;
    public static final int USAGE = 17;
    public static final int PROFILE = 18;
    public static final int RESUMED = 19;
    public static final int PACKING = 20;

    /** The kinds from this one on are for viewers alone. */
    public static final int FIRST_UNSTORED = 64;

    // Kinds of record in a block of steps. A start is START plus its transition's index.
    public static final int WORKER = 0;
    public static final int INITIAL = 1;
    public static final int RECEIVE = 2;
    public static final int FINISH = 3;
    public static final int TIMED_FINISH = 4;
    public static final int QUIT = 5;
    public static final int UNDER_WAY = 6;
    public static final int START = 8;

    // Kinds of record in a block of waits. A hold is HOLD plus its transition's index.
    public static final int ARRIVAL = 0;
    public static final int HOLD = 1;

    // Kinds of record in a block of a profile.
    public static final int FRAME = 0;
    public static final int CALL = 1;
    public static final int SAMPLE = 2;
    public static final int ALLOCATION = 3;
    public static final int PAUSE = 4;
    public static final int COMPILATION = 5;

    // Kinds of value.
    public static final int MISSING = 0;
    public static final int FALSE = 1;
    public static final int TRUE = 2;
    public static final int WHOLE = 3;
    public static final int REAL = 4;
    public static final int TEXT = 5;

    private TraceFormat() {}
}
