package org.jeton.runtime.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.transport.MpiTransport;

/** This process as one rank under a user's own {@code mpirun} or {@code srun}, with no launcher of ours above it. */
final class MpiRank {
    private static final List<String> RANK_VARIABLES = List.of("OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK");
    private static final List<String> LOCAL_SIZE_VARIABLES = List.of("OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS");

    private MpiRank() {}

    static boolean isUnderMpirun() {
        for (String name : RANK_VARIABLES) {
            if (System.getenv(name) != null) {
                return true;
            }
        }
        return false;
    }

    /** How many ranks the launcher has put on this machine, as far as it says. */
    static int ranksOnMachine() {
        return LOCAL_SIZE_VARIABLES.stream()
                .map(System::getenv)
                .filter(Objects::nonNull)
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(1);
    }

    static MpiTransport start() {
        try {
            return new MpiTransport();
        } catch (ExceptionInInitializerError e) {
            throw e.getCause() instanceof BadInputException missing ? missing : new IllegalStateException(e);
        }
    }

    static int run(Program program, RunOptions options, ConsoleViewer consoleViewer)
            throws IOException, InterruptedException {
        MpiTransport transport = start();
        if (options.ranks() != null && options.ranks() != transport.size()) {
            transport.close();
            throw new BadInputException(
                    "-n is " + options.ranks() + ", but MPI has started " + transport.size() + " ranks; leave -n out");
        }
        MpirunHub hub =
                options.watching().isWatched() ? new MpirunHub(program, options, transport, consoleViewer) : null;
        Consumer<Outcome> report = outcome -> {
            if (hub != null) {
                hub.end(outcome);
            }
            consoleViewer.end(outcome);
        };
        LocalRanks rank = new LocalRanks(
                program,
                List.of(transport),
                ranksOnMachine(),
                options.devicesOrAll(),
                consoleViewer.terminal,
                hub == null ? null : hub.processRecorder);
        Outcome outcome = rank.run(options.arguments(program.description()), options.workers(), null, report);
        report.accept(outcome);
        if (outcome.isWhole()) {
            transport.close();
        } else if (rank.seizeTransports()) {
            // MPI takes one thread at a time. Failing that, or if the abort hangs, the exit code has mpirun end the
            // run.
            Thread.ofPlatform()
                    .daemon()
                    .start(() -> transport.abort(outcome.code()))
                    .join(Duration.ofSeconds(1));
        }
        return consoleViewer.exitCode();
    }
}
