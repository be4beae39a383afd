package org.jeton.ui.player;

/** How fast steps follow each other when they are not taken by hand. */
public enum Pace {
    SLOW("1 step/s", 1000, 1),
    EASY("3 steps/s", 333, 1),
    BRISK("10 steps/s", 100, 1),
    FAST("100 steps/s", 100, 10),
    FULL("Full speed", 0, 1);

    private final String label;
    final int pauseMillis;
    final int steps;

    Pace(String label, int pauseMillis, int steps) {
        this.label = label;
        this.pauseMillis = pauseMillis;
        this.steps = steps;
    }

    public String label() {
        return label;
    }
}
