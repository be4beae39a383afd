package org.jeton.generator.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.language.text.JavaWords;
import org.jspecify.annotations.Nullable;

/** Tells from their text whether two Java conditions cannot both hold. Equal text is taken to have an equal value. */
public final class ExclusiveConditions {
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final int ANY = LESS | EQUAL | GREATER;

    /** Longer conditions are not looked into. */
    private static final int MOST_WORDS = 200;

    /** The outcomes of comparing its sides under which each operator is true. */
    private static final Map<String, Integer> COMPARISONS = Map.of(
            "==", EQUAL, "!=", LESS | GREATER, "<=", LESS | EQUAL, ">=", GREATER | EQUAL, "<", LESS, ">", GREATER);

    private sealed interface Formula {}

    /** A conjunction if {@code all}, else a disjunction. */
    private record Junction(boolean all, List<Formula> parts) implements Formula {}

    /** Any other condition is a comparison with {@code true}. */
    private record Comparison(String left, int outcomes, String right) implements Formula {
        Comparison turned() {
            return new Comparison(
                    /* left= */ right, Integer.reverse(outcomes) >>> (Integer.SIZE - 3), /* right= */ left);
        }
    }

    private ExclusiveConditions() {}

    /** False where it cannot tell. */
    public static boolean holds(String one, String other) {
        List<String> first = words(one);
        List<String> second = words(other);
        return first.size() + second.size() <= MOST_WORDS && exclude(parse(first, false), parse(second, false));
    }

    /** The lexer's tokens, with those that are operators of two characters put together. */
    private static List<String> words(String condition) {
        List<String> words = new ArrayList<>();
        int end = -1;
        for (var token : JavaWords.code(condition)) {
            String word = condition.substring(token.start(), token.end());
            if (token.start() == end && (words.getLast() + word).matches("[=!<>]=|&&|\\|\\||<<|>>>?|->|\\d*\\.\\d*")) {
                word = words.removeLast() + word;
            }
            words.add(word);
            end = token.end();
        }
        return words;
    }

    private static Formula parse(List<String> words, boolean negated) {
        boolean plain = split(words, "?").size() == 1 && split(words, "->").size() == 1;
        for (String operator : plain ? List.of("||", "&&") : List.<String>of()) {
            List<List<String>> parts = split(words, operator);
            if (parts.size() > 1) {
                return new Junction(
                        operator.equals("&&") != negated,
                        parts.stream().map(part -> parse(part, negated)).toList());
            }
        }
        plain &= List.of("&", "|", "^").stream()
                .allMatch(bitwise -> split(words, bitwise).size() == 1);
        for (String operator : plain ? List.of("==", "!=", "<=", ">=", "<", ">") : List.<String>of()) {
            List<List<String>> sides = split(words, operator);
            if (sides.size() == 2 && !words.contains("instanceof")) {
                int outcomes = Objects.requireNonNull(COMPARISONS.get(operator));
                return new Comparison(
                        String.join("", sides.get(0)),
                        negated ? ANY & ~outcomes : outcomes,
                        String.join("", sides.get(1)));
            }
        }
        if (plain && !words.isEmpty() && words.getFirst().equals("!")) {
            return parse(words.subList(1, words.size()), !negated);
        }
        if (isBracketed(words)) {
            return parse(words.subList(1, words.size() - 1), negated);
        }
        return new Comparison(String.join("", words), negated ? LESS | GREATER : EQUAL, "true");
    }

    private static int nesting(String word) {
        return word.matches("[(\\[{]") ? 1 : word.matches("[)\\]}]") ? -1 : 0;
    }

    private static boolean isBracketed(List<String> words) {
        int depth = 0;
        for (int i = 0; i < words.size() - 1; i++) {
            depth += nesting(words.get(i));
            if (depth <= 0) {
                return false;
            }
        }
        return words.size() > 2 && words.getFirst().equals("(");
    }

    private static List<List<String>> split(List<String> words, String operator) {
        List<List<String>> parts = new ArrayList<>();
        int depth = 0;
        int from = 0;
        for (int i = 0; i < words.size(); i++) {
            depth += nesting(words.get(i));
            if (depth == 0 && words.get(i).equals(operator)) {
                parts.add(words.subList(from, i));
                from = i + 1;
            }
        }
        parts.add(words.subList(from, words.size()));
        return parts;
    }

    private static boolean exclude(Formula one, Formula other) {
        if (one instanceof Junction either && !either.all()) {
            return either.parts().stream().allMatch(part -> exclude(part, other));
        }
        if (other instanceof Junction either && !either.all()) {
            return exclude(other, one);
        }
        if (one instanceof Junction both) {
            return both.parts().stream().anyMatch(part -> exclude(part, other));
        }
        if (other instanceof Junction) {
            return exclude(other, one);
        }
        Comparison first = (Comparison) one;
        Comparison second = (Comparison) other;
        return contradict(first, second)
                || contradict(first, second.turned())
                || contradict(first.turned(), second)
                || contradict(first.turned(), second.turned());
    }

    private static boolean contradict(Comparison one, Comparison other) {
        if (!one.left().equals(other.left())) {
            return false;
        }
        if (one.right().equals(other.right())) {
            return (one.outcomes() & other.outcomes()) == 0;
        }
        BigDecimal first = number(one.right());
        BigDecimal second = number(other.right());
        if (first == null || second == null || first.compareTo(second) == 0) {
            return one.outcomes() == EQUAL
                    && other.outcomes() == EQUAL
                    && isConstant(one.right())
                    && isConstant(other.right());
        }
        Comparison low = first.compareTo(second) < 0 ? one : other;
        Comparison high = first.compareTo(second) < 0 ? other : one;
        return (low.outcomes() & GREATER) == 0 && (high.outcomes() & LESS) == 0;
    }

    private static @Nullable BigDecimal number(String word) {
        return word.matches("-?(0|[1-9]\\d*)(\\.\\d+)?") ? new BigDecimal(word) : null;
    }

    /** A character, a truth value or, by its looks, an enum's constant. */
    private static boolean isConstant(String word) {
        return word.matches("'.'|true|false|(\\p{Lu}\\w*\\.)+\\p{Lu}[\\p{Lu}\\d_]*");
    }
}
