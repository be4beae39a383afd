package org.jeton.language.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.language.model.Text;

/** The identifiers in the user's Java. */
public final class JavaWords {
    public static final Set<String> TYPE_KEYWORDS = Set.of("class", "record", "enum", "interface");

    private JavaWords() {}

    public static Set<String> all(String java) {
        Set<String> words = new LinkedHashSet<>();
        for (JavaScanner.Token token : JavaScanner.scan(java)) {
            if (token.kind() == JavaScanner.Kind.IDENTIFIER) {
                words.add(java.substring(token.start(), token.end()));
            }
        }
        return words;
    }

    /** The identifiers that may name a variable: those that neither follow a dot nor are called. */
    public static List<JavaScanner.Token> variableUses(String java) {
        List<JavaScanner.Token> tokens = code(java);
        List<JavaScanner.Token> uses = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            boolean member = i > 0
                    && (java.charAt(tokens.get(i - 1).end() - 1) == '.'
                            && tokens.get(i - 1).kind() == JavaScanner.Kind.SYMBOL);
            boolean referenced =
                    i > 1 && java.startsWith("::", tokens.get(i - 2).start());
            boolean called =
                    i + 1 < tokens.size() && java.charAt(tokens.get(i + 1).start()) == '(';
            if (tokens.get(i).kind() == JavaScanner.Kind.IDENTIFIER && !member && !referenced && !called) {
                uses.add(tokens.get(i));
            }
        }
        return uses;
    }

    public static Set<String> variables(String java) {
        return variableUses(java).stream()
                .map(use -> java.substring(use.start(), use.end()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The tokens without the comments. */
    public static List<JavaScanner.Token> code(String java) {
        return JavaScanner.scan(java).stream()
                .filter(token -> token.kind() != JavaScanner.Kind.COMMENT)
                .toList();
    }

    /** The expressions between the commas that are neither in brackets nor in type arguments. */
    public static List<Text> items(Text list) {
        String java = list.value();
        List<JavaScanner.Token> tokens = code(java);
        List<Text> items = new ArrayList<>();
        int depth = 0;
        int first = 0;
        int argumentsEnd = -1;
        for (int i = 0; i <= tokens.size(); i++) {
            char symbol = i == tokens.size() ? ',' : symbol(java, tokens.get(i));
            depth += "([{".indexOf(symbol) >= 0 ? 1 : ")]}".indexOf(symbol) >= 0 ? -1 : 0;
            if (symbol == '<' && depth == 0 && i > argumentsEnd) {
                argumentsEnd = typeArgumentsEnd(java, tokens, i);
            } else if (symbol == ',' && depth == 0 && i > argumentsEnd && i > first) {
                int start = tokens.get(first).start();
                items.add(new Text(java.substring(start, tokens.get(i - 1).end()), list.offset() + start));
                first = i + 1;
            }
        }
        return items;
    }

    /** Whether it has an {@code =} that is no part of a comparison. */
    public static boolean assigns(String java) {
        return code(java).stream()
                .filter(token -> symbol(java, token) == '=')
                .anyMatch(token -> !java.startsWith("=", token.end())
                        && (token.start() == 0 || "=!<>".indexOf(java.charAt(token.start() - 1)) < 0));
    }

    /** The index of the {@code >} that closes a {@code <}, or -1 if what follows that is not a list of types. */
    private static int typeArgumentsEnd(String java, List<JavaScanner.Token> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i++) {
            char symbol = symbol(java, tokens.get(i));
            depth += symbol == '<' ? 1 : symbol == '>' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
            if (tokens.get(i).kind() != JavaScanner.Kind.IDENTIFIER && "<>,.?[]&".indexOf(symbol) < 0) {
                return -1;
            }
        }
        return -1;
    }

    private static char symbol(String java, JavaScanner.Token token) {
        return token.kind() == JavaScanner.Kind.SYMBOL ? java.charAt(token.start()) : ' ';
    }

    /** For each use of a variable, it and the fields that follow it after dots. */
    public static List<List<Text>> chains(Text java) {
        String text = java.value();
        List<JavaScanner.Token> tokens = code(text);
        Set<JavaScanner.Token> uses = Set.copyOf(variableUses(text));
        List<List<Text>> chains = new ArrayList<>();
        int last = -1;
        for (int i = 0; i < tokens.size(); i++) {
            JavaScanner.Token token = tokens.get(i);
            boolean follows = last >= 0
                    && last == i - 2
                    && symbol(text, tokens.get(i - 1)) == '.'
                    && token.kind() == JavaScanner.Kind.IDENTIFIER
                    && (i + 1 == tokens.size() || symbol(text, tokens.get(i + 1)) != '(');
            if (uses.contains(token)) {
                chains.add(new ArrayList<>());
            }
            if (follows || uses.contains(token)) {
                chains.getLast()
                        .add(new Text(text.substring(token.start(), token.end()), java.offset() + token.start()));
                last = i;
            }
        }
        return chains;
    }

    /** The names of the types that some Java declares outside all braces. */
    public static List<String> declaredTypes(String java) {
        List<JavaScanner.Token> tokens = code(java);
        List<String> names = new ArrayList<>();
        int depth = 0;
        for (int i = 0; i + 2 < tokens.size(); i++) {
            char symbol = symbol(java, tokens.get(i));
            depth += symbol == '{' ? 1 : symbol == '}' ? -1 : 0;
            if (depth == 0
                    && TYPE_KEYWORDS.contains(
                            java.substring(tokens.get(i).start(), tokens.get(i).end()))
                    && tokens.get(i + 1).kind() == JavaScanner.Kind.IDENTIFIER) {
                names.add(java.substring(
                        tokens.get(i + 1).start(), tokens.get(i + 1).end()));
            }
        }
        return names;
    }
}
