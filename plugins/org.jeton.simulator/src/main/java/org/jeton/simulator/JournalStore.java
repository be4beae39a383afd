package org.jeton.simulator;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.Outline;

/** Gives a simulation what its code has read before, and keeps what it reads anew. A real run has none of this. */
final class JournalStore {
    private final ControlledProcess process;
    private final JournalScript opening;
    private final Recording recording;
    private final List<JournalScript.Initialiser> initialisers;

    /** The steps of the recording up to this one have been compared, or their difference has been told. */
    private long compared = -1;

    private String untoldDifference = "";

    JournalStore(ControlledProcess process, Recording recording) {
        this.process = process;
        this.recording = recording;
        opening = recording.opening();
        initialisers = new ArrayList<>(opening.initialisers());
    }

    /** Makes the initial state, or for a later step the one that the simulation has kept. */
    void begin(Control control, long step, boolean muted) throws Exception {
        if (process.setup().isEmpty()) {
            control.begin(muted);
            return;
        }
        boolean first = compared < 0;
        collect();
        control.label(recording.labelling());
        control.expect(new JournalScript(
                first ? opening.origin() : JournalScript.Origin.HISTORY,
                opening.whole(),
                new long[0],
                first ? opening.steps() : List.of(),
                initialisers));
        if (step > 0) {
            control.returnTo(step);
            return;
        }
        control.begin(muted);
        if (first) {
            untoldDifference = control.initialDifference();
            compared = 0;
        }
    }

    /** How the initial state differs from the recorded one, which it tells once. */
    StepResult takeInitialDifference() {
        String found = untoldDifference;
        untoldDifference = "";
        return found.isEmpty()
                ? StepResult.DONE
                : new StepResult(Control.Stop.DIFFERS, "step 0, the initial state, goes another way: " + found);
    }

    /** Compares the output of the net's own threads, once the recording's last step has been taken for the first time. */
    StepResult compareOutput(History history, long position) {
        if (position != recording.length() || position != history.recorded() || position <= compared) {
            return StepResult.DONE;
        }
        compared = position;
        return recording.printed().stream().allMatch(sum -> process.ask(control -> control.hasPrinted(sum)))
                ? StepResult.DONE
                : new StepResult(
                        Control.Stop.DIFFERS,
                        "by the last step, " + position + ", threads that the code has started have printed something"
                                + " else than in the recorded run. Their clocks and generators are not recorded.");
    }

    /** Whether nothing of a recording remains to be compared, so that any steps may be skipped. */
    boolean hasCompared() {
        return compared >= recording.length();
    }

    /** A difference at this step has been reported, so the steps up to it are not compared again. */
    void pass(long step) {
        compared = Math.max(compared, step);
    }

    /** The next steps of a history, up to one at most. Only with {@code checked} are those of a recording compared. */
    StepBatch batch(History history, long after, long upTo, boolean checked, Outline net, StepCodes codes) {
        long end = after < history.recorded() ? Math.min(upTo, history.recorded()) : upTo;
        boolean compares = checked && after < history.recorded() && after >= compared;
        return StepBatch.read(
                history.scriptAfter(after, net),
                (checked && after < compared ? Math.min(end, compared) : end) - after,
                compares ? opening.origin() : JournalScript.Origin.HISTORY,
                opening.whole(),
                codes);
    }

    /** Has a history keep what the last call's steps have read. They began after one step, and those up to another were taken. */
    void keepReadings(History history, long after, long upTo) {
        for (JournalScript.Step step : collect()) {
            if (after + step.index() < upTo) {
                history.keep(after + step.index() + 1, step.entries());
            }
        }
    }

    private List<JournalScript.Step> collect() {
        List<JournalScript.Step> steps = new ArrayList<>();
        for (JournalScript readings : process.takeReadings()) {
            initialisers.addAll(readings.initialisers());
            steps.addAll(readings.steps());
        }
        return steps;
    }
}
