package org.jeton.runtime.monitor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.state.Texts;
import org.jeton.runtime.trace.BlockSink;
import org.jspecify.annotations.Nullable;

/** The hub's store of a run's news. Writing never waits for a reader: one that falls behind misses the oldest items. */
public final class Feed implements BlockSink {
    private final long start = System.nanoTime();
    private final Map<Topic, Backlog> backlogs = new EnumMap<>(Topic.class);
    private @Nullable News ending;

    public Feed(int ranks) {
        for (Topic topic : Topic.values()) {
            backlogs.put(topic, new Backlog(topic.room, topic == Topic.PULSE ? 2 * ranks : 1));
        }
    }

    /** Passes over the kinds that are only for a trace. */
    @Override
    public void write(int kind, int rank, byte[] bytes, int offset, int length) {
        Topic.withCode(kind).ifPresent(topic -> add(topic, rank, Arrays.copyOfRange(bytes, offset, offset + length)));
    }

    private synchronized void add(Topic topic, int rank, byte[] bytes) {
        Objects.requireNonNull(backlogs.get(topic)).add(news(topic, rank, bytes));
        notifyAll();
    }

    public synchronized void end(int exitCode, String report) {
        ending = news(Topic.END, 0, Texts.bytesOf(out -> {
            out.writeInt(exitCode);
            Texts.write(out, report);
        }));
        notifyAll();
    }

    private News news(Topic topic, int rank, byte[] bytes) {
        return new News(topic, rank, System.nanoTime() - start, bytes);
    }

    /** Takes news, as slowly as it likes. */
    public interface Follower {
        void accept(News news) throws IOException;
    }

    /** Gives a follower all that is kept, and then what comes, up to the {@link Topic#END}. */
    public void follow(Follower follower) throws IOException, InterruptedException {
        for (Reader reader = new Reader(); ; ) {
            for (News news : reader.take()) {
                follower.accept(news);
                if (news.topic() == Topic.END) {
                    return;
                }
            }
        }
    }

    private final class Reader {
        private final Map<Topic, Long> next = new EnumMap<>(Topic.class);

        List<News> take() throws InterruptedException {
            List<News> taken = new ArrayList<>();
            synchronized (Feed.this) {
                for (collect(taken); taken.isEmpty(); collect(taken)) {
                    Feed.this.wait();
                }
            }
            return taken;
        }

        private void collect(List<News> taken) {
            backlogs.forEach((topic, backlog) -> {
                // Samples from before a viewer came are not missed, but results are.
                long wanted =
                        next.getOrDefault(topic, topic == Topic.PULSE || topic == Topic.READING ? backlog.first() : 0);
                if (wanted < backlog.first()) {
                    taken.add(news(Topic.MISSED, 0, Texts.bytesOf(out -> {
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
