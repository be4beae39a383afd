package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.semantics.Plan.Amount;
import org.jeton.generator.semantics.Plan.Input;
import org.jeton.generator.semantics.Plan.Line;
import org.jeton.generator.semantics.Plan.Output;
import org.jeton.generator.semantics.Plan.Place;
import org.jeton.generator.semantics.Plan.Transition;

/** Writes a plan as a net in which every firing prints its rank, its transition and its variables. */
final class NetText {
    /**
     * {@code digits} decodes {@link Marking#encoded}; {@code num} of a list is {@link Matcher#digest}. A rank that shared
     * {@code owner} would print another's number, and a token that shared an array with a taken one would be spoilt.
     */
    private static final String START = """
            net Sample;
            param String MARKING;
            param boolean SPOILS = false;
            quit when idle;
            java {
                record Box(int number) {}

                static int owner;
                static boolean spoil(Object... taken) {
                    for (Object token : taken) if (SPOILS && token instanceof int[] array) array[0] = 999;
                    return false;
                }
                static List<Integer> digits(Context ctx, int place) {
                    owner = ctx.rank();
                    String digits = MARKING.split("/", -1)[ctx.rank()].split(",", -1)[place];
                    return digits.chars().mapToObj(digit -> digit - '0').toList();
                }

                static int num(Object value) {
                    return switch (value) {
                        case null -> 0;
                        case Number number -> number.intValue();
                        case String text -> Integer.parseInt(text);
                        case int[] array -> array[0];
                        case Box box -> box.number();
                        case List<?> list -> list.stream().mapToInt(item -> num(item)).reduce(0, (sum, n) -> (31 * sum + n + 1) % 1_000_003);
                        default -> throw new IllegalArgumentException("Not a token: " + value);
                    };
                }
            }
            """;

    private NetText() {}

    static String of(Plan plan) {
        var text = new StringBuilder(START);
        plan.places().forEach(place -> text.append(place(place, plan.places().indexOf(place))));
        plan.transitions().forEach(transition -> text.append(transition(transition)));
        return text.toString();
    }

    private static String place(Place place, int index) {
        return "place " + place.name() + ": " + place.carrier().type
                + (place.key() == null ? "" : " key(" + place.key().java() + ")")
                + (place.order() == null ? "" : " order(" + place.order().java() + ")")
                + " = " + wrapAll(place, "digits(ctx, " + index + ")") + " @ all;\n";
    }

    private static String transition(Transition transition) {
        var text = new StringBuilder("transition " + transition.name() + " {\n");
        text.append("    priority ").append(transition.priority()).append(";\n");
        transition
                .lines()
                .forEach(line -> text.append("    ").append(line(line)).append(";\n"));
        text.append("    code {\n        System.out.println(owner + \" ")
                .append(transition.name())
                .append('"');
        transition
                .variables()
                .forEach(name -> text.append(" + \" \" + num(").append(name).append(')'));
        text.append(");\n");
        for (Line line : transition.lines()) {
            if (line instanceof Input input && input.isIncremented()) {
                String next = input.place().carrier().wrap("(num(" + input.variable() + ") + 1)");
                text.append("        ")
                        .append(input.variable())
                        .append(" = ")
                        .append(next)
                        .append(";\n");
            }
        }
        String taken = transition.lines().stream()
                .flatMap(line -> line instanceof Input input && input.mode() == Plan.Mode.IN
                        ? Stream.ofNullable(input.variable())
                        : Stream.empty())
                .map(name -> "(Object) " + name)
                .collect(Collectors.joining(", "));
        return text.append("    }\n    quit if spoil(")
                .append(taken)
                .append(");\n}\n")
                .toString();
    }

    private static String line(Line line) {
        return switch (line) {
            case Input input -> input(input);
            case Output output -> output(output);
            case Plan.Test test ->
                "test " + test.place().name() + ": " + test.condition().java();
            case Plan.Guard guard -> "guard " + guard.condition().java();
        };
    }

    private static String input(Input input) {
        var options = new ArrayList<String>();
        if (input.amount() != Amount.FIRST) {
            options.add(
                    input.amount() == Amount.SEARCH
                            ? "search"
                            : input.amount() == Amount.BULK ? "bulk" : "bulk, bySource");
        }
        if (input.source() != null) {
            options.add("source(" + input.source() + ")");
        }
        if (input.filter() != null) {
            options.add("filter(" + input.filter().java() + ")");
        }
        if (input.from() != null) {
            options.add("from(" + input.from().java() + ")");
        }
        if (input.key() != null) {
            options.add("key(" + input.key().java() + ")");
        }
        if (input.when() != null) {
            options.add("if(" + input.when().java() + ")");
        }
        String pattern = input.equal() != null
                ? input.place().carrier().wrap(input.equal().java())
                : input.variable() != null ? input.variable() : "_";
        return arc(input.mode().name().toLowerCase(Locale.ROOT), input.place(), options) + pattern;
    }

    private static String output(Output output) {
        var options = new ArrayList<String>();
        if (output.bulk()) {
            options.add("bulk");
        }
        if (output.copy()) {
            options.add("copy");
        }
        if (output.when() != null) {
            options.add("if(" + output.when().java() + ")");
        }
        String number = output.value().java();
        String value = output.bulk()
                ? wrapAll(output.place(), "range(0, " + number + ")")
                : output.place().carrier().wrap(number);
        String listed = output.ranks().stream().map(Term::java).collect(Collectors.joining(", "));
        String target =
                switch (output.target()) {
                    case OWN -> "";
                    case ALL -> " @ all";
                    case OTHERS -> " @ others";
                    case LISTED -> output.ranks().size() == 1 ? " @ " + listed : " @ [" + listed + "]";
                };
        return arc("out", output.place(), options) + value + target;
    }

    private static String arc(String keyword, Place place, List<String> options) {
        return keyword + " " + place.name() + ": " + (options.isEmpty() ? "" : options + " ");
    }

    private static String wrapAll(Place place, String numbers) {
        return numbers + ".stream().map(n -> " + place.carrier().wrap("n.intValue()") + ").toList()";
    }
}
