package org.jeton.runtime.link;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** A connection that carries frames of a kind and some bytes. Any thread may send, and one may read. */
public final class Link implements AutoCloseable {
    /** The variable by which a process learns the secret of the one that started it. */
    public static final String SECRET_VARIABLE = "JETON_RUN_SECRET";

    /** The first frame, from the side that connects: the secret, a NUL, and who it is. */
    static final int HELLO = 0;

    private static final int TRUSTED_BYTES = 1 << 20;
    private static final int CONNECT_MILLIS = 20_000;

    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;

    /** One frame. Its bytes are a text, a record, or a block of a trace. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Frame(int kind, byte[] bytes) {
        public String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        public <R extends Record> R as(Class<R> type) throws IOException {
            return ValueCodec.read(bytes, type);
        }
    }

    Link(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    /** Connects to a {@link SecretPort}, which hangs up if the secret is wrong. */
    public static Link connect(String host, int port, String secret, String who) throws IOException {
        Socket socket = new Socket(java.net.Proxy.NO_PROXY);
        try {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            Link link = new Link(socket);
            link.send(HELLO, secret + "\0" + who);
            return link;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    public synchronized void send(int kind, byte[] bytes, int offset, int length) throws IOException {
        out.writeByte(kind);
        out.writeInt(length);
        out.write(bytes, offset, length);
        out.flush();
    }

    public void send(int kind, byte[] bytes) throws IOException {
        send(kind, bytes, 0, bytes.length);
    }

    public void send(int kind, String text) throws IOException {
        send(kind, text.getBytes(StandardCharsets.UTF_8));
    }

    public void send(int kind, Record value) throws IOException {
        send(kind, ValueCodec.bytesOf(value));
    }

    /** Sends, and tells whether that worked; for a sender that learns of a broken link by reading. */
    public boolean offer(int kind, byte[] bytes) {
        try {
            send(kind, bytes);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    public Frame read() throws IOException {
        return read(Integer.MAX_VALUE);
    }

    Frame read(int mostBytes) throws IOException {
        int kind = in.readByte();
        int length = in.readInt();
        if (length < 0 || length > mostBytes) {
            throw new IOException("a frame of " + length + " bytes");
        }
        // A large frame takes its memory as it comes, so that a wrong length costs none.
        byte[] bytes = length > TRUSTED_BYTES ? in.readNBytes(length) : new byte[length];
        if (length <= TRUSTED_BYTES) {
            in.readFully(bytes);
        } else if (bytes.length < length) {
            throw new EOFException();
        }
        return new Frame(kind, bytes);
    }

    /** Makes a read fail after so long; zero is for ever. */
    public void limitWait(Duration limit) throws IOException {
        socket.setSoTimeout((int) limit.toMillis());
    }

    /** Lets the other end read the end of the stream. */
    public void hangUp() {
        try {
            socket.shutdownOutput();
        } catch (IOException _) {
            // It is gone already.
            return;
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException _) {
            // There is nothing more to let go of.
            return;
        }
    }
}
