package org.jeton.verifier.step;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.verifier.hazard.HazardException;
import org.jeton.verifier.hazard.SharedChange;
import org.jeton.verifier.hazard.Slot;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;

/** Looks through all states of a full search for one in which an object is changed while a second token may have it. */
public final class SoleHolders {
    private record Start(int step, Slot token) {}

    private final SearchModel model;
    private final StateCursor cursor;
    private final Stepper stepper;
    private final Map<Start, List<SharedChange>> changes;

    private SoleHolders(SearchModel model, StateStore store, List<SharedChange> changes) {
        this.model = model;
        cursor = new StateCursor(store);
        stepper = new Stepper(model, cursor);
        this.changes =
                changes.stream().collect(Collectors.groupingBy(change -> new Start(change.step(), change.token())));
    }

    /** Throws a {@link HazardException} if there is such a state. */
    public static void require(SearchModel model, StateStore store, List<SharedChange> changes) {
        SoleHolders check = new SoleHolders(model, store, changes);
        for (int state = 0; state < store.size(); state++) {
            check.cursor.moveTo(state);
            Moves moves = check.stepper.expand();
            for (int i = 0; i < moves.count(); i++) {
                check.require(moves.get(i).step);
            }
        }
    }

    private void require(int step) {
        int rank = Steps.rank(step);
        List<Slot> tokens = IntStream.range(0, model.net.places().size())
                .boxed()
                .flatMap(place -> IntStream.of(model.queues.elements(cursor.get(model.layout.place(rank, place))))
                        .mapToObj(token -> new Slot(place, token)))
                .toList();
        for (Slot token : tokens) {
            for (SharedChange change : changes.getOrDefault(new Start(step, token), List.of())) {
                if (tokens.stream().filter(change.holders()::contains).count() > 1 || isInUse(rank, change)) {
                    throw change.report().get();
                }
            }
        }
    }

    /** A firing under way may hold any token of the places that it looks at. */
    private boolean isInUse(int rank, SharedChange change) {
        return Stream.concat(
                        IntStream.of(stepper.running(rank)).mapToObj(model.pendings::get),
                        Stream.ofNullable(stepper.meeting(rank)))
                .map(pending -> model.transition(pending.transition()))
                .flatMap(shape -> Stream.concat(
                        Stream.of(shape.looks()).map(NetStructure.Look::place),
                        IntStream.of(shape.outputs()).boxed()))
                .anyMatch(place -> change.holders().stream().anyMatch(holder -> holder.place() == place));
    }
}
