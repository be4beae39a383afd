package org.jeton.language.xtext;

import org.antlr.runtime.CharStream;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.IParseResult;
import org.jeton.language.syntax.SyntaxErrors;
import org.jeton.language.xtext.parser.antlr.JetonParser;

/** The parser of Xtext resources. It skips what it cannot read, and leaves reporting that to the validator. */
public class RecoveringParser extends JetonParser {
    @Override
    protected IParseResult doParse(String rule, CharStream input, NodeModelBuilder nodes, int lookAhead) {
        String text = input.size() == 0 ? "" : input.substring(0, input.size() - 1);
        return SyntaxTree.parse(text, new SyntaxErrors()).result();
    }

    /** What a token is depends on the phrase around it, so a part of a file cannot be parsed again alone. */
    @Override
    protected boolean isReparseSupported() {
        return false;
    }
}
