package org.jeton.runtime.terminal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Consumer;

/** Gives signals another meaning than ending the process. */
public final class Interrupts {
    private Interrupts() {}

    public static void onControlC(Runnable action) {
        on("INT", action);
    }

    /** Has SIGUSR1 and SIGTERM ask for a checkpoint, and tells the action whether it is to be the last. */
    public static void onCheckpointSignals(Consumer<Boolean> action) {
        on("USR1", () -> action.accept(false));
        on("TERM", () -> action.accept(true));
    }

    /** Does what SIGTERM would. */
    static void terminate() {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            signal.getMethod("raise", signal)
                    .invoke(null, signal.getConstructor(String.class).newInstance("TERM"));
        } catch (ReflectiveOperationException _) {
            System.exit(Outcome.INTERRUPTED);
        }
    }

    /** By reflection, because the compiler warns of every mention of the JDK's only way to handle a signal. */
    private static void on(String name, Runnable action) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            MethodHandle run = MethodHandles.publicLookup()
                    .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                    .bindTo(action);
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            MethodHandleProxies.asInterfaceInstance(
                                    handler, MethodHandles.dropArguments(run, 0, signal)));
        } catch (ReflectiveOperationException _) {
            // The signal then ends the process, as it would anyway.
            return;
        }
    }
}
