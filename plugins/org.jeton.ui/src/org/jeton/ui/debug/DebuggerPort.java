package org.jeton.ui.debug;

import com.sun.jdi.ClassNotLoadedException;
import com.sun.jdi.ClassType;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.InvalidTypeException;
import com.sun.jdi.InvocationException;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.spi.Connection;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.MethodEntryEvent;
import com.sun.jdi.event.VMStartEvent;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdi.Bootstrap;
import org.jeton.runtime.link.SecretPort;
import org.jeton.simulator.DebuggerAddress;
import org.jspecify.annotations.Nullable;

/** The socket to which a program's JVMs connect. JDT's own would listen on every interface, and ask for no secret. */
final class DebuggerPort {
    private static final byte[] HANDSHAKE = "JDWP-Handshake".getBytes(StandardCharsets.US_ASCII);
    private static final int HANDSHAKE_MILLIS = 30_000;

    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final String secret = SecretPort.newSecret();

    /** The guest gets each JVM on a thread of its own, and has to resume it. */
    DebuggerPort(Consumer<VirtualMachine> guest) throws IOException {
        Thread.ofPlatform().name("Jeton debugger's port").daemon().start(() -> {
            try {
                while (true) {
                    var socket = server.accept();
                    Thread.ofPlatform().daemon().start(() -> admit(socket, guest));
                }
            } catch (IOException _) {
                // The port is closed.
            }
        });
    }

    DebuggerAddress address() {
        return new DebuggerAddress(
                new InetSocketAddress(server.getInetAddress().getHostAddress(), server.getLocalPort()), secret);
    }

    void close() {
        try {
            server.close();
        } catch (IOException e) {
            ILog.get().warn("Cannot close the debugger's port", e);
        }
    }

    private void admit(Socket socket, Consumer<VirtualMachine> guest) {
        VirtualMachine machine;
        try {
            machine = Bootstrap.virtualMachineManager().createVirtualMachine(new Packets(socket));
            if (!(secretOf(machine) instanceof StringReference given && SecretPort.matches(given.value(), secret))) {
                throw new IOException("it does not know the secret");
            }
        } catch (IOException | RuntimeException e) {
            ILog.get().info("The debugger has turned a program away: " + e.getMessage());
            try {
                socket.close();
            } catch (IOException closing) {
                ILog.get().warn("Cannot close a connection to the debugger", closing);
            }
            return;
        }
        guest.accept(machine);
    }

    private static @Nullable Value secretOf(VirtualMachine machine) throws IOException {
        try {
            var thread = runToFirstMethod(machine);
            var system = (ClassType) machine.classesByName("java.lang.System").getFirst();
            return system.invokeMethod(
                    thread,
                    system.concreteMethodByName("getenv", "(Ljava/lang/String;)Ljava/lang/String;"),
                    List.of(machine.mirrorOf(DebuggerAddress.SECRET_VARIABLE)),
                    ClassType.INVOKE_SINGLE_THREADED);
        } catch (InvalidTypeException
                | ClassNotLoadedException
                | IncompatibleThreadStateException
                | InvocationException
                | InterruptedException e) {
            throw new IOException("it cannot be asked for the secret: " + e, e);
        }
    }

    /** A JVM that waits at its start cannot yet call a method for a debugger. */
    private static ThreadReference runToFirstMethod(VirtualMachine machine) throws IOException, InterruptedException {
        await(machine, VMStartEvent.class);
        var entry = machine.eventRequestManager().createMethodEntryRequest();
        entry.addCountFilter(1);
        entry.enable();
        machine.resume();
        var thread = await(machine, MethodEntryEvent.class).thread();
        machine.eventRequestManager().deleteEventRequest(entry);
        return thread;
    }

    private static <E extends Event> E await(VirtualMachine machine, Class<E> kind)
            throws IOException, InterruptedException {
        var events = machine.eventQueue().remove(HANDSHAKE_MILLIS);
        if (events == null || !kind.isInstance(events.eventIterator().nextEvent())) {
            throw new IOException("it does not start as a JVM does");
        }
        return kind.cast(events.eventIterator().nextEvent());
    }

    private static final class Packets extends Connection {
        private final Socket socket;
        private final DataInputStream in;

        Packets(Socket socket) throws IOException {
            this.socket = socket;
            in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(HANDSHAKE_MILLIS);
            socket.getOutputStream().write(HANDSHAKE);
            if (!Arrays.equals(in.readNBytes(HANDSHAKE.length), HANDSHAKE)) {
                throw new IOException("it is no JVM");
            }
            socket.setSoTimeout(0);
        }

        @Override
        public byte[] readPacket() throws IOException {
            int length = in.readInt();
            var rest = in.readNBytes(Math.max(0, length - Integer.BYTES));
            return ByteBuffer.allocate(Integer.BYTES + rest.length)
                    .putInt(length)
                    .put(rest)
                    .array();
        }

        @Override
        public synchronized void writePacket(byte[] packet) throws IOException {
            socket.getOutputStream().write(packet);
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }

        @Override
        public boolean isOpen() {
            return !socket.isClosed();
        }
    }
}
