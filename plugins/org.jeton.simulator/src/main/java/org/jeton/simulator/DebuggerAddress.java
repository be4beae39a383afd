package org.jeton.simulator;

import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * Where a Java debugger listens.
 *
 * @param secret what it asks each JVM for before that starts; null for a debugger that asks nothing
 */
public record DebuggerAddress(
        InetSocketAddress port, @Nullable String secret) {
    /** The debugger's protocol has no secrets, so it has the JVM read this variable of its environment. */
    public static final String SECRET_VARIABLE = "JETON_DEBUGGER_SECRET";

    /** Gives the secret to a process, and to those that it starts. */
    public void tell(ProcessBuilder process) {
        if (secret != null) {
            process.environment().put(SECRET_VARIABLE, secret);
        }
    }

    @Override
    public String toString() {
        return port.getHostString() + ":" + port.getPort();
    }
}
