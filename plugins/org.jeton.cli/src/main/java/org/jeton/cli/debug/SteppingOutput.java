package org.jeton.cli.debug;

import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.print.Json;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.simulator.Session;
import org.jeton.simulator.SimulationException;
import org.jeton.simulator.StepResult;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The output options and exit codes that {@code sim}, {@code replay} and {@code attach} share. */
final class SteppingOutput {
    @Option(names = "--json", description = "Prints the state as one JSON object; all else goes to standard error.")
    private boolean json;

    @Mixin
    private final ForceOption force = new ForceOption();

    private final Supplier<Terminal> terminal;

    /** A command gets its terminal only after it and its mixins have been made. */
    SteppingOutput(Supplier<Terminal> terminal) {
        this.terminal = terminal;
    }

    /** For what the net prints, and the answers to commands. */
    Terminal output() {
        return (error, bytes, offset, length) -> terminal.get().write(error || json, bytes, offset, length);
    }

    NetState.Detail detail() {
        return json ? NetState.Detail.ALL : NetState.Detail.GLANCE;
    }

    /** Takes steps and commands from standard input, and then prints the state if that is asked for. */
    int converse(Session session, Json.Members more) throws IOException, InterruptedException {
        return converse(session, StepResult.DONE, Outcome.BAD_INPUT, more);
    }

    /** The same after steps that count as the first line of the input; {@code refused} is as in {@link #conclude}. */
    int converse(Session session, StepResult before, int refused, Json.Members more)
            throws IOException, InterruptedException {
        SimulatorPrompt prompt = new SimulatorPrompt(session, output(), force);
        if (!before.isDone()) {
            prompt.complain(hasFailed(before) ? Outcome.FAILED : refused, before.message());
        }
        prompt.read(System.in);
        if (json && prompt.exitCode() != Outcome.FAILED) {
            print(
                    session.state(detail()),
                    true,
                    prompt.exitCode() == Outcome.DONE ? Map.of() : problem(prompt.exitCode(), prompt.firstError()),
                    more);
        } else if (json) {
            Json.print(terminal.get(), out -> out.name("error").value(prompt.firstError()));
        }
        return prompt.exitCode();
    }

    /**
     * Reports how steps have ended, with the state that they reached, and gives the exit code.
     *
     * @param refused the exit code of a step that does not go as it should
     */
    int conclude(Session session, StepResult result, int refused, Json.Members more) throws IOException {
        if (hasFailed(result)) {
            throw new SimulationException(Outcome.FAILED, result.message());
        }
        NetState state = session.state(detail());
        print(state, true, result.isDone() ? Map.of() : problem(refused, result.message()), more);
        terminal.get().print(true, result.isDone() ? "" : result.message() + "\n");
        return result.isDone() ? Outcome.DONE : refused;
    }

    private static boolean hasFailed(StepResult result) {
        return result.stop() == Control.Stop.FAILED || result.stop() == Control.Stop.INTERRUPTED;
    }

    private static Map<String, String> problem(int exitCode, String message) {
        return Map.of(exitCode == Outcome.FINDING ? "diverged" : "error", message);
    }

    void print(NetState state, boolean withEnabled, Map<String, String> texts, Json.Members more) throws IOException {
        if (!json) {
            terminal.get().print(false, withEnabled ? StatePrinter.withEnabled(state) : StatePrinter.text(state));
            return;
        }
        Json.print(terminal.get(), out -> {
            StatePrinter.write(out, state);
            for (Map.Entry<String, String> text : texts.entrySet()) {
                out.name(text.getKey()).value(text.getValue());
            }
            more.writeTo(out);
        });
    }
}
