package org.jeton.ui.debug;

import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.spi.Connection;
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
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdi.Bootstrap;

/** The socket to which a program's JVMs connect. JDT's own would listen on every interface, and this one does on loopback. */
final class DebuggerPort {
    private static final byte[] HANDSHAKE = "JDWP-Handshake".getBytes(StandardCharsets.US_ASCII);
    private static final int HANDSHAKE_MILLIS = 10_000;

    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

    /** The guest gets each JVM on a thread of its own. */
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

    InetSocketAddress address() {
        return new InetSocketAddress(server.getInetAddress().getHostAddress(), server.getLocalPort());
    }

    void close() {
        try {
            server.close();
        } catch (IOException e) {
            ILog.get().warn("Cannot close the debugger's port", e);
        }
    }

    private static void admit(Socket socket, Consumer<VirtualMachine> guest) {
        try {
            guest.accept(Bootstrap.virtualMachineManager().createVirtualMachine(new Packets(socket)));
        } catch (IOException e) {
            ILog.get().info("A program could not connect to the debugger: " + e.getMessage());
        }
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
                socket.close();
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
