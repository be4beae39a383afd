package org.jeton.runtime.launch;

import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.function.Consumer;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.predict.VirtualRun;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.watch.Hub;
import org.jeton.runtime.watch.WatchOptions;

/** Runs a program under a virtual clock, in this JVM. */
public final class Prediction {
    /** What a predicted trace has for its back end and its hosts. */
    public static final String NAME = "predicted";

    private Prediction() {}

    /**
     * Runs to the end, and reports a failure or a deadlock. Of the options, the workers, parameters, devices and tracing count.
     *
     * @param program it must not have run before
     * @throws BadInputException if the options do not suit the program
     */
    public static Outcome run(Program program, RunOptions options, VirtualRun virtual, Terminal terminal)
            throws IOException, InterruptedException {
        int ranks = virtual.transports().size();
        Map<String, Object> arguments = options.arguments(program.description());
        DeviceChoice devices = RankDevices.onlyIfNeeded(program.description(), options.devices());
        RankDevices.requireWorkers(program.description(), devices);
        WatchOptions watching = options.watching().predicted(virtual::now);
        Hub hub = !watching.isWatched()
                ? null
                : new Hub(
                        watching,
                        program,
                        options.parameters(),
                        NAME,
                        Collections.nCopies(ranks, NAME),
                        options.workers(),
                        text -> terminal.print(true, text));
        Consumer<Outcome> report = outcome -> {
            if (hub != null) {
                hub.end(outcome.code(), outcome.report(), false);
            }
            terminal.print(true, outcome.report());
        };
        Outcome outcome = new LocalRanks(
                        program,
                        virtual.transports(),
                        ranks,
                        devices,
                        terminal,
                        hub == null ? null : hub.localProcessRecorder())
                .run(arguments, options.workers(), virtual, report);
        report.accept(outcome);
        return outcome;
    }
}
