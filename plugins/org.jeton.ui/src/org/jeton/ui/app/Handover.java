package org.jeton.ui.app;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.ILog;
import org.jeton.ui.Folders;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.JetonProcess;
import org.jspecify.annotations.Nullable;

/** Passes files from a second {@code jeton ide} to the IDE that runs on the same display, through a socket file. */
public final class Handover implements Closeable {
    private static final int PATIENCE_SECONDS = 5;

    private @Nullable ServerSocketChannel server;

    /** False if no IDE answers. */
    public static boolean send(List<Path> files) {
        try (var channel = SocketChannel.open(address())) {
            var message = files.stream().map(file -> file.toUri() + "\n").collect(Collectors.joining());
            Channels.newOutputStream(channel).write(message.getBytes(StandardCharsets.UTF_8));
            channel.shutdownOutput();
            return CompletableFuture.supplyAsync(() -> isAnswered(channel))
                    .completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (IOException _) {
            return false;
        }
    }

    /** Without the socket, as in a folder whose path is too long for one, each start gets a window of its own. */
    void listen(Consumer<List<Path>> receiver) {
        try {
            Files.deleteIfExists(address().getPath());
            var channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
            server = channel;
            channel.bind(address());
            Thread.ofPlatform().name("Jeton handover").daemon().start(() -> serve(channel, receiver));
        } catch (IOException e) {
            ILog.get().info("Files cannot be handed to this IDE: " + e.getMessage());
        }
    }

    @Override
    public void close() throws IOException {
        if (server != null) {
            server.close();
            Files.deleteIfExists(address().getPath());
        }
    }

    private static boolean isAnswered(SocketChannel channel) {
        try {
            return channel.read(ByteBuffer.allocate(1)) == 1;
        } catch (IOException _) {
            return false;
        }
    }

    private static void serve(ServerSocketChannel channel, Consumer<List<Path>> receiver) {
        while (channel.isOpen()) {
            try (var client = channel.accept()) {
                var message = new String(Channels.newInputStream(client).readAllBytes(), StandardCharsets.UTF_8);
                var files = message.lines().map(URI::create).map(Path::of).toList();
                client.write(ByteBuffer.allocate(1));
                Ui.later(() -> receiver.accept(files));
            } catch (IOException | IllegalArgumentException e) {
                if (channel.isOpen()) {
                    ILog.get().warn("Cannot take files from another start of Jeton", e);
                }
            }
        }
    }

    private static UnixDomainSocketAddress address() {
        var screen = System.getenv("DISPLAY") + " " + System.getenv("WAYLAND_DISPLAY") + " " + JetonProcess.command();
        return UnixDomainSocketAddress.of(
                Folders.data().resolve(Folders.nameFor(screen).substring(0, 8)));
    }
}
