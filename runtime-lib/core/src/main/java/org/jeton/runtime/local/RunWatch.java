package org.jeton.runtime.local;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.RankWatching;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.transport.Transport;

/**
 * What watches a run from the command that has started it. One of the {@code begin} methods comes before the first
 * step. The defaults are those of a run that nothing watches.
 */
public interface RunWatch {
    /** The service by which the runtime's monitoring part provides watches. */
    interface Provider {
        /** Refuses options that cannot be followed. Opens nothing yet. */
        RunWatch prepare(Program program, RunOptions options, Terminal terminal);

        /** For a rank's own process: joins the hub at an address from {@link RunWatch#beginForProcesses}. */
        ProcessWatch join(String address, int rank, RankWatching watching, Program program) throws IOException;
    }

    static RunWatch of(Program program, RunOptions options, Terminal terminal) {
        return options.watching().ofRanks().isAny()
                ? Jars.provider(Provider.class).prepare(program, options, terminal)
                : () -> terminal;
    }

    /** Where the run's output must go, so that it does not get mixed with a line of progress. */
    Terminal terminal();

    /** For ranks that are all in this process; {@code hosts} has each rank's. */
    default ProcessWatch beginHere(BackEnd backEnd, List<String> hosts) throws IOException {
        return ProcessWatch.NONE;
    }

    /** For ranks in processes that this one starts, which reach it at {@code own}. Gives the address to join. */
    default String beginForProcesses(BackEnd backEnd, List<String> hosts, InetAddress own) throws IOException {
        return "";
    }

    /** For one rank under the user's own {@code mpirun}. All ranks call this together. */
    default ProcessWatch beginUnderMpirun(Transport transport) throws IOException {
        return ProcessWatch.NONE;
    }

    /** Reports the outcome, and gives the command's exit code. */
    default int end(Outcome outcome) {
        terminal().print(true, outcome.report());
        return outcome.code();
    }
}
