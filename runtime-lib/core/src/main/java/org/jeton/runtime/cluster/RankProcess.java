package org.jeton.runtime.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.jvm.LaunchedTask;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.SecretPort;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.transport.MpiInstallation;
import org.jeton.runtime.transport.MpiTransport;
import org.jeton.runtime.transport.MpjTransport;
import org.jeton.runtime.transport.Transport;

/** The JVM of one rank under our launcher. It halts as soon as the launcher hangs up or dies. */
public final class RankProcess implements Terminal {
    /** The exit code of a rank that stops because the launcher has hung up. */
    static final int DISMISSED = 99;

    private final Link link;
    private final Semaphore synced = new Semaphore(0);
    private final CompletableFuture<String> peers = new CompletableFuture<>();
    private final CompletableFuture<Consumer<Boolean>> saving = new CompletableFuture<>();
    private volatile ProcessWatch watch = ProcessWatch.NONE;
    private volatile Supplier<RankStatus.OfProcess> status = () -> new RankStatus.OfProcess(List.of());
    private volatile boolean unsynced;
    private volatile boolean succeeded;

    private RankProcess(Link link) {
        this.link = link;
    }

    /** Takes the launcher's host and port, the rank, and the number of ranks on this host. */
    public static void main(String[] words) throws IOException, InterruptedException {
        String secret = System.getenv(Link.SECRET_VARIABLE);
        if (secret == null) {
            secret = new String(System.in.readNBytes(SecretPort.SECRET_LENGTH + 1), StandardCharsets.US_ASCII).strip();
        }
        int rank = Integer.parseInt(words[2]);
        MpiTransport mpi;
        try {
            mpi = rank < 0 ? MpiRank.start() : null;
        } catch (BadInputException e) {
            Terminal.standard().print(true, "error: " + e.getMessage() + "\n");
            System.exit(Outcome.BAD_INPUT);
            return;
        }
        Link link = Link.connect(
                words[0], Integer.parseInt(words[1]), secret, String.valueOf(mpi == null ? rank : mpi.rank()));
        RankOrders orders = link.read().as(RankOrders.class);
        RankProcess process = new RankProcess(link);
        Thread listener = Thread.ofPlatform().name("launcher").start(process::listen);
        int size = orders.settings().ranks();
        // A terminal's Ctrl-C reaches the launcher too, which first asks what this rank is doing.
        Interrupts.onControlC(
                () -> CompletableFuture.delayedExecutor(2 * ClusterLauncher.LAST_LOOK.toMillis(), TimeUnit.MILLISECONDS)
                        .execute(() -> System.exit(Outcome.INTERRUPTED)));
        if (orders.checkpoints().isOn()) {
            Interrupts.onCheckpointSignals(isLast -> link.offer(ClusterLauncher.SAVE, new byte[isLast ? 1 : 0]));
        }
        try {
            if (mpi != null && mpi.size() != size) {
                throw new BadInputException(
                        "the MPI library does not belong to this mpirun; set " + MpiInstallation.LIBRARY_VARIABLE);
            }
            Transport transport = mpi != null ? mpi : process.startMpj(rank, size);
            link.send(ClusterLauncher.READY, "");
            process.run(
                    orders, transport, mpi != null ? LaunchedTask.THIS.ranksOnMachine() : Integer.parseInt(words[3]));
        } catch (BadInputException e) {
            process.report(new Outcome(Outcome.BAD_INPUT, "error: " + e.getMessage() + "\n"));
        } catch (IOException | RuntimeException | LinkageError e) {
            process.report(Outcome.failure(
                    "rank " + (mpi == null ? rank : mpi.rank()) + " could not start: " + StackTraces.unwrapped(e)));
        }
        listener.join();
    }

    private void run(RankOrders orders, Transport transport, int ranksOnMachine)
            throws IOException, InterruptedException {
        Program program =
                new Program(orders.program().classPath(), orders.program().shownName());
        if (orders.watching().isAny()) {
            watch = Jars.provider(RunWatch.Provider.class)
                    .join(orders.hub(), transport.rank(), orders.watching(), program);
        }
        LocalRanks rank = new LocalRanks(program, orders.settings(), List.of(transport), ranksOnMachine, this, watch);
        status = rank.stalls()::status;
        Outcome outcome = rank.run(null, this::report, orders.checkpoints(), saving::complete);
        if (outcome.isWhole()) {
            transport.close();
            succeeded = true;
        }
        report(outcome);
    }

    private void listen() {
        try {
            while (true) {
                Link.Frame frame = link.read();
                if (frame.kind() == ClusterLauncher.SYNC) {
                    synced.release();
                } else if (frame.kind() == ClusterLauncher.STATUS) {
                    link.send(ClusterLauncher.STATUS, status.get());
                } else if (frame.kind() == ClusterLauncher.SAVE) {
                    CompletableFuture<Void> _ = saving.thenAccept(ask -> ask.accept(frame.bytes().length > 0));
                } else {
                    peers.complete(frame.text());
                }
            }
        } catch (IOException _) {
            watch.close();
            if (succeeded) {
                System.exit(Outcome.DONE);
            }
            Runtime.getRuntime().halt(DISMISSED);
        }
    }

    /** MPJ Express would fail on a name that this host cannot resolve, or try it for ever, without telling which. */
    private Transport startMpj(int rank, int size) throws IOException {
        try {
            InetAddress _ = InetAddress.getLocalHost();
        } catch (UnknownHostException e) {
            throw new BadInputException(
                    "rank " + rank + " cannot resolve its own host's name, "
                            + ExternalCommands.output("uname", "-n").orElse("?").strip()
                            + ", which MPJ Express needs; add it to /etc/hosts",
                    e);
        }
        return new MpjTransport(rank, size, (readPort, writePort) -> {
            link.send(ClusterLauncher.PORTS, readPort + "@" + writePort);
            String all = peers.join();
            Stream.of(all.split(";", -1))
                    .map(peer -> peer.substring(0, peer.indexOf('@')))
                    .distinct()
                    .forEach(host -> requireKnown(rank, host));
            return all;
        });
    }

    private void requireKnown(int rank, String host) {
        if (new InetSocketAddress(host, 0).isUnresolved()) {
            report(new Outcome(
                    Outcome.BAD_INPUT,
                    "error: the host of rank " + rank + " cannot resolve the name " + host
                            + "; use addresses, or names that every host knows\n"));
            // Until the launcher hangs up.
            new Semaphore(0).acquireUninterruptibly();
        }
    }

    private void report(Outcome outcome) {
        watch.close();
        tell(() -> link.send(ClusterLauncher.RESULT, outcome));
    }

    @Override
    public void write(boolean error, byte[] bytes, int offset, int length) {
        tell(() -> link.send(error ? ClusterLauncher.ERR : ClusterLauncher.OUT, bytes, offset, length));
        unsynced = true;
    }

    @Override
    public void sync() {
        if (unsynced) {
            unsynced = false;
            tell(() -> link.send(ClusterLauncher.SYNC, ""));
            synced.acquireUninterruptibly();
        }
    }

    private interface Telling {
        void run() throws IOException;
    }

    private static void tell(Telling telling) {
        try {
            telling.run();
        } catch (IOException _) {
            Runtime.getRuntime().halt(DISMISSED);
        }
    }
}
