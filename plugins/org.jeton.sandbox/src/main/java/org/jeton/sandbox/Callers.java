package org.jeton.sandbox;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.sandbox.jdk.Interception;

/** Tells from the stack whose call this is. A class is the net's if neither the JDK's loaders nor Jeton's have loaded it. */
public final class Callers {
    // A method reference has only a hidden frame.
    private static final StackWalker WALKER = StackWalker.getInstance(
            Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

    private static final List<String> HOOK_PACKAGES =
            List.of(Callers.class.getPackageName(), Interception.class.getPackageName());

    private Callers() {}

    /** Whether Jeton acts for itself. A thread that only runs the JDK's code works for the net. */
    static boolean isJeton() {
        return WALKER.walk(Callers::isJeton);
    }

    private static boolean isJeton(Stream<StackWalker.StackFrame> stack) {
        boolean jeton = false;
        for (Iterator<StackWalker.StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
            Class<?> type = frames.next().getDeclaringClass();
            if (isOfNet(type)) {
                return false;
            }
            jeton |= type.getName().startsWith("org.jeton.") && !HOOK_PACKAGES.contains(type.getPackageName());
        }
        return jeton;
    }

    /**
     * The stack from the call that was intercepted. For a pool's thread on which the net has no frame, it is that of another
     * thread that is in the net's code, and most likely waits for this one.
     */
    static StackTraceElement[] stackOfNet() {
        StackTraceElement[] own = Stream.of(new Throwable().getStackTrace())
                .dropWhile(frame -> frame.getModuleName() == null)
                .toArray(StackTraceElement[]::new);
        return Stream.concat(Stream.<StackTraceElement[]>of(own), Thread.getAllStackTraces().values().stream())
                .filter(stack -> Stream.of(stack).anyMatch(Callers::isOfNet))
                .findFirst()
                .orElse(own);
    }

    private static boolean isOfNet(StackTraceElement frame) {
        return frame.getModuleName() == null
                && !Objects.equals(
                        frame.getClassLoaderName(),
                        Callers.class.getClassLoader().getName());
    }

    /** Whether a class is one of a net, of its sources or of its libraries. */
    public static boolean isOfNet(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null && !type.getModule().isNamed() && !loader.equals(Callers.class.getClassLoader());
    }
}
