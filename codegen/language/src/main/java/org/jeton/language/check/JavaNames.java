package org.jeton.language.check;

import java.util.List;
import java.util.Set;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Token;

/** Which names can become Java variables. */
final class JavaNames {
    private static final Set<String> RESERVED =
            Set.of(("_ abstract assert boolean break byte case catch char class const"
                            + " continue default do double else enum extends false final finally float for goto if implements"
                            + " import instanceof int interface long native new null package private protected public return"
                            + " short static strictfp super switch synchronized this throw throws transient true try void"
                            + " volatile while")
                    .split(" "));

    private JavaNames() {}

    /** Whether the text is one identifier or keyword. */
    static boolean isName(String text) {
        List<Token> tokens = JavaScanner.scan(text);
        return tokens.size() == 1 && tokens.getFirst().kind() == JavaScanner.Kind.IDENTIFIER;
    }

    /** {@code role} is what the name is to stand for, such as "a parameter". */
    static void checkVariable(Text name, String role, ProblemList report) {
        if (RESERVED.contains(name.value())) {
            report.error(name, "'" + name.value() + "' is a Java keyword, so it cannot name " + role + ".");
        } else if (name.value().equals("ctx")) {
            report.error(name, "'ctx' is the context that the net's Java sees, so it cannot name " + role + ".");
        }
    }
}
