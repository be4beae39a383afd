package org.jeton.runtime.engine;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jeton.runtime.device.Queue;
import org.jeton.runtime.net.Labels;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.Notes;
import org.jeton.runtime.trace.Tape;
import org.jeton.runtime.trace.Values;

/** Connects a rank's places and firings to its tape. */
final class Tracing {
    private Tracing() {}

    static void install(Tape tape, NetCopy net, List<Place<?>> places, List<Worker> workers) {
        Outline outline = tape.outline();
        for (Place<?> place : places) {
            Outline.Place labelled = outline.places().get(place.index());
            if (labelled.traced() && labelled.values().isEmpty()) {
                tape.label(place);
            }
        }
        net.declareLabels(new Labels() {
            @Override
            public <T> void values(Place<T> place, BiConsumer<T, Values> values) {
                tape.label(place, values);
            }
        });
        tape.devices(workers.stream()
                .map(worker -> worker.device)
                .filter(Objects::nonNull)
                .map(Queue::name)
                .toList());
        for (int number = 0; number < workers.size(); number++) {
            Worker worker = workers.get(number);
            int index = number;
            if (worker.device != null && tape.isReal()) {
                worker.device.profile(activity -> tape.activity(index, activity));
            }
            Notes notes = new Notes(tape, number, workers.size() == 1);
            worker.notes = notes;
            for (int i = 0; i < worker.firings.length; i++) {
                worker.firings[i].recordIn(
                        notes, i, outline.transitions().get(i).timed());
            }
        }
    }
}
