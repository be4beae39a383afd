package org.jeton.verifier.token;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jspecify.annotations.Nullable;

/** The fields of a class, and the way to make an object that has given values in them. There is one for each class. */
final class ClassLayout {
    private static final ClassValue<Optional<ClassLayout>> ALL = new ClassValue<>() {
        @Override
        protected Optional<ClassLayout> computeValue(Class<?> type) {
            try {
                return examine(type);
            } catch (ReflectiveOperationException _) {
                return Optional.empty();
            }
        }
    };

    private final List<Field> fields;
    private final Constructor<?> constructor;
    private final boolean mutable;

    private ClassLayout(List<Field> fields, Constructor<?> constructor, boolean mutable) {
        this.fields = fields;
        this.constructor = constructor;
        this.mutable = mutable;
    }

    /** Empty if the JDK hides some of the class. */
    static Optional<ClassLayout> of(Class<?> type) {
        return ALL.get(type);
    }

    private static Optional<ClassLayout> examine(Class<?> type) throws ReflectiveOperationException {
        List<Field> fields = new ArrayList<>();
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                fields.add(type.getDeclaredField(component.getName()));
            }
        } else {
            for (Class<?> level = type; level != null; level = level.getSuperclass()) {
                Stream.of(level.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .forEach(fields::add);
            }
        }
        // Most of the JDK's generators have no serial form, and nets do keep them in tokens.
        boolean generator =
                RandomGenerator.class.isAssignableFrom(type) && !java.io.Serializable.class.isAssignableFrom(type);
        for (Field field : fields) {
            if (generator) {
                JdkAccess.open(field);
            } else if (!field.trySetAccessible()) {
                return Optional.empty();
            }
        }
        // A lambda's constructor takes what it has captured, as a record's takes its components.
        boolean mutable = !type.isRecord() && !type.isHidden();
        Constructor<?> constructor = mutable
                ? JdkAccess.creator(type, Object.class.getConstructor())
                : type.getDeclaredConstructor(
                        fields.stream().map(Field::getType).toArray(Class<?>[]::new));
        return mutable || constructor.trySetAccessible()
                ? Optional.of(new ClassLayout(fields, constructor, mutable))
                : Optional.empty();
    }

    /** Whether an object is made blank and then filled, rather than by its constructor. */
    boolean isMutable() {
        return mutable;
    }

    List<Field> fields() {
        return fields;
    }

    Object create(@Nullable Object... arguments) throws ReflectiveOperationException {
        return constructor.newInstance(arguments);
    }
}
