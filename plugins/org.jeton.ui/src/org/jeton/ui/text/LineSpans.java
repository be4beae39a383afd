package org.jeton.ui.text;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Span;

/** Finds the spans of positions in a text. Lines and columns count from 1; a line that is not there is the text's end. */
public final class LineSpans {
    private LineSpans() {}

    /** The word at a line and a column, or else one character. */
    public static Span word(String text, int line, int column) {
        var span = line(text, line);
        return word(text, span.start() + Math.clamp(column - 1, 0, span.length()));
    }

    /** The word that starts at an offset, or else one character. */
    public static Span word(String text, int offset) {
        int start = Math.min(offset, text.length());
        int end = JavaText.wordEnd(text, start);
        return new Span(start, Math.min(text.length(), Math.max(end, start + 1)));
    }

    /** A line without its indentation. */
    public static Span whole(String text, int line) {
        var span = line(text, line);
        return new Span(
                span.end()
                        - text.substring(span.start(), span.end())
                                .stripLeading()
                                .length(),
                span.end());
    }

    private static Span line(String text, int line) {
        try {
            var region = new Document(text).getLineInformation(line - 1);
            return new Span(region.getOffset(), region.getOffset() + region.getLength());
        } catch (BadLocationException _) {
            return new Span(text.length(), text.length());
        }
    }
}
