package org.jeton.runtime.link;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;

/** A port that lets in only those who know its secret. */
public final class SecretPort implements AutoCloseable {
    public static final int SECRET_LENGTH = 32;

    private static final int BACKLOG = 4096;
    private static final int MOST_HELLO_BYTES = 256;

    private final ServerSocket server;
    private final String secret = newSecret();

    /** Takes a link, on a thread of its own, and has to close it. */
    public interface Guest {
        void admit(String who, Link link) throws IOException;
    }

    /** Binds the port; 0 lets the system choose. */
    public SecretPort(InetAddress address, int port) throws IOException {
        server = new ServerSocket(port, BACKLOG, address);
    }

    public static String newSecret() {
        byte[] random = new byte[SECRET_LENGTH / 2];
        new SecureRandom().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    /** Takes as long for a near miss as for any other. */
    public static boolean matches(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }

    public InetSocketAddress address() {
        return (InetSocketAddress) server.getLocalSocketAddress();
    }

    public String secret() {
        return secret;
    }

    /** Starts to let guests in, until this is closed. */
    public void open(Guest guest) {
        Thread.ofPlatform().daemon().name("secret-port").start(() -> {
            try {
                while (true) {
                    Socket socket = server.accept();
                    Thread.ofPlatform().daemon().name("link").start(() -> admit(socket, guest));
                }
            } catch (IOException _) {
                // It has been closed.
                return;
            }
        });
    }

    private void admit(Socket socket, Guest guest) {
        Link link = null;
        try {
            link = new Link(socket);
            link.limitWait(Duration.ofSeconds(30));
            List<String> hello = List.of(link.read(MOST_HELLO_BYTES).text().split("\0", 2));
            if (hello.size() < 2 || !matches(hello.getFirst(), secret)) {
                link.close();
                return;
            }
            link.limitWait(Duration.ZERO);
            guest.admit(hello.get(1), link);
        } catch (IOException _) {
            if (link != null) {
                link.close();
            }
        }
    }

    @Override
    public void close() {
        try {
            server.close();
        } catch (IOException _) {
            // There is nothing more to let go of.
            return;
        }
    }
}
