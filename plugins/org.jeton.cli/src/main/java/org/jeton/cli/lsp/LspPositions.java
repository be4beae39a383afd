package org.jeton.cli.lsp;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jeton.language.model.Span;

/** Offsets in a text as the protocol's lines and UTF-16 columns, and back. */
final class LspPositions {
    private final int[] lineStarts;
    private final String text;

    LspPositions(String text) {
        this.text = text;
        lineStarts = IntStream.concat(
                        IntStream.of(0),
                        Pattern.compile("\r\n?|\n").matcher(text).results().mapToInt(MatchResult::end))
                .toArray();
    }

    /** A column past its line's end means that end. */
    int offset(Position position) {
        if (position.getLine() >= lineStarts.length) {
            return text.length();
        }
        int offset = lineStarts[Math.max(0, position.getLine())];
        for (int left = position.getCharacter();
                left > 0 && offset < text.length() && "\r\n".indexOf(text.charAt(offset)) < 0;
                left--) {
            offset++;
        }
        return offset;
    }

    Range range(Span span) {
        return new Range(position(span.start()), position(span.end()));
    }

    private Position position(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line, offset - lineStarts[line]);
    }
}
