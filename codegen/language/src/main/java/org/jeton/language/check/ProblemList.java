package org.jeton.language.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.language.text.NearNames;

/** The problems found so far. */
final class ProblemList {
    /** Each suggestion looks at every name, so without a limit a net full of errors would take quadratic time. */
    private static final int MAX_SUGGESTIONS = 100;

    private final List<Problem> problems = new ArrayList<>();
    private int suggestions;

    void error(Text at, String message) {
        error(at.span(), message);
    }

    void error(Span at, String message) {
        problems.add(Problem.error(at, message));
    }

    void warning(Span at, String message) {
        problems.add(Problem.warning(at, message));
    }

    String suggestion(Text name, Collection<String> known) {
        return suggestions++ < MAX_SUGGESTIONS ? NearNames.suggestion(name.value(), known) : "";
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    void unique(List<Text> written, String complaint) {
        var seen = new HashSet<String>();
        for (Text name : written) {
            if (!seen.add(name.value())) {
                error(name, complaint + " '" + name.value() + "'.");
            }
        }
    }
}
