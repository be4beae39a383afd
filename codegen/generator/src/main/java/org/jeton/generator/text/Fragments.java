package org.jeton.generator.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.TypeAliases;

/**
 * Hands out placeholders for pieces of the net, and fills them in once JavaPoet has rendered the class. So the user's
 * text never passes through a format string, and its position in the result is known.
 */
public final class Fragments {
    private static final char OPEN = '\uE000';
    private static final char CLOSE = '\uE001';

    private sealed interface Piece {}

    /** Generated text from here on stands for this offset of the net, or for none if it is negative. */
    private record Mark(int offset, int subnet) implements Piece {}

    private record Copy(Text text, boolean statements, Map<Integer, Edit> edits, int subnet) implements Piece {}

    private record NextUnit() implements Piece {}

    /** Replaces so many characters of a piece. */
    public record Edit(int length, String replacement) {}

    private final List<Piece> pieces;
    private final int subnet;
    private final TypeAliases aliases;

    public Fragments() {
        this(new ArrayList<>(), 0, TypeAliases.NONE);
    }

    private Fragments(List<Piece> pieces, int subnet, TypeAliases aliases) {
        this.pieces = pieces;
        this.subnet = subnet;
        this.aliases = aliases;
    }

    /** Hands out placeholders for the same text, for the pieces of one subnet or file. */
    public Fragments in(int otherSubnet, TypeAliases itsAliases) {
        return new Fragments(pieces, otherSubnet, itsAliases);
    }

    /** Ends a compilation unit. */
    public String nextUnit() {
        return add(new NextUnit());
    }

    /** Attributes the generated text that follows to a part of the net. */
    public String at(Span span) {
        return add(new Mark(span.start(), subnet));
    }

    /** Attributes the generated text that follows to nothing in the net. */
    public String nowhere() {
        return add(new Mark(-1, subnet));
    }

    /** A name, a type, an expression or the items of a list. */
    public String copy(Text text) {
        return copy(text, Map.of());
    }

    /** The same, with edits by their offsets in the net. */
    public String copy(Text text, Map<Integer, Edit> edits) {
        return add(copyOf(text, false, edits));
    }

    /** Statements or members, each on a line of its own so that a stack frame tells them apart. */
    public String block(Text text, Map<Integer, Edit> edits) {
        return add(copyOf(text, true, edits));
    }

    private Copy copyOf(Text text, boolean statements, Map<Integer, Edit> edits) {
        Map<Integer, Edit> all = new HashMap<>();
        aliases.namesIn(text)
                .forEach((name, type) ->
                        all.put(name.offset(), new Edit(name.value().length(), type)));
        edits.forEach((at, edit) -> all.merge(
                at,
                edit,
                (alias, _) ->
                        edit.length() > 0 ? edit : new Edit(alias.length(), edit.replacement() + alias.replacement())));
        return new Copy(text, statements, all, subnet);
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
                case NextUnit _ -> out.nextUnit();
                case Mark mark -> out.mark(mark.offset(), mark.subnet());
                case Copy copy -> write(copy, out);
            }
        }
        out.generated(rendered.substring(at));
        return out.build();
    }

    /** Copies token by token, keeping the lines and their relative indentation. */
    private static void write(Copy copy, GeneratedSource.Builder out) {
        out.enter(copy.subnet());
        String java = copy.text().value();
        int base = copy.text().offset();
        List<JavaScanner.Token> tokens = JavaScanner.scan(java);
        String indent = out.indentation() + (copy.statements() ? "" : "        ");
        int margin = margin(java, tokens);
        int parentheses = 0;
        int end = -1;
        boolean statementEnded = false;
        for (JavaScanner.Token token : tokens) {
            if (token.start() < end) {
                continue;
            }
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
            if (edit != null) {
                out.replacing(edit.replacement(), base + token.start());
            }
            end = Math.max(start, token.end());
            out.copied(java.substring(start, end), base + start);
            char symbol = token.kind() == JavaScanner.Kind.SYMBOL ? java.charAt(token.start()) : ' ';
            parentheses += symbol == '(' ? 1 : symbol == ')' ? -1 : 0;
            statementEnded = copy.statements() && symbol == ';' && parentheses == 0;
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
