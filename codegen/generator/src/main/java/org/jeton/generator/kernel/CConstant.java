package org.jeton.generator.kernel;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Computes a constant expression of whole numbers, such as the length of an array in a struct. */
final class CConstant {
    /** The loosest first. */
    private static final List<Set<String>> OPERATORS =
            List.of(Set.of("|"), Set.of("&"), Set.of("<<", ">>"), Set.of("+", "-"), Set.of("*", "/", "%"));

    private final List<String> words;
    private final Map<String, Long> enumerators;
    private int at;

    private CConstant(List<String> words, Map<String, Long> enumerators) {
        this.words = words;
        this.enumerators = enumerators;
    }

    static long of(List<String> words, Map<String, Long> enumerators) throws UnknownType {
        CConstant reader = new CConstant(words, enumerators);
        try {
            long value = reader.binary(0);
            if (reader.at == words.size()) {
                return value;
            }
        } catch (NumberFormatException | ArithmeticException _) {
            // It is refused below.
        }
        throw new UnknownType(String.join(" ", words));
    }

    private long binary(int level) {
        if (level == OPERATORS.size()) {
            return operand();
        }
        long value = binary(level + 1);
        while (at < words.size() && OPERATORS.get(level).contains(words.get(at))) {
            String operator = next();
            long right = binary(level + 1);
            value = switch (operator) {
                case "|" -> value | right;
                case "&" -> value & right;
                case "<<" -> value << right;
                case ">>" -> value >> right;
                case "+" -> value + right;
                case "-" -> value - right;
                case "*" -> value * right;
                case "/" -> value / right;
                default -> value % right;
            };
        }
        return value;
    }

    private long operand() {
        String word = next();
        if (word.equals("-")) {
            return -operand();
        }
        if (word.equals("(")) {
            long value = binary(0);
            if (!next().equals(")")) {
                throw new NumberFormatException();
            }
            return value;
        }
        Long named = enumerators.get(word);
        return named != null ? named : Long.decode(word.replaceFirst("[uUlL]+$", ""));
    }

    private String next() {
        return at < words.size() ? words.get(at++) : "";
    }
}
