package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.control.ControlServer;
import org.jeton.runtime.control.RankProvider;
import org.jeton.runtime.control.SteppedRank;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.link.SecretPort;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jspecify.annotations.Nullable;

/** The port of {@code --listen}. The ranks are held for as long as a tool is connected, but not for a viewer. */
final class ListenPort {
    /** The way to one rank's pause control. */
    record Line(Consumer<Boolean> hold, BiConsumer<byte[], Consumer<byte[]>> ask) {
        byte[] call(byte[] call) {
            CompletableFuture<byte[]> answer = new CompletableFuture<>();
            ask.accept(call, answer::complete);
            return answer.join();
        }
    }

    private final SecretPort port;
    private final Viewers viewers;
    private final Control.Subject subject;
    private final CompletableFuture<List<Line>> lines;
    private final ExecutorService calls = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("attached").factory());
    private final Semaphore seat = new Semaphore(1);
    private volatile @Nullable Link attached;

    ListenPort(
            InetSocketAddress address, Control.Subject subject, CompletableFuture<List<Line>> lines, Viewers viewers) {
        this.viewers = viewers;
        this.subject = subject;
        this.lines = lines;
        try {
            if (address.isUnresolved()) {
                throw new UnknownHostException("there is no such host");
            }
            port = new SecretPort(address.getAddress(), address.getPort());
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot listen on " + address.getHostString() + ":" + address.getPort() + ": " + e.getMessage(), e);
        }
        port.open((who, link) -> {
            if (who.equals(RunIntroduction.VIEWER)) {
                viewers.serve(link);
            } else {
                serve(link);
            }
        });
    }

    ListenAddress address() {
        return new ListenAddress(port.address().getHostString(), port.address().getPort(), port.secret());
    }

    private void serve(Link link) throws IOException {
        try (link) {
            // A tool that has just hung up may still have its seat.
            if (!seat.tryAcquire(1, TimeUnit.SECONDS)) {
                link.read();
                link.send(Control.ANSWER, RemoteCalls.refusal("another tool is attached to this program"));
                return;
            }
            attached = link;
            List<Line> all = lines.join();
            all.forEach(line -> line.hold.accept(true));
            new ControlServer(link, new Live(subject, all), calls).serve();
            all.forEach(line -> line.hold.accept(false));
            seat.release();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    void close() {
        viewers.dismiss();
        port.close();
        Link link = attached;
        if (link != null) {
            link.close();
        }
    }

    private record Live(Control.Subject subject, List<Line> lines) implements RankProvider {
        @Override
        public List<SteppedRank> ranks() {
            return lines.stream()
                    .map(line -> RemoteCalls.through(SteppedRank.class, line::call))
                    .toList();
        }
    }
}
