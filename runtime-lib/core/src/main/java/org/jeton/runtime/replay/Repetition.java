package org.jeton.runtime.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jeton.runtime.replay.JournalScript.Origin;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.JournalEntry.Part;
import org.jeton.runtime.trace.LabelSink;
import org.jeton.runtime.trace.PrintedSum;
import org.jspecify.annotations.Nullable;

/** Holds a simulation to the tool's {@link JournalScript}: gives the journals their earlier entries, and compares the new ones. */
public final class Repetition {
    private static final JournalScript.Step NOTHING = new JournalScript.Step(-1, List.of(), List.of(), false);

    private record Name(int rank, String initialiser) {}

    private record Worker(int rank, int journal) {}

    private final Predicate<String> isOfLibrary;
    private final Map<Name, JournalEntry> initialisers = new HashMap<>();

    /** The ranks of a simulation share a library's classes, so whichever comes first initialises them. */
    private final Map<String, JournalEntry> ofAnyRank = new HashMap<>();

    private final List<JournalScript.Step> newSteps = new ArrayList<>();
    private final List<JournalScript.Initialiser> newInitialisers = new ArrayList<>();
    private final List<SimulatedJournals> ranks = new ArrayList<>();
    private final Printing printing = new Printing();
    private final LabelTexts labels = new LabelTexts();

    /** What is known once a firing's code has run, and can be compared only at its finish. */
    private final Map<Worker, Unfinished> unfinished = new HashMap<>();

    private record Unfinished(List<LabelTexts.Label> endValues, String difference) {}

    private JournalScript script = JournalScript.NEW;
    private int nextInScript;
    private JournalScript.Step step = NOTHING;
    private int index = -1;
    private String difference = "";
    private String initialDifference = "";
    private int beginnings;

    /** {@code isOfLibrary} judges the name of a class. */
    public Repetition(Predicate<String> isOfLibrary) {
        this.isOfLibrary = isOfLibrary;
    }

    /** New ones, for the ranks in order. */
    public RankJournals journals(int rank) {
        if (rank == 0) {
            ranks.clear();
            printing.forgetWorkers();
        }
        ranks.add(new SimulatedJournals(this, rank));
        return ranks.getLast();
    }

    public Printing printing() {
        return printing;
    }

    /**
     * After a run's last step: false if other threads have printed, then or now, and all output together is not the same. Once
     * the net has begun again that cannot be told, since threads of its first beginning may go on.
     */
    public boolean hasPrinted(PrintedSum recorded) {
        PrintedSum now = printing.total();
        return beginnings > 1
                || now.checksum() == recorded.checksum()
                || !now.plus(recorded).byOtherThreads();
    }

    /** What takes the values of all labels. */
    public LabelSink labels() {
        return labels;
    }

    /** Applies to the next call that takes steps or makes the initial state. */
    public void expect(JournalScript next) {
        script = next;
        nextInScript = 0;
        difference = "";
        for (JournalScript.Initialiser known : next.initialisers()) {
            remember(known);
        }
    }

    private void remember(JournalScript.Initialiser known) {
        initialisers.put(new Name(known.rank(), known.name()), known.entry());
        ofAnyRank.putIfAbsent(known.name(), known.entry());
    }

    /** The step with this index in the call comes next. */
    public void beginStep(int next, int rank, long code) {
        long[] known = script.codes();
        if (known.length > 0 && (next >= known.length || known[next] != code)) {
            script = JournalScript.NEW;
        }
        begin(next);
        if (isScripted()) {
            ranks.get(rank).alert();
        }
    }

    boolean isScripted() {
        return step.index() >= 0 || !unfinished.isEmpty();
    }

    public void beginSetUp(int rank) {
        if (rank == 0) {
            initialDifference = "";
            unfinished.clear();
            beginnings++;
        }
        begin(rank);
    }

    public void endSetUp(int rank) {
        String found = end(false);
        if (initialDifference.isEmpty() && !found.isEmpty()) {
            initialDifference = "on rank " + rank + ", " + found;
        }
    }

    /** How the last initial state differs from the recorded one, or the empty string. */
    public String initialDifference() {
        return initialDifference;
    }

    private void begin(int next) {
        index = next;
        List<JournalScript.Step> steps = script.steps();
        while (nextInScript < steps.size() && steps.get(nextInScript).index() < next) {
            nextInScript++;
        }
        step = nextInScript < steps.size() && steps.get(nextInScript).index() == next
                ? steps.get(nextInScript)
                : NOTHING;
        labels.take();
    }

    /** The step is over. Gives how it differs from the recorded one, or the empty string. */
    public String end(boolean quits) {
        if (quits != step.quits()) {
            differ(quits ? "it quits, but did not in the recorded run" : "it quit in the recorded run, but does not");
        }
        String found = difference;
        difference = "";
        step = NOTHING;
        return found;
    }

    /** The call is over. Gives what the tool has to keep in order to repeat it. */
    public synchronized JournalScript conclude() {
        JournalScript news =
                new JournalScript(Origin.NEW, false, new long[0], List.copyOf(newSteps), List.copyOf(newInitialisers));
        newSteps.clear();
        newInitialisers.clear();
        script = JournalScript.NEW;
        step = NOTHING;
        return news;
    }

    /** Whether the present step is known not to have failed. */
    public boolean mustSucceed() {
        return origin() == Origin.SAME_RUN && script.whole();
    }

    public Origin origin() {
        return script.origin();
    }

    @Nullable
    JournalEntry earlier(Part part) {
        for (JournalEntry entry : step.entries()) {
            if (entry.part() == part) {
                return entry;
            }
        }
        return null;
    }

    @Nullable
    JournalEntry earlier(int rank, String initialiser) {
        JournalEntry own = initialisers.get(new Name(rank, initialiser));
        JournalEntry other = ofAnyRank.get(initialiser);
        boolean isClass = !initialiser.equals(InitialiserJournal.SET_UP);
        return own == null && other != null && isClass && isOfLibrary.test(initialiser) ? other : own;
    }

    void keep(int rank, int journal, JournalEntry entry) {
        if (origin() == Origin.NEW && entry.hasInput()) {
            addNew(entry);
        } else if (origin() != Origin.NEW) {
            compare(new Worker(rank, journal), entry);
        }
    }

    private synchronized void addNew(JournalEntry entry) {
        if (newSteps.isEmpty() || newSteps.getLast().index() != index) {
            newSteps.add(new JournalScript.Step(index, new ArrayList<>(), List.of(), false));
        }
        newSteps.getLast().entries().add(entry);
    }

    private void compare(Worker worker, JournalEntry entry) {
        List<LabelTexts.Label> shown = labels.take();
        if (entry.part() == Part.CODE) {
            // Code that was still running when a trace was cut has no entry, and no finish either.
            JournalEntry earlier = earlier(Part.CODE);
            String found = difference(entry, earlier);
            if (earlier != null) {
                differ(found);
            }
            if (!shown.isEmpty() || (earlier == null && !found.isEmpty())) {
                unfinished.put(worker, new Unfinished(shown, earlier == null ? found : ""));
            }
            return;
        }
        Unfinished code = entry.part() == Part.FINISH && !unfinished.isEmpty() ? unfinished.remove(worker) : null;
        if (code != null) {
            differ(code.difference);
            shown = LabelTexts.joined(code.endValues, shown);
        }
        differ(LabelTexts.difference(shown, step.labels()));
        differ(difference(entry, earlier(entry.part())));
    }

    synchronized void keep(int rank, String initialiser, JournalEntry entry, boolean compared) {
        JournalEntry earlier = initialisers.get(new Name(rank, initialiser));
        boolean isSetUp = initialiser.equals(InitialiserJournal.SET_UP);
        if (earlier(rank, initialiser) == null) {
            newInitialisers.add(new JournalScript.Initialiser(rank, initialiser, entry));
            remember(newInitialisers.getLast());
        } else if (earlier != null && compared) {
            String found = difference(entry, earlier);
            differ(found.isEmpty() || isSetUp ? found : "in the initialiser of " + initialiser + ", " + found);
        }
        if (isSetUp) {
            differ(LabelTexts.difference(labels.take(), step.labels()));
        }
    }

    private String difference(JournalEntry now, @Nullable JournalEntry earlier) {
        if (origin() != Origin.SAME_RUN) {
            return "";
        }
        long output = earlier == null ? JournalEntry.NONE : earlier.output();
        if (now.output() != output && now.output() != JournalEntry.MIXED && output != JournalEntry.MIXED) {
            return "the code prints something else than in the recorded run";
        }
        if (earlier != null && earlier.threw()) {
            return "the code failed in the recorded run, but does not now";
        }
        return now.packets() == (earlier == null ? JournalEntry.NONE : earlier.packets())
                ? ""
                : "the code sends other tokens than in the recorded run, or to other ranks";
    }

    private void differ(String found) {
        if (difference.isEmpty() && origin() == Origin.SAME_RUN) {
            difference = found;
        }
    }
}
