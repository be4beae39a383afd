package org.jeton.runtime.snapshot;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * Writes values with all that they refer to, each object once. A value is <i>anchored</i> if only final fields lead to it
 * from a static one that is never assigned. Its initialiser makes it again in the next JVM, so there it is filled rather than replaced.
 */
public final class GraphWriter {
    static final List<Scalar> SCALARS = List.of(Scalar.values());

    private static final int LONGEST_WORD = 32;

    private final SnapshotOutput out;
    private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    /** Those that a reader can make only after their parts. */
    private final Set<Object> unfinished = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Map<Class<?>, Integer> classes = new HashMap<>();
    private int depth;

    /** {@code named} are the objects that every run has by itself. */
    public GraphWriter(SnapshotOutput out, Map<String, List<Object>> named) {
        this.out = out;
        named.forEach((name, objects) -> objects.forEach(object -> names.put(object, name)));
    }

    public SnapshotOutput out() {
        return out;
    }

    /** Whether an anchored value is left to its initialiser. */
    public static boolean isRemade(@Nullable Object value) {
        return value != null && ToolClasses.isTool(value);
    }

    public void write(@Nullable Object value) throws IOException {
        write(value, false);
    }

    public void write(@Nullable Object value, boolean anchored) throws IOException {
        if (value == null) {
            begin(Form.NULL);
            return;
        }
        Form form = Form.of(value.getClass());
        if (form == Form.BOX) {
            Scalar scalar = Objects.requireNonNull(Scalar.of(value.getClass()));
            begin(form);
            out.writeByte(SCALARS.indexOf(scalar));
            out.writeLong(scalar.unbox(value));
        } else if (value instanceof String word && word.length() <= LONGEST_WORD) {
            begin(Form.WORD);
            out.writeText(word);
        } else if (numbers.containsKey(value)) {
            if (!unfinished.isEmpty() && unfinished.contains(value)) {
                throw new SnapshotException("a " + value.getClass().getName() + " that contains itself");
            }
            begin(Form.SEEN);
            out.writeInt(numbers.get(value));
        } else if (names.containsKey(value)) {
            begin(Form.NAMED);
            out.writeText(names.get(value));
        } else {
            if (++depth > Encoder.MAX_DEPTH) {
                throw new SnapshotException("objects that are nested more than " + Encoder.MAX_DEPTH + " levels deep");
            }
            writeNew(
                    value,
                    anchored && isRemade(value) ? Form.REMADE : !anchored && isFlat(value) ? Form.FLAT_RECORD : form,
                    anchored);
            depth--;
        }
    }

    private static boolean isFlat(Object value) {
        if (!(value instanceof Record)) {
            return false;
        }
        for (FieldAccess field : FieldAccess.of(value.getClass())) {
            if (!field.field().getType().isPrimitive() && field.field().getType() != String.class) {
                return false;
            }
        }
        return true;
    }

    private void begin(Form form) throws IOException {
        out.writeByte(Form.ALL.indexOf(form));
    }

    private void writeNew(Object value, Form form, boolean anchored) throws IOException {
        begin(form);
        if (form != Form.FLAT_RECORD) {
            numbers.put(value, numbers.size());
        }
        switch (form) {
            case NULL ->
                throw new SnapshotException(
                        value.getClass().isHidden()
                                ? "a lambda"
                                : "a " + value.getClass().getName());
            case REMADE -> {
                if (value instanceof ThreadLocal<?> local) {
                    ThreadValues.requireOnlyTools(local);
                }
            }
            case TEXT, PATH -> out.writeText(value.toString());
            case CLASS -> out.writeText(((Class<?>) value).getName());
            case ARRAY -> writeArray(value);
            case FIELDS, FLAT_RECORD -> {
                writeClass(value.getClass());
                writeFields(value, anchored);
            }
            case ENUM -> {
                writeClass(((Enum<?>) value).getDeclaringClass());
                out.writeText(((Enum<?>) value).name());
                // Only its own static field anchors a constant, whose fields may be a rank's state.
                boolean hasState = anchored && !Form.isOfJdk(value.getClass());
                out.writeBoolean(hasState);
                if (hasState) {
                    writeClass(value.getClass());
                    writeFields(value, true);
                }
            }
            case CONTAINER -> writeContainer(value, anchored);
            default -> {
                unfinished.add(value);
                writeParts(value, form, anchored);
                unfinished.remove(value);
            }
        }
    }

    private void writeClass(Class<?> type) throws IOException {
        Integer number = classes.putIfAbsent(type, classes.size());
        out.writeInt(number == null ? -1 : number);
        if (number == null) {
            out.writeText(type.getName());
            out.writeText(type.isArray() ? "" : FieldAccess.of(type).toString());
        }
    }

    private void writeArray(Object array) throws IOException {
        writeClass(array.getClass());
        out.writeInt(Array.getLength(array));
        if (array instanceof Object[] objects) {
            for (Object element : objects) {
                write(element);
            }
        } else {
            out.writeElements(array);
        }
    }

    private void writeFields(Object owner, boolean anchored) throws IOException {
        for (FieldAccess field : FieldAccess.of(owner.getClass())) {
            Object value = field.get(owner);
            boolean stays = anchored && field.isFinal();
            boolean dropped = value != null
                    && Modifier.isTransient(field.field().getModifiers())
                    && !(stays && isRemade(value))
                    && Form.of(value.getClass()) == Form.NULL;
            write(dropped ? null : value, stays);
        }
    }

    private void writeContainer(Object container, boolean anchored) throws IOException {
        Containers.shapeOf(container).write(out);
        unfinished.add(container);
        write(Containers.orderOf(container), anchored);
        unfinished.remove(container);
        writeElements(container, false);
    }

    private void writeElements(Object container, boolean anchored) throws IOException {
        if (container instanceof Map<?, ?> map) {
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey());
                write(entry.getValue(), anchored);
            }
        } else {
            out.writeInt(((Collection<?>) container).size());
            for (Object element : (Collection<?>) container) {
                write(element, anchored && container instanceof List);
            }
        }
    }

    private void writeParts(Object value, Form form, boolean anchored) throws IOException {
        switch (form) {
            case OPTIONAL -> write(((Optional<?>) value).orElse(null));
            case ENTRY -> {
                write(((Map.Entry<?, ?>) value).getKey());
                write(((Map.Entry<?, ?>) value).getValue());
            }
            case DEVICE_ARRAY -> {
                Object content = ((DeviceArray<?>) value).download();
                writeArray(content);
            }
            case SERIALIZED -> {
                List<Object> parts = new ArrayList<>();
                byte[] bytes =
                        Serialization.write(value, part -> names.containsKey(part) || numbers.containsKey(part), parts);
                writeElements(parts, false);
                out.writeInt(bytes.length);
                out.writeElements(bytes);
            }
            default -> writeElements(value, anchored);
        }
    }
}
