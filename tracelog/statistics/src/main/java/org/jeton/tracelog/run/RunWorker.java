package org.jeton.tracelog.run;

/**
 * A thread or a device.
 *
 * @param number within its rank
 * @param name unlike that of any other worker of the run
 * @param kind what kind of worker it is, such as {@code CPU}
 */
public record RunWorker(int rank, int number, String name, String kind) {
    public static final String CPU = "CPU";

    public boolean isDevice() {
        return !kind.equals(CPU);
    }
}
