package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command whose output goes nowhere ends, and does not claim success. */
class LostOutputTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeNet() throws Exception {
        Files.writeString(folder.resolve("count.jeton"), """
                net Count;
                param long LAST = -1;
                place n: long = [0];
                transition count {
                    in n: i;
                    code { if (i == 0) new java.io.File("begun").createNewFile(); System.out.println("x".repeat(999)); }
                    out n: i + 1;
                    quit if i == LAST;
                }
                """);
    }

    private Shell.Result bash(String script) throws Exception {
        return new Shell("bash", "-c", script, Shell.JETON).in(folder).run();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run count.jeton -p LAST=0",
                "run count.jeton --on mpj",
                "verify count.jeton -p LAST=0",
                "--version"
            })
    void aFullDiskFailsTheCommand(String command) throws Exception {
        Shell.Result result = bash("\"$0\" " + command + " >/dev/full");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).containsOnlyOnce("error: cannot write to standard output");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpi"})
    void aClosedPipeEndsTheRunQuietly(String backEnd) throws Exception {
        assertThat(bash("set -o pipefail; \"$0\" run count.jeton --on " + backEnd + " | head -c 2"))
                .isEqualTo(new Shell.Result(141, "xx", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpj"})
    void aSignalEndsARunWhoseOutputIsBlocked(String backEnd) throws Exception {
        Shell.Result result = bash("mkfifo pipe; exec 3<>pipe; \"$0\" run count.jeton --on " + backEnd
                + " >pipe & until [ -e begun ]; do sleep 0.1; done; sleep 0.5; kill $!; wait $!");
        assertThat(result.exit()).isEqualTo(143);
    }
}
