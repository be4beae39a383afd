package org.jeton.language.format;

import java.util.List;
import java.util.Set;
import org.jeton.language.syntax.Lexeme;
import org.jeton.language.syntax.Lexeme.Kind;
import org.jeton.language.syntax.Phrase;
import org.jeton.language.syntax.PhraseScope;

/** Spaces the tokens of one phrase's head. Java expressions, comments and the user's line breaks stay as written. */
final class Spacing {
    private static final Set<String> HUG_LEFT = Set.of(";", ",", ":", "]");
    private static final Set<String> HUG_RIGHT = Set.of("[", "-");
    private static final Set<String> END_EXPRESSION = Set.of(";", "@", "{");

    private Spacing() {}

    static String of(String text, Phrase phrase, PhraseScope scope) {
        List<Lexeme> head = phrase.head();
        var out = new StringBuilder(head.getFirst().text());
        boolean inJava = false;
        for (int i = 1; i < head.size(); i++) {
            Lexeme before = head.get(i - 1);
            Lexeme next = head.get(i);
            String gap = text.substring(before.end(), next.start());
            inJava &= !END_EXPRESSION.contains(next.text());
            boolean startsJava = !inJava && precedesJava(phrase, scope, i - 1) && !next.is("[");
            boolean wrapped = TextLineIndex.breaks(gap) > 0
                    && !next.is(";")
                    && !next.text().startsWith("{");
            if (inJava || (!startsJava && isWithinType(before, next)) || wrapped || !gap.isBlank()) {
                out.append(gap);
            } else if (startsJava || !hugs(before, next)) {
                out.append(' ');
            }
            out.append(next.text());
            inJava |= startsJava;
        }
        return out.toString();
    }

    private static boolean precedesJava(Phrase phrase, PhraseScope scope, int index) {
        Lexeme lexeme = phrase.head().get(index);
        if (lexeme.is("=") || lexeme.is("@") || (index == 0 && lexeme.is("import"))) {
            return true;
        }
        return scope == PhraseScope.TRANSITION
                && switch (phrase.keyword()) {
                    case "guard", "priority" -> index == 0;
                    case "quit" -> lexeme.is("if");
                    default -> lexeme.is(":") || lexeme.is("]");
                };
    }

    private static boolean isWithinType(Lexeme before, Lexeme next) {
        return before.is(".") || next.is(".") || next.kind() == Kind.SQUARE || next.kind() == Kind.ANGLES;
    }

    private static boolean hugs(Lexeme before, Lexeme next) {
        return HUG_LEFT.contains(next.text()) || HUG_RIGHT.contains(before.text()) || next.kind() == Kind.PARENS;
    }
}
