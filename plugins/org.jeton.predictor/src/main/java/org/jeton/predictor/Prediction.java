package org.jeton.predictor;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.monitoring.Hub;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;

/** Runs a program under a virtual clock, in this JVM. */
public final class Prediction {
    /** What a predicted trace has for its back end and its hosts. */
    public static final String NAME = "predicted";

    private Prediction() {}

    /**
     * Runs to the end, and reports a failure or a deadlock.
     *
     * @param program it must not have run before
     * @throws BadInputException if the options do not suit the program
     */
    public static Outcome run(Program program, RunOptions options, VirtualRun virtual, Terminal terminal)
            throws IOException, InterruptedException {
        int ranks = virtual.transports().size();
        NetSettings settings =
                options.settings().on(RankDevices.onlyIfNeeded(program.description(), options.devices()));
        settings.arguments(program.description());
        RankDevices.requireWorkers(program.description(), settings.devices());
        List<String> hosts = Collections.nCopies(ranks, NAME);
        Hub hub = options.watching().trace() == null
                ? null
                : new Hub(program, settings, options.watching(), NAME, hosts, virtual::now, terminal);
        Consumer<Outcome> report = outcome -> {
            if (hub != null) {
                hub.end(outcome.code(), outcome.report(), false);
            }
            terminal.print(true, outcome.report());
        };
        ProcessWatch watch = hub == null ? ProcessWatch.NONE : hub.watchHere();
        Outcome outcome =
                new LocalRanks(program, settings, virtual.transports(), ranks, terminal, watch).run(virtual, report);
        report.accept(outcome);
        return outcome;
    }
}
