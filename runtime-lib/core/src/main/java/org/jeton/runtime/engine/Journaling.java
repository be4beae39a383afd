package org.jeton.runtime.engine;

import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.replay.RankJournals;
import org.jeton.runtime.replay.StepJournal;

/** Connects a rank's firings and receives to its journals. */
public final class Journaling {
    private Journaling() {}

    /** Must come before the rank's initial tokens. */
    public static void install(Rank rank, RankJournals journals) {
        rank.messenger.journal = journals.forReceives();
        journals.forgetVerdictsBy(index -> {
            Transition transition = rank.agenda.transitions[index];
            transition.needed().forEach(Place::forgetVerdicts);
            transition.consulted().forEach(Place::forgetVerdicts);
        });
        for (int number = 0; number < rank.workers().size(); number++) {
            Worker worker = rank.workers().get(number);
            StepJournal journal = journals.forWorker(number);
            worker.journal = journal;
            for (int i = 0; i < worker.firings.length; i++) {
                worker.firings[i].keepAJournal(journal, i);
            }
        }
    }
}
