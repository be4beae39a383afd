package org.jeton.runtime.net;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values given with {@code -p}, which a generated class reads into its constants while it is initialised. */
public final class Arguments {
    private static final ScopedValue<Map<String, Object>> GIVEN = ScopedValue.newInstance();

    /** Stands for the null that a text's default has given. */
    public static final Object NULL = new Object();

    private Arguments() {}

    /** Initialises a generated class with these values, each of its parameter's boxed type. */
    public static void initialise(Class<?> net, Map<String, Object> values) throws ClassNotFoundException {
        ScopedValue.where(GIVEN, values).call(() -> Class.forName(net.getName(), true, net.getClassLoader()));
    }

    /** The key of an argument that is no parameter: it is there if the run is traced. */
    public static final String TRACED = "#traced";

    /** The same for a run that is monitored. */
    public static final String MONITORED = "#monitored";

    public static boolean isTraced() {
        return has(TRACED);
    }

    public static boolean isWatched() {
        return has(TRACED) || has(MONITORED);
    }

    public static boolean has(String name) {
        return GIVEN.get().containsKey(name);
    }

    public static <T> @Nullable T get(String name, Class<T> type) {
        Object value = Objects.requireNonNull(GIVEN.get().get(name), name);
        return value == NULL ? null : type.cast(value);
    }
}
