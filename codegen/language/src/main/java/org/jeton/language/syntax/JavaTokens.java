package org.jeton.language.syntax;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jeton.language.model.Span;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Kind;
import org.jeton.language.text.JavaScanner.Token;

/** A file's Java tokens without the comments, and which bracket closes which. */
final class JavaTokens {
    static final int MAX_LENGTH = 4_000_000;

    /** Far beyond what people write, and well short of what overflows the Java compiler's stack. */
    static final int MAX_DEPTH = 200;

    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private final String text;
    private final List<Token> tokens;
    private final int[] closers;
    private final BitSet faulty = new BitSet();
    private final SyntaxErrors errors;

    private JavaTokens(String text, List<Token> tokens, SyntaxErrors errors) {
        this.text = text;
        this.tokens = tokens;
        this.errors = errors;
        closers = new int[tokens.size()];
        Arrays.fill(closers, -1);
    }

    /** Empty if the text exceeds a limit. */
    static Optional<JavaTokens> of(String text, SyntaxErrors errors) {
        if (text.length() > MAX_LENGTH) {
            errors.add(
                    new Span(0, 1),
                    String.format(
                            Locale.ROOT,
                            "The file has more than %,d characters. Move Java to a 'sources' folder, and data to files.",
                            MAX_LENGTH));
            return Optional.empty();
        }
        List<Token> all = JavaScanner.scan(text);
        if (!all.isEmpty() && all.getLast().kind() == Kind.COMMENT && !JavaScanner.isClosed(text, all.getLast())) {
            int start = all.getLast().start();
            errors.add(new Span(start, start + 2), "This comment is never closed: '*/' is missing.");
        }
        var tokens = new JavaTokens(
                text, all.stream().filter(token -> token.kind() != Kind.COMMENT).toList(), errors);
        tokens.checkQuotes();
        return tokens.pairBrackets() ? Optional.of(tokens) : Optional.empty();
    }

    int size() {
        return tokens.size();
    }

    Token get(int index) {
        return tokens.get(index);
    }

    Span span(int index) {
        return new Span(get(index).start(), get(index).end());
    }

    /** The character of a symbol; 0 for other tokens and past the end. */
    char symbol(int index) {
        return index < size() && get(index).kind() == Kind.SYMBOL
                ? text.charAt(get(index).start())
                : 0;
    }

    /** The text of an identifier; empty for other tokens and past the end. */
    String word(int index) {
        return index < size() && get(index).kind() == Kind.IDENTIFIER ? text(index, index) : "";
    }

    boolean isLiteral(int index) {
        return index < size() && get(index).kind() == Kind.LITERAL;
    }

    String text(int first, int last) {
        return text.substring(get(first).start(), get(last).end());
    }

    /** The index of the bracket that closes this one, or -1. */
    int closer(int index) {
        return closers[index];
    }

    /** Whether this is a bracket or quote without a partner. */
    boolean isFaulty(int index) {
        return faulty.get(index);
    }

    boolean startsLine(int index) {
        for (int i = index == 0 ? 0 : get(index - 1).end(); i < get(index).start(); i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
                return true;
            }
        }
        return index == 0;
    }

    boolean isUnindented(int index) {
        int start = get(index).start();
        return start == 0 || text.charAt(start - 1) == '\n' || text.charAt(start - 1) == '\r';
    }

    void reportUnclosed(int index) {
        char closer = CLOSERS.charAt(OPENERS.indexOf(symbol(index)));
        fault(index, "This '" + symbol(index) + "' is never closed: a '" + closer + "' is missing somewhere after it.");
    }

    private void checkQuotes() {
        for (int i = 0; i < size(); i++) {
            if (isLiteral(i) && !JavaScanner.isClosed(text, get(i))) {
                String literal = text(i, i);
                if (literal.startsWith("\"\"\"")) {
                    fault(i, "This text block is never closed: \"\"\" is missing.");
                } else {
                    String what = literal.startsWith("'") ? "character" : "string";
                    fault(i, "This " + what + " is not closed before the end of its line.");
                }
            }
        }
    }

    private boolean pairBrackets() {
        int[] open = new int[MAX_DEPTH];
        int depth = 0;
        for (int i = 0; i < size(); i++) {
            int closes = CLOSERS.indexOf(symbol(i));
            if (OPENERS.indexOf(symbol(i)) >= 0) {
                if (depth == MAX_DEPTH) {
                    errors.add(span(i), "Brackets are nested more than " + MAX_DEPTH + " deep here.");
                    return false;
                }
                open[depth++] = i;
            } else if (closes >= 0) {
                depth = close(i, OPENERS.charAt(closes), open, depth);
            }
        }
        while (depth > 0) {
            reportUnclosed(open[--depth]);
        }
        return true;
    }

    /** Returns the new depth. Brackets left open inside the pair are given up, so that one slip is one error. */
    private int close(int index, char opener, int[] open, int depth) {
        int level = depth - 1;
        while (level >= 0 && symbol(open[level]) != opener) {
            level--;
        }
        if (level < 0) {
            fault(
                    index,
                    "This '" + symbol(index) + "' closes nothing: remove it, or add a '" + opener + "' before it.");
            return depth;
        }
        for (int inner = level + 1; inner < depth; inner++) {
            reportUnclosed(open[inner]);
        }
        closers[open[level]] = index;
        return level;
    }

    private void fault(int index, String message) {
        faulty.set(index);
        errors.add(span(index), message);
    }
}
