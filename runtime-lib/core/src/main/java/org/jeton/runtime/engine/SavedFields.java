package org.jeton.runtime.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.snapshot.FieldAccess;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jeton.runtime.snapshot.SnapshotException;
import org.jspecify.annotations.Nullable;

/** Saves a rank's static fields and its subnets' parameters. Their initialisers have run again by the time they are restored. */
final class SavedFields {
    /** A field that holds state. {@code owner} is null for a static one. One that {@code anchors} is never assigned. */
    private record Slot(
            String shown, FieldAccess field, @Nullable Object owner, boolean anchors) {
        @Nullable
        Object value() {
            return field.get(owner);
        }
    }

    private final Program program;
    /** For each, whether it is marked as unassigned. */
    private final Map<String, Boolean> staticFields = new LinkedHashMap<>();

    private final Map<String, Slot> parameters = new LinkedHashMap<>();
    private final Map<String, NetCopy> copies = new LinkedHashMap<>();

    SavedFields(Program program, SavedShape layout, NetCopy net) {
        this.program = program;
        layout.staticFields()
                .forEach(field -> staticFields.put(
                        field.replace(SavedShape.UNASSIGNED, ""), field.startsWith(SavedShape.UNASSIGNED)));
        Map<String, @Nullable Object> declared = new HashMap<>();
        net.listParameters(declared);
        walk(
                "net",
                net,
                declared.keySet().stream()
                        .map(name -> name.substring(name.lastIndexOf('.') + 1))
                        .collect(Collectors.toSet()));
    }

    /** A subnet is in a field of its parent, and has that in a final one. */
    private void walk(String path, NetCopy copy, Set<String> names) {
        copies.put(path, copy);
        for (FieldAccess field : FieldAccess.of(copy.getClass())) {
            String name = field.field().getName();
            if (!field.isFinal() && field.get(copy) instanceof NetCopy subnet) {
                walk(path + "." + name, subnet, names);
            } else if (field.isFinal() && names.contains(name)) {
                parameters.put(
                        path + "." + name,
                        new Slot(
                                "the parameter " + name + " of "
                                        + copy.getClass().getSimpleName(),
                                field,
                                copy,
                                true));
            }
        }
    }

    /** The net's object and its subnets', by names that another run has too. */
    Map<String, NetCopy> copies() {
        return copies;
    }

    /** Null unless the class has been initialised, which {@code initialises} sees to. */
    private @Nullable Slot staticSlot(String name, boolean initialises) {
        int cut = name.indexOf('#');
        try {
            Class<?> owner = Class.forName(name.substring(0, cut), initialises, program.loader());
            if (!JdkAccess.isInitialised(owner)) {
                return null;
            }
            FieldAccess field = new FieldAccess(owner.getDeclaredField(name.substring(cut + 1)));
            return new Slot(
                    "the static field "
                            + (owner.getName().equals(program.description().className())
                                    ? ""
                                    : owner.getSimpleName() + ".")
                            + name.substring(cut + 1),
                    field,
                    null,
                    field.isFinal() || staticFields.getOrDefault(name, false));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    void save(GraphWriter writer) throws IOException {
        Map<String, Slot> slots = new LinkedHashMap<>();
        for (String name : staticFields.keySet()) {
            Slot slot = staticSlot(name, false);
            if (slot != null && (program.hasStaticState() || GraphWriter.isRemade(slot.value()))) {
                slots.put(name, slot);
            }
        }
        slots.putAll(parameters);
        writer.write(new ArrayList<>(slots.keySet()));
        for (Slot slot : slots.values()) {
            try {
                writer.write(slot.value(), slot.anchors());
            } catch (SnapshotException e) {
                throw new SnapshotException(
                        slot.shown() + " holds " + e.getMessage() + ", which cannot be saved"
                                + (slot.owner() == null
                                        ? "; declare it transient if its initialiser may make it again"
                                        : ""),
                        e);
            }
        }
    }

    /** Gives the final fields that a change to their initialisers would not reach. After one, numbers and texts are left as they now are. */
    List<String> restore(GraphReader reader, boolean codeHasChanged) throws IOException {
        List<?> names = reader.readPresent(List.class);
        Map<String, @Nullable Slot> slots = new HashMap<>(parameters);
        staticFields.keySet().stream()
                .filter(Set.copyOf(names)::contains)
                .forEach(name -> slots.put(name, staticSlot(name, true)));
        List<String> notes = new ArrayList<>();
        for (Object name : names) {
            Slot slot = slots.get(name.toString());
            try {
                if (slot == null) {
                    reader.read();
                } else {
                    restore(slot, reader, codeHasChanged, notes);
                }
            } catch (SnapshotException | ClassCastException e) {
                throw new SnapshotException(
                        (slot == null ? name : slot.shown()) + ": "
                                + (e instanceof SnapshotException ? e.getMessage() : "its type has changed"),
                        e);
            }
        }
        return notes;
    }

    private void restore(Slot slot, GraphReader reader, boolean codeHasChanged, List<String> notes) throws IOException {
        Object made = slot.value();
        // Ranks share the classes of a program without static state.
        boolean shared = slot.owner() == null && !program.hasStaticState();
        Object saved = reader.read(slot.anchors() && (!shared || GraphWriter.isRemade(made)) ? made : null);
        if (shared) {
            return;
        }
        if (codeHasChanged && slot.field().isFinal() && !GraphWriter.isRemade(made) && !(made instanceof Enum)) {
            if (made instanceof String || slot.field().field().getType().isPrimitive()) {
                if (!Objects.equals(made, saved)) {
                    notes.add(slot.shown() + " was " + saved + ", and is now " + made);
                }
                return;
            }
            if (saved != null) {
                notes.add(slot.shown() + " has its saved value, whatever its initialiser now says");
            }
        }
        slot.field().set(slot.owner(), saved);
    }
}
