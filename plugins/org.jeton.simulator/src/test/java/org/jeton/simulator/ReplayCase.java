package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.Trace;
import org.junit.jupiter.api.io.TempDir;

/** Traces a net, and replays it. */
abstract class ReplayCase {
    @TempDir
    Path folder;

    Output real = new Output();
    Output replayed = new Output();

    Path net() {
        return folder.resolve("test.jeton");
    }

    Path trace() {
        return folder.resolve("run.trace");
    }

    /** Gives the exit code. */
    int tryToRecord(String text, Object... options) throws Exception {
        real = new Output();
        Files.writeString(net(), text);
        return real.run(
                net(),
                Stream.concat(Stream.of("--trace", trace()), Stream.of(options)).toArray());
    }

    void record(String text, Object... options) throws Exception {
        assertThat(tryToRecord(text, options)).as(real::err).isZero();
    }

    /** Gives why it has stopped, or the empty string. */
    String replay() throws Exception {
        return replay(setup -> setup);
    }

    String replay(UnaryOperator<SimulationSetup> change) throws Exception {
        replayed = new Output();
        try (Trace trace = Trace.open(trace(), Progress.NONE);
                Session session = Replay.open(trace, change.apply(Replay.setupOf(trace)), replayed, _ -> {})) {
            String message = session.forwardTo(trace.steps()).message();
            session.state();
            return message;
        }
    }
}
