package org.jeton.runtime.snapshot;

import java.security.MessageDigest;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The classes whose objects hold no state that a run could miss, but cannot be written or are better left as they are. They go by
 * name, since a program may lack their library or module. One with settings, such as an XML factory, is no tool, and
 * nor is an unknown one, which may hold results.
 */
final class ToolClasses {
    /** A class of the net's own that merely implements one of these is no tool. */
    private static final Set<String> OF_JDK = Set.of(
            "java.lang.Runtime",
            "java.lang.System$Logger",
            "java.lang.ThreadLocal",
            "java.lang.foreign.Linker",
            "java.lang.foreign.MemoryLayout",
            "java.lang.invoke.MethodHandle",
            "java.lang.invoke.VarHandle",
            "java.lang.management.PlatformManagedObject",
            "java.lang.reflect.AccessibleObject",
            "java.net.http.HttpClient",
            "java.nio.charset.Charset",
            "java.nio.file.PathMatcher",
            "java.security.MessageDigest",
            "java.time.Clock",
            "java.time.format.DateTimeFormatter",
            "java.util.Base64$Decoder",
            "java.util.Base64$Encoder",
            "java.util.Comparator",
            "java.util.HexFormat",
            "java.util.concurrent.CyclicBarrier",
            "java.util.concurrent.Executor",
            "java.util.concurrent.locks.Condition",
            "java.util.concurrent.locks.Lock",
            "java.util.concurrent.locks.ReadWriteLock",
            "java.util.logging.Logger",
            "java.util.random.RandomGeneratorFactory",
            "java.util.regex.Pattern",
            "java.util.stream.Collector");

    private static final Set<String> OF_LIBRARIES =
            Set.of("com.google.gson.Gson", "org.apache.logging.log4j.Logger", "org.slf4j.Logger");

    private static final ClassValue<Boolean> IS_TOOL = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.isHidden()
                    || (Form.isOfJdk(Form.jdkBaseOrSelf(type)) && !type.isEnum() && isOneOf(OF_JDK, type))
                    || isOneOf(OF_LIBRARIES, type)
                    || (type.getName().startsWith("com.google.gson.")
                            && isOneOf(Set.of("com.google.gson.TypeAdapter"), type));
        }
    };

    private ToolClasses() {}

    static boolean isTool(Object value) {
        return IS_TOOL.get(value.getClass()) && !(value instanceof MessageDigest digest && holdsInput(digest));
    }

    private static boolean holdsInput(MessageDigest digest) {
        try {
            MessageDigest copy = (MessageDigest) digest.clone();
            // The first digest leaves the copy empty for the second.
            byte[] present = copy.digest();
            return !MessageDigest.isEqual(present, copy.digest());
        } catch (CloneNotSupportedException e) {
            return true;
        }
    }

    private static boolean isOneOf(Set<String> kinds, Class<?> type) {
        return kinds.contains(type.getName())
                || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .anyMatch(parent -> isOneOf(kinds, parent));
    }
}
