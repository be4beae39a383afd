package org.jeton.runtime.counting;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.BlockSink;

/** Where one process's ranks enter themselves for being monitored. */
public final class ProcessCounters {
    /** One rank, as another thread sees it without stopping it. */
    public interface Counted {
        /** Adds its counts; the index is its own among the process's ranks. */
        void addTo(CountSnapshot snapshot, int index);
    }

    private final Outline outline;
    private final RateLimit tasks = RateLimit.forTasks();
    private final RateLimit tokens = RateLimit.forTokens();
    private final Map<Integer, Counted> ranks = new ConcurrentHashMap<>();
    private final Queue<TaskLog> taskLogs = new ConcurrentLinkedQueue<>();
    private final Queue<TokenLog> tokenLogs = new ConcurrentLinkedQueue<>();
    private final int firstRank;
    private final int rankCount;
    private final BlockSink sink;

    public ProcessCounters(Outline outline, int firstRank, int rankCount, BlockSink sink) {
        this.outline = outline;
        this.firstRank = firstRank;
        this.rankCount = rankCount;
        this.sink = sink;
    }

    public void enter(int rank, Counted counted, List<MachineProperty> facts) {
        ranks.put(rank, counted);
        sink.write(MonitorTopic.FACTS.code, rank, MachineProperty.bytesOf(facts));
    }

    public TaskLog taskLog(int rank) {
        TaskLog log = new TaskLog(rank, tasks);
        taskLogs.add(log);
        return log;
    }

    public TokenLog tokenLog(KnownTypes types) {
        TokenLog log = new TokenLog(types, tokens);
        tokenLogs.add(log);
        return log;
    }

    /** Hands on all that is new. One thread at a time. */
    public void report() {
        CountSnapshot snapshot = new CountSnapshot(outline, rankCount);
        ranks.forEach((rank, counted) -> counted.addTo(snapshot, rank - firstRank));
        for (TokenLog log : tokenLogs) {
            send(MonitorTopic.TOKENS, log.drain());
            snapshot.unpreviewed += log.skipped();
        }
        ByteArrayOutputStream events = new ByteArrayOutputStream();
        for (TaskLog log : taskLogs) {
            log.drainTo(events);
            snapshot.untasked += log.skipped();
        }
        send(MonitorTopic.TASKS, events.toByteArray());
        send(MonitorTopic.PULSE, snapshot.toBytes());
        tasks.renew();
        tokens.renew();
    }

    private void send(MonitorTopic topic, byte[] bytes) {
        if (bytes.length > 0) {
            sink.write(topic.code, firstRank, bytes);
        }
    }
}
