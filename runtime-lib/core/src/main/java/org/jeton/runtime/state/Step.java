package org.jeton.runtime.state;

/**
 * One step of a run. It names its transition, so it survives edits of the net.
 *
 * @param worker 0 for a receive
 * @param transition empty unless it is a start
 * @param source 0 unless it is a receive
 */
public record Step(Kind kind, int rank, int worker, String transition, int source) {
    /** The three kinds of step. */
    public enum Kind {
        START,
        FINISH,
        RECEIVE
    }

    public static Step start(int rank, int worker, String transition) {
        return new Step(Kind.START, rank, worker, transition, 0);
    }

    public static Step finish(int rank, int worker) {
        return new Step(Kind.FINISH, rank, worker, "", 0);
    }

    public static Step receive(int rank, int source) {
        return new Step(Kind.RECEIVE, rank, 0, "", source);
    }

    /** The step as a control sequence spells it. */
    @Override
    public String toString() {
        String who = worker == 0 ? String.valueOf(rank) : rank + "." + worker;
        return switch (kind) {
            case START -> who + " start " + transition;
            case FINISH -> who + " finish";
            case RECEIVE -> who + " receive " + source;
        };
    }
}
