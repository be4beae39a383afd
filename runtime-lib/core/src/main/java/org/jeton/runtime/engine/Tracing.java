package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.net.RankGroup;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.FiringNotes;
import org.jeton.runtime.trace.LabelSink;
import org.jeton.runtime.trace.MeetingGroup;
import org.jeton.runtime.trace.StepRecorder;

/** Connects a rank's places and firings to its recorder. */
final class Tracing {
    private Tracing() {}

    static void install(StepRecorder recorder, NetCopy net, List<Place<?>> places, List<Worker> workers) {
        Outline outline = recorder.outline();
        for (Place<?> place : places) {
            Outline.Place labelled = outline.places().get(place.index());
            if (labelled.traced() && labelled.values().isEmpty()) {
                recorder.label(place);
            }
        }
        PlaceValues.declare(net, new ObserverRegistry() {
            @Override
            public <T> void values(Place<T> place, BiConsumer<T, LabelSink> values) {
                recorder.label(place, values);
            }
        });
        List<MeetingGroup> groups = new ArrayList<>();
        Firing[] firings = workers.getFirst().firings;
        for (int i = 0; i < firings.length; i++) {
            RankGroup group = firings[i].declaredTransition().group();
            if (group != null) {
                groups.add(new MeetingGroup(i, group.number(), group.member(0), group.size()));
            }
        }
        recorder.groups(groups);
        recorder.devices(workers.stream()
                .map(worker -> worker.device)
                .filter(Objects::nonNull)
                .map(DeviceWorker::name)
                .toList());
        for (int number = 0; number < workers.size(); number++) {
            Worker worker = workers.get(number);
            int index = number;
            if (recorder.isReal()) {
                worker.activities = activity -> recorder.activity(index, activity);
                if (worker.device != null) {
                    worker.device.profile(worker.activities);
                }
            }
            FiringNotes notes = new FiringNotes(recorder, number, workers.size() == 1);
            worker.notes = notes;
            for (int i = 0; i < worker.firings.length; i++) {
                worker.firings[i].recordIn(
                        notes, i, outline.transitions().get(i).timed());
            }
        }
    }
}
