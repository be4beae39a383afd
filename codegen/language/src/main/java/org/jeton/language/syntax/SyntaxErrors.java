package org.jeton.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;

/** The syntax errors of one text. Only the first one found at an offset is kept: later ones are its echoes. */
public final class SyntaxErrors {
    /** A file with more is probably no net at all. */
    public static final int LIMIT = 100;

    private final SortedMap<Integer, Problem> byOffset = new TreeMap<>();
    private boolean overflowed;

    public void add(Span span, String message) {
        byOffset.putIfAbsent(span.start(), Problem.error(span, message));
        if (byOffset.size() > LIMIT) {
            byOffset.remove(byOffset.lastKey());
            overflowed = true;
        }
    }

    public boolean isEmpty() {
        return byOffset.isEmpty();
    }

    /** Whether an error at this offset would come too late in the file to be listed. */
    public boolean isFullBefore(int offset) {
        return overflowed && byOffset.lastKey() < offset;
    }

    public List<Problem> problems() {
        var problems = new ArrayList<>(byOffset.values());
        if (overflowed) {
            Span last = problems.removeLast().span();
            problems.add(Problem.error(last, "There are too many syntax errors to list; more follow from here on."));
        }
        return problems;
    }
}
