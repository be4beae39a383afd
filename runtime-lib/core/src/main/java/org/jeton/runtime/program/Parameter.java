package org.jeton.runtime.program;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;
import org.jspecify.annotations.Nullable;

/** A parameter of a net; {@code defaultText} is its default as written, or null if it is required. */
public record Parameter(String name, String type, @Nullable String defaultText, String doc) {
    /** The value that a command line's text stands for. */
    public Object parse(String text) {
        try {
            return switch (type) {
                case "int" -> Integer.valueOf(digits(text));
                case "long" -> Long.valueOf(digits(text));
                case "double" -> Double.valueOf(real(digits(text)));
                case "boolean" ->
                    switch (text.strip().toLowerCase(Locale.ROOT)) {
                        case "true" -> true;
                        case "false" -> false;
                        default -> throw new NumberFormatException();
                    };
                default -> text;
            };
        } catch (NumberFormatException e) {
            throw new BadInputException("parameter " + name + " must be " + expected() + ", not '" + text + "'", e);
        }
    }

    /** Its default, if that is a plain literal, and so is known without running any code. */
    public Optional<Object> literalDefault() {
        String text = defaultText == null ? "" : defaultText.strip();
        if (type.equals("String")) {
            return text.matches("\"[^\"\\\\]*\"")
                    ? Optional.of(text.substring(1, text.length() - 1))
                    : Optional.empty();
        }
        try {
            return text.matches("true|false|-?(0|[1-9][\\d_]*)(L|(\\.\\d*)?([eE][-+]?\\d+)?)")
                    ? Optional.of(parse(text.replace("L", "")))
                    : Optional.empty();
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    /** False if the default names nothing but other parameters. */
    boolean mayVary(List<Parameter> all) {
        if (defaultText == null || defaultText.chars().noneMatch(Character::isLetter)) {
            return false;
        }
        return Pattern.compile("\"[^\"\\\\]*\"|[\\p{javaJavaIdentifierPart}]+")
                .matcher(defaultText)
                .results()
                .map(MatchResult::group)
                .filter(word -> Character.isJavaIdentifierStart(word.charAt(0)))
                .anyMatch(word -> !word.equals("true")
                        && !word.equals("false")
                        && all.stream().noneMatch(other -> other.name.equals(word)));
    }

    /** Refuses, as the compiler would, what Java reads as infinite or as zero although it is neither. */
    private double real(String digits) {
        double value = Double.parseDouble(digits);
        boolean overflows = Double.isInfinite(value) && !digits.endsWith("Infinity");
        if (overflows || (value == 0 && digits.matches("[-+]?(0[xX][0.]*[1-9a-fA-F]|[0.]*[1-9]).*"))) {
            throw new BadInputException("parameter " + name + " is too " + (overflows ? "large" : "small")
                    + " for a double, whose magnitudes are from 4.9e-324 to 1.79e308: '" + digits + "'");
        }
        return value;
    }

    private static String digits(String text) {
        return text.indexOf('_') < 0 ? text.strip() : text.strip().replaceAll("(?<=\\d)_(?=\\d)", "");
    }

    private String expected() {
        return switch (type) {
            case "int" -> "a whole number from -2147483648 to 2147483647";
            case "long" -> "a whole number that fits a long";
            case "double" -> "a number such as 0.25 or 1e-6";
            default -> "true or false";
        };
    }
}
