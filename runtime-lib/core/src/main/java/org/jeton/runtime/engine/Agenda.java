package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a rank's next firing: of the enabled transitions, one of the highest priority, and of those the one started
 * least recently. A transition found disabled is not tried again until one of its places changes.
 */
abstract sealed class Agenda permits SmallAgenda, LargeAgenda {
    /** From {@link #start}: no transition can start. */
    static final int NONE = -1;

    final Transition[] transitions;

    /** By transition: whether a firing of it is under way that is serial or collective. */
    private final boolean[] claimed;

    private int claims;
    private boolean collectiveClaimed;

    /** During {@link #startExcept}, its arguments. */
    private boolean @Nullable [] excepted;

    private int lowestPriority;

    Agenda(List<Transition> transitions) {
        this.transitions = transitions.toArray(new Transition[0]);
        claimed = new boolean[transitions.size()];
    }

    /** The pool is null unless the rank has devices. */
    static Agenda of(List<Firing> firings, @Nullable WorkerPool pool) {
        List<Transition> transitions = new ArrayList<>();
        for (Firing firing : firings) {
            transitions.add(firing.declaredTransition());
        }
        return transitions.size() <= SmallAgenda.CAPACITY && pool == null
                ? new SmallAgenda(transitions)
                : new LargeAgenda(transitions, pool);
    }

    /** Whether every transition is known to be disabled or held back. */
    abstract boolean isEmpty();

    /** Whether a transition may be enabled that some worker could start. */
    boolean hasWork() {
        return !isEmpty();
    }

    /** Whether a worker that has changed something should wake the others. */
    boolean concernsOthers(Worker worker) {
        return true;
    }

    /** Has the worker take the tokens of the best transition, and gives its index or {@link #NONE}. */
    abstract int start(Worker worker) throws Exception;

    /**
     * As {@link #start}, for a run's only worker. That has nothing to look for between its firings, so this may go on
     * for as long as they finish at once.
     */
    int fireOn(Worker worker) throws Exception {
        return start(worker);
    }

    /** As {@link #start}, passing over some transitions and those below a priority. */
    final int startExcept(Worker worker, boolean[] passedOver, int lowest) throws Exception {
        excepted = passedOver;
        lowestPriority = lowest;
        claims++;
        try {
            return start(worker);
        } finally {
            claims--;
            excepted = null;
            release();
        }
    }

    /** Puts a transition up for trial although none of its places has changed. */
    abstract void wake(int transition);

    /** Puts the transitions that were held back up for trial again. */
    abstract void release();

    /** Whether a firing under way keeps a transition from starting. */
    final boolean isHeldBack(int transition) {
        return claims > 0
                && (claimed[transition]
                        || (collectiveClaimed && transitions[transition].isCollective())
                        || (excepted != null
                                && (excepted[transition] || transitions[transition].priority() < lowestPriority)));
    }

    /** A serial or collective firing has started. */
    final void claim(int transition) {
        claims++;
        claimed[transition] = true;
        collectiveClaimed |= transitions[transition].isCollective();
    }

    /** A serial or collective firing has finished. */
    final void unclaim(int transition) {
        claims--;
        claimed[transition] = false;
        collectiveClaimed &= !transitions[transition].isCollective();
        release();
    }
}
