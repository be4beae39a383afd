package org.jeton.language.check;

import java.util.List;
import javax.lang.model.SourceVersion;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Token;

/** Which names can become Java variables. */
final class JavaNames {

    private JavaNames() {}

    /** Whether the text is one identifier or keyword. */
    static boolean isName(String text) {
        List<Token> tokens = JavaScanner.scan(text);
        return tokens.size() == 1 && tokens.getFirst().kind() == JavaScanner.Kind.IDENTIFIER;
    }

    /** {@code role} is what the name is to stand for, such as "a parameter". */
    static void checkVariable(Text name, String role, ProblemList report) {
        if (SourceVersion.isKeyword(name.value())) {
            report.error(name, "'" + name.value() + "' is a Java keyword, so it cannot name " + role + ".");
        } else if (name.value().equals("ctx")) {
            report.error(name, "'ctx' is the context that the net's Java sees, so it cannot name " + role + ".");
        }
    }
}
