package org.jeton.runtime.launch;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.transport.MpiInstallation;
import org.jeton.runtime.transport.MpiTransport;
import org.jeton.runtime.transport.MpjTransport;
import org.jeton.runtime.transport.Transport;

/** The JVM of one rank under our launcher. It halts as soon as the launcher hangs up or dies. */
public final class RankProcess implements Terminal {
    private final Link link;
    private final Semaphore synced = new Semaphore(0);
    private final CompletableFuture<String> peers = new CompletableFuture<>();
    private volatile boolean unsynced;
    private volatile boolean succeeded;

    private RankProcess(Link link) {
        this.link = link;
    }

    /** Takes the words of a {@link RankCommand}. */
    @SuppressWarnings("AddressSelection") // The launcher gives a literal address.
    public static void main(String[] words) throws IOException, InterruptedException {
        String secret = System.getenv(Link.SECRET_VARIABLE);
        if (secret == null) {
            secret = new String(System.in.readNBytes(Cluster.SECRET_LENGTH + 1), StandardCharsets.US_ASCII).strip();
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
        Link link = new Link(new Socket(words[0], Integer.parseInt(words[1])));
        link.send(Link.HELLO, List.of(secret, String.valueOf(mpi == null ? rank : mpi.rank())));
        List<String> orders = link.read(Integer.MAX_VALUE).texts(-1);
        RankProcess process = new RankProcess(link);
        Thread listener = Thread.ofPlatform().name("launcher").start(process::listen);
        int size = Integer.parseInt(words[3]);
        try {
            if (mpi != null && mpi.size() != size) {
                throw new BadInputException(
                        "the MPI library does not belong to this mpirun; set " + MpiInstallation.LIBRARY_VARIABLE);
            }
            Transport transport = mpi != null ? mpi : new MpjTransport(rank, size, process::exchangePorts);
            process.run(orders, transport, mpi != null ? MpiRank.ranksOnMachine() : Integer.parseInt(words[4]));
        } catch (BadInputException e) {
            process.report(new Outcome(Outcome.BAD_INPUT, "error: " + e.getMessage() + "\n"));
        } catch (IOException | RuntimeException | LinkageError e) {
            process.report(Outcome.failure(
                    "rank " + (mpi == null ? rank : mpi.rank()) + " could not start: " + StackTraces.unwrapped(e)));
        }
        listener.join();
    }

    private void run(List<String> orders, Transport transport, int ranksOnMachine)
            throws IOException, InterruptedException {
        Program program = new Program(Launcher.paths(orders.get(0)), orders.get(1));
        RunOptions options = RunOptions.parse(orders.subList(2, orders.size()));
        Outcome outcome = new LocalRanks(program, List.of(transport), ranksOnMachine, this)
                .run(options.arguments(program.description()), options.workers(), false, this::report);
        if (outcome.code() == Outcome.DONE || outcome.code() == Outcome.FINDING) {
            transport.close();
            succeeded = true;
        }
        report(outcome);
    }

    private void listen() {
        try {
            while (true) {
                Link.Frame frame = link.read(Integer.MAX_VALUE);
                if (frame.kind() == Link.SYNC) {
                    synced.release();
                } else {
                    peers.complete(frame.texts(1).getFirst());
                }
            }
        } catch (IOException _) {
            if (succeeded) {
                System.exit(Outcome.DONE);
            }
            Runtime.getRuntime().halt(Outcome.FAILED);
        }
    }

    private String exchangePorts(int readPort, int writePort) throws IOException {
        link.send(Link.PORTS, List.of(readPort + "@" + writePort));
        return peers.join();
    }

    private void report(Outcome outcome) {
        tell(() -> link.send(Link.RESULT, List.of(String.valueOf(outcome.code()), outcome.report())));
    }

    @Override
    public void write(boolean error, byte[] bytes, int offset, int length) {
        tell(() -> link.send(error ? Link.ERR : Link.OUT, bytes, offset, length));
        unsynced = true;
    }

    @Override
    public void sync() {
        if (unsynced) {
            unsynced = false;
            tell(() -> link.send(Link.SYNC, List.of()));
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
            Runtime.getRuntime().halt(Outcome.FAILED);
        }
    }
}
