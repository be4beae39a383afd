package org.jeton.runtime.snapshot;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Does what reflection refuses: it sets final fields, reads the JDK's private ones, makes objects without a constructor, and
 * tells whether a class has been initialised. A run's state cannot be put back without these.
 */
public final class Reflection {
    static final MethodHandles.Lookup TRUSTED;

    private static final MethodHandle ALLOCATE;
    private static final MethodHandle AWAITS_INITIALISING;

    static {
        try {
            Class<?> outer = Class.forName("sun.misc.Unsafe");
            Field instance = outer.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            Object unsafe = instance.get(null);
            Field lookup = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
            Object _ = MethodHandles.lookup();
            TRUSTED = (MethodHandles.Lookup) outer.getMethod("getObject", Object.class, long.class)
                    .invoke(
                            unsafe,
                            outer.getMethod("staticFieldBase", Field.class).invoke(unsafe, lookup),
                            outer.getMethod("staticFieldOffset", Field.class).invoke(unsafe, lookup));
            Class<?> inner = Class.forName("jdk.internal.misc.Unsafe");
            Object own = Objects.requireNonNull(
                    call(() -> TRUSTED.findStatic(inner, "getUnsafe", MethodType.methodType(inner))
                            .invoke()));
            ALLOCATE = TRUSTED.bind(own, "allocateInstance", MethodType.methodType(Object.class, Class.class));
            AWAITS_INITIALISING =
                    TRUSTED.bind(own, "shouldBeInitialized", MethodType.methodType(boolean.class, Class.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK does not let Jeton save objects: " + e, e);
        }
    }

    private Reflection() {}

    /** A call of a method handle. */
    interface Call {
        @Nullable
        Object run() throws Throwable;
    }

    static @Nullable Object call(Call call) {
        try {
            return call.run();
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new SnapshotException(e.toString(), e);
        }
    }

    static Object allocate(Class<?> type) {
        return Objects.requireNonNull(call(() -> (Object) ALLOCATE.invokeExact(type)));
    }

    public static boolean isInitialised(Class<?> type) {
        return Boolean.FALSE.equals(call(() -> (boolean) AWAITS_INITIALISING.invokeExact(type)));
    }
}
