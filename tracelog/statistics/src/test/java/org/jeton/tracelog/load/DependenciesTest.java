package org.jeton.tracelog.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what is read from real traces against what their code saw. */
class DependenciesTest {
    @TempDir
    static Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"-n 1", "-n 3", "-n 3 -t 3", "-n 4 --on sequential"})
    void everyTokenLeadsToTheFiringThatMadeIt(String options) throws Exception {
        try (Run run =
                RunOpener.open(Samples.record(folder, Samples.RELAY, options + " -pJOBS=200"), WorkProgress.NONE)) {
            Firings firings = run.firings();
            Dependencies dependencies = run.dependencies();
            FiringValues made = run.values().get("made");
            FiringValues saw = run.values().get("saw");
            assertThat(firings.count()).isEqualTo(401 + 2 * run.ranks());
            assertThat(run.packets().count())
                    .isEqualTo(run.trace().orElseThrow().packets());
            for (int firing = 0; firing < firings.count(); firing++) {
                List<String> makers = new ArrayList<>();
                int rank = run.workers().get(firings.worker(firing)).rank();
                for (int one = firings.firstDependency(firing); one < firings.dependenciesEnd(firing); one++) {
                    int producer = dependencies.producer(one);
                    makers.addAll(Collections.nCopies(
                            dependencies.tokens(one), made.get(producer).text()));
                    assertThat(dependencies.packet(one) >= 0)
                            .isEqualTo(
                                    run.workers().get(firings.worker(producer)).rank() != rank);
                    assertThat(dependencies.arrival(one)).isBetween(firings.end(producer), firings.ready(firing));
                }
                // A long text is cut.
                String seen = saw.has(firing) ? saw.get(firing).text() : "[]";
                assertThat(makers.toString()).startsWith(seen.substring(0, Math.min(seen.length(), 900)));
                assertThat(run.trace().orElseThrow().timeOf(firings.step(firing)))
                        .isEqualTo(firings.start(firing));
            }
            assertThat(run.places().getFirst().arrived()).isEqualTo(200);
            assertThat(run.places().get(5).most()).isEqualTo(200);
            Series seeds = run.series().getFirst();
            assertThat(seeds.integral((double) run.makespan()) / (double) run.makespan())
                    .isCloseTo(run.places().getFirst().mean(), org.assertj.core.api.Assertions.within(1e-6));
            assertThat(run.series().getLast().count()).isEqualTo(200);
        }
    }

    @Test
    void readingCanBeCancelled() throws Exception {
        Path trace = Samples.record(folder, Samples.RELAY, "-n 1");
        assertThatThrownBy(() -> RunOpener.open(trace, WorkProgress.of(_ -> false)))
                .isInstanceOf(InterruptedIOException.class);
    }
}
