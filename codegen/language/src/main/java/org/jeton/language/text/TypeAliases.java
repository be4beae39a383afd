package org.jeton.language.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import org.jeton.language.model.Text;

/**
 * The simple names that stand for other types in a piece of a net: a subnet's type parameters, and the types of used files.
 * Java has no aliases, and cannot import from the unnamed package, so the text is changed.
 */
public record TypeAliases(Map<String, String> canonical) {
    public static final TypeAliases NONE = new TypeAliases(Map.of());

    private static final Set<String> BEFORE_TYPE_PARAMETERS = Set.of(
            "{", "}", ";", "static", "private", "protected", "public", "final", "abstract", "default", "synchronized");

    /** What each name stands for, in the order of the text. Those that the piece declares again are left alone. */
    public SequencedMap<Text, String> namesIn(Text piece) {
        SequencedMap<Text, String> found = new LinkedHashMap<>();
        String java = piece.value();
        List<JavaScanner.Token> tokens = canonical.isEmpty() ? List.of() : JavaWords.code(java);
        List<String> words = tokens.stream()
                .map(token -> java.substring(token.start(), token.end()))
                .toList();
        Map<String, Integer> hiddenUntil = new HashMap<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            String before = i == 0 ? ";" : words.get(i - 1);
            if (JavaWords.TYPE_KEYWORDS.contains(before)
                    && (i < 2 || !words.get(i - 2).equals("."))) {
                hiddenUntil.put(word, words.size());
            } else if (word.equals("<")
                    && (BEFORE_TYPE_PARAMETERS.contains(before)
                            || (i > 1 && JavaWords.TYPE_KEYWORDS.contains(words.get(i - 2))))) {
                int end = endOfDeclaration(words, i);
                typeParameters(words, i).forEach(name -> hiddenUntil.merge(name, end, Math::max));
            } else if (canonical.containsKey(word) && !before.equals(".") && hiddenUntil.getOrDefault(word, -1) < i) {
                found.put(new Text(word, piece.offset() + tokens.get(i).start()), canonical.get(word));
            }
        }
        return found;
    }

    private static List<String> typeParameters(List<String> words, int open) {
        List<String> names = new ArrayList<>();
        int depth = 1;
        for (int i = open + 1; i < words.size() && depth > 0; i++) {
            if (depth == 1 && (i == open + 1 || words.get(i - 1).equals(","))) {
                names.add(words.get(i));
            }
            depth += words.get(i).equals("<") ? 1 : words.get(i).equals(">") ? -1 : 0;
        }
        return names;
    }

    private static int endOfDeclaration(List<String> words, int from) {
        int depth = 0;
        for (int i = from; i < words.size(); i++) {
            depth += words.get(i).equals("{") ? 1 : words.get(i).equals("}") ? -1 : 0;
            if (depth <= 0 && (words.get(i).equals("}") || words.get(i).equals(";"))) {
                return i;
            }
        }
        return words.size();
    }

    public String applyTo(String java) {
        StringBuilder changed = new StringBuilder(java);
        namesIn(new Text(java, 0))
                .reversed()
                .forEach((name, type) ->
                        changed.replace(name.offset(), name.span().end(), type));
        return changed.toString();
    }
}
