package org.jeton.language.xtext;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.xtext.parser.IParseResult;
import org.jeton.language.syntax.Lexeme;
import org.jeton.language.syntax.Phrase;
import org.jeton.language.syntax.PhraseScope;
import org.jeton.language.syntax.PhraseSplitter;
import org.jeton.language.syntax.SyntaxErrors;
import org.jeton.language.xtext.StrictParser.Accepted;
import org.jeton.language.xtext.StrictParser.Rejected;

/**
 * Xtext's tree of a file, without the phrases that have syntax errors.
 *
 * @param skippedNames the words of those phrases: a name among them may well be declared there
 */
public record SyntaxTree(IParseResult result, Set<String> skippedNames) {
    public static SyntaxTree parse(String text, SyntaxErrors errors) {
        List<Phrase> phrases = PhraseSplitter.split(text, errors);
        List<Lexeme> all = lexemes(phrases);
        if (errors.isEmpty()
                && all.stream().allMatch(lexeme -> lexeme.start() < lexeme.end())
                && StrictParser.run(text, all) instanceof Accepted(IParseResult result)) {
            return new SyntaxTree(result, Set.of());
        }
        var sieve = new Sieve(errors, new HashSet<>());
        List<Phrase> sound = phrases.stream()
                .flatMap(phrase -> sieve.soundPart(phrase, PhraseScope.FILE, alone -> alone).stream())
                .toList();
        if (StrictParser.run(text, lexemes(sound)) instanceof Accepted(IParseResult result)) {
            return new SyntaxTree(result, Set.copyOf(sieve.skipped()));
        }
        throw new IllegalStateException("Phrases that parse alone must parse together");
    }

    private static List<Lexeme> lexemes(List<Phrase> phrases) {
        var lexemes = new ArrayList<Lexeme>();
        phrases.forEach(phrase -> lexemes.addAll(phrase.lexemes()));
        return lexemes;
    }

    /** Tries phrases one by one, so that an error in one says nothing about the next. */
    private record Sieve(SyntaxErrors errors, Set<String> skipped) {

        /** {@code framed} puts a phrase into the least that it can stand in. */
        Optional<Phrase> soundPart(Phrase phrase, PhraseScope scope, UnaryOperator<Phrase> framed) {
            if (!accepts(phrase, scope, framed.apply(phrase.withMembers(List.of())))) {
                return Optional.empty();
            }
            if (phrase.members().isEmpty()) {
                return Optional.of(phrase);
            }
            PhraseScope inner = PhraseScope.inside(phrase.keyword()).orElseThrow();
            Phrase frame = new Phrase(shortHead(phrase), List.of(), phrase.close(), false);
            return Optional.of(phrase.withMembers(phrase.members().stream()
                    .flatMap(member ->
                            soundPart(member, inner, alone -> framed.apply(frame.withMembers(List.of(alone)))).stream())
                    .toList()));
        }

        /** A sound head cut down to a few tokens, so that trying each member does not pay for a long one. */
        private static List<Lexeme> shortHead(Phrase phrase) {
            List<Lexeme> head = phrase.head();
            int length = phrase.keyword().equals("area") ? (head.get(2).is("@") ? 4 : 5) : 2;
            if (head.size() <= length + 1 || phrase.keyword().equals("subnet")) {
                return head;
            }
            var cut = new ArrayList<>(head.subList(0, length));
            cut.add(head.getLast());
            return cut;
        }

        private boolean accepts(Phrase phrase, PhraseScope scope, Phrase inContext) {
            if (phrase.damaged() || errors.isFullBefore(phrase.start())) {
                skip(phrase);
                return false;
            }
            if (StrictParser.run("", inContext.lexemes()) instanceof Rejected rejected) {
                SyntaxMessages.report(phrase, scope, rejected, errors);
                skip(phrase);
                return false;
            }
            Lexeme last = phrase.head().getLast();
            if (last.start() == last.end()) {
                errors.add(SyntaxMessages.before(last), "A ';' is missing after this.");
            }
            return true;
        }

        private void skip(Phrase phrase) {
            phrase.head().stream()
                    .filter(lexeme -> lexeme.kind() == Lexeme.Kind.WORD)
                    .forEach(word -> skipped.add(word.text()));
            phrase.members().forEach(this::skip);
        }
    }
}
