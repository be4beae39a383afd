package org.jeton.runtime.snapshot;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Does what reflection refuses: it reaches the JDK's private members, sets final fields and makes objects without a constructor.
 * Flags that open the JDK's modules would cost every JVM its ahead-of-time cache.
 */
public final class JdkAccess {
    private static final int ALL_MODES = -1;

    /** It finds any member of any class. */
    public static final MethodHandles.Lookup LOOKUP = unrestrictedLookup();

    /** Bound at their first use. */
    private static final class UnsafeCalls {
        static final MethodHandle ALLOCATE = bind("allocateInstance", Object.class);
        static final MethodHandle AWAITS_INITIALISING = bind("shouldBeInitialized", boolean.class);

        private static MethodHandle bind(String name, Class<?> result) {
            Class<?> unsafe = type("jdk.internal.misc.Unsafe");
            try {
                Object own =
                        LOOKUP.findStaticVarHandle(unsafe, "theUnsafe", unsafe).get();
                return LOOKUP.bind(own, name, MethodType.methodType(result, Class.class));
            } catch (ReflectiveOperationException e) {
                throw unsupported(e);
            }
        }
    }

    /** A call of a method handle. */
    interface HandleCall {
        @Nullable
        Object run() throws Throwable;
    }

    private JdkAccess() {}

    static @Nullable Object call(HandleCall call) {
        try {
            return call.run();
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new SnapshotException(e.toString(), e);
        }
    }

    static Object allocate(Class<?> type) {
        return Objects.requireNonNull(call(() -> (Object) UnsafeCalls.ALLOCATE.invokeExact(type)));
    }

    public static boolean isInitialised(Class<?> type) {
        return Boolean.FALSE.equals(call(() -> (boolean) UnsafeCalls.AWAITS_INITIALISING.invokeExact(type)));
    }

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
        return new LinkageError("Jeton does not work on JDK " + Runtime.version() + ": " + cause, cause);
    }
}
