package org.jeton.charts;

import java.util.OptionalInt;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;

/** A firing, and one of its dependencies unless that is -1. */
record FiringHit(Run run, int number, int dependency) implements Hit {
    private static final int VALUE_WIDTH = 400;

    FiringHit(Run run, int number) {
        this(run, number, -1);
    }

    @Override
    public String text() {
        Firings firings = run.firings();
        StringBuilder text = new StringBuilder();
        if (dependency >= 0) {
            text.append(run.routeName(run.dependencies().route(dependency)))
                    .append(": delay ")
                    .append(Units.time((double) run.dependencies().delay(dependency, number)))
                    .append('\n');
        }
        text.append(run.transitionOf(number).name())
                .append(" on worker ")
                .append(run.workerOf(number).name())
                .append('\n')
                .append(run.transitionOf(number).timed() ? Units.time((double) firings.duration(number)) : "not timed,")
                .append(" from ")
                .append(Units.time((double) firings.start(number)))
                .append(firings.isFinished(number) ? "" : ", still running");
        long paused = run.profile().pausedIn(number);
        if (paused > 0) {
            text.append("\npaused for ").append(Units.time((double) paused)).append(" by garbage collection");
        }
        run.values().forEach((name, values) -> {
            if (values.has(number)) {
                text.append('\n').append(name).append(" = ");
                text.append(Mark.Text.fit(values.get(number).text(), VALUE_WIDTH));
            }
        });
        return text.toString();
    }

    @Override
    public Selection selection() {
        return Selection.of(new Subject(Subject.Type.FIRING, String.valueOf(number + 1)));
    }

    @Override
    public OptionalInt firing() {
        return OptionalInt.of(number);
    }
}
