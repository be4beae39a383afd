package org.jeton.cli.debug;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.jeton.cli.option.EffectsOption;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.Json;
import org.jeton.cli.print.ProgressPrinter;
import org.jeton.generator.NetFile;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.trace.TraceHeader;
import org.jeton.simulator.Replay;
import org.jeton.simulator.Session;
import org.jeton.simulator.SimulationSetup;
import org.jeton.simulator.StepResult;
import org.jeton.tracelog.Clock;
import org.jeton.tracelog.Trace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jeton replay}. */
@Command(
        name = "replay",
        description = {
            "Executes a recorded run again up to a step, and prints the state.",
            "That runs the code in the trace. Exit code 3 says that a step went another way."
        })
public final class ReplayCommand extends Subcommand {
    @Mixin
    private final TracePart part = new TracePart();

    @Option(names = "--net", paramLabel = "NET", description = "An edited net to use instead of the recorded one.")
    private @Nullable Path net;

    @Option(
            names = "--recorded",
            description = "Runs no code: describes the run, and prints the state as far as the trace tells it.")
    private boolean recorded;

    @Option(names = "--continue", description = "Goes on in the simulator from that step; see jeton sim --help.")
    private boolean goesOn;

    @Mixin
    private final EffectsOption effects = new EffectsOption();

    @Mixin
    private final DebuggerOption debugger = new DebuggerOption();

    @Mixin
    private final SteppingOutput stepping = new SteppingOutput(() -> terminal);

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (recorded && (goesOn || net != null)) {
            throw new BadInputException("--recorded runs no code, so it does not go with --net or --continue");
        }
        try (Trace trace = part.open(stepping.output())) {
            Json.Members facts = json -> writeFacts(json, trace);
            if (recorded) {
                stepping.output().print(false, summary(trace));
                stepping.print(trace.stateAt(part.last(trace), stepping.detail()), false, Map.of(), facts);
                return Outcome.DONE;
            }
            SimulationSetup setup = Replay.setupOf(trace).allowingEffects(effects.areAllowed());
            try (Session session = Replay.open(
                    trace,
                    debugger.applyTo(net == null ? setup : setup.withFile(NetFile.read(net))),
                    stepping.output(),
                    Interrupts::onControlC)) {
                StepResult result = execute(session, part.last(trace));
                if (result.isDone()
                        && session.position() == trace.steps()
                        && trace.ending().cut()) {
                    // What ended the run was no step: a guard or a label that threw, a signal, or a rank's death.
                    stepping.output().print(true, trace.ending().report());
                }
                if (!goesOn) {
                    return stepping.conclude(session, result, Outcome.FINDING, facts);
                }
                return stepping.converse(session, result, Outcome.FINDING, facts);
            }
        }
    }

    private StepResult execute(Session session, long last) {
        try (ProgressPrinter _ =
                new ProgressPrinter(stepping.output(), "Replaying", () -> session.executed() / (double) last)) {
            StepResult result = session.forwardTo(last);
            return switch (result.stop()) {
                case FAILED ->
                    new StepResult(
                            result.stop(),
                            result.message() + "\nThe state before it is that of --to " + session.position() + ".");
                case REFUSED, DIFFERS -> new StepResult(result.stop(), "the replay has diverged: " + result.message());
                default -> result;
            };
        }
    }

    private static String summary(Trace trace) {
        TraceHeader header = trace.header();
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "%s on %s, -n %d -t %d, started %s\n%d steps in %.6f s\n",
                header.netName(),
                header.backEnd(),
                header.ranks(),
                header.workers(),
                Instant.ofEpochMilli(header.startedAt()),
                trace.steps(),
                trace.durationNanos() / 1e9));
        trace.parameters()
                .forEach((name, value) ->
                        text.append(name).append(" = ").append(value).append('\n'));
        for (Clock clock : trace.clocks()) {
            if (clock.errorNanos() > 0) {
                text.append(String.format(
                        Locale.ROOT,
                        "rank %d on %s: clock corrected by %+.6f s, to within %.6f s\n",
                        clock.rank(),
                        clock.host(),
                        clock.offsetNanos() / 1e9,
                        clock.errorNanos() / 1e9));
            }
        }
        return text.append(trace.ending().report()).toString();
    }

    private static void writeFacts(JsonWriter json, Trace trace) throws IOException {
        json.name("steps").value(trace.steps());
        json.name("truncated").value(trace.ending().cut());
        Json.writeObjects(json, "clocks", trace.clocks(), (out, clock) -> {
            out.name("rank").value(clock.rank());
            out.name("host").value(clock.host());
            out.name("offset_s").value(clock.offsetNanos() / 1e9);
            out.name("error_s").value(clock.errorNanos() / 1e9);
        });
    }
}
