package org.jeton.runtime.transport;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Objects;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.MpjLibrary.Calls;
import org.jspecify.annotations.Nullable;

/**
 * MPJ Express over its {@code niodev} device. Every send is eager, because crossing sends above the protocol's switch
 * limit deadlock; so a send returns once the peer's selector thread has taken the bytes, whatever its workers do.
 */
public final class MpjTransport extends Transport {
    private static final int WHOLE = 0;
    private static final int CHUNK = 1;

    /** MPJ keeps a native buffer for every message in flight, and fails on huge ones. */
    private static final int CHUNK_BYTES = 1 << 18;

    private final Object world;
    private final Object bytes;
    private final int anySource;
    private final int anyTag;
    private final MessageJoiner fragments = new MessageJoiner(spares());
    private final byte[] chunk = new byte[CHUNK_BYTES];

    /** Tells every rank where every other listens. */
    public interface Directory {
        /** Gives {@code host@readport@writeport@rank} of all ranks, joined by semicolons. */
        String exchange(int readPort, int writePort) throws IOException;
    }

    /** Starts MPJ Express in this JVM, which can be done once. */
    public MpjTransport(int rank, int size, Directory directory) throws IOException {
        super(rank, size, 1);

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
    public int helperThreads() {
        return 1;
    }

    @Override
    public void send(int target, Message message) {
        if (message.length() <= CHUNK_BYTES && message.blocks().isEmpty()) {
            send(target, WHOLE, message.bytes(), message.length());
            return;
        }
        for (MessageCutter rest = new MessageCutter(message); rest.hasMore(); ) {
            int count = rest.next(CHUNK_BYTES);
            rest.write(MemorySegment.ofArray(chunk), 0, count);
            send(target, CHUNK, chunk, count);
        }
        spares().giveBlocksOf(message);
    }

    private void send(int target, int tag, Object buffer, int count) {
        try {
            Calls.SEND.invokeExact(world, buffer, 0, count, bytes, target, tag);
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    @Override
    protected @Nullable Packet receive() {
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
        byte[] buffer = tag == CHUNK ? chunk : new byte[count];
        Object _ = Calls.RECV.invokeExact(world, (Object) buffer, 0, count, bytes, source, tag);
        if (tag == WHOLE) {
            return new Packet(source, new Message(buffer, count));
        }
        return fragments.take(source, MemorySegment.ofArray(buffer), 0, count);
    }

    /** Ends MPJ's selector thread, for which the JVM's exit would wait a third of a second. */
    @Override
    public void close() {
        try {
            Calls.MPI.getMethod("Finalize").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw failed(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private static RuntimeException failed(Throwable cause) {
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        return new TransportException("MPJ Express failed: " + cause, cause);
    }
}
