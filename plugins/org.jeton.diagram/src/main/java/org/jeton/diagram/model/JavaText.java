package org.jeton.diagram.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaWords;

/** Finds symbols, names and words in Java. Symbols and names come from its tokens, so strings and comments never mislead. */
public final class JavaText {
    private JavaText() {}

    /** The offset of the first such symbol in a range that has one. */
    public static int indexOf(String text, char symbol, int start, int end) {
        return JavaScanner.scan(text.substring(start, end)).stream()
                .filter(token ->
                        token.kind() == JavaScanner.Kind.SYMBOL && text.charAt(start + token.start()) == symbol)
                .mapToInt(token -> start + token.start())
                .findFirst()
                .orElseThrow();
    }

    /** The identifiers that could be variables: those that follow no dot. Offsets count as those of {@code java} do. */
    public static List<Text> names(Text java) {
        var names = new ArrayList<Text>();
        var previous = "";
        for (var token : JavaScanner.scan(java.value())) {
            var word = java.value().substring(token.start(), token.end());
            if (token.kind() == JavaScanner.Kind.IDENTIFIER && !previous.equals(".")) {
                names.add(new Text(word, java.offset() + token.start()));
            }
            previous = token.kind() == JavaScanner.Kind.COMMENT ? previous : word;
        }
        return names;
    }

    /** Where the run of identifier characters starts that ends at an offset. */
    public static int wordStart(String text, int offset) {
        int start = offset;
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    /** Where the run of identifier characters ends that starts at an offset. */
    public static int wordEnd(String text, int offset) {
        int end = offset;
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    public static boolean isName(String text) {
        var tokens = JavaScanner.scan(text);
        return tokens.size() == 1
                && tokens.getFirst().equals(new JavaScanner.Token(JavaScanner.Kind.IDENTIFIER, 0, text.length()));
    }

    /**
     * Why the text would spill out of its place in a net and swallow or add to what follows, if it would.
     *
     * @param block whether it gets lines of its own between braces, rather than a semicolon straight after it
     */
    public static Optional<String> spill(String java, boolean block) {
        var expected = new StringBuilder();
        for (var token : JavaScanner.scan(java)) {
            char first = java.charAt(token.start());
            if (!JavaScanner.isClosed(java, token)) {
                return Optional.of(
                        token.kind() == JavaScanner.Kind.COMMENT
                                ? "A comment is not closed."
                                : "A quote is not closed.");
            } else if (!block && token.end() == java.length() && java.startsWith("//", token.start())) {
                return Optional.of("Use /* */ for a comment here.");
            } else if (!block && first == ';' && expected.isEmpty()) {
                return Optional.of("Leave the semicolon out.");
            } else if ("([{".indexOf(first) >= 0) {
                expected.append(")]}".charAt("([{".indexOf(first)));
            } else if (")]}".indexOf(first) >= 0) {
                if (expected.isEmpty() || expected.charAt(expected.length() - 1) != first) {
                    return Optional.of("Nothing opens the " + first + ".");
                }
                expected.setLength(expected.length() - 1);
            }
        }
        return expected.isEmpty()
                ? Optional.empty()
                : Optional.of("A " + expected.charAt(expected.length() - 1) + " is missing.");
    }

    /** The names that some members declare: those outside all brackets and initialisers that a declaration's next symbol follows. */
    public static Set<String> memberNames(String members) {
        var names = new HashSet<>(JavaWords.declaredTypes(members));
        var tokens = JavaWords.code(members);
        int depth = 0;
        boolean initialising = false;
        for (int i = 0; i + 1 < tokens.size(); i++) {
            char first = members.charAt(tokens.get(i).start());
            depth += "([{".indexOf(first) >= 0 ? 1 : ")]}".indexOf(first) >= 0 ? -1 : 0;
            initialising = (depth == 0 && (first == '=' || first == ';')) ? first == '=' : initialising;
            if (depth == 0
                    && !initialising
                    && tokens.get(i).kind() == JavaScanner.Kind.IDENTIFIER
                    && "(=;".indexOf(members.charAt(tokens.get(i + 1).start())) >= 0) {
                names.add(members.substring(tokens.get(i).start(), tokens.get(i).end()));
            }
        }
        return names;
    }
}
