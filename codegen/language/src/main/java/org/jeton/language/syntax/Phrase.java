package org.jeton.language.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One statement or line: the unit that is skipped after a syntax error, and that the formatter gives a line.
 *
 * @param head its own tokens, never none; if it has a body, up to the opening brace
 * @param members the lines of its body
 * @param close the brace that ends its body, or null if it has none
 * @param damaged whether its head has a bracket or quote without a partner, which has been reported
 */
public record Phrase(
        List<Lexeme> head, List<Phrase> members, @Nullable Lexeme close, boolean damaged) {
    public String keyword() {
        return head.getFirst().text();
    }

    public int start() {
        return head.getFirst().start();
    }

    public int end() {
        return (close == null ? head.getLast() : close).end();
    }

    public Phrase withMembers(List<Phrase> others) {
        return new Phrase(head, others, close, damaged);
    }

    /** All its tokens, those of the body included. */
    public List<Lexeme> lexemes() {
        var all = new ArrayList<>(head);
        members.forEach(member -> all.addAll(member.lexemes()));
        if (close != null) {
            all.add(close);
        }
        return all;
    }
}
