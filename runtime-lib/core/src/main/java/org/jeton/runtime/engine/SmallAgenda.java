package org.jeton.runtime.engine;

import java.util.List;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.WakeFlags;

/** The agenda of a net with few transitions, whose whole order fits in a register. */
final class SmallAgenda extends Agenda {
    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;

    /** One digit of the order stays free, so that no shift is by its whole width. */
    static final int CAPACITY = Long.SIZE / BITS - 1;

    /** The JIT does better with a loop that ends now and then. */
    private static final int FIRINGS_IN_A_ROW = 256;

    /** A flag for each transition that may be enabled. */
    private final WakeFlags awake = new WakeFlags();

    /** By transition: the shift of the last digit that has its priority. */
    private final int[] lastOfEquals;

    /** The transitions' indexes as digits, the best lowest. */
    private long order;

    private int held;

    SmallAgenda(List<Transition> transitions) {
        super(transitions);
        lastOfEquals = new int[transitions.size()];
        for (int i = 0; i < transitions.size(); i++) {
            Transition transition = transitions.get(i);
            int before = 0;
            int equalsAfter = 0;
            for (int other = 0; other < transitions.size(); other++) {
                int priority = transitions.get(other).priority();
                before += priority > transition.priority() || (priority == transition.priority() && other < i) ? 1 : 0;
                equalsAfter += priority == transition.priority() && other > i ? 1 : 0;
            }
            order |= (long) i << (BITS * before);
            lastOfEquals[i] = BITS * (before + equalsAfter);
            for (List<Place<?>> places : List.of(transition.needed(), transition.consulted())) {
                for (Place<?> place : places) {
                    place.raiseOnChange(awake, 1 << i);
                }
            }
            awake.raise(1 << i);
        }
    }

    @Override
    boolean isEmpty() {
        return awake.raised() == 0;
    }

    @Override
    int start(Worker worker) throws Exception {
        for (int shift = 0; awake.raised() != 0; shift += BITS) {
            int transition = (int) (order >>> shift) & MASK;
            int flag = 1 << transition;
            if ((awake.raised() & flag) == 0) {
                continue;
            }
            if (isHeldBack(transition)) {
                held |= flag;
            } else if (worker.tryToStart(transition)) {
                order = movedBehindEquals(order, transition, shift);
                return transition;
            }
            awake.lower(flag);
        }
        return NONE;
    }

    @Override
    int fireOn(Worker worker) throws Exception {
        Firing[] firings = worker.firings;
        WakeFlags flags = awake;
        long digits = order;
        int shift = 0;
        int left = FIRINGS_IN_A_ROW;
        for (int raised = flags.raised(); raised != 0; ) {
            int transition = (int) (digits >>> shift) & MASK;
            if ((raised & 1 << transition) != 0) {
                worker.doing = transition;
                int stage = firings[transition].fireAtOnce();
                if (stage != Attempt.BLOCKED) {
                    digits = movedBehindEquals(digits, transition, shift);
                    if (stage != Attempt.FINISHED || --left == 0 || worker.called) {
                        order = digits;
                        worker.stage = stage;
                        return transition;
                    }
                    raised = flags.raised();
                    shift = 0;
                    continue;
                }
                raised &= ~(1 << transition);
                flags.set(raised);
            }
            shift += BITS;
        }
        order = digits;
        return NONE;
    }

    private long movedBehindEquals(long digits, int transition, int shift) {
        int last = lastOfEquals[transition];
        if (shift == last) {
            return digits;
        }
        long overtaken = (1L << last) - (1L << shift);
        return (digits & ~(overtaken | (long) MASK << last))
                | (digits >>> BITS & overtaken)
                | (long) transition << last;
    }

    @Override
    void wake(int transition) {
        awake.raise(1 << transition);
    }

    @Override
    void release() {
        awake.raise(held);
        held = 0;
    }
}
