package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.RankWatching;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Watches a run through a {@link Hub}. Under the user's own {@code mpirun}, only rank 0 has that. */
public final class WatchedRun implements RunWatch {
    /** What the runtime's core finds as a service. */
    public static final class Service implements RunWatch.Provider {
        /** For the service loader. */
        public Service() {}

        @Override
        public RunWatch prepare(Program program, RunOptions options, Terminal terminal) {
            return new WatchedRun(
                    program,
                    options,
                    options.watching().isViewed()
                            ? Jars.provider(CommandViewer.Provider.class).prepare(program, options, terminal)
                            : () -> terminal);
        }

        @Override
        public ProcessWatch join(String address, int rank, RankWatching watching, Program program) throws IOException {
            return HubConnection.connect(address, rank, watching, program);
        }
    }

    private final Program program;
    private final RunOptions options;
    private final CommandViewer viewer;
    private @Nullable Hub hub;
    private ProcessWatch ownRank = ProcessWatch.NONE;

    private WatchedRun(Program program, RunOptions options, CommandViewer viewer) {
        this.program = program;
        this.options = options;
        this.viewer = viewer;
    }

    @Override
    public Terminal terminal() {
        return viewer.terminal();
    }

    private Hub open(BackEnd backEnd, List<String> hosts) throws IOException {
        Hub opened =
                new Hub(program, options.settings(), options.watching(), backEnd.toString(), hosts, null, terminal());
        hub = opened;
        viewer.follow(opened.introduction(), opened.feed());
        return opened;
    }

    @Override
    public ProcessWatch beginHere(BackEnd backEnd, List<String> hosts) throws IOException {
        return open(backEnd, hosts).watchHere();
    }

    @Override
    public String beginForProcesses(BackEnd backEnd, List<String> hosts, InetAddress own) throws IOException {
        return open(backEnd, hosts).admitRanks(own, own.getHostAddress());
    }

    @Override
    public ProcessWatch beginUnderMpirun(Transport transport) throws IOException {
        MpirunRendezvous rendezvous = new MpirunRendezvous(transport);
        String address = transport.rank() > 0
                ? rendezvous.askForAddress()
                : rendezvous.invite(open(BackEnd.MPI, rendezvous.hosts()));
        ownRank = HubConnection.connect(
                address, transport.rank(), options.watching().ofRanks(), program);
        return ownRank;
    }

    @Override
    public int end(Outcome outcome) {
        ownRank.close();
        if (hub != null) {
            hub.end(outcome.code(), outcome.report(), !outcome.isWhole());
        }
        return viewer.end(outcome);
    }
}
