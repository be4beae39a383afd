package org.jeton.runtime.snapshot;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java serialization, for the objects that have no other {@link Form}. It leaves out the parts of one that have. */
final class Serialization {
    /** Smaller arrays are mostly an object's own insides. */
    private static final int LEAST_SHARED_LENGTH = 128;

    private Serialization() {}

    /** Stands for a part that is written by itself. */
    private record Part(int index) implements Serializable {}

    /** Whether a class has its own ideas of how it is serialized. */
    static boolean isCustom(Class<?> type) {
        return !type.isRecord()
                && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                        .flatMap(one -> Stream.of(one.getDeclaredMethods()))
                        .anyMatch(method ->
                                method.getName().matches("(read|write)(Object|External)|readResolve|writeReplace"));
    }

    /** Adds to {@code parts} what it leaves out, which includes all that is {@code known}. */
    static byte[] write(Object root, Predicate<Object> known, List<Object> parts) {
        Set<Object> elements = Collections.newSetFromMap(new IdentityHashMap<>());
        boolean ofJdk = Form.isOfJdk(root.getClass());
        if (ofJdk && root instanceof Collection<?> collection) {
            elements.addAll(collection);
        } else if (ofJdk && root instanceof Map<?, ?> map) {
            elements.addAll(map.keySet());
            elements.addAll(map.values());
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            @SuppressWarnings("ReferenceEquality")
            protected Object replaceObject(Object part) {
                if (part == root || !(known.test(part) || standsAlone(part, ofJdk, elements))) {
                    return part;
                }
                parts.add(part);
                return new Part(parts.size() - 1);
            }
        }) {
            stream.writeObject(root);
        } catch (IOException e) {
            throw new SnapshotException("a " + root.getClass().getName() + ", whose serialization fails: " + e, e);
        }
        return bytes.toByteArray();
    }

    private static boolean standsAlone(Object part, boolean inJdkObject, Set<Object> elements) {
        return switch (Form.of(part.getClass())) {
            case BOX, TEXT, ENUM, CLASS -> false;
            case ARRAY ->
                elements.contains(part)
                        || (!(part instanceof Object[]) && Array.getLength(part) >= LEAST_SHARED_LENGTH);
            case SERIALIZED -> elements.contains(part);
            default -> inJdkObject || !(part instanceof Serializable);
        };
    }

    static Object read(byte[] bytes, List<@Nullable Object> parts, ClassLoader loader) throws IOException {
        try (ObjectInputStream stream = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
            {
                enableResolveObject(true);
            }

            @Override
            protected @Nullable Object resolveObject(Object object) {
                return object instanceof Part part ? parts.get(part.index()) : object;
            }

            @Override
            protected Class<?> resolveClass(ObjectStreamClass description) throws ClassNotFoundException {
                return load(description.getName(), loader);
            }
        }) {
            return stream.readObject();
        } catch (ClassNotFoundException | ObjectStreamException e) {
            throw new SnapshotException("a class has changed or is gone: " + e.getMessage(), e);
        }
    }

    static Class<?> load(String name, ClassLoader loader) throws ClassNotFoundException {
        Class<?> primitive = Class.forPrimitiveName(name);
        return primitive != null ? primitive : Class.forName(name, false, loader);
    }
}
