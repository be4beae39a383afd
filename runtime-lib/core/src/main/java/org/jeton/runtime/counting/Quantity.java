package org.jeton.runtime.counting;

/** What is measured on a host. Traces hold their names. */
public enum Quantity {
    CPU("CPU by core", true),
    MEMORY("Memory", false),
    HEAP("JVM heap", false),
    GPU_LOAD("GPU load", true),
    GPU_MEMORY("GPU memory", false),
    GPU_FAN("GPU fan", true);

    private final String title;
    private final boolean share;

    Quantity(String title, boolean share) {
        this.title = title;
        this.share = share;
    }

    public String title() {
        return title;
    }

    /** Whether its values go from 0 to 1. The others are bytes in use. */
    public boolean isShare() {
        return share;
    }
}
