package org.jeton.assist;

import java.util.Comparator;
import java.util.List;
import org.jeton.language.model.Span;

/**
 * A word that can stand at the cursor.
 *
 * @param replaces the part of it that is typed already
 * @param detail its type or signature
 * @param missingImport what the net must import for it; empty for nothing
 */
public record Proposal(Span replaces, String word, Kind kind, String detail, String missingImport) {
    public Proposal(Span replaces, String word, Kind kind, String detail) {
        this(replaces, word, kind, detail, "");
    }

    /** Those that start with a word in any case, by kind and name. */
    static List<Proposal> matching(String typed, List<Proposal> all) {
        return all.stream()
                .filter(proposal -> proposal.word().regionMatches(true, 0, typed, 0, typed.length()))
                .distinct()
                .sorted(Comparator.comparing(Proposal::kind).thenComparing(Proposal::word))
                .toList();
    }

    /** In the order in which they are offered. */
    public enum Kind {
        VARIABLE,
        PLACE,
        TRANSITION,
        FIELD,
        METHOD,
        KEYWORD,
        TYPE,
        PACKAGE
    }
}
