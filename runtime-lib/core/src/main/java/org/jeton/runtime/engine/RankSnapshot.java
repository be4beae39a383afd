package org.jeton.runtime.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.InputVariable;
import org.jeton.runtime.net.PendingOutput;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.snapshot.FieldAccess;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.SnapshotException;
import org.jeton.runtime.snapshot.SnapshotInput;
import org.jeton.runtime.snapshot.SnapshotOutput;

/** Writes all of a rank's state, and puts it back. None of its code may be running, and no message may be on its way to it. */
public final class RankSnapshot {
    private final Rank rank;
    private final SavedFields fields;
    private final Map<String, List<Object>> named = new HashMap<>();

    public RankSnapshot(Rank rank, SavedShape layout) {
        this.rank = rank;
        fields = new SavedFields(rank.program, layout, rank.net);
        named.putAll(Map.of(
                "System.in", List.of(System.in), "System.out", List.of(System.out), "System.err", List.of(System.err)));
        fields.copies().forEach((name, copy) -> named.put(name, List.of(copy)));
        named.put("ctx", List.of(rank.context()));
        for (Worker worker : rank.workers()) {
            for (Firing firing : worker.firings) {
                named.computeIfAbsent(
                                "transition " + firing.declaredTransition().name(), _ -> new ArrayList<>())
                        .add(firing);
            }
        }
    }

    /**
     * Writes the state.
     *
     * @throws SnapshotException naming what cannot be saved
     */
    public void save(SnapshotOutput out) throws IOException {
        GraphWriter writer = new GraphWriter(out, named);
        out.writeText(groups());
        fields.save(writer);
        for (Place<?> place : rank.places) {
            try {
                place.save(writer);
            } catch (SnapshotException e) {
                throw new SnapshotException(
                        "the place " + place.name() + " holds " + e.getMessage() + ", which cannot be saved", e);
            }
        }
        ManualStepper stepper = rank.pausing.stepper;
        for (int number = 0; number < rank.workers().size(); number++) {
            Worker worker = rank.workers().get(number);
            int transition = stepper != null ? stepper.started(number) : worker.waiting ? worker.claimed : Agenda.NONE;
            if (transition != Agenda.NONE) {
                out.writeInt(transition);
                // A run that is resumed may have fewer workers.
                out.writeInt(stepper != null ? number : 0);
                out.writeBoolean(worker.quits);
                save(worker.firing(transition), writer);
            }
        }
        out.writeInt(Agenda.NONE);
        rank.collective.save(writer);
        SavedPackets.write(writer, stepper != null ? stepper.heldPackets() : List.of());
    }

    private String groups() {
        return Stream.of(rank.messenger.groups)
                .skip(1)
                .map(group -> group.name() + " " + group)
                .collect(Collectors.joining(", "));
    }

    /** Those in which its outputs wait for its finish. */
    private static Map<String, FieldAccess> outputsOf(Firing firing) {
        Map<String, FieldAccess> outputs = new TreeMap<>();
        for (FieldAccess field : FieldAccess.of(firing.getClass())) {
            Class<?> type = field.field().getType();
            if (field.field().getDeclaringClass() == firing.getClass()
                    && !field.field().isAnnotationPresent(InputVariable.class)
                    && (PendingOutput.class.isAssignableFrom(type) || !field.isFinal())) {
                outputs.put(field.toString(), field);
            }
        }
        return outputs;
    }

    private static void save(Firing firing, GraphWriter writer) throws IOException {
        Map<String, FieldAccess> outputs = outputsOf(firing);
        writer.out().writeText(outputs.keySet().toString());
        try {
            for (FieldAccess field : outputs.values()) {
                if (field.get(firing) instanceof PendingOutput pending) {
                    pending.save(writer);
                } else {
                    writer.write(field.get(firing));
                }
            }
        } catch (SnapshotException e) {
            throw new SnapshotException(
                    "the unfinished firing of " + firing.declaredTransition().name() + " holds " + e.getMessage()
                            + ", which cannot be saved",
                    e);
        }
    }

    /**
     * Puts the state into a rank that has taken no step. It gives remarks on the fields that changed code affects.
     *
     * @throws SnapshotException if the state does not fit
     */
    public List<String> restore(SnapshotInput in, boolean codeHasChanged) throws IOException {
        GraphReader reader = new GraphReader(in, rank.program.loader(), named);
        String groups = in.readText();
        if (!groups.equals(groups())) {
            throw new SnapshotException("the rank's groups were {" + groups + "}, and are now {" + groups() + "}");
        }
        List<String> notes = fields.restore(reader, codeHasChanged);
        for (Place<?> place : rank.places) {
            try {
                place.restore(reader);
            } catch (SnapshotException e) {
                throw new SnapshotException("the place " + place.name() + ": " + e.getMessage(), e);
            }
        }
        Map<Integer, Firing> started = new HashMap<>();
        for (int transition = in.readInt(); transition != Agenda.NONE; transition = in.readInt()) {
            int number = in.readInt();
            Worker worker = rank.workers().get(number);
            if (!worker.canRun(transition)) {
                worker = rank.workers().getLast();
            }
            worker.quits = in.readBoolean();
            restore(worker.firing(transition), reader);
            rank.claim(worker, transition);
            worker.doing = transition;
            worker.waiting = worker.firing(transition).declaredTransition().isCollective();
            started.put(transition, worker.firing(transition));
        }
        rank.collective.restore(reader, transition -> Objects.requireNonNull(started.get(transition)));
        rank.inbox.holdEarly(SavedPackets.read(reader, rank.messenger.spares()));
        return notes;
    }

    private static void restore(Firing firing, GraphReader reader) throws IOException {
        Map<String, FieldAccess> outputs = outputsOf(firing);
        if (!reader.in().readText().equals(outputs.keySet().toString())) {
            throw new SnapshotException("a firing of "
                    + firing.declaredTransition().name() + " is unfinished, and its output lines have changed");
        }
        for (FieldAccess field : outputs.values()) {
            if (field.get(firing) instanceof PendingOutput pending) {
                pending.restore(reader);
            } else {
                field.set(firing, reader.read());
            }
        }
    }
}
