package org.jeton.runtime.codec;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The components of a record class that the generator could not see, looked up once. */
public final class RecordShape {
    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            return new RecordShape(type);
        }
    };

    private final Method[] accessors;
    private final Constructor<?> constructor;
    private final boolean accessible;

    private RecordShape(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        accessors = Arrays.stream(components).map(RecordComponent::getAccessor).toArray(Method[]::new);
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no canonical constructor", e);
        }
        accessible = constructor.trySetAccessible() && Arrays.stream(accessors).allMatch(Method::trySetAccessible);
    }

    /** The shape of a class, unless it is no record or its module hides it. */
    public static @Nullable RecordShape of(Class<?> type) {
        if (!type.isRecord()) {
            return null;
        }
        RecordShape shape = SHAPES.get(type);
        return shape.accessible ? shape : null;
    }

    public int size() {
        return accessors.length;
    }

    public @Nullable Object get(Object record, int component) {
        try {
            return accessors[component].invoke(record);
        } catch (ReflectiveOperationException e) {
            throw failed(e);
        }
    }

    Object create(@Nullable Object[] components) {
        try {
            return constructor.newInstance(components);
        } catch (ReflectiveOperationException e) {
            throw failed(e);
        }
    }

    private RuntimeException failed(ReflectiveOperationException e) {
        if (e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException thrown) {
            return thrown;
        }
        return new RunException("cannot use the record " + constructor.getName() + ": " + e, e);
    }
}
