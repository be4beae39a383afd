package org.jeton.ui.debug;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.jspecify.annotations.Nullable;

/** The debugger's listening socket. A simulation connects anew each time that its process is replaced. */
final class DebuggerPort {
    private static final String LOOPBACK = "127.0.0.1";

    private final ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(each -> each.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    private final Map<String, Connector.Argument> arguments = connector.defaultArguments();
    private final InetSocketAddress address;
    private @Nullable VirtualMachine newest;
    private volatile boolean closed;

    /** The follower gets a thread for each process, and returns when that has gone. */
    DebuggerPort(Consumer<VirtualMachine> follower) throws IOException {
        Objects.requireNonNull(arguments.get("localAddress")).setValue(LOOPBACK);
        Objects.requireNonNull(arguments.get("port")).setValue("0");
        try {
            var bound = connector.startListening(arguments);
            address = new InetSocketAddress(
                    InetAddress.ofLiteral(LOOPBACK), Integer.parseInt(bound.substring(bound.lastIndexOf(':') + 1)));
        } catch (IllegalConnectorArgumentsException e) {
            throw new IOException(e);
        }
        Thread.ofPlatform().name("Jeton debugger's port").daemon().start(() -> accept(follower));
    }

    InetSocketAddress address() {
        return address;
    }

    /** Waits until a process is connected. */
    synchronized VirtualMachine newest(int seconds) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        while (newest == null) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw new IOException("The simulation has not connected to the debugger.");
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return newest;
    }

    void close() {
        closed = true;
        try {
            connector.stopListening(arguments);
        } catch (IOException | IllegalConnectorArgumentsException e) {
            ILog.get().warn("Cannot close the debugger's port", e);
        }
    }

    private void accept(Consumer<VirtualMachine> follower) {
        while (!closed) {
            try {
                var machine = connector.accept(arguments);
                arrived(machine);
                Thread.ofPlatform().name("Jeton debugger's events").daemon().start(() -> {
                    follower.accept(machine);
                    left(machine);
                });
            } catch (IOException
                    | IllegalConnectorArgumentsException
                    | VMDisconnectedException
                    | IllegalArgumentException e) {
                if (!closed) {
                    ILog.get().info("A simulation could not connect to the debugger: " + e.getMessage());
                }
            }
        }
    }

    private synchronized void arrived(VirtualMachine machine) {
        newest = machine;
        notifyAll();
    }

    private synchronized void left(VirtualMachine machine) {
        if (machine.equals(newest)) {
            newest = null;
        }
    }
}
