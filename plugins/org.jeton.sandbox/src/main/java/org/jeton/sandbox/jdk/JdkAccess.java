package org.jeton.sandbox.jdk;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;

/** Access to what the JDK's modules do not open. Flags that open them would cost every JVM its ahead-of-time cache. */
public final class JdkAccess {
    private static final int ALL_MODES = -1;

    /** It finds any member of any class. */
    public static final MethodHandles.Lookup LOOKUP = unrestrictedLookup();

    private JdkAccess() {}

    private static MethodHandles.Lookup unrestrictedLookup() {
        try {
            Constructor<?> hidden =
                    MethodHandles.Lookup.class.getDeclaredConstructor(Class.class, Class.class, int.class);
            return (MethodHandles.Lookup)
                    creator(MethodHandles.Lookup.class, hidden).newInstance(Object.class, null, ALL_MODES);
        } catch (ReflectiveOperationException e) {
            throw unsupported(e);
        }
    }

    /** Makes objects of a class by running only this constructor, which may be private or a superclass's. */
    public static Constructor<?> creator(Class<?> type, Constructor<?> constructor)
            throws ReflectiveOperationException {
        // By reflection, because the compiler warns of every mention of the factory.
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, constructor);
    }

    /** As {@link Field#setAccessible}, for a field that its module does not open. */
    public static void open(Field field) throws ReflectiveOperationException {
        LOOKUP.findVarHandle(AccessibleObject.class, "override", boolean.class).set(field, true);
    }

    /** A class of the JDK, which this does not initialise. */
    public static Class<?> type(String name) {
        try {
            return Class.forName(name, false, ClassLoader.getPlatformClassLoader());
        } catch (ClassNotFoundException e) {
            throw unsupported(e);
        }
    }

    /** For a JDK whose insides are not as expected. */
    public static LinkageError unsupported(Throwable cause) {
        return new LinkageError("Jeton's tools do not work on JDK " + Runtime.version() + ": " + cause, cause);
    }
}
