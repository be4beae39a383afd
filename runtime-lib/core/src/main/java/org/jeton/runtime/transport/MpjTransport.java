package org.jeton.runtime.transport;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.MpjLibrary.Calls;
import org.jspecify.annotations.Nullable;

/**
 * MPJ Express over its {@code niodev} device. Every send is eager, because crossing sends above the protocol's switch
 * limit deadlock; so a send returns once the peer's selector thread has taken the bytes, whatever its workers do.
 */
public final class MpjTransport implements Transport {
    private static final int WHOLE = 0;
    private static final int LENGTH = 1;
    private static final int CHUNK = 2;

    /** MPJ keeps a native buffer for every message in flight, and fails on huge ones. */
    private static final int CHUNK_BYTES = 1 << 20;

    private final int rank;
    private final int size;
    private final Object world;
    private final Object bytes;
    private final int anySource;
    private final int anyTag;
    private final Assembly assembly;

    /** Tells every rank where every other listens. */
    public interface Directory {
        /** Gives {@code host@readport@writeport@rank} of all ranks, joined by semicolons. */
        String exchange(int readPort, int writePort) throws IOException;
    }

    /** Starts MPJ Express in this JVM, which can be done once. */
    public MpjTransport(int rank, int size, Directory directory) throws IOException {
        this.rank = rank;
        this.size = size;
        assembly = new Assembly(size);
        // MPJ's log4j configures itself from the context's class path, which must not be Jeton's.
        Thread.currentThread().setContextClassLoader(Calls.MPI.getClassLoader());
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Thread.ofPlatform().daemon().name("mpj-directory").start(() -> answer(server, directory));
            String configuration = "#Number of Processes;" + size + ";#Protocol Switch Limit;2000000000;#Server Name;"
                    + server.getInetAddress().getHostAddress() + ";#Server Port;" + server.getLocalPort();
            Calls.MPI.getMethod("Init", String[].class).invoke(null, (Object)
                    new String[] {String.valueOf(rank), configuration, "niodev"});
            world = Calls.MPI.getField("COMM_WORLD").get(null);
            bytes = Calls.MPI.getField("BYTE").get(null);
            anySource = Calls.MPI.getField("ANY_SOURCE").getInt(null);
            anyTag = Calls.MPI.getField("ANY_TAG").getInt(null);
        } catch (ReflectiveOperationException e) {
            throw failed(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    /** Plays the part of MPJ's own launcher, for this JVM alone. */
    private static void answer(ServerSocket server, Directory directory) {
        try (Socket socket = server.accept()) {
            server.close();
            DataInputStream in = new DataInputStream(socket.getInputStream());
            in.readUTF();
            int writePort = in.readInt();
            int readPort = in.readInt();
            in.readInt();
            new DataOutputStream(socket.getOutputStream())
                    .writeUTF("#Peer Information;" + directory.exchange(readPort, writePort));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int rank() {
        return rank;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int helperThreads() {
        return 1;
    }

    @Override
    public void send(int target, Message message) {
        if (message.length() <= CHUNK_BYTES) {
            send(target, WHOLE, message.bytes(), 0, message.length());
            return;
        }
        send(
                target,
                LENGTH,
                ByteBuffer.allocate(Integer.BYTES).putInt(message.length()).array(),
                0,
                Integer.BYTES);
        for (int offset = 0; offset < message.length(); offset += CHUNK_BYTES) {
            send(target, CHUNK, message.bytes(), offset, Math.min(CHUNK_BYTES, message.length() - offset));
        }
    }

    private void send(int target, int tag, Object buffer, int offset, int count) {
        try {
            Calls.SEND.invokeExact(world, buffer, offset, count, bytes, target, tag);
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    @Override
    public @Nullable Packet poll() {
        try {
            while (true) {
                Object status = Calls.IPROBE.invokeExact(world, anySource, anyTag);
                if (status == null) {
                    return null;
                }
                Packet packet =
                        receive((int) Calls.SOURCE.invokeExact(status), (int) Calls.TAG.invokeExact(status), (int)
                                Calls.COUNT.invokeExact(status, bytes));
                if (packet != null) {
                    return packet;
                }
            }
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    private @Nullable Packet receive(int source, int tag, int count) throws Throwable {
        byte[] buffer = tag == CHUNK ? assembly.bytes(source) : new byte[count];
        int offset = tag == CHUNK ? assembly.offset(source) : 0;
        Object _ = Calls.RECV.invokeExact(world, (Object) buffer, offset, count, bytes, source, tag);
        if (tag == LENGTH) {
            assembly.begin(source, ByteBuffer.wrap(buffer).getInt());
            return null;
        }
        return tag == CHUNK ? assembly.add(source, count) : new Packet(source, new Message(buffer, count));
    }

    /** Does not call MPJ's {@code Finalize}: all is sent and received, and the JVM is about to end. */
    @Override
    public void close() {}

    private static RuntimeException failed(Throwable cause) {
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        return new TransportException("MPJ Express failed: " + cause, cause);
    }
}
