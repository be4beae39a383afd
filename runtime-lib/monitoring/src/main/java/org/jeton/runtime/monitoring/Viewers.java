package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.monitoring.feed.EventFeed;
import org.jeton.runtime.monitoring.feed.RunIntroduction;

/** The viewers of a run. Each has a thread of its own, so one that does not read holds up nothing else. */
final class Viewers {
    /** Set by whoever starts a run in order to watch it, so that even the shortest waits for its first viewer. */
    private static final boolean EXPECTED = System.getenv(RunIntroduction.EXPECT_VARIABLE) != null;

    private static final Duration COMING = Duration.ofSeconds(3);

    /** How long the last news may take to leave. */
    private static final Duration LEAVING = Duration.ofMillis(500);

    private static final int MOST = 16;

    private final EventFeed feed;
    private final RunIntroduction introduction;
    private final CountDownLatch first = new CountDownLatch(1);
    private final Map<Thread, Link> viewers = new ConcurrentHashMap<>();

    Viewers(EventFeed feed, RunIntroduction introduction) {
        this.feed = feed;
        this.introduction = introduction;
    }

    /** Returns when the run has ended, or the viewer has gone. */
    void serve(Link link) throws IOException {
        viewers.put(Thread.currentThread(), link);
        first.countDown();
        try (link) {
            if (link.read().kind() != RunIntroduction.VERSION) {
                link.send(RunIntroduction.REFUSAL, "it was built by another release of Jeton");
            } else if (viewers.size() > MOST) {
                link.send(RunIntroduction.REFUSAL, "it has " + MOST + " viewers already");
            } else {
                link.send(RunIntroduction.VERSION, introduction.packed());
                feed.follow(news -> news.sendOn(link));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            viewers.remove(Thread.currentThread());
        }
    }

    /** Follows the end of the feed. */
    void dismiss() {
        try {
            var _ = EXPECTED && first.await(COMING.toMillis(), TimeUnit.MILLISECONDS);
            long deadline = System.nanoTime() + (EXPECTED ? COMING : LEAVING).toNanos();
            for (Thread viewer : viewers.keySet()) {
                viewer.join(Duration.ofNanos(deadline - System.nanoTime()));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        viewers.values().forEach(Link::close);
    }
}
