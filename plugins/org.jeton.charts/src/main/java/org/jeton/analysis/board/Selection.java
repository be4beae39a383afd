package org.jeton.analysis.board;

import java.util.List;
import java.util.stream.Collectors;

/** The firings that belong, for each type of subject here, to one of the subjects of that type. With none it is the whole run. */
public record Selection(List<Subject> subjects) {
    public static final Selection ALL = new Selection(List.of());

    private static final int NAMED = 3;

    public Selection {
        subjects = List.copyOf(subjects);
    }

    public static Selection of(Subject... subjects) {
        return new Selection(List.of(subjects));
    }

    public boolean isAll() {
        return subjects.isEmpty();
    }

    /** Those of one type. */
    public List<Subject> subjects(Subject.Type type) {
        return subjects.stream().filter(subject -> subject.type() == type).toList();
    }

    /** As people read it. */
    public String label() {
        return isAll()
                ? "the whole run"
                : subjects.stream().limit(NAMED).map(Subject::label).collect(Collectors.joining(", "))
                        + (subjects.size() > NAMED ? " and " + (subjects.size() - NAMED) + " more" : "");
    }
}
