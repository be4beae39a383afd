package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.language.model.Problem;
import org.jeton.resolver.Blanking;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.NetState;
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

        List<CompileReport> reports = new ArrayList<>();
        return NetRunner.load(
                        file.withText(Blanking.withoutLayout(file.text()) + invariants(conditions)),
                        cache,
                        reports::add)
                .orElseThrow(() -> new SimulationException(
                        Outcome.BAD_INPUT,
                        reports.getFirst().problems().stream()
                                .filter(Problem::isError)
                                .map(problem -> "error: in a breakpoint's condition: " + problem.message())
                                .collect(Collectors.joining("\n"))));
    }

    /** A state of that program with the offsets of the plain one, in which the used files start earlier. */
    NetState withPlainOffsets(NetState state, List<String> conditions) {
        int added = invariants(conditions).length();
        return state.withBlocked(state.blocked().stream()
                .map(one -> one.offset() <= file.text().length()
                        ? one
                        : new NetState.Blocked(
                                one.rank(), one.transition(), one.offset() - added, one.line(), one.reason()))
                .toList());
    }

    private static String invariants(List<String> conditions) {
        return IntStream.range(0, conditions.size())
                .mapToObj(i -> "\ninvariant " + invariantName(i) + " = !(\n" + conditions.get(i) + "\n);")
                .collect(Collectors.joining());
    }
}
