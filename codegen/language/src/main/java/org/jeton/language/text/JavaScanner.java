package org.jeton.language.text;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Splits any text into Java's tokens, as far as finding names and brackets needs. It never fails. */
public final class JavaScanner {
    /** Keywords are identifiers, and a symbol is one character. */
    public enum Kind {
        IDENTIFIER,
        LITERAL,
        COMMENT,
        SYMBOL
    }

    /** A half-open range of the scanned text. */
    public record Token(Kind kind, int start, int end) {}

    private static final String TEXT_BLOCK = "\"\"\"";

    /** The net in a trace of version 1 or 2 may start with one. */
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final String text;
    private int at;
    private boolean closed;

    private JavaScanner(String text, int at) {
        this.text = text;
        this.at = at;
    }

    /**
     * The tokens in order, without white space. An unclosed string or character ends with its line; an unclosed text
     * block or comment ends with the text.
     */
    public static List<Token> scan(String text) {
        var scanner = new JavaScanner(text, 0);
        var tokens = new ArrayList<Token>();
        while (scanner.at < text.length()) {
            int start = scanner.at;
            if (Character.isWhitespace(text.charAt(start)) || (start == 0 && text.charAt(0) == BYTE_ORDER_MARK)) {
                scanner.at++;
            } else {
                tokens.add(new Token(scanner.next(), start, scanner.at));
            }
        }
        return tokens;
    }

    /** False for a string, character, text block or comment of {@code text} that lacks its closing mark. */
    public static boolean isClosed(String text, Token token) {
        var scanner = new JavaScanner(text, token.start());
        scanner.next();
        return scanner.closed;
    }

    private Kind next() {
        closed = true;
        char first = text.charAt(at);
        if (first == '/' && charAt(at + 1) == '/') {
            while (at < text.length() && !isLineBreak(text.charAt(at))) {
                at++;
            }
            return Kind.COMMENT;
        }
        if (first == '/' && charAt(at + 1) == '*') {
            int end = text.indexOf("*/", at + 2);
            closed = end >= 0;
            at = closed ? end + 2 : text.length();
            return Kind.COMMENT;
        }
        if (first == '"' || first == '\'') {
            skipQuoted(text.startsWith(TEXT_BLOCK, at) ? TEXT_BLOCK : String.valueOf(first));
            return Kind.LITERAL;
        }
        if (isDigit(first) || (first == '.' && isDigit(charAt(at + 1)))) {
            skipNumber();
            return Kind.LITERAL;
        }
        return skipIdentifier() ? Kind.IDENTIFIER : skipSymbol();
    }

    private void skipQuoted(String quote) {
        boolean oneLine = quote.length() == 1;
        at += quote.length();
        boolean escaped = false;
        for (; at < text.length() && !(oneLine && isLineBreak(text.charAt(at))); at++) {
            if (!escaped && text.startsWith(quote, at)) {
                at += quote.length();
                return;
            }
            escaped = !escaped && text.charAt(at) == '\\';
        }
        closed = false;
    }

    private void skipNumber() {
        char exponent = text.regionMatches(true, at, "0x", 0, 2) ? 'p' : 'e';
        for (at++; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean sign = (c == '+' || c == '-') && Character.toLowerCase(text.charAt(at - 1)) == exponent;
            if (!sign && c != '.' && c != '_' && !Character.isLetterOrDigit(c)) {
                return;
            }
        }
    }

    private boolean skipIdentifier() {
        int start = at;
        while (at < text.length()) {
            int escapeEnd = unicodeEscapeEnd();
            int c = escapeEnd < 0 ? text.codePointAt(at) : HexFormat.fromHexDigits(text, escapeEnd - 4, escapeEnd);
            if (!(at == start ? Character.isJavaIdentifierStart(c) : Character.isJavaIdentifierPart(c))) {
                break;
            }
            at = escapeEnd < 0 ? at + Character.charCount(c) : escapeEnd;
        }
        return at > start;
    }

    /** Where the Unicode escape that starts here ends, or -1 if none does. */
    private int unicodeEscapeEnd() {
        if (text.charAt(at) != '\\' || charAt(at + 1) != 'u') {
            return -1;
        }
        int digits = at + 1;
        while (charAt(digits) == 'u') {
            digits++;
        }
        for (int i = digits; i < digits + 4; i++) {
            if (!HexFormat.isHexDigit(charAt(i))) {
                return -1;
            }
        }
        return digits + 4;
    }

    private Kind skipSymbol() {
        at += Character.charCount(text.codePointAt(at));
        return Kind.SYMBOL;
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
