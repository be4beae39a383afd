package org.jeton.runtime.engine;

import java.util.Map;
import java.util.TreeMap;
import org.jeton.runtime.net.Attempt;

/** The transitions that flow control keeps from starting, each for one reason or more. */
final class HeldTransitions {
    private final Map<Integer, Integer> reasons = new TreeMap<>();
    private boolean any;
    private boolean stalling;

    void add(int transition) {
        reasons.merge(transition, 1, Integer::sum);
        any = true;
    }

    void remove(int transition) {
        reasons.computeIfPresent(transition, (_, count) -> count == 1 ? null : count - 1);
        any = !reasons.isEmpty();
        stalling = false;
    }

    boolean any() {
        return any;
    }

    boolean contains(int transition) {
        return reasons.containsKey(transition);
    }

    /** Whether the last look for work found a transition that only flow control keeps from starting, and no other. */
    boolean isStalling() {
        return stalling;
    }

    /** As {@link Agenda#start}. A held transition that is enabled still outranks those of a lower priority. */
    int startAnother(Agenda agenda, Worker worker) throws Exception {
        boolean[] enabled = null;
        int lowest = Integer.MIN_VALUE;
        for (int transition : reasons.keySet()) {
            worker.doing = transition;
            if (!agenda.isHeldBack(transition) && worker.firing(transition).matchInputs(false) == Attempt.ENABLED) {
                enabled = enabled == null ? new boolean[agenda.transitions.length] : enabled;
                enabled[transition] = true;
                if (worker.canRun(transition)) {
                    lowest = Math.max(lowest, agenda.transitions[transition].priority());
                }
            }
        }
        int started = enabled == null ? agenda.start(worker) : agenda.startExcept(worker, enabled, lowest);
        stalling = enabled != null && started == Agenda.NONE;
        return started;
    }
}
