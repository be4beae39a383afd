package org.jeton.viewer;

import java.io.EOFException;
import java.io.IOException;
import java.net.SocketException;
import java.time.Duration;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.monitoring.feed.MonitorEvent;
import org.jeton.runtime.monitoring.feed.RunIntroduction;

/** A connection that follows a run with {@code --listen}, and never pauses it. */
public final class ViewerConnection implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Link link;
    private final LiveRun run;

    private ViewerConnection(Link link, LiveRun run) {
        this.link = link;
        this.run = run;
    }

    /**
     * Connects, and reads on in another thread.
     *
     * @throws BadInputException if there is no such run
     */
    public static ViewerConnection connect(ListenAddress address) {
        Link link = null;
        try {
            link = address.connect(RunIntroduction.VIEWER);
            link.send(RunIntroduction.VERSION, new byte[0]);
            link.limitWait(PATIENCE);
            Link.Frame first = link.read();
            if (first.kind() != RunIntroduction.VERSION) {
                throw new IOException(
                        first.kind() == RunIntroduction.REFUSAL
                                ? first.text()
                                : "it was built by another release of Jeton");
            }
            link.limitWait(Duration.ZERO);
            ViewerConnection viewer = new ViewerConnection(link, new LiveRun(first.as(RunIntroduction.class)));
            Thread.ofPlatform().daemon().name("viewer").start(viewer::read);
            return viewer;
        } catch (IOException e) {
            boolean hungUp = link != null && (e instanceof EOFException || e instanceof SocketException);
            if (link != null) {
                link.close();
            }
            throw new BadInputException(
                    "cannot monitor " + address.where() + ": "
                            + (hungUp
                                    ? "it hung up; is the secret right, and the program of this release?"
                                    : e.getMessage()),
                    e);
        }
    }

    public LiveRun run() {
        return run;
    }

    private void read() {
        try (link) {
            while (run.ending().isEmpty()) {
                run.accept(MonitorEvent.of(link.read()));
            }
        } catch (IOException | RuntimeException _) {
            run.end(new LiveRun.Ending(LiveRun.Ending.LOST, "error: the connection to the program is lost\n"));
        }
    }

    /** Hangs up, and forgets the previews. The run goes on. */
    @Override
    public void close() {
        link.close();
        run.close();
    }
}
