package org.jeton.language.xtext;

import java.util.List;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.eclipse.emf.common.util.WrappedException;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.jeton.language.grammar.BareGrammar;
import org.jeton.language.syntax.Lexeme;
import org.jeton.language.xtext.parser.antlr.internal.InternalJetonParser;
import org.jspecify.annotations.Nullable;

/** The generated parser, made to stop at its first error. Skipping whole phrases recovers better than it would. */
final class StrictParser extends InternalJetonParser {
    /** How a parse ended. */
    sealed interface Outcome {}

    record Accepted(IParseResult result) implements Outcome {}

    /**
     * @param rule the innermost grammar rule under way
     * @param expected the name of the one token type that would have done, or empty if several would
     */
    record Rejected(Lexeme found, String rule, String expected) implements Outcome {}

    private final List<Lexeme> lexemes;
    private @Nullable Rejected rejection;

    private StrictParser(XtextTokenStream tokens, List<Lexeme> lexemes) {
        super(tokens, BareGrammar.ACCESS);
        this.lexemes = lexemes;
        setTokenTypeMap(LexemeSource.NAMES);
        setNodeModelBuilder(new NodeModelBuilder());
        setSemanticModelBuilder(new VerbatimFactory());
    }

    /** Synchronized because EMF fills the caches of the shared grammar lazily and without locks. */
    static synchronized Outcome run(String text, List<Lexeme> lexemes) {
        var tokens = new XtextTokenStream(new LexemeSource(text, lexemes), () -> LexemeSource.NAMES);
        tokens.setInitialHiddenTokens("RULE_GAP");
        var parser = new StrictParser(tokens, lexemes);
        try {
            return new Accepted(parser.parse());
        } catch (RecognitionException | WrappedException e) {
            if (parser.rejection == null) {
                throw new IllegalStateException("The generated parser failed", e);
            }
            return parser.rejection;
        }
    }

    @Override
    public void recover(IntStream stream, RecognitionException error) {
        Lexeme found = error.token instanceof LexemeSource.Visible token ? token.lexeme : lexemes.getLast();
        String expected = error instanceof MismatchedTokenException mismatch
                ? LexemeSource.NAMES.getOrDefault(mismatch.expecting, "")
                : "";
        rejection = new Rejected(found, ruleOf(getCurrentNode()), expected);
        throw new IllegalArgumentException("A syntax error ends the parse", error);
    }

    @Override
    protected Object recoverFromMismatchedToken(IntStream stream, int type, BitSet follow) throws RecognitionException {
        throw new MismatchedTokenException(type, stream);
    }

    /** A word is part of many things, so the rule that wanted one says more. */
    private static String ruleOf(@Nullable INode node) {
        if (node == null || !(node.getGrammarElement() instanceof RuleCall call)) {
            return "";
        }
        String name = call.getRule().getName();
        return name.equals("Word") ? ruleOf(node.getParent()) : name;
    }
}
