package org.jeton.assist;

import java.util.Optional;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Span;
import org.jeton.language.text.JavaScanner;

/**
 * A call whose arguments are being typed.
 *
 * @param arguments with their brackets, or else up to the end of the statement or the line
 */
public record OpenCall(String name, Span arguments) {
    /** The innermost one round an offset. */
    public static Optional<OpenCall> at(String text, int offset) {
        int depth = 0;
        for (JavaScanner.Token token :
                JavaScanner.scan(text.substring(0, offset)).reversed()) {
            char symbol = token.kind() == JavaScanner.Kind.SYMBOL ? text.charAt(token.start()) : ' ';
            depth += symbol == ')' ? 1 : symbol == '(' ? -1 : 0;
            if (depth == 0 && ";{}".indexOf(symbol) >= 0) {
                break;
            }
            String name = text.substring(JavaText.wordStart(text, token.start()), token.start());
            if (depth < 0 && !name.isEmpty()) {
                return Optional.of(new OpenCall(name, new Span(token.start(), end(text, token.end()))));
            }
            depth = Math.max(0, depth);
        }
        return Optional.empty();
    }

    private static int end(String text, int start) {
        int end = start;
        for (int depth = 0; depth >= 0 && end < text.length() && ";}\n".indexOf(text.charAt(end)) < 0; end++) {
            depth += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
        }
        return end;
    }
}
