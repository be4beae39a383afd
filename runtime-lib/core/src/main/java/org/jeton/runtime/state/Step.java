package org.jeton.runtime.state;

/**
 * One step of a run. It names its transition, so it survives edits of the net.
 *
 * @param worker 0 for a receive; a rank's devices count from {@link #DEVICE}
 * @param transition empty unless it is a start
 * @param source 0 unless it is a receive
 * @param choice of a start, which tokens its {@code any} lines take; 0 for those that a run would
 */
public record Step(Kind kind, int rank, int worker, String transition, int source, int choice) {
    /** The number of a rank's first device, which is above that of any CPU worker. */
    public static final int DEVICE = 4096;

    /** The three kinds of step. */
    public enum Kind {
        START,
        FINISH,
        RECEIVE
    }

    public static Step start(int rank, int worker, String transition) {
        return new Step(Kind.START, rank, worker, transition, 0, 0);
    }

    public Step withChoice(int other) {
        return new Step(kind, rank, worker, transition, source, other);
    }

    public static Step finish(int rank, int worker) {
        return new Step(Kind.FINISH, rank, worker, "", 0, 0);
    }

    public static Step receive(int rank, int source) {
        return new Step(Kind.RECEIVE, rank, 0, "", source, 0);
    }

    /** The number of the worker at an index among a rank's, whose devices follow its CPU workers. */
    public static int workerAt(int index, int cpuWorkers) {
        return index < cpuWorkers ? index : DEVICE + index - cpuWorkers;
    }

    /** Such as {@code 1}, or {@code d0} for a device. */
    public static String workerName(int worker) {
        return worker < DEVICE ? String.valueOf(worker) : "d" + (worker - DEVICE);
    }

    /** The step as a control sequence spells it. */
    @Override
    public String toString() {
        String who = worker == 0 ? String.valueOf(rank) : rank + "." + workerName(worker);
        return switch (kind) {
            case START -> who + " start " + transition + (choice == 0 ? "" : " " + (choice + 1));
            case FINISH -> who + " finish";
            case RECEIVE -> who + " receive " + source;
        };
    }
}
