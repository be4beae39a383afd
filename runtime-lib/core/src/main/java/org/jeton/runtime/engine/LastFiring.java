package org.jeton.runtime.engine;

import org.jeton.runtime.net.Transition;

/** Chooses the firing that a rank is still owed when another has quit: one that would have quit too. */
final class LastFiring {
    private LastFiring() {}

    /** A transition that always quits and that a free worker may start, or {@link Agenda#NONE}. */
    static int choose(Rank rank) {
        Transition[] all = rank.agenda.transitions;
        for (Worker worker : rank.workers()) {
            for (int transition = 0; transition < all.length && !worker.busy; transition++) {
                if (all[transition].mayFireLast()
                        && worker.canStart(transition)
                        && !isOutranked(rank, worker, transition)) {
                    return transition;
                }
            }
        }
        return Agenda.NONE;
    }

    private static boolean isOutranked(Rank rank, Worker worker, int transition) {
        Transition[] all = rank.agenda.transitions;
        for (int other = 0; other < all.length; other++) {
            if (all[other].priority() > all[transition].priority() && worker.canStart(other)) {
                return true;
            }
        }
        return false;
    }
}
