package org.jeton.language.check;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.LineOption.Kind;
import org.jeton.language.model.Ranks;

/** Checks the options of an arc, each alone and against one another. */
record OptionChecks(ProblemList report) {

    void checkInput(Line.Input input, boolean placeHasKey) {
        Map<Kind, LineOption> options = recognise(input, Kind.ofInputs(), "an input");
        if (!placeHasKey) {
            String place = input.place().value();
            refuse(
                    options,
                    Kind.KEY,
                    "Place '" + place + "' has no key. Declare it as 'place " + place
                            + ": TYPE key(EXPRESSION)', or use 'filter'.");
        }
        if (options.containsKey(Kind.BULK)) {
            warn(options, Kind.SEARCH, "'search' has no effect here, because 'bulk' takes every candidate.");
            refuse(options, Kind.ANY, "'any' chooses one token, and 'bulk' takes them all.");
        } else {
            warn(options, Kind.BY_SOURCE, "'bySource' has no effect here: it orders the list that 'bulk' takes.");
        }
    }

    void checkOutput(Line.Output output) {
        Map<Kind, LineOption> options = recognise(output, Kind.ofOutputs(), "an output");
        output.collective().ifPresent(collective -> {
            String name = "'" + collective.spelling() + "'";
            for (Kind other : options.keySet()) {
                if (other == Kind.IF || other == Kind.BULK) {
                    refuse(options, other, "'" + other.spelling() + "' does not apply to the collective " + name + ".");
                } else if (other.isCollective() && other != collective) {
                    refuse(
                            options,
                            other,
                            "An output is one collective at most, and this one is already " + name + ".");
                }
            }
            checkRoot(output, collective, options);
        });
    }

    private void checkRoot(Line.Output output, Kind collective, Map<Kind, LineOption> options) {
        String name = "'" + collective.spelling() + "'";
        Ranks ranks = output.ranks();
        boolean needsRoot = collective == Kind.GATHER || collective == Kind.REDUCE;
        if (ranks == null) {
            if (needsRoot) {
                refuse(
                        options,
                        collective,
                        name + " needs the rank that gets the result: add '@ ROOT', or use 'all" + collective.spelling()
                                + "'.");
            }
        } else if (!needsRoot && ranks instanceof Ranks.All) {
            report.warning(ranks.span(), name + " gives every rank a token anyway.");
        } else if (!needsRoot) {
            report.error(ranks.span(), name + " gives every rank a token, so it takes no '@'.");
        } else if (ranks instanceof Ranks.All || ranks instanceof Ranks.Others) {
            report.error(
                    ranks.span(), name + " has one root: write its rank, or use 'all" + collective.spelling() + "'.");
        }
    }

    /** The options that are known and belong on this side; the others are reported. */
    private Map<Kind, LineOption> recognise(Line.Arc arc, Set<Kind> allowed, String side) {
        var options = new EnumMap<Kind, LineOption>(Kind.class);
        for (LineOption option : arc.options()) {
            String name = "'" + option.name().value() + "'";
            Optional<Kind> kind = option.kind();
            if (kind.isEmpty() || !allowed.contains(kind.get())) {
                List<String> known = allowed.stream().map(Kind::spelling).toList();
                String hint = kind.isEmpty() ? report.suggestion(option.name(), known) : "";
                report.error(
                        option.name(),
                        name + " is not an option of " + side + "."
                                + (hint.isEmpty() ? " Its options are: " + String.join(", ", known) + "." : hint));
            } else if (options.putIfAbsent(kind.get(), option) != null) {
                String again = "This line already has the option " + name + ".";
                if (kind.get().takesArgument()) {
                    report.error(option.name(), again);
                } else {
                    report.warning(option.name().span(), again);
                }
            } else if (kind.get().takesArgument() && option.argument() == null) {
                report.error(
                        option.name(),
                        name + " needs an argument: " + kind.get().spelling() + "(" + argumentOf(kind.get()) + ").");
            } else if (!kind.get().takesArgument() && option.argument() != null) {
                report.error(option.span(), name + " takes no argument.");
            }
        }
        return options;
    }

    private static String argumentOf(Kind kind) {
        return switch (kind) {
            case FILTER, IF -> "CONDITION";
            case FROM -> "RANK";
            case SOURCE -> "VARIABLE";
            case BCAST, SCATTER -> "ROOT";
            case REDUCE, ALLREDUCE -> "OPERATOR";
            default -> "VALUE";
        };
    }

    private void warn(Map<Kind, LineOption> options, Kind kind, String message) {
        LineOption option = options.get(kind);
        if (option != null) {
            report.warning(option.name().span(), message);
        }
    }

    private void refuse(Map<Kind, LineOption> options, Kind kind, String message) {
        LineOption option = options.get(kind);
        if (option != null) {
            report.error(option.name(), message);
        }
    }
}
