package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.language.model.Problem;
import org.jeton.resolver.Blanking;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;

/** The program of a simulation: the net, without its broken parts if so asked, and with its breakpoints' conditions. */
final class Compilation {
    private static final int MOST_ROUNDS = 6;

    private final Path cache;
    private final NetFile file;
    private final Program plain;
    private final List<String> leftOut = new ArrayList<>();

    /** Compiles, or throws a {@link SimulationException} with the errors. */
    Compilation(SimulationSetup setup, Path cacheHome) throws IOException, InterruptedException {
        cache = cacheHome.resolve("programs");
        List<CompileReport> reports = new ArrayList<>();
        NetFile sound = setup.file();
        Optional<Program> program = NetRunner.load(sound, cache, reports::add);
        while (program.isEmpty()) {
            String rest = setup.unfinished() && reports.size() < MOST_ROUNDS
                    ? Blanking.withoutErrors(sound.text(), reports.getLast().problems(), leftOut::add)
                    : sound.text();
            if (rest.equals(sound.text())) {
                throw new SimulationException(
                        Outcome.BAD_INPUT, reports.getFirst().text());
            }
            sound = sound.withText(rest);
            program = NetRunner.load(sound, cache, reports::add);
        }
        file = sound;
        plain = program.get();
    }

    static String invariantName(int condition) {
        return "breakpoint$" + condition;
    }

    Program plain() {
        return plain;
    }

    List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    /** The program in which each condition is an invariant that it breaks. */
    Program with(List<String> conditions) throws IOException, InterruptedException {
        if (conditions.isEmpty()) {
            return plain;
        }
        StringBuilder text = new StringBuilder(Blanking.withoutLayout(file.text()));
        for (int i = 0; i < conditions.size(); i++) {
            text.append("\ninvariant ")
                    .append(invariantName(i))
                    .append(" = !(\n")
                    .append(conditions.get(i))
                    .append("\n);");
        }
        List<CompileReport> reports = new ArrayList<>();
        return NetRunner.load(file.withText(text.toString()), cache, reports::add)
                .orElseThrow(() -> new SimulationException(
                        Outcome.BAD_INPUT,
                        reports.getFirst().problems().stream()
                                .filter(Problem::isError)
                                .map(problem -> "error: in a breakpoint's condition: " + problem.message())
                                .collect(Collectors.joining("\n"))));
    }
}
