package org.jeton.analysis.board;

import java.util.List;

/** What can be set on a view. The first choice is the default, and stands in for one that a run does not have. */
public enum Option {
    /** Also the name of any of the run's values, after {@code value }. */
    COLOUR("Colour by", "transition", "subnet", "worker", "rank", "kind of worker"),
    SUBNETS("Subnets", "closed", "open"),
    SCALE("Scale", "linear", "log"),
    PACKETS("Packets", "shown", "hidden"),
    PATH("Critical path", "shown", "hidden"),
    TIME("Time", "real", "compressed"),
    /** The name of a traced value or of a variable. */
    VALUE("Value"),
    /** A rank lacks work while fewer firings than this are ready; any number will do. */
    THRESHOLD("Lack of work below", "its workers", "1"),
    MEASURE("Measure", "bytes", "packets"),
    SAMPLES("Samples of", "time", "allocation"),
    QUANTITY("Quantity", "CPU by core", "Memory", "JVM heap", "GPU load", "GPU memory", "GPU fan"),
    SHOW("Show", "mean", "deviation", "gantt", "scatter", "task");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<String> choices;

    Option(String title, String... choices) {
        this.title = title;
        this.choices = List.of(choices);
    }

    public String title() {
        return title;
    }

    /** Those that every run has. */
    public List<String> choices() {
        return choices;
    }
}
