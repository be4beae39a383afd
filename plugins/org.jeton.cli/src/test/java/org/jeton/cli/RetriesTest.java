package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetriesTest {
    @Test
    void eachIsWarnedOfAndItsTextDoesNotSpoilAReplay(@TempDir Path folder) throws Exception {
        Path net = Files.writeString(folder.resolve("retries.jeton"), """
                net Retries;
                place todo: int[] = [new int[] {1}];
                place done: int;
                subnet farm: Farm<int[], Integer> {
                    jobs = todo;
                    results = done;
                    work = job -> { throw new java.io.IOException("bad job in " + ProcessHandle.current().pid()); };
                    retries = 2;
                    onFailure = (job, cause) -> -1;
                }
                quit when idle;
                """);
        Path trace = folder.resolve("retries.trace");
        Shell.Result run = jeton("run", net, "-n", 2, "--trace", trace);
        Shell.Result replay = jeton("replay", trace);

        assertThat(run.err())
                .contains("retry 1 of 2 for the job ", "retry 2 of 2 ", "after java.io.IOException: bad job in ")
                .doesNotContain("retry 3");
        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.out()).contains("done: -1");
    }
}
