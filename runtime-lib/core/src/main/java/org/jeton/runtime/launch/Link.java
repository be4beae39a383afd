package org.jeton.runtime.launch;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The control connection between the launcher and one rank: frames of a kind and some bytes. */
final class Link implements AutoCloseable {
    /** From a rank, first: the secret and its number. */
    static final int HELLO = 0;

    /** From the launcher, in answer: what to run. */
    static final int ORDERS = 1;

    static final int OUT = 2;
    static final int ERR = 3;

    /** From a rank, and back once its output so far is written. */
    static final int SYNC = 4;

    /** From a rank, its MPJ ports; and back, those of all. */
    static final int PORTS = 5;

    /** From a rank, last: its exit code and report. */
    static final int RESULT = 6;

    /** The variable by which a rank learns the secret; without it, that is the first line of standard input. */
    static final String SECRET_VARIABLE = "JETON_RUN_SECRET";

    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;

    /** One frame. Texts in it are separated by NUL, which no command line can hold. */
    @SuppressWarnings("ArrayRecordComponent")
    record Frame(int kind, byte[] bytes) {
        List<String> texts(int limit) {
            return List.of(new String(bytes, StandardCharsets.UTF_8).split("\0", limit));
        }
    }

    Link(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    synchronized void send(int kind, byte[] bytes, int offset, int length) throws IOException {
        out.writeByte(kind);
        out.writeInt(length);
        out.write(bytes, offset, length);
        out.flush();
    }

    void send(int kind, List<String> texts) throws IOException {
        byte[] bytes = String.join("\0", texts).getBytes(StandardCharsets.UTF_8);
        send(kind, bytes, 0, bytes.length);
    }

    Frame read(int mostBytes) throws IOException {
        int kind = in.readByte();
        int length = in.readInt();
        if (length < 0 || length > mostBytes) {
            throw new IOException("a frame of " + length + " bytes");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new Frame(kind, bytes);
    }

    /** Lets the other end read the end of the stream, which makes a rank halt. */
    void hangUp() {
        try {
            socket.shutdownOutput();
        } catch (IOException _) {
            // It is gone already.
            return;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
