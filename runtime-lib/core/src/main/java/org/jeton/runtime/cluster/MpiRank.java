package org.jeton.runtime.cluster;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.transport.MpiTransport;

/** This process as one rank under a user's own {@code mpirun} or {@code srun}, with no launcher of ours above it. */
public final class MpiRank {
    private static final List<String> RANK_VARIABLES = List.of("OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK");
    private static final List<String> LOCAL_SIZE_VARIABLES = List.of("OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS");

    private MpiRank() {}

    public static boolean isUnderMpirun() {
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
            return MpiTransport.start();
        } catch (ExceptionInInitializerError e) {
            throw e.getCause() instanceof BadInputException missing ? missing : new IllegalStateException(e);
        }
    }

    public static int run(Program program, RunOptions options, RunWatch watch)
            throws IOException, InterruptedException {
        MpiTransport transport = start();
        if (options.ranks() != null && options.ranks() != transport.size()) {
            transport.close();
            throw new BadInputException(
                    "-n is " + options.ranks() + ", but MPI has started " + transport.size() + " ranks; leave -n out");
        }
        LocalRanks rank = new LocalRanks(
                program,
                options.settings(),
                List.of(transport),
                ranksOnMachine(),
                watch.terminal(),
                watch.beginUnderMpirun(transport));
        Outcome outcome = rank.run(null, watch::end);
        int code = watch.end(outcome);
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
        return code;
    }
}
