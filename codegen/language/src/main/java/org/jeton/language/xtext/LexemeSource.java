package org.jeton.language.xtext;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.jeton.language.syntax.Lexeme;
import org.jeton.language.xtext.parser.antlr.internal.InternalJetonParser;

/** Hands lexemes to the generated parser, with hidden tokens for the text between them. */
final class LexemeSource implements TokenSource {
    /** The name of each token type, as Xtext spells it: {@code RULE_ID}, or a keyword in single quotes. */
    static final Map<Integer, String> NAMES = new HashMap<>();

    private static final Map<String, Integer> KEYWORDS = new HashMap<>();

    static {
        for (int type = Token.MIN_TOKEN_TYPE; type < InternalJetonParser.tokenNames.length; type++) {
            String name = InternalJetonParser.tokenNames[type];
            NAMES.put(type, name);
            if (name.startsWith("'")) {
                KEYWORDS.put(name.substring(1, name.length() - 1), type);
            }
        }
    }

    /** A token that remembers its lexeme, for error messages. */
    static final class Visible extends CommonToken {
        private static final long serialVersionUID = 1;

        final transient Lexeme lexeme;

        Visible(Lexeme lexeme) {
            super(typeOf(lexeme), lexeme.start() == lexeme.end() ? "" : lexeme.text());
            this.lexeme = lexeme;
            start = lexeme.start();
            stop = lexeme.end() - 1;
        }
    }

    private final String text;
    private final List<Lexeme> lexemes;
    private int next;
    private int offset;

    /** With an empty {@code text} there are no hidden tokens, which is enough to learn whether the lexemes parse. */
    LexemeSource(String text, List<Lexeme> lexemes) {
        this.text = text;
        this.lexemes = lexemes;
    }

    @Override
    public Token nextToken() {
        int gapEnd = next < lexemes.size() ? lexemes.get(next).start() : text.length();
        if (offset < gapEnd && !text.isEmpty()) {
            var gap = new CommonToken(InternalJetonParser.RULE_GAP, text.substring(offset, gapEnd));
            gap.setStartIndex(offset);
            gap.setStopIndex(gapEnd - 1);
            offset = gapEnd;
            return gap;
        }
        if (next == lexemes.size()) {
            return Token.EOF_TOKEN;
        }
        Lexeme lexeme = lexemes.get(next++);
        offset = lexeme.end();
        return new Visible(lexeme);
    }

    @Override
    public String getSourceName() {
        return "net";
    }

    private static int typeOf(Lexeme lexeme) {
        return switch (lexeme.kind()) {
            case WORD -> KEYWORDS.getOrDefault(lexeme.text(), InternalJetonParser.RULE_ID);
            case SYMBOL -> KEYWORDS.getOrDefault(lexeme.text(), InternalJetonParser.RULE_SYMBOL);
            case INT -> InternalJetonParser.RULE_INT;
            case STRING -> InternalJetonParser.RULE_STRING;
            case LITERAL -> InternalJetonParser.RULE_LITERAL;
            case PARENS -> InternalJetonParser.RULE_PARENS;
            case SQUARE -> InternalJetonParser.RULE_SQUARE;
            case BRACES -> InternalJetonParser.RULE_BRACES;
            case ANGLES -> InternalJetonParser.RULE_ANGLES;
        };
    }
}
