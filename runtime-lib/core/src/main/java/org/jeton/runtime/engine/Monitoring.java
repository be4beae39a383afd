package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jeton.runtime.counting.CountSnapshot;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.counting.TaskLog;
import org.jeton.runtime.counting.TaskName;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.LabelSink;

/**
 * Connects a rank to its process's counters. The counts are read while the rank changes them, with no lock, since a lock
 * would cost every firing; so they may be a step apart.
 */
final class Monitoring implements ProcessCounters.Counted {
    private final Rank rank;
    private final ProcessCounters counters;
    private final long[] initial;

    /** Must come before the initial tokens. */
    Monitoring(Rank rank, ProcessCounters counters) {
        this.rank = rank;
        this.counters = counters;
        initial = new long[rank.places.size()];
        Outline outline = rank.program.description().outline();
        for (Worker worker : rank.workers()) {
            TaskLog log = counters.taskLog(rank.rank());
            for (int i = 0; i < worker.firings.length; i++) {
                int index = outline.transitions().get(i).startValues().indexOf(TaskName.LABEL);
                if (index >= 0) {
                    worker.firings[i].noteTasksIn(log, i, index);
                }
            }
        }
        PlaceValues.declare(rank.net, new ObserverRegistry() {
            @Override
            public <T> void values(Place<T> place, BiConsumer<T, LabelSink> values) {
                int index = outline.places().get(place.index()).values().indexOf(TaskName.LABEL);
                if (index >= 0) {
                    noteTasks(place, values, index, counters.taskLog(rank.rank()));
                }
            }
        });
        if (!rank.program.description().previews().isEmpty()) {
            rank.copyPreviewedTo(counters.tokenLog(rank.program.types()));
        }
    }

    private static <T> void noteTasks(Place<T> place, BiConsumer<T, LabelSink> values, int index, TaskLog log) {
        place.onArrival(slot -> {
            if (log.expect(index)) {
                try {
                    values.accept(place.get(slot), log);
                } catch (RuntimeException _) {
                    // Being watched must not fail a run that would not fail otherwise.
                    log.forget();
                }
                log.note(TaskLog.Event.SEEN, -1);
            }
        });
    }

    /** The rank has its initial tokens. */
    void begin() {
        Arrays.setAll(initial, place -> rank.places.get(place).size());
        List<MachineProperty> facts = new ArrayList<>(MachineProperty.ofProcess());
        int devices = 0;
        for (Worker worker : rank.workers()) {
            DeviceWorker device = worker.device;
            if (device != null) {
                int unit = devices++;
                device.properties()
                        .forEach((name, value) ->
                                facts.add(new MachineProperty(MachineProperty.About.DEVICE, unit, name, value)));
            }
        }
        facts.add(new MachineProperty(
                MachineProperty.About.RANK,
                0,
                "CPU workers",
                String.valueOf(rank.workers().size() - devices)));
        counters.enter(rank.rank(), this, facts);
    }

    @Override
    public void addTo(CountSnapshot snapshot, int index) {
        for (Worker worker : rank.workers()) {
            for (int i = 0; i < worker.firings.length; i++) {
                long finished = worker.firings[i].finishedFirings();
                snapshot.fired[i] += finished;
                snapshot.firedByRank[index] += finished;
            }
            int doing = worker.doing;
            if (doing >= 0 && !worker.waiting && !rank.isOver() && !rank.isHeld() && (worker.busy || worker.atOnce)) {
                snapshot.running[doing]++;
            }
        }
        for (Place<?> place : rank.places) {
            int size = Math.max(0, place.size());
            snapshot.tokens[place.index()] += size;
            snapshot.arrived[place.index()] += (place.version() + size) / 2;
            snapshot.initial[place.index()] += initial[place.index()];
        }
        snapshot.held += rank.isHeld() ? 1 : 0;
    }
}
