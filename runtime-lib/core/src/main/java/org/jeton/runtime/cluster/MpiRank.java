package org.jeton.runtime.cluster;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.jvm.LaunchedTask;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.transport.MpiInstallation;
import org.jeton.runtime.transport.MpiTransport;

/** This process as one rank under a user's own {@code mpirun} or {@code srun}, with no launcher of ours above it. */
public final class MpiRank {

    private MpiRank() {}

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
        int started = LaunchedTask.THIS.size().orElse(Math.max(LaunchedTask.THIS.leastSize(), transport.size()));
        if (started != transport.size()) {
            transport.close();
            throw new BadInputException("the launcher has started "
                    + (LaunchedTask.THIS.size().isEmpty() ? "at least " : "") + started + " ranks, but MPI sees "
                    + transport.size() + ". Give srun the --mpi that suits your MPI, pmix or pmi2; or set "
                    + MpiInstallation.LIBRARY_VARIABLE + " to the library that belongs to the launcher.");
        }
        if (options.ranks() != null && options.ranks() != transport.size()) {
            transport.close();
            throw new BadInputException(
                    "-n is " + options.ranks() + ", but MPI has started " + transport.size() + " ranks; leave -n out");
        }
        LocalRanks rank = new LocalRanks(
                program,
                options.settings(),
                List.of(transport),
                LaunchedTask.THIS.ranksOnMachine(),
                watch.terminal(),
                watch.beginUnderMpirun(transport));
        Outcome outcome = rank.run(null, watch::end, options.checkpoints(), Interrupts::onCheckpointSignals);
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
