package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.language.NetParser;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.runtime.launch.Outcome;
import org.jeton.runtime.program.Program;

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
                    ? withoutErrors(sound.text(), reports.getLast())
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

    /** Blanks out the statements with errors that a net can do without. All offsets stay as they are. */
    private String withoutErrors(String text, CompileReport report) {
        Net net = NetParser.parse(text).net();
        if (net == null) {
            return text;
        }
        StringBuilder rest = new StringBuilder(text);
        for (Statement statement : Stream.concat(net.statements().stream(), net.places().stream())
                .distinct()
                .toList()) {
            String name =
                    switch (statement) {
                        case Statement.Transition transition ->
                            "transition " + transition.name().value();
                        case Statement.Place place -> "place " + place.name().value();
                        case Statement.Trace _,
                                Statement.Preview _,
                                Statement.Invariant _,
                                Statement.Cost _,
                                Statement.Layout _ -> "";
                        default -> null;
                    };
            Optional<Problem> error = report.problems().stream()
                    .filter(problem -> problem.isError()
                            && statement.span().contains(problem.span().start()))
                    .findFirst();
            if (name != null && error.isPresent()) {
                blank(rest, statement.span());
                if (!name.isEmpty()) {
                    leftOut.add(name + " is left out: " + error.get().message());
                }
            }
        }
        return rest.toString();
    }

    private static void blank(StringBuilder text, Span span) {
        for (int i = span.start(); i < span.end(); i++) {
            if (!Character.isWhitespace(text.charAt(i))) {
                text.setCharAt(i, ' ');
            }
        }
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
        StringBuilder text = new StringBuilder(file.text());
        Objects.requireNonNull(NetParser.parse(file.text()).net())
                .statements(Statement.Layout.class)
                .forEach(layout -> blank(text, layout.span()));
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
