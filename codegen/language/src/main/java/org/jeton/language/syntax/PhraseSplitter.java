package org.jeton.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jeton.language.grammar.Keywords;
import org.jeton.language.model.Span;
import org.jeton.language.syntax.Lexeme.Kind;

/**
 * Finds where each phrase ends and which brackets hold Java. What a phrase must look like inside is the grammar's
 * business. A forgotten semicolon or closing brace is reported and made up, so that it costs one error.
 */
public final class PhraseSplitter {
    private static final Set<String> BEFORE_OPERAND = Set.of("new", "instanceof", "final", "if", "static");

    private static final Set<String> WITH_TYPES = Set.of("place", "port", "param", "module", "subnet");

    private final JavaTokens tokens;
    private final SyntaxErrors errors;
    private int at;

    private PhraseSplitter(JavaTokens tokens, SyntaxErrors errors) {
        this.tokens = tokens;
        this.errors = errors;
    }

    /** The top-level phrases; none if the text exceeds a limit. */
    public static List<Phrase> split(String text, SyntaxErrors errors) {
        return JavaTokens.of(text, errors)
                .map(tokens -> new PhraseSplitter(tokens, errors).file())
                .orElse(List.of());
    }

    private List<Phrase> file() {
        var phrases = new ArrayList<Phrase>();
        while (at < tokens.size()) {
            phrases.add(phrase(PhraseScope.FILE));
        }
        return phrases;
    }

    private Phrase phrase(PhraseScope scope) {
        var head = new Head(scope, tokens.word(at));
        while (at < tokens.size()) {
            char symbol = tokens.symbol(at);
            if (!head.lexemes.isEmpty() && (symbol == '}' || startsNextPhrase(head))) {
                break;
            }
            if (symbol == '{' && head.body().isPresent()) {
                return withBody(head, head.body().get());
            }
            head.damaged |= tokens.isFaulty(at);
            Lexeme lexeme = lexeme(head);
            head.add(lexeme);
            if (symbol == '{' && lexeme.kind() != Kind.BRACES) {
                skipUnclosedJava();
                return head.phrase();
            }
            if (symbol == ';' || symbol == '}' || (symbol == '{' && !head.inExpression)) {
                return head.phrase();
            }
        }
        head.add(Lexeme.madeUp(";", head.lexemes.getLast().end()));
        return head.phrase();
    }

    private Phrase withBody(Head head, PhraseScope scope) {
        int open = at;
        head.add(take(Kind.SYMBOL, at));
        var members = new ArrayList<Phrase>();
        while (at < tokens.size() && tokens.symbol(at) != '}' && !startsStatementOutside(scope, open)) {
            members.add(phrase(scope));
        }
        Lexeme close;
        if (tokens.symbol(at) == '}') {
            close = take(Kind.SYMBOL, at);
        } else {
            tokens.reportUnclosed(open);
            close = Lexeme.madeUp("}", tokens.get(at - 1).end());
        }
        return new Phrase(head.lexemes, members, close, head.damaged);
    }

    private boolean startsStatementOutside(PhraseScope scope, int open) {
        String word = tokens.word(at);
        return tokens.closer(open) < 0
                && PhraseScope.FILE.keywords().contains(word)
                && (!scope.keywords().contains(word) || tokens.word(at + 1).equals("when"))
                && tokens.symbol(at + 1) != '=';
    }

    /**
     * Whether a semicolon was forgotten. No keyword is reserved, so a keyword at the start of a line proves that only
     * where it stands between two operands, which neither Java nor the net language allows.
     */
    private boolean startsNextPhrase(Head head) {
        String word = tokens.word(at);
        boolean keyword = head.scope.keywords().contains(word)
                || PhraseScope.FILE.keywords().contains(word);
        if (!keyword || !tokens.startsLine(at)) {
            return false;
        }
        Lexeme last = head.lexemes.getLast();
        boolean afterOperand = last.kind() == Kind.SYMBOL
                ? head.keyword.equals("import") && last.is("*")
                : !BEFORE_OPERAND.contains(last.text());
        boolean begun = head.lexemes.size() > 1
                || (head.scope == PhraseScope.TRANSITION && Keywords.ALONE.contains(head.keyword));
        if (!afterOperand || !begun) {
            return head.damaged;
        }
        String next = tokens.word(at + 1);
        return (!next.isEmpty() && !next.equals("instanceof"))
                || tokens.isLiteral(at + 1)
                || tokens.symbol(at + 1) == '{'
                || (tokens.symbol(at + 1) == ';'
                        && head.scope == PhraseScope.TRANSITION
                        && Keywords.ALONE.contains(word));
    }

    private void skipUnclosedJava() {
        while (at < tokens.size()
                && !(tokens.isUnindented(at) && PhraseScope.FILE.keywords().contains(tokens.word(at)))) {
            at++;
        }
    }

    private Lexeme lexeme(Head head) {
        char symbol = tokens.symbol(at);
        int closer = tokens.closer(at);
        if (closer >= 0 && !(symbol == '[' && head.expectsOptions())) {
            return take(symbol == '(' ? Kind.PARENS : symbol == '[' ? Kind.SQUARE : Kind.BRACES, closer);
        }
        if (symbol == '<' && head.expectsType()) {
            return typeArguments(head);
        }
        if (symbol == '-' && tokens.symbol(at + 1) == '>' && head.scope == PhraseScope.LAYOUT) {
            return take(Kind.SYMBOL, at + 1);
        }
        if (tokens.isLiteral(at)) {
            return take(literalKind(tokens.text(at, at)), at);
        }
        return take(tokens.word(at).isEmpty() ? Kind.SYMBOL : Kind.WORD, at);
    }

    private Lexeme typeArguments(Head head) {
        int depth = 0;
        int end = at;
        for (; end < tokens.size() && ";={}".indexOf(tokens.symbol(end)) < 0 && depth <= JavaTokens.MAX_DEPTH; end++) {
            depth += tokens.symbol(end) == '<' ? 1 : 0;
            if (tokens.symbol(end) == '>' && --depth == 0) {
                return take(Kind.ANGLES, end);
            }
        }
        Span opener = tokens.span(at);
        errors.add(
                opener,
                depth > JavaTokens.MAX_DEPTH
                        ? "Type arguments are nested more than " + JavaTokens.MAX_DEPTH + " deep here."
                        : "This '<' is never closed: a '>' is missing somewhere after it.");
        head.damaged = true;
        return take(Kind.SYMBOL, at);
    }

    private static Kind literalKind(String literal) {
        if (literal.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return Kind.INT;
        }
        return literal.startsWith("\"") && !literal.startsWith("\"\"\"") ? Kind.STRING : Kind.LITERAL;
    }

    private Lexeme take(Kind kind, int last) {
        var lexeme = new Lexeme(
                kind,
                tokens.text(at, last),
                tokens.get(at).start(),
                tokens.get(last).end());
        at = last + 1;
        return lexeme;
    }

    /** The part of a phrase read so far. */
    private static final class Head {
        final PhraseScope scope;
        final String keyword;
        final List<Lexeme> lexemes = new ArrayList<>();
        boolean inExpression;
        boolean damaged;

        Head(PhraseScope scope, String keyword) {
            this.scope = scope;
            this.keyword = keyword;
            inExpression = scope == PhraseScope.TRANSITION && Keywords.BEFORE_JAVA.contains(keyword);
        }

        void add(Lexeme lexeme) {
            lexemes.add(lexeme);
            inExpression |= lexeme.is("=") || lexeme.is("@") || (lexeme.is(":") && scope == PhraseScope.TRANSITION);
        }

        Optional<PhraseScope> body() {
            return scope.holdsStatements() && scope.keywords().contains(keyword)
                    ? PhraseScope.inside(keyword)
                    : Optional.empty();
        }

        boolean expectsOptions() {
            return scope == PhraseScope.TRANSITION
                    && Keywords.WITH_OPTIONS.contains(keyword)
                    && lexemes.getLast().is(":")
                    && lexemes.stream().filter(lexeme -> lexeme.is(":")).count() == 1;
        }

        boolean expectsType() {
            return !inExpression && !damaged && WITH_TYPES.contains(keyword);
        }

        Phrase phrase() {
            return new Phrase(lexemes, List.of(), null, damaged);
        }
    }
}
