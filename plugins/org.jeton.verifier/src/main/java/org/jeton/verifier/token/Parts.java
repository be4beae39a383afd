package org.jeton.verifier.token;

import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.codec.Codec;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jeton.sandbox.Callers;
import org.jspecify.annotations.Nullable;

/** What a live object holds: its fields, or the elements of an array or a collection. */
public final class Parts {
    /** Classes that change only in caches and buffers, which code cannot tell from their results. */
    private static final Pattern SERVICES =
            Pattern.compile("java\\.(lang\\.(Thread|ThreadGroup|Module|ClassLoader|ClassValue"
                    + "|System\\$Logger|(invoke|reflect|ref|foreign)\\..*)|time\\..*|text\\.(Format|Collator)|net\\.URL|awt\\.(Color|Font)"
                    + "|nio\\.file\\.FileSystem|util\\.(Timer|logging\\..*|regex\\.Pattern|concurrent\\.Executor))"
                    + "|org\\.(slf4j|apache\\.(logging\\.)?log4j)\\..*|com\\.google\\.gson\\.Gson"
                    + "|com\\.fasterxml\\.jackson\\.(core\\.JsonFactory|databind\\.Object(Mapper|Reader|Writer))");

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return layoutOf(type);
        }
    };

    private record Layout(boolean leaf, boolean mutable, boolean hasElements, List<MethodHandle> getters) {}

    private Parts() {}

    private static Layout layoutOf(Class<?> type) {
        boolean own = Callers.isOfNet(type);
        if ((Freezer.isPlain(type) && !(own && Enum.class.isAssignableFrom(type))) || isService(type)) {
            return new Layout(true, false, false, List.of());
        }
        Class<?> base = type;
        while (Callers.isOfNet(base) && base.getSuperclass() != null) {
            base = base.getSuperclass();
        }
        boolean hasElements = (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base))
                && !Modifier.isAbstract(base.getModifiers());
        boolean onlyOwn =
                Stream.of(Collection.class, Map.class, Enum.class).anyMatch(kind -> kind.isAssignableFrom(type));
        boolean fixed = type.isRecord()
                || type.isHidden()
                || type == Optional.class
                || type.getName().startsWith("java.util.ImmutableCollections$");
        return new Layout(false, !fixed, hasElements, getters(type, level -> !onlyOwn || Callers.isOfNet(level)));
    }

    private static boolean isService(Class<?> type) {
        if (Stream.of(NetCopy.class, Firing.class, Codec.class).anyMatch(kind -> kind.isAssignableFrom(type))) {
            return true;
        }
        if (OutputStream.class.isAssignableFrom(type) || Writer.class.isAssignableFrom(type)) {
            return type.getModule().isNamed()
                    && !List.of(ByteArrayOutputStream.class, StringWriter.class, CharArrayWriter.class)
                            .contains(type);
        }
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .anyMatch(Parts::isService)
                || SERVICES.matcher(type.getName()).matches();
    }

    private static List<MethodHandle> getters(Class<?> type, Predicate<Class<?>> counts) {
        List<MethodHandle> getters = new ArrayList<>();
        for (Class<?> level = type; level != null && counts.test(level); level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    getters.add(getter(field));
                }
            }
        }
        return getters;
    }

    /** For {@link #get}. */
    public static MethodHandle getter(Field field) {
        try {
            return JdkAccess.LOOKUP.unreflectGetter(field).asType(MethodType.genericMethodType(1));
        } catch (IllegalAccessException e) {
            throw JdkAccess.unsupported(e);
        }
    }

    public static @Nullable Object get(MethodHandle getter, Object owner) {
        try {
            return (Object) getter.invokeExact(owner);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether there is nothing in it to look at. */
    public static boolean isLeaf(@Nullable Object value) {
        return value == null || LAYOUTS.get(value.getClass()).leaf;
    }

    /** Whether it may be possible to give the object other parts. */
    public static boolean isMutable(Object value) {
        return LAYOUTS.get(value.getClass()).mutable;
    }

    /** A new array: of objects, or of the primitives that an array has. A map gives each key and then its value. */
    static Object of(Object value) {
        if (value.getClass().isArray()) {
            return Frozen.Primitives.copy(value);
        }
        if (value instanceof DeviceArray<?> array) {
            return array.download();
        }
        Layout layout = LAYOUTS.get(value.getClass());
        List<@Nullable Object> parts = new ArrayList<>();
        layout.getters.forEach(getter -> parts.add(get(getter, value)));
        if (layout.hasElements) {
            for (Object element : value instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) value) {
                if (value instanceof Map && element instanceof Map.Entry<?, ?> entry) {
                    parts.add(entry.getKey());
                    parts.add(entry.getValue());
                } else {
                    parts.add(element);
                }
            }
        }
        return parts.toArray();
    }

    /** The parts that are objects. */
    public static List<?> objectsOf(Object value) {
        boolean primitives =
                value instanceof DeviceArray<?> || (value.getClass().isArray() && !(value instanceof Object[]));
        return primitives ? List.of() : Arrays.asList((Object[]) of(value));
    }

    /** All that can be reached from an object, itself included, but for leaves and for what lies behind a border. */
    public static List<Object> reach(@Nullable Object root, Predicate<Object> isBorder) {
        List<Object> found = new ArrayList<>();
        Set<Object> seen = identitySet();
        Deque<Object> open = new ArrayDeque<>();
        for (List<?> next = Collections.singletonList(root); ; next = objectsOf(open.pop())) {
            for (Object part : next) {
                if (part != null && !isLeaf(part) && !isBorder.test(part) && seen.add(part)) {
                    found.add(part);
                    open.push(part);
                }
            }
            if (open.isEmpty()) {
                return found;
            }
        }
    }

    /** The arrays and collections that one of the JDK's views shows, such as a sublist's list. A copy of the view has lost them. */
    public static List<Object> behind(Object value) {
        Class<?> type = value.getClass();
        if (!LAYOUTS.get(type).hasElements
                || !isMutable(value)
                || !VIEW_GETTERS.get(type).isPresent()) {
            return List.of();
        }
        List<Object> backing = new ArrayList<>(List.of(value));
        for (int i = 0; i < backing.size(); i++) {
            for (MethodHandle getter :
                    VIEW_GETTERS.get(backing.get(i).getClass()).orElse(List.of())) {
                Object part = get(getter, backing.get(i));
                if ((part instanceof Collection || part instanceof Map || part instanceof Object[])
                        && backing.stream().noneMatch(known -> isSame(known, part))) {
                    backing.add(part);
                }
            }
        }
        return backing.subList(1, backing.size());
    }

    private static final ClassValue<Optional<List<MethodHandle>>> VIEW_GETTERS = new ClassValue<>() {
        @Override
        protected Optional<List<MethodHandle>> computeValue(Class<?> type) {
            return type.getName().matches("java\\.util\\..*(\\$.*|View)")
                    ? Optional.of(getters(type, _ -> true))
                    : Optional.empty();
        }
    };

    @SuppressWarnings("ReferenceEquality") // That is the question.
    static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }

    public static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>(4));
    }
}
