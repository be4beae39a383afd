package org.jeton.language.xtext;

import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resolves the escapes of a Java string literal. */
final class StringLiterals {
    /** An escaped backslash is matched too, so that a {@code u} after it is not taken for an escape. */
    private static final Pattern UNICODE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

    private StringLiterals() {}

    /** Throws {@link IllegalArgumentException} for a malformed escape. */
    static String resolve(String betweenQuotes) {
        return UNICODE.matcher(betweenQuotes)
                .replaceAll(match -> Matcher.quoteReplacement(character(match)))
                .translateEscapes();
    }

    private static String character(MatchResult match) {
        String digits = match.group(1);
        return digits == null ? match.group() : Character.toString(HexFormat.fromHexDigits(digits));
    }
}
