package org.jeton.language;

import org.jeton.language.format.FileLayout;
import org.jeton.language.syntax.PhraseSplitter;
import org.jeton.language.syntax.SyntaxErrors;

/** Gives each statement and line of a net a line of its own, indented and evenly spaced. Any thread may call it. */
public final class NetFormatter {
    private NetFormatter() {}

    /**
     * Only white space changes, and within Java only the indentation of whole lines outside text blocks. Text with
     * syntax errors is returned as it is.
     */
    public static String format(String text) {
        if (NetParser.parse(text).hasSyntaxErrors()) {
            return text;
        }
        return FileLayout.of(text, PhraseSplitter.split(text, new SyntaxErrors()));
    }
}
