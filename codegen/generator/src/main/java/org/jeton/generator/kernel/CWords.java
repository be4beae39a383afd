package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.List;

/** Cuts up the words of a declaration. */
final class CWords {
    static final String NAME = "[A-Za-z_]\\w*";
    static final String ATTRIBUTE = "__attribute__";

    private CWords() {}

    /** A keyword without its optional underscores. */
    static String plain(String word) {
        return word.replaceFirst(
                "^__(kernel|global|local|constant|private|const|volatile|restrict|signed|read_only|write_only|read_write)(__)?$",
                "$1");
    }

    /** The parts that are not empty, between the separators that are outside all brackets. */
    static List<List<String>> split(List<String> words, String separator) {
        List<List<String>> parts = new ArrayList<>();
        for (int from = 0, at = 0, depth = 0; at <= words.size(); at++) {
            if (at == words.size() || (depth == 0 && words.get(at).equals(separator))) {
                if (at > from) {
                    parts.add(words.subList(from, at));
                }
                from = at + 1;
            } else {
                depth += depthChange(words.get(at));
            }
        }
        return parts;
    }

    private static int depthChange(String word) {
        return switch (word) {
            case "(", "[", "{" -> 1;
            case ")", "]", "}" -> -1;
            default -> 0;
        };
    }

    /** Where the bracket at a position closes; the last position if it does not. */
    static int closing(List<String> words, int open) {
        for (int at = open, depth = 0; at < words.size(); at++) {
            depth += depthChange(words.get(at));
            if (depth <= 0) {
                return at;
            }
        }
        return words.size() - 1;
    }

    static List<String> withoutAttributes(List<String> words) {
        List<String> rest = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            if (words.get(at).equals(ATTRIBUTE)) {
                at = closing(words, at + 1);
            } else {
                rest.add(words.get(at));
            }
        }
        return rest;
    }
}
