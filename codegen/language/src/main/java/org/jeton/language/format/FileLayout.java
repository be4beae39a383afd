package org.jeton.language.format;

import java.util.List;
import org.jeton.language.syntax.Lexeme;
import org.jeton.language.syntax.Phrase;
import org.jeton.language.syntax.PhraseScope;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Token;

/** Decides the line breaks, blank lines and indentation between phrases, and carries comments along. */
public final class FileLayout {
    private static final String INDENT = "    ";

    /** Whether a blank line comes before the first thing that starts a line. */
    private enum Blank {
        NEVER,
        AS_WRITTEN,
        ALWAYS
    }

    private final String text;
    private final TextLineIndex lines;
    private final StringBuilder out = new StringBuilder();

    /** How much of the text has been laid out. */
    private int done;

    private FileLayout(String text) {
        this.text = text;
        lines = new TextLineIndex(text);
    }

    /** {@code phrases} must be all of {@code text}, free of syntax errors. */
    public static String of(String text, List<Phrase> phrases) {
        var layout = new FileLayout(text);
        layout.statements(phrases, PhraseScope.FILE, "", Blank.AS_WRITTEN);
        layout.comments(text.length(), "", Blank.AS_WRITTEN);
        layout.out.append(layout.lines.ending());
        return layout.out.toString();
    }

    /** Gives what is left of the first wish for a blank line. */
    private Blank statements(List<Phrase> phrases, PhraseScope scope, String indent, Blank first) {
        Blank wish = first;
        for (Phrase phrase : phrases) {
            String head = head(phrase, scope, indent);
            boolean spread = isSpread(phrase, head);
            boolean tall =
                    spread || (phrase.head().getLast().kind() == Lexeme.Kind.BRACES && TextLineIndex.breaks(head) > 0);
            startLine(
                    phrase.start(),
                    indent,
                    comments(phrase.start(), indent, tall && wish != Blank.NEVER ? Blank.ALWAYS : wish));
            out.append(head);
            done = phrase.head().getLast().end();
            if (spread) {
                spreadBody(phrase, indent);
            } else if (phrase.close() != null) {
                phrase.members()
                        .forEach(member -> out.append(' ')
                                .append(head(member, PhraseScope.TRACE, indent))
                                .append(' '));
                out.append('}');
            }
            done = phrase.end();
            wish = tall || phrase.keyword().equals("net") ? Blank.ALWAYS : Blank.AS_WRITTEN;
        }
        return phrases.isEmpty() ? first : Blank.AS_WRITTEN;
    }

    /** An empty body, and a label with one value, may stay on the line of their head. */
    private boolean isSpread(Phrase phrase, String head) {
        if (phrase.close() == null) {
            return false;
        }
        String body = text.substring(phrase.head().getLast().end(), phrase.end());
        return phrase.members().size() > (phrase.keyword().equals("trace") ? 1 : 0)
                || TextLineIndex.breaks(head + body) > 0
                || JavaScanner.scan(body).stream().anyMatch(token -> token.kind() == JavaScanner.Kind.COMMENT);
    }

    private void spreadBody(Phrase phrase, String outer) {
        PhraseScope scope = PhraseScope.inside(phrase.keyword()).orElseThrow();
        String indent = outer + INDENT;
        Blank blank = Blank.NEVER;
        if (scope.holdsStatements()) {
            blank = statements(phrase.members(), scope, indent, blank);
        } else {
            for (Phrase member : phrase.members()) {
                startLine(member.start(), indent, comments(member.start(), indent, blank));
                out.append(head(member, scope, indent));
                done = member.end();
                blank = Blank.AS_WRITTEN;
            }
        }
        comments(phrase.end() - 1, indent, blank);
        startLine(phrase.end() - 1, outer, Blank.NEVER);
        out.append('}');
    }

    private String head(Phrase phrase, PhraseScope scope, String indent) {
        return TextLineIndex.reindent(Spacing.of(text, phrase, scope), lines.indentAt(phrase.start()), indent);
    }

    /** Writes the comments before {@code end}, and returns what is left of the wish for a blank line. */
    private Blank comments(int end, String indent, Blank wish) {
        int from = done;
        Blank blank = wish;
        for (Token token : JavaScanner.scan(text.substring(from, end))) {
            int start = from + token.start();
            String comment = text.substring(start, from + token.end());
            boolean ownLine = out.isEmpty()
                    || TextLineIndex.breaks(text.substring(done, start)) > 0
                    || comment.startsWith("/**")
                    || TextLineIndex.breaks(comment) > 0;
            if (ownLine) {
                startLine(start, indent, blank);
                blank = Blank.AS_WRITTEN;
            } else {
                out.append(' ');
            }
            out.append(TextLineIndex.reindent(comment, lines.indentAt(start), indent));
            done = from + token.end();
        }
        return blank;
    }

    private void startLine(int next, String indent, Blank blank) {
        if (!out.isEmpty()) {
            boolean written = TextLineIndex.breaks(text.substring(done, next)) > 1;
            out.repeat(lines.ending(), blank == Blank.ALWAYS || (blank == Blank.AS_WRITTEN && written) ? 2 : 1);
        }
        out.append(indent);
    }
}
