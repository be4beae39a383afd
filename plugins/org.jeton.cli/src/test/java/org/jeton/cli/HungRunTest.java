package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import org.jeton.runtime.terminal.StopRequests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is shown of a run whose firings never end. */
class HungRunTest {
    private static final String WORK =
            "(?s).*rank 1: work has been firing for \\d+\\.\\d s, with job = Job\\[name=first, size=7]\\n"
                    + "(\\tat [^\\n]*\\n)+?\\tat [^\\n]*hung\\.jeton:27:\\d+\\)\\n.*";

    private static void assertShowsAll(String report) {
        assertThat(report)
                .matches(WORK)
                .containsPattern("rank 2: hold has been firing for .*, with tokens that cannot be shown now")
                .contains(
                        "rank 0 waits in the collective meet",
                        "rank 3 waits for tokens: work needs jobs; hold needs locks; meet needs ready");
    }

    private static JsonObject awaitBoth(String address) throws Exception {
        for (int tries = 0; ; tries++) {
            JsonObject state = JsonParser.parseString(
                            Shell.jeton("monitor", address, "--now", "--json").out())
                    .getAsJsonObject();
            if ((state.getAsJsonArray("unfinished").size() == 2
                            && state.getAsJsonArray("waiting").size() == 2
                            && state.getAsJsonArray("unfinished")
                                            .get(0)
                                            .getAsJsonObject()
                                            .get("age_s")
                                            .getAsDouble()
                                    > 1)
                    || tries == 60) {
                return state;
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpj", "mpi"})
    void theMonitorAttachingAndControlCShowEachFiringAndEachWait(String backEnd) throws Exception {
        Shell run = new Shell(
                "env",
                "--default-signal=INT",
                Shell.JETON,
                "run",
                Shell.net("hung"),
                "-n",
                4,
                "--on",
                backEnd,
                "--listen");
        Process process = run.start();
        try {
            assertThat(run.firstLine()).isEqualTo("working");
            String address = run.errors().replaceFirst("(?s).*jeton attach (\\S+).*", "$1");

            JsonObject firing =
                    awaitBoth(address).getAsJsonArray("unfinished").get(0).getAsJsonObject();
            assertThat(firing.get("rank").getAsInt()).isEqualTo(1);
            assertThat(firing.get("tokens").toString()).contains("Job[name=first, size=7]");
            assertShowsAll(Shell.jeton("monitor", address, "--now").out());

            Shell attach = new Shell(Shell.JETON, "attach", address).typingOn();
            Process attached = attach.start();
            Shell.await(() -> !attached.isAlive() || attach.errors().contains("meet needs ready"));
            attached.destroy();
            assertShowsAll(attach.finish().err());

            // A terminal signals the whole group.
            new Shell(
                            "kill",
                            "-INT",
                            process.pid(),
                            process.children().map(ProcessHandle::pid).toList())
                    .run();
            Shell.Result result = run.finish();
            assertThat(result.exit()).isEqualTo(130);
            assertShowsAll(result.err());
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Test
    void aFileStandsInForSigterm(@TempDir Path folder) throws Exception {
        Shell run = new Shell(Shell.JETON, "run", Shell.net("hung"), "-n", 2)
                .with(StopRequests.FOLDER_VARIABLE, folder.toString());
        Process process = run.start();
        assertThat(run.firstLine()).isEqualTo("working");

        StopRequests.send(folder, process.toHandle());
        Shell.Result result = run.finish();

        assertThat(result.exit()).isEqualTo(143);
        assertThat(result.err()).startsWith("The run was interrupted.");
        assertThat(folder).isEmptyDirectory();
    }
}
