package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts OpenCL C into words and symbols, and expands its macros without arguments. It follows no {@code #if}, so a macro
 * with several definitions is left as it is, and means nothing to the parser.
 */
final class CTokens {
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z)|#(?:[^\\r\\n\\\\]++|\\\\\\r?\\n?)*+"
                    + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|\\w++|\\S",
            Pattern.DOTALL);
    private static final Pattern DEFINITION = Pattern.compile("#\\s*define\\s+(\\w++)(?!\\()(.*)", Pattern.DOTALL);
    private static final int DEEPEST = 4;
    private static final int LONGEST = 16;

    /** {@code offset} is in its piece of the source. */
    record Token(String text, int piece, int offset) {}

    final List<Token> tokens = new ArrayList<>();

    /** Whether the layout of structs has been changed. */
    boolean packs;

    private final Map<String, List<String>> macros = new HashMap<>();

    CTokens(List<String> pieces) {
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (Matcher found = TOKEN.matcher(pieces.get(piece)); found.find(); ) {
                if (found.group().startsWith("#")) {
                    direct(found.group());
                } else if (!isComment(found.group())) {
                    expand(found.group(), piece, found.start(), 0);
                }
            }
        }
    }

    private static boolean isComment(String token) {
        return token.startsWith("//") || token.startsWith("/*");
    }

    private void direct(String directive) {
        packs |= directive.matches("(?s)#\\s*pragma\\s+pack\\b.*");
        Matcher definition = DEFINITION.matcher(directive);
        if (definition.matches()) {
            String name = definition.group(1);
            List<String> body = TOKEN.matcher(definition.group(2))
                    .results()
                    .map(MatchResult::group)
                    .filter(token -> !isComment(token) && !token.equals("\\"))
                    .toList();
            macros.merge(
                    name,
                    body.size() > LONGEST ? List.of(name) : body,
                    (old, next) -> old.equals(next) ? old : List.of(name));
        }
    }

    private void expand(String word, int piece, int offset, int depth) {
        List<String> body = macros.get(word);
        if (body == null || depth == DEEPEST) {
            tokens.add(new Token(word, piece, offset));
        } else {
            body.forEach(part -> expand(part, piece, offset, depth + 1));
        }
    }
}
