package org.jeton.ui.sequence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.jeton.diagram.state.StateWording;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.runtime.file.FileException;
import org.jeton.simulator.Sequence;

/** All that is wrong with a control sequence's text, and a sentence on it. Any thread may make one. */
record SequenceCheck(List<Problem> problems, String summary) {
    private static final int MOST_PROBLEMS = 200;
    private static final Pattern LINE = Pattern.compile("(?m)^.+$");

    /** The parser stops at its first error, so it gets one line at a time. */
    static SequenceCheck of(String text) {
        var problems = new ArrayList<Problem>();
        var stepsOfLine = new HashMap<String, Integer>();
        long steps = 0;
        for (var line = LINE.matcher(text); problems.size() < MOST_PROBLEMS && line.find(); ) {
            try {
                steps += stepsOfLine.computeIfAbsent(
                        line.group(), each -> Sequence.parse("", each).steps().size());
            } catch (FileException e) {
                problems.add(Problem.error(
                        new Span(line.start(), line.end()),
                        String.valueOf(e.getMessage()).replaceFirst("^:1: error: ", "")));
            }
        }
        return new SequenceCheck(
                problems,
                problems.isEmpty()
                        ? StateWording.count(steps, "step")
                        : "Line "
                                + text.substring(0, problems.getFirst().span().end())
                                        .lines()
                                        .count() + ": " + problems.getFirst().message());
    }
}
