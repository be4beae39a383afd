package org.jeton.runtime.program;

import java.util.Locale;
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
                case "double" -> Double.valueOf(digits(text));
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
