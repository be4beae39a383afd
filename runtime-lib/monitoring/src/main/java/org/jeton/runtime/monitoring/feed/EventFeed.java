package org.jeton.runtime.monitoring.feed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.trace.BlockSink;
import org.jspecify.annotations.Nullable;

/** The hub's store of a run's news. Writing never waits for a reader: one that falls behind misses the oldest items. */
public final class EventFeed implements BlockSink {
    private final long start = System.nanoTime();
    private final Map<MonitorTopic, Backlog> backlogs = new EnumMap<>(MonitorTopic.class);
    private @Nullable MonitorEvent ending;

    public EventFeed(int ranks) {
        for (MonitorTopic topic : MonitorTopic.values()) {
            backlogs.put(
                    topic,
                    new Backlog(
                            topic.room, topic == MonitorTopic.PULSE || topic == MonitorTopic.STATUS ? 2 * ranks : 1));
        }
    }

    /** Passes over the kinds that are only for a trace. */
    @Override
    public void write(int kind, int rank, byte[] bytes, int offset, int length) {
        MonitorTopic.withCode(kind)
                .ifPresent(topic -> add(topic, rank, Arrays.copyOfRange(bytes, offset, offset + length)));
    }

    private synchronized void add(MonitorTopic topic, int rank, byte[] bytes) {
        Objects.requireNonNull(backlogs.get(topic)).add(news(topic, rank, bytes));
        notifyAll();
    }

    public synchronized void end(int exitCode, String report) {
        ending = news(MonitorTopic.END, 0, BinaryText.bytesOf(out -> {
            out.writeInt(exitCode);
            BinaryText.write(out, report);
        }));
        notifyAll();
    }

    private MonitorEvent news(MonitorTopic topic, int rank, byte[] bytes) {
        return new MonitorEvent(topic, rank, System.nanoTime() - start, bytes);
    }

    /** Takes news, as slowly as it likes. */
    public interface Follower {
        void accept(MonitorEvent news) throws IOException;
    }

    /** Gives a follower all that is kept, and then what comes, up to the {@link MonitorTopic#END}. */
    public void follow(Follower follower) throws IOException, InterruptedException {
        for (Reader reader = new Reader(); ; ) {
            for (MonitorEvent news : reader.take()) {
                follower.accept(news);
                if (news.topic() == MonitorTopic.END) {
                    return;
                }
            }
        }
    }

    private final class Reader {
        private final Map<MonitorTopic, Long> next = new EnumMap<>(MonitorTopic.class);

        List<MonitorEvent> take() throws InterruptedException {
            List<MonitorEvent> taken = new ArrayList<>();
            synchronized (EventFeed.this) {
                for (collect(taken); taken.isEmpty(); collect(taken)) {
                    EventFeed.this.wait();
                }
            }
            return taken;
        }

        private void collect(List<MonitorEvent> taken) {
            backlogs.forEach((topic, backlog) -> {
                // Samples from before a viewer came are not missed, but results are.
                long wanted = next.getOrDefault(topic, topic.isSample() ? backlog.first() : 0);
                if (wanted < backlog.first()) {
                    taken.add(news(MonitorTopic.MISSED, 0, BinaryText.bytesOf(out -> {
                        out.writeInt(topic.code);
                        out.writeLong(backlog.first() - wanted);
                    })));
                }
                taken.addAll(backlog.from(wanted));
                next.put(topic, backlog.end());
            });
            if (ending != null) {
                taken.add(ending);
            }
        }
    }
}
