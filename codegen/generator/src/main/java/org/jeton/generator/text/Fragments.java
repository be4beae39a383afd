package org.jeton.generator.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;

/**
 * Hands out placeholders for pieces of the net, and fills them in once JavaPoet has rendered the class. So the user's
 * text never passes through a format string, and its position in the result is known.
 */
public final class Fragments {
    private static final char OPEN = '\uE000';
    private static final char CLOSE = '\uE001';

    private sealed interface Piece {}

    /** Generated text from here on stands for this offset of the net, or for none if it is negative. */
    private record Mark(int offset) implements Piece {}

    private record Copy(Text text, boolean statements, Map<Integer, Edit> edits) implements Piece {}

    /** Replaces so many characters of a piece. */
    public record Edit(int length, String replacement) {}

    private final List<Piece> pieces = new ArrayList<>();

    /** Attributes the generated text that follows to a part of the net. */
    public String at(Span span) {
        return add(new Mark(span.start()));
    }

    /** Attributes the generated text that follows to nothing in the net. */
    public String nowhere() {
        return add(new Mark(-1));
    }

    /** A name, a type, an expression or the items of a list. */
    public String copy(Text text) {
        return add(new Copy(text, false, Map.of()));
    }

    /** The same, with edits by their offsets in the net. */
    public String copy(Text text, Map<Integer, Edit> edits) {
        return add(new Copy(text, false, edits));
    }

    /** Statements or members, each on a line of its own so that a stack frame tells them apart. */
    public String block(Text text, Map<Integer, Edit> edits) {
        return add(new Copy(text, true, edits));
    }

    private String add(Piece piece) {
        pieces.add(piece);
        return String.valueOf(OPEN) + (pieces.size() - 1) + CLOSE;
    }

    public GeneratedSource fill(String rendered) {
        GeneratedSource.Builder out = new GeneratedSource.Builder();
        int at = 0;
        for (int open = rendered.indexOf(OPEN); open >= 0; open = rendered.indexOf(OPEN, at)) {
            out.generated(rendered.substring(at, open));
            at = rendered.indexOf(CLOSE, open) + 1;
            switch (pieces.get(Integer.parseInt(rendered, open + 1, at - 1, 10))) {
                case Mark mark -> out.mark(mark.offset());
                case Copy copy -> write(copy, out);
            }
        }
        out.generated(rendered.substring(at));
        return out.build();
    }

    /** Copies token by token, keeping the lines and their relative indentation. */
    private static void write(Copy copy, GeneratedSource.Builder out) {
        String java = copy.text().value();
        int base = copy.text().offset();
        List<JavaScanner.Token> tokens = JavaScanner.scan(java);
        String indent = out.indentation() + (copy.statements() ? "" : "        ");
        int margin = margin(java, tokens);
        int parentheses = 0;
        int end = -1;
        boolean statementEnded = false;
        for (JavaScanner.Token token : tokens) {
            String gap = end < 0 ? "" : java.substring(end, token.start());
            int lineStart = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
            if (lineStart > 0) {
                boolean blankLine = gap.substring(0, lineStart).lines().count() > 1;
                out.generated((blankLine ? "\n\n" : "\n")
                        + indent
                        + gap.substring(Math.min(gap.length(), lineStart + margin)));
            } else if (statementEnded && token.kind() == JavaScanner.Kind.IDENTIFIER) {
                out.generated("\n" + out.indentation());
            } else {
                out.copied(gap, base + token.start() - gap.length());
            }
            Edit edit = copy.edits().get(base + token.start());
            int start = token.start() + (edit == null ? 0 : edit.length());
            out.generated(edit == null ? "" : edit.replacement());
            out.copied(java.substring(start, token.end()), base + start);
            char symbol = token.kind() == JavaScanner.Kind.SYMBOL ? java.charAt(token.start()) : ' ';
            parentheses += symbol == '(' ? 1 : symbol == ')' ? -1 : 0;
            statementEnded = copy.statements() && symbol == ';' && parentheses == 0;
            end = token.end();
        }
        if (!copy.statements()
                && !tokens.isEmpty()
                && java.startsWith("//", tokens.getLast().start())) {
            out.generated("\n");
        }
    }

    /** The least indentation of the tokens that start a line. */
    private static int margin(String java, List<JavaScanner.Token> tokens) {
        int margin = Integer.MAX_VALUE / 2;
        int end = 0;
        for (JavaScanner.Token token : tokens) {
            for (int i = token.start(); i > end; i--) {
                if (java.charAt(i - 1) == '\n' || java.charAt(i - 1) == '\r') {
                    margin = Math.min(margin, token.start() - i);
                    break;
                }
            }
            end = token.end();
        }
        return margin;
    }
}
