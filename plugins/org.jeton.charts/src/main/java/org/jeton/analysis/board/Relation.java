package org.jeton.analysis.board;

/** Leads from some firings to other parts of their run. */
public enum Relation {
    WORKERS("Their workers"),
    TRANSITIONS("Their transitions"),
    TASKS("Their tasks"),
    INPUT_ARCS("The arcs that feed them"),
    OUTPUT_ARCS("The arcs that they feed"),
    PRODUCERS("The firings that feed them"),
    CONSUMERS("The firings that they feed");

    private final String title;

    Relation(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
