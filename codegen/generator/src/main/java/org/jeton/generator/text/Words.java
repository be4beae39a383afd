package org.jeton.generator.text;

import java.util.ArrayList;
import java.util.stream.Collectors;
import org.jeton.language.JavaScanner;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
/** The identifiers in the user's Java. */
public final class Words {
    private Words() {}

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
            boolean member = i > 0 && (java.charAt(tokens.get(i - 1).end() - 1) == '.' && tokens.get(i - 1).kind() == JavaScanner.Kind.SYMBOL);
            boolean referenced = i > 1 && java.startsWith("::", tokens.get(i - 2).start());
            boolean called = i + 1 < tokens.size() && java.charAt(tokens.get(i + 1).start()) == '(';
            if (tokens.get(i).kind() == JavaScanner.Kind.IDENTIFIER && !member && !referenced && !called) {
                uses.add(tokens.get(i));
            }
        }
        return uses;
    }

    public static Set<String> variables(String java) {
        return variableUses(java).stream().map(use -> java.substring(use.start(), use.end())).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The tokens without the comments. */
    public static List<JavaScanner.Token> code(String java) {
        return JavaScanner.scan(java).stream().filter(token -> token.kind() != JavaScanner.Kind.COMMENT).toList();
    }

    static boolean hasTopLevelComma(String java) {
        int depth = 0;
        for (JavaScanner.Token token : code(java)) {
            char symbol = token.kind() == JavaScanner.Kind.SYMBOL ? java.charAt(token.start()) : ' ';
            depth += "([{".indexOf(symbol) >= 0 ? 1 : ")]}".indexOf(symbol) >= 0 ? -1 : 0;
            if (symbol == ',' && depth == 0) {
                return true;
            }
        }
        return false;
    }
}
