package org.jeton.runtime.snapshot;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes one field, static or not, whatever its modifiers. */
public final class FieldAccess {
    private static final MethodType GETTER = MethodType.methodType(Object.class, Object.class);
    private static final MethodType SETTER = MethodType.methodType(void.class, Object.class, Object.class);

    private static final ClassValue<List<FieldAccess>> OF_OBJECTS = new ClassValue<>() {
        @Override
        protected List<FieldAccess> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(type, one -> one != null && one != Enum.class, Class::getSuperclass)
                    .flatMap(one -> Stream.of(one.getDeclaredFields()).sorted(Comparator.comparing(Field::getName)))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .map(FieldAccess::new)
                    .toList();
        }
    };

    private final Field field;
    private final MethodHandle getter;
    private final MethodHandle setter;

    public FieldAccess(Field field) {
        this.field = field;
        Class<?> owner = field.getDeclaringClass();
        String name = field.getName();
        try {
            if (Modifier.isStatic(field.getModifiers())) {
                getter = MethodHandles.dropArguments(
                                JdkAccess.LOOKUP.findStaticGetter(owner, name, field.getType()), 0, Object.class)
                        .asType(GETTER);
                setter = MethodHandles.dropArguments(
                                JdkAccess.LOOKUP.findStaticSetter(owner, name, field.getType()), 0, Object.class)
                        .asType(SETTER);
            } else {
                getter = JdkAccess.LOOKUP
                        .findGetter(owner, name, field.getType())
                        .asType(GETTER);
                setter = JdkAccess.LOOKUP
                        .findSetter(owner, name, field.getType())
                        .asType(SETTER);
            }
        } catch (ReflectiveOperationException e) {
            throw new SnapshotException("the field " + field + " is out of reach", e);
        }
    }

    /** All that a class's objects have, in an order that does not depend on the compiler. */
    public static List<FieldAccess> of(Class<?> type) {
        return OF_OBJECTS.get(type);
    }

    static @Nullable Object valueOf(Object owner, String name) {
        return of(owner.getClass()).stream()
                .filter(one -> one.field.getName().equals(name))
                .findFirst()
                .orElseThrow()
                .get(owner);
    }

    /** Makes one object the same as another of its class. */
    static Object copy(Object from, Object to) {
        of(from.getClass()).forEach(field -> field.set(to, field.get(from)));
        return to;
    }

    public Field field() {
        return field;
    }

    public boolean isFinal() {
        return Modifier.isFinal(field.getModifiers());
    }

    public @Nullable Object get(@Nullable Object owner) {
        return JdkAccess.call(() -> (Object) getter.invokeExact(owner));
    }

    public void set(@Nullable Object owner, @Nullable Object value) {
        JdkAccess.call(() -> {
            setter.invokeExact(owner, value);
            return null;
        });
    }

    @Override
    public String toString() {
        return field.getType().getTypeName() + " " + field.getName();
    }
}
