package org.jeton.analysis.board;

import java.util.List;

/** The kinds of chart. Saved boards hold their names. */
public enum Kind {
    WORKERS("Gantt chart by worker", true, Option.COLOUR, Option.PACKETS, Option.PATH),
    MACHINES("Machines", true, Option.QUANTITY),
    JVM("Pauses and compilations", true),
    TRANSITIONS("Gantt chart by transition", true, Option.COLOUR, Option.PACKETS, Option.PATH, Option.SUBNETS),
    UTILISATION("Utilisation", true),
    CONCURRENCY("Concurrency", true, Option.TIME),
    TOKENS("Token counts", true, Option.SCALE),
    VALUES("Traced values", true, Option.VALUE, Option.SCALE, Option.COLOUR),
    DURATIONS("Durations against start", true, Option.SCALE, Option.COLOUR),
    DELAYS("Delays against start", true, Option.SCALE, Option.COLOUR),
    ITERATIONS("Iterations", true, Option.THRESHOLD),
    HISTOGRAM("Histogram of durations", false, Option.SCALE),
    FLAME("Flame graph", false, Option.SAMPLES),
    TRAFFIC("Traffic between ranks", false, Option.MEASURE),
    NET("The net", false, Option.SHOW);

    private final String title;
    private final boolean overTime;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<Option> options;

    Kind(String title, boolean overTime, Option... options) {
        this.title = title;
        this.overTime = overTime;
        this.options = List.of(options);
    }

    public String title() {
        return title;
    }

    /** Whether time runs across it. The others sum up the time range. */
    public boolean isOverTime() {
        return overTime;
    }

    public List<Option> options() {
        return options;
    }
}
