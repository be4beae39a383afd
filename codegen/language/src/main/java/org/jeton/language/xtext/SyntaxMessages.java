package org.jeton.language.xtext;

import java.util.Locale;
import java.util.Optional;
import org.jeton.language.model.Span;
import org.jeton.language.syntax.Lexeme;
import org.jeton.language.syntax.Phrase;
import org.jeton.language.syntax.PhraseScope;
import org.jeton.language.syntax.SyntaxErrors;
import org.jeton.language.text.NearNames;
import org.jeton.language.xtext.StrictParser.Rejected;

/** Says in the user's terms why the grammar rejected a phrase. */
final class SyntaxMessages {
    private static final int LONGEST_QUOTE = 40;

    private SyntaxMessages() {}

    static void report(Phrase phrase, PhraseScope scope, Rejected rejected, SyntaxErrors errors) {
        Lexeme first = phrase.head().getFirst();
        Optional<String> form = scope.form(phrase.keyword());
        if (first.is(";")) {
            errors.add(first.span(), "This ';' ends nothing; remove it.");
        } else if (form.isEmpty()) {
            errors.add(pointAt(first), wrongStart(first, scope));
        } else {
            Lexeme found = rejected.found();
            boolean atEnd = found.start() == found.end();
            String what = expectation(rejected)
                    .map(expected ->
                            "Expected " + expected + (atEnd ? " after this." : ", but found " + quote(found) + "."))
                    .orElse(atEnd ? "Something is missing after this." : "Did not expect " + quote(found) + " here.");
            errors.add(atEnd ? before(found) : pointAt(found), what + " The form is: " + form.get());
        }
    }

    /** The last character before a made-up token. */
    static Span before(Lexeme madeUp) {
        return new Span(madeUp.start() - 1, madeUp.start());
    }

    private static String wrongStart(Lexeme first, PhraseScope scope) {
        String word = first.text();
        if (scope != PhraseScope.TRANSITION && PhraseScope.TRANSITION.keywords().contains(word)) {
            return quote(first) + " belongs inside a transition.";
        }
        if (word.equals("port")) {
            return "'port' belongs among the statements of a module.";
        }
        if (scope != PhraseScope.FILE && PhraseScope.FILE.keywords().contains(word)) {
            String outer = scope.name().toLowerCase(Locale.ROOT);
            return quote(first) + " cannot stand inside the braces of '" + outer + "'; move it out.";
        }
        String what =
                switch (scope) {
                    case FILE, MODULE -> "a statement";
                    case SUBNET -> "a setting";
                    case TRANSITION -> "a line of a transition";
                    case AREA -> "a member of an area";
                    case TRACE -> "a traced value";
                    case LAYOUT -> "a layout entry";
                };
        String hint = NearNames.suggestion(word, scope.keywords());
        return quote(first) + " does not start " + what + "."
                + (hint.isEmpty() ? " Expected one of: " + String.join(", ", scope.keywords()) + "." : hint);
    }

    private static Optional<String> expectation(Rejected rejected) {
        if (rejected.expected().startsWith("'")) {
            return Optional.of(rejected.expected());
        }
        return Optional.ofNullable(
                switch (rejected.rule()) {
                    case "Name", "Path", "PathText", "ImportText" -> "a name";
                    case "TypeText" -> "a type";
                    case "JavaStart", "JavaText", "Expression" -> "a Java expression";
                    case "Initial" -> "the initial tokens";
                    case "Targets" -> "the ranks";
                    case "Quote" -> "text in double quotes";
                    case "Block" -> "a block in braces";
                    case "Argument" -> "an expression in round brackets";
                    case "SignedNumber" -> "a whole number";
                    default -> null;
                });
    }

    /** Bracketed Java is pointed at, and quoted, by its opening bracket. */
    private static Span pointAt(Lexeme lexeme) {
        return switch (lexeme.kind()) {
            case PARENS, SQUARE, BRACES, ANGLES -> new Span(lexeme.start(), lexeme.start() + 1);
            default -> lexeme.span();
        };
    }

    private static String quote(Lexeme lexeme) {
        String text = lexeme.text().substring(0, pointAt(lexeme).length());
        int first = text.codePointAt(0);
        if (Character.isISOControl(first)
                || Character.isSpaceChar(first)
                || Character.getType(first) == Character.FORMAT) {
            return String.format(Locale.ROOT, "the invisible character U+%04X", first);
        }
        String line = text.lines().findFirst().orElse("");
        return "'" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "'";
    }
}
