package org.jeton.tracelog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What several tests share. */
final class Fixtures {
    private Fixtures() {}

    static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(Fixtures.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each step as its time and its spelling in a control sequence. */
    static List<String> timedSteps(Trace trace) {
        List<String> steps = new ArrayList<>();
        for (StepCursor cursor = trace.after(0); cursor.next(); ) {
            steps.add(cursor.nanos() + ": " + cursor.step());
        }
        return steps;
    }
}
