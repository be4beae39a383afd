package org.jeton.verifier.token;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jeton.generator.text.FreshNames;
import org.jspecify.annotations.Nullable;

/** The JDK's support for libraries that copy objects. By reflection, because the compiler warns of every mention. */
final class ReflectionAccess {
    private ReflectionAccess() {}

    /** Makes an object without running any of its class's constructors. */
    static Constructor<?> blankConstructor(Class<?> type) throws ReflectiveOperationException {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, Object.class.getConstructor());
    }

    /** A field that its module does not open. */
    static ClassLayout.Member member(Field field) throws ReflectiveOperationException {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        Field instance = type.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null);
        Object offset = type.getMethod("objectFieldOffset", Field.class).invoke(unsafe, field);
        Class<?> content = field.getType().isPrimitive() ? field.getType() : Object.class;
        String kind = FreshNames.capitalised(content.getSimpleName());
        Method getter = type.getMethod("get" + kind, Object.class, long.class);
        Method setter = type.getMethod("put" + kind, Object.class, long.class, content);
        return new ClassLayout.Member() {
            @Override
            public Object get(Object owner) throws ReflectiveOperationException {
                return getter.invoke(unsafe, owner, offset);
            }

            @Override
            public void set(Object owner, @Nullable Object value) throws ReflectiveOperationException {
                setter.invoke(unsafe, owner, offset, value);
            }
        };
    }
}
