package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.SecretPort;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.monitoring.feed.EventFeed;
import org.jeton.runtime.monitoring.feed.PreviewSetup;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.monitoring.profile.Profiler;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.RankWatching;
import org.jeton.runtime.options.WatchOptions;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.trace.TraceFile;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** The one place from which a run is watched: it writes the trace, feeds its viewers, and lets a tool attach. */
public final class Hub {
    /** How long the ranks' last blocks are waited for. After a failure a rank may be gone without a word. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Duration HASTE = Duration.ofSeconds(1);

    private final RankWatching watching;
    private final @Nullable LongSupplier virtualClock;
    private final Program program;
    private final int ranks;
    private final EventFeed feed;
    private final RunIntroduction introduction;
    private final @Nullable TraceFile trace;
    private final @Nullable ListenPort listener;
    private final CompletableFuture<List<ListenPort.Line>> lines = new CompletableFuture<>();
    private final SortedMap<Integer, RankLink> rankLinks = new TreeMap<>();
    private final List<Thread> readers = new CopyOnWriteArrayList<>();
    private @Nullable ProcessRecorder local;
    private boolean ended;

    /**
     * Opens the trace and the port.
     *
     * @param hosts each rank's host
     * @param virtualClock null unless the run is a prediction
     */
    public Hub(
            Program program,
            NetSettings settings,
            WatchOptions options,
            String backEnd,
            List<String> hosts,
            @Nullable LongSupplier virtualClock,
            Terminal terminal)
            throws IOException {
        Consumer<String> notices = text -> terminal.print(true, text);
        int workers = settings.workers();
        watching = options.ofRanks();
        this.virtualClock = virtualClock;
        this.program = program;
        ranks = hosts.size();
        Description net = program.description();
        feed = new EventFeed(ranks);
        introduction = new RunIntroduction(
                new Control.Subject(
                        net.name(), net.fileName(), net.text(), net.used(), ranks, workers, net.outline(), true),
                backEnd,
                hosts,
                System.currentTimeMillis(),
                options.trace() == null ? "" : options.trace().toAbsolutePath().toString(),
                PreviewSetup.of(program, settings.parameters(), ranks, Path.of("")));
        listener = options.listen() == null
                ? null
                : new ListenPort(options.listen(), introduction.subject(), lines, new Viewers(feed, introduction));
        try {
            trace = options.trace() == null
                    ? null
                    : new TraceFile(
                            options.trace(),
                            TraceHeaders.of(
                                    program,
                                    ProcessRecorder.outline(program, watching, virtualClock != null),
                                    backEnd,
                                    hosts,
                                    workers),
                            notices);
        } catch (IOException | RuntimeException e) {
            if (listener != null) {
                listener.close();
            }
            throw e;
        }
        if (listener != null) {
            notices.accept(
                    (options.waits() ? "Waiting" : "Listening") + " for: jeton attach " + listener.address() + "\n");
        }
    }

    public RunIntroduction introduction() {
        return introduction;
    }

    public EventFeed feed() {
        return feed;
    }

    private void write(int kind, int rank, byte[] bytes, int offset, int length) {
        if (trace != null && kind < TraceFormat.FIRST_UNSTORED) {
            trace.write(kind, rank, bytes, offset, length);
        }
        if (watching.counted()) {
            feed.write(kind, rank, bytes, offset, length);
        }
    }

    /** For a run whose ranks are all in this process. */
    public synchronized ProcessWatch watchHere() throws IOException {
        ProcessRecorder processRecorder = new ProcessRecorder(
                watching,
                virtualClock,
                program,
                new ProcessRecorder.Share(0, ranks, true),
                watching.profiled() ? new Profiler(program, 0, ranks) : null,
                this::write,
                () -> {});
        local = processRecorder;
        lines.complete(IntStream.range(0, ranks)
                .mapToObj(processRecorder::pauseControlOf)
                .map(pauseControl -> new ListenPort.Line(pauseControl::hold, pauseControl::ask))
                .toList());
        return processRecorder;
    }

    /** Opens a port until every rank has connected, and gives the address for {@link HubConnection#connect}. */
    public String admitRanks(InetAddress bound, String reachableAs) throws IOException {
        SecretPort port = new SecretPort(bound, 0);
        port.open((who, link) -> {
            RankLink rankLink = new RankLink(link, Integer.parseInt(who));
            readers.add(Thread.currentThread());
            synchronized (rankLinks) {
                rankLinks.put(rankLink.rank, rankLink);
                if (rankLinks.size() == ranks) {
                    port.close();
                    Set<String> sampled = new HashSet<>();
                    rankLinks
                            .values()
                            .forEach(each -> each.link.offer(HubConnection.GO, new byte[] {
                                (byte) (sampled.add(introduction.hosts().get(each.rank)) ? 1 : 0)
                            }));
                    lines.complete(rankLinks.values().stream()
                            .map(each -> new ListenPort.Line(each::hold, each::ask))
                            .toList());
                }
            }
            rankLink.read();
        });
        return reachableAs + " " + port.address().getPort() + " " + port.secret();
    }

    /** Completes the trace, and hangs up on tools and viewers. Only the first call counts. */
    public synchronized void end(int exitCode, String report, boolean inHaste) {
        if (ended) {
            return;
        }
        ended = true;
        if (local != null) {
            local.close();
        }
        long deadline = System.nanoTime() + (inHaste ? HASTE : PATIENCE).toNanos();
        try {
            for (Thread reader : readers) {
                reader.join(Duration.ofNanos(deadline - System.nanoTime()));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        if (trace != null) {
            trace.end(exitCode, report);
        }
        feed.end(exitCode, report);
        if (listener != null) {
            listener.close();
        }
    }

    private final class RankLink {
        private final Link link;
        private final int rank;
        private final Queue<Consumer<byte[]>> waiting = new ConcurrentLinkedQueue<>();

        RankLink(Link link, int rank) {
            this.link = link;
            this.rank = rank;
        }

        void hold(boolean hold) {
            link.offer(hold ? HubConnection.HOLD : HubConnection.RELEASE, new byte[0]);
        }

        void ask(byte[] call, Consumer<byte[]> answer) {
            waiting.add(answer);
            link.offer(HubConnection.CALL, call);
        }

        void read() throws IOException {
            while (true) {
                Link.Frame frame = link.read();
                byte[] bytes = frame.bytes();
                if (frame.kind() == HubConnection.CLOCK) {
                    link.offer(
                            HubConnection.CLOCK,
                            ByteBuffer.allocate(Long.BYTES)
                                    .putLong(System.nanoTime())
                                    .array());
                } else if (frame.kind() == HubConnection.CALL) {
                    waiting.remove().accept(bytes);
                } else {
                    write(bytes[0], rank, bytes, 1, bytes.length - 1);
                }
            }
        }
    }
}
