package org.jeton.verifier;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.program.SourceText;
import org.jeton.verifier.step.NetStructure;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Steps;
import org.jeton.verifier.step.WitnessBuilder;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;
import org.jspecify.annotations.Nullable;

/** Makes a verdict of a pass's counts, with a witness for each finding. */
final class VerdictBuilder {
    private static final int SHOWN_LENGTH = 60;

    private VerdictBuilder() {}

    static Verdict of(SearchModel model, SourceText source, SearchPass pass, SearchEnd ending, String note) {
        SearchTally tally = pass.tally();
        SequencedMap<String, Integer> bounds = new LinkedHashMap<>();
        model.net.places().forEach(place -> bounds.put(place.name(), tally.bounds[bounds.size()]));
        return new Verdict(
                ending,
                note,
                pass.store.size(),
                tally.steps,
                tally.deadlocks,
                tally.failures,
                tally.breaches,
                tally.hasFinding() ? findings(model, source, new WitnessBuilder(model, pass.store), tally) : List.of(),
                pass.cycle,
                IntStream.range(0, tally.fired.length)
                        .filter(transition -> !tally.fired[transition])
                        .mapToObj(transition -> model.transition(transition).name())
                        .toList(),
                bounds,
                tally.finalStates,
                ending == SearchEnd.COMPLETE && tally.finalStates > 1 ? difference(model, pass.store, tally) : "",
                tally.quits,
                tally.pruned,
                ending == SearchEnd.COMPLETE ? Optional.empty() : Optional.ofNullable(pass.growth));
    }

    /** For a search that has not reached even the initial state. */
    static Verdict withoutStates(SearchEnd ending, String note, @Nullable String failure) {
        List<Finding> findings =
                failure == null ? List.of() : List.of(new Finding(Finding.Kind.FAILURE, "", failure, List.of()));
        return new Verdict(
                ending,
                note,
                0,
                0,
                0,
                findings.size(),
                0,
                findings,
                List.of(),
                List.of(),
                new LinkedHashMap<>(),
                0,
                "",
                false,
                false,
                Optional.empty());
    }

    /** The first place whose tokens read differently in the first two final states. */
    private static String difference(SearchModel model, StateStore store, SearchTally tally) {
        StateCursor one = new StateCursor(store);
        StateCursor other = new StateCursor(store);
        one.moveTo(tally.firstFinal.first());
        other.moveTo(tally.firstFinal.last());
        for (int component = 0; component < model.layout.count(); component++) {
            int place = model.layout.placeAt(component);
            if (place >= 0 && one.get(component) != other.get(component)) {
                List<String> texts = Stream.of(one.get(component), other.get(component))
                        .map(queue -> DisplayText.line(model.copiesOfFirst(queue, SHOWN_LENGTH), SHOWN_LENGTH))
                        .distinct()
                        .toList();
                if (texts.size() > 1) {
                    return model.net.places().get(place).name() + " on rank " + model.layout.rankAt(component)
                            + " may hold " + String.join(" or ", texts);
                }
            }
        }
        return "";
    }

    private static List<Finding> findings(
            SearchModel model, SourceText source, WitnessBuilder witnesses, SearchTally tally) {
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < tally.breach.length; i++) {
            SearchTally.Incident breach = tally.breach[i];
            if (breach != null) {
                NetStructure.Invariant invariant = model.net.invariants().get(i);
                String report = !breach.report().isEmpty()
                        ? breach.report()
                        : source.position(invariant.offset()) + ": error: the " + (invariant.isFinal() ? "final " : "")
                                + "invariant " + invariant.name() + " is broken\n" + source.pointAt(invariant.offset());
                findings.add(
                        new Finding(Finding.Kind.INVARIANT, invariant.name(), report, witnesses.wayTo(breach.state())));
            }
        }
        SearchTally.Incident failure = tally.failure;
        if (failure != null) {
            findings.add(new Finding(
                    Finding.Kind.FAILURE,
                    "",
                    failure.report(),
                    failure.step() == Steps.NONE
                            ? witnesses.wayTo(failure.state())
                            : witnesses.wayThrough(failure.state(), failure.step(), failure.late())));
        }
        SearchTally.Incident deadlock = tally.deadlock;
        if (deadlock != null) {
            findings.add(new Finding(
                    Finding.Kind.DEADLOCK,
                    "",
                    source.name() + ": error: deadlock: no step is possible, and the run has not quit\n"
                            + witnesses.leftovers(deadlock.state())
                            + (model.net.quitsWhenIdle()
                                            || model.net.transitions().stream().anyMatch(NetStructure.Transition::quits)
                                    ? ""
                                    : "Nothing in this net quits. If it is meant to end so, add: quit when idle;\n"),
                    witnesses.wayTo(deadlock.state())));
        }
        findings.sort(Comparator.comparingInt(finding -> finding.witness().size()));
        return List.copyOf(findings);
    }
}
