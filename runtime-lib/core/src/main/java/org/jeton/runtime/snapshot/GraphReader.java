package org.jeton.runtime.snapshot;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.text.Format;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.runtime.DeviceArray;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link GraphWriter} wrote. It runs no constructor of the net's classes. */
public final class GraphReader {
    /** The JDK's serializable classes whose objects change, and so are never shared constants. */
    private static final List<Class<?>> MUTABLE = List.of(
            Collection.class,
            Map.class,
            Random.class,
            StringBuilder.class,
            StringBuffer.class,
            BitSet.class,
            Format.class,
            Date.class,
            Calendar.class);

    private final SnapshotInput in;
    private final ClassLoader loader;
    private final Map<String, List<Object>> named;
    private final List<@Nullable Object> objects = new ArrayList<>();
    private final List<Class<?>> classes = new ArrayList<>();
    private final Set<Object> filled = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Of each list of {@code named} objects, the first stands for all. */
    public GraphReader(SnapshotInput in, ClassLoader loader, Map<String, List<Object>> named) {
        this.in = in;
        this.loader = loader;
        this.named = named;
    }

    public SnapshotInput in() {
        return in;
    }

    public @Nullable Object read() throws IOException {
        return read(null);
    }

    public <T> T readPresent(Class<T> type) throws IOException {
        return type.cast(Objects.requireNonNull(read()));
    }

    /** Reads an anchored value into the object that its initialiser has made, if that can take it. */
    public @Nullable Object read(@Nullable Object made) throws IOException {
        Form form = Form.ALL.get(in.readByte());
        return switch (form) {
            case NULL -> null;
            case WORD -> in.readText();
            case BOX -> GraphWriter.SCALARS.get(in.readByte()).box(in.readLong());
            case SEEN -> objects.get(in.readInt());
            case NAMED -> readNamed();
            case FLAT_RECORD -> readFields(JdkAccess.allocate(readClass()), false);
            default -> {
                int number = objects.size();
                objects.add(null);
                yield keep(number, readNew(form, number, made));
            }
        };
    }

    private Object readNamed() throws IOException {
        String name = in.readText();
        if (!named.containsKey(name)) {
            throw new SnapshotException("it refers to " + name + ", which the net no longer has");
        }
        return named.get(name).getFirst();
    }

    private Object keep(int number, Object value) {
        objects.set(number, value);
        return value;
    }

    private Object readNew(Form form, int number, @Nullable Object made) throws IOException {
        return switch (form) {
            case REMADE -> {
                if (made == null) {
                    throw new SnapshotException("its initialiser was to make it again, but has changed");
                }
                yield made;
            }
            case TEXT -> in.readText();
            case PATH -> Path.of(in.readText());
            case CLASS -> load(in.readText());
            case ARRAY -> readArray(number, made);
            case FIELDS -> {
                Class<?> type = readClass();
                boolean reused = made != null && canFill(made, type);
                yield readFields(keep(number, made != null && reused ? made : JdkAccess.allocate(type)), reused);
            }
            case ENUM -> readConstant(number, made);
            case OPTIONAL -> Optional.ofNullable(read());
            case ENTRY -> new AbstractMap.SimpleEntry<>(read(), read());
            case DEVICE_ARRAY -> DeviceArray.of(readArray(number, null));
            case CONTAINER -> readContainer(number, made);
            case SERIALIZED -> readSerialized(made);
            default -> readFixed(form, made);
        };
    }

    private boolean canFill(Object made, Class<?> type) {
        return made.getClass() == type && filled.add(made);
    }

    private Class<?> load(String name) {
        try {
            return Serialization.load(name, loader);
        } catch (ClassNotFoundException e) {
            throw new SnapshotException("the class " + name + " is gone", e);
        }
    }

    private Class<?> readClass() throws IOException {
        int number = in.readInt();
        if (number >= 0) {
            return classes.get(number);
        }
        Class<?> type = load(in.readText());
        String fields = in.readText();
        if (!type.isArray() && !FieldAccess.of(type).toString().equals(fields)) {
            throw new SnapshotException("the class " + type.getName() + " had the fields " + fields + ", but now has "
                    + FieldAccess.of(type));
        }
        classes.add(type);
        return type;
    }

    private Object readArray(int number, @Nullable Object made) throws IOException {
        Class<?> type = readClass();
        int length = in.readLength();
        Object array = keep(
                number,
                made != null && type.isInstance(made) && Array.getLength(made) == length && canFill(made, type)
                        ? made
                        : Array.newInstance(type.getComponentType(), length));
        if (!type.getComponentType().isPrimitive()) {
            @Nullable Object[] elements = (Object[]) array;
            for (int i = 0; i < length; i++) {
                elements[i] = read();
            }
        } else {
            in.readElements(array);
        }
        return array;
    }

    private Object readFields(Object owner, boolean initialised) throws IOException {
        for (FieldAccess field : FieldAccess.of(owner.getClass())) {
            field.set(owner, read(initialised && field.isFinal() ? field.get(owner) : null));
        }
        return owner;
    }

    private Object readConstant(int number, @Nullable Object made) throws IOException {
        Class<?> type = readClass();
        String name = in.readText();
        Object constant = keep(
                number,
                Stream.of(type.getEnumConstants())
                        .filter(one -> ((Enum<?>) one).name().equals(name))
                        .findFirst()
                        .orElseThrow(
                                () -> new SnapshotException("the enum " + type.getName() + " no longer has " + name)));
        if (in.readBoolean()) {
            Class<?> own = readClass();
            boolean reused = made != null && canFill(constant, own);
            readFields(reused ? constant : JdkAccess.allocate(own), reused);
        }
        return constant;
    }

    @SuppressWarnings("unchecked") // It held these very elements.
    private Object readContainer(int number, @Nullable Object made) throws IOException {
        Containers.Shape shape = Containers.Shape.read(in);
        Comparator<Object> order = (Comparator<Object>) read(Containers.orderOf(made));
        int size = in.readLength();
        Object empty = shape.create(order, size);
        Object container =
                keep(number, made != null && canFill(made, empty.getClass()) ? FieldAccess.copy(empty, made) : empty);
        for (int left = size; left > 0; left--) {
            if (container instanceof Map<?, ?> map) {
                ((Map<@Nullable Object, @Nullable Object>) map).put(read(), read());
            } else {
                ((Collection<@Nullable Object>) container).add(read());
            }
        }
        return container;
    }

    private List<@Nullable Object> readList(List<?> made) throws IOException {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0, size = in.readInt(); i < size; i++) {
            elements.add(read(i < made.size() ? made.get(i) : null));
        }
        return elements;
    }

    private Object readFixed(Form form, @Nullable Object made) throws IOException {
        if (form == Form.FIXED_MAP) {
            Map<Object, Object> map = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                Object key = readPresent(Object.class);
                map.put(key, Objects.requireNonNull(read(made instanceof Map<?, ?> old ? old.get(key) : null)));
            }
            return Map.copyOf(map);
        }
        List<@Nullable Object> elements = readList(made instanceof List<?> list ? list : List.of());
        return form == Form.FIXED_SET ? Set.copyOf(elements) : elements.stream().toList();
    }

    private Object readSerialized(@Nullable Object made) throws IOException {
        List<@Nullable Object> parts = readList(List.of());
        byte[] bytes = new byte[in.readLength()];
        in.readElements(bytes);
        Object value = Serialization.read(bytes, parts, loader);
        Class<?> type = value.getClass();
        boolean mutable = !Form.isOfJdk(type)
                || type.getPackageName().endsWith(".atomic")
                || MUTABLE.stream().anyMatch(kind -> kind.isInstance(value));
        return made != null && mutable && canFill(made, type) && !refersToItself(value)
                ? FieldAccess.copy(value, made)
                : value;
    }

    /** As a synchronized wrapper does, whose copy would lock on another object. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean refersToItself(Object value) {
        return FieldAccess.of(value.getClass()).stream().anyMatch(field -> field.get(value) == value);
    }
}
