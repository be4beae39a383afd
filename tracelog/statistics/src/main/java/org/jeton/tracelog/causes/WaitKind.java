package org.jeton.tracelog.causes;

/** What an idle worker waits for at first sight. */
public enum WaitKind {
    LATE_SENDER("a late sender"),
    COLLECTIVE("a collective"),
    FULL_WINDOW("a full window"),
    BUSY_WORKER("a busy worker or device"),
    NO_MORE_WORK("the run's end"),
    OWN_START("its own next firing");

    private final String text;

    WaitKind(String text) {
        this.text = text;
    }

    /** Follows "waits for". */
    public String text() {
        return text;
    }
}
