package org.jeton.language.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Checks the lines of one transition. */
final class TransitionChecks {
    private final NameSpace names;
    private final ProblemList report;
    private final OptionChecks options;
    private final Set<String> variables = new HashSet<>();

    TransitionChecks(NameSpace names, ProblemList report) {
        this.names = names;
        this.report = report;
        options = new OptionChecks(report);
    }

    void check(Statement.Transition transition) {
        transition.lines(Line.Input.class).forEach(this::checkInput);
        transition.lines(Line.Test.class).forEach(test -> names.place(test.place()));
        for (Line.Output output : transition.lines(Line.Output.class)) {
            names.place(output.place());
            options.checkOutput(output);
        }
        atMostOne(transition.lines(Line.Code.class), "code", "Merge the blocks.");
        atMostOne(transition.lines(Line.Device.class), "device", "Merge the blocks.");
        atMostOne(transition.lines(Line.Priority.class), "priority", "Remove one.");
        checkWithin(transition);
        onceIsEnough(transition.lines(Line.Serial.class), "serial");
        onceIsEnough(transition.lines(Line.Barrier.class), "barrier");
        onceIsEnough(
                transition.lines(Line.Quit.class).stream()
                        .filter(quit -> quit.condition() == null)
                        .toList(),
                "quit");
        checkOutputsBesideQuit(transition);
        if (transition.lines().stream().noneMatch(TransitionChecks::limitsFiring)) {
            report.warning(
                    transition.name().span(),
                    "'" + transition.name().value()
                            + "' can fire without taking a token, so nothing holds it back. Add an input, a 'test' or a 'guard'.");
        }
    }

    private void checkWithin(Statement.Transition transition) {
        List<Line.Within> lines = transition.lines(Line.Within.class);
        lines.forEach(line -> names.group(line.group()));
        atMostOne(lines, "within", "Meet each group in a transition of its own.");
        if (!lines.isEmpty() && !transition.isCollective()) {
            report.warning(
                    lines.getFirst().span(),
                    "'within' has no effect, because '" + transition.name().value()
                            + "' is no collective. Add 'barrier;' or a collective output.");
        }
    }

    /** With {@code quit if}, the firings that go on are what such an output is for. */
    private void checkOutputsBesideQuit(Statement.Transition transition) {
        for (Line.Output output :
                transition.alwaysQuits() ? transition.lines(Line.Output.class) : List.<Line.Output>of()) {
            Ranks ranks = output.ranks();
            if (ranks != null
                    && output.collective().isEmpty()
                    && !(ranks instanceof Ranks.Computed one
                            && one.expression().value().equals("ctx.rank()"))) {
                report.warning(
                        ranks.span(),
                        "'" + transition.name().value() + "' quits, so what it sends to other ranks never arrives."
                                + " Send it first, and quit in another transition.");
            }
        }
    }

    private static boolean limitsFiring(Line line) {
        return switch (line) {
            case Line.Input input ->
                input.mode() != InputMode.READ && !input.has(LineOption.Kind.BULK) && !input.has(LineOption.Kind.IF);
            case Line.Test _, Line.Guard _ -> true;
            default -> false;
        };
    }

    private void checkInput(Line.Input input) {
        Optional<Statement.Place> place = names.place(input.place());
        options.checkInput(
                input, place.map(found -> found.key() != null || found.isPort()).orElse(true));
        input.argument(LineOption.Kind.SOURCE).ifPresent(this::checkSource);
        if (input.binds()) {
            checkVariable(input.pattern());
            variables.add(input.pattern().value());
        } else if (input.has(LineOption.Kind.BULK)) {
            needsVariable(input.pattern(), "'bulk' needs a new variable for the list");
        } else if (input.mode() == InputMode.INOUT) {
            needsVariable(input.pattern(), "'inout' needs a new variable for the token that it puts back");
        } else if (input.pattern().value().equals("null")) {
            report.error(input.pattern(), "No token is null, so this line could never match.");
        }
    }

    private void checkSource(Text source) {
        String name = source.value();
        if (!JavaNames.isName(name)) {
            report.error(source, "'source' takes the name of a new variable. To choose a sender, write 'from'.");
        } else if (names.isParameter(name) || !variables.add(name)) {
            report.error(
                    source,
                    "'source' needs a new variable, but '" + name + "' is taken. To choose that sender, write from("
                            + name + ").");
        } else {
            checkVariable(source);
        }
    }

    private void checkVariable(Text name) {
        JavaNames.checkVariable(name, "a variable", report);
        if (names.isGroup(name.value())) {
            report.error(name, "'" + name.value() + "' is a group, so it cannot name a variable.");
        }
    }

    private void needsVariable(Text pattern, String need) {
        String name = pattern.value();
        if (names.isParameter(name)) {
            report.error(pattern, need + ", but '" + name + "' is a parameter.");
        } else if (variables.contains(name)) {
            report.error(pattern, need + ", but '" + name + "' is already bound.");
        } else {
            report.error(pattern, need + ": a name that starts with a lower-case letter.");
        }
    }

    private void atMostOne(List<? extends Line> lines, String keyword, String advice) {
        repeats(lines, keyword)
                .forEach(at -> report.error(at, "A transition has at most one '" + keyword + "'. " + advice));
    }

    private void onceIsEnough(List<? extends Line> lines, String keyword) {
        repeats(lines, keyword).forEach(at -> report.warning(at, "The transition already says '" + keyword + ";'."));
    }

    /** The keyword of every line but the first. */
    private static Stream<Span> repeats(List<? extends Line> lines, String keyword) {
        return lines.stream()
                .skip(1)
                .map(line -> line.span().start())
                .map(start -> new Span(start, start + keyword.length()));
    }
}
