package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verbs sim, sequence and attach. */
class SteppingTest {
    @TempDir
    Path folder;

    @Test
    void aRareFailureIsReachedAgainOnAnEditedNet() throws Exception {
        String text = Files.readString(Shell.net("race"));
        Path net = Files.writeString(folder.resolve("race.jeton"), text);
        Path trace = folder.resolve("race.trace");
        Shell.Result run = Shell.jeton("run", net, "-n", 3, "--on", "mpj", "--trace", trace);
        Matcher failure = Pattern.compile("round (\\d+) overtook").matcher(run.err());
        assertThat(failure.find()).as(run.err()).isTrue();

        Matcher before = Pattern.compile("--to (\\d+)")
                .matcher(Shell.jeton("replay", trace).err());
        assertThat(before.find()).isTrue();
        Path sequence = folder.resolve("race.seq");
        assertThat(Shell.jeton("sequence", trace, "--to", before.group(1), "-o", sequence)
                        .exit())
                .isZero();
        String state =
                Shell.jeton("replay", trace, "--to", before.group(1), "--json").out();

        Files.writeString(
                net,
                text.replace("code { // judges", "code { System.out.println(\"judging \" + round);")
                        + "transition peek { read answers: [source(s)] first; code { System.out.println(\"first from \" + s); } }\n");
        Shell.Result edited = Shell.jeton("sim", net, "--sequence", sequence, "--json");
        assertThat(edited.exit()).as(edited.err()).isZero();
        assertThat(edited.out())
                .startsWith(state.substring(0, state.indexOf("\"enabled\"")))
                .contains("\"0 start judge\"", "\"0 start peek\"");
        assertThat(edited.err().lines())
                .hasSize(Integer.parseInt(failure.group(1)))
                .startsWith("judging 0");
        Shell.Result peeked = new Shell(Shell.JETON, "sim", net, "--sequence", sequence, "--continue")
                .typing("0 fire peek", "0 start judge")
                .run();
        assertThat(peeked.lines()).contains("first from 2");
        assertThat(peeked.err()).contains(failure.group());

        Files.writeString(net, text.replace("transition judge", "transition judges"));
        Shell.Result renamed = Shell.jeton("sim", net, "--sequence", sequence);
        assertThat(renamed.exit()).isEqualTo(2);
        assertThat(renamed.err())
                .startsWith(sequence + ":")
                .contains("'0 start judge', cannot be taken: the net has no such transition. Did you mean 'judges'?");
    }

    @Test
    void commandsComeFromStandardInput() throws Exception {
        Path saved = folder.resolve("my steps.seq");
        Shell.Result result = new Shell(Shell.JETON, "sim", Shell.net("race"), "-n", 3)
                .typing(
                        "0 fire ask",
                        "why judge",
                        "0 finish",
                        "break if answers.size() == 2",
                        "run",
                        "back 1",
                        "inspect 0 rounds",
                        "save " + saved,
                        "bogus",
                        "goto 2",
                        "state")
                .run();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err())
                .isEqualTo(
                        "step 3, '0 finish', cannot be taken: the worker has started nothing\nerror: there is no command 'bogus'; help lists them\n");
        assertThat(result.out())
                .contains(
                        "rank 0: answers is empty",
                        "answers.size() == 2 holds",
                        "0   Integer = 0",
                        "step 2\n",
                        "a packet from rank 0 for questions: 0");
        assertThat(Shell.jeton("sim", Shell.net("race"), "--sequence", saved).exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"threads, 2", "sequential, 1", "mpj, 1", "mpi, 2"})
    void aRunIsPausedSteppedAndReleased(String backEnd, int workers) throws Exception {
        Path stop = folder.resolve("stop");
        Path trace = folder.resolve("run.trace");
        Shell program = new Shell(
                Shell.JETON,
                "run",
                Shell.net("laps"),
                "-n",
                2,
                "-t",
                workers,
                "--on",
                backEnd,
                "--listen",
                "-pSTOP=" + stop,
                "--trace",
                trace);
        program.start();
        assertThat(program.firstLine()).isEqualTo("running");
        String address = program.errors().strip().replaceFirst(".* ", "");
        assertThat(Shell.jeton("attach", address.replaceFirst("/.*", "/0123")).err())
                .contains("is the secret right?");

        // This one is killed with a firing half done.
        Shell dropped = new Shell(Shell.JETON, "attach", address).typingOn("break pass", "run");
        Process tool = dropped.start();
        assertThat(dropped.firstLine()).contains("pass has started");
        assertThat(Shell.jeton("attach", address).err()).contains("another tool is attached");
        tool.destroyForcibly().waitFor();

        Shell.Result stepped = new Shell(Shell.JETON, "attach", address, "--json")
                .typing("run 25", "back")
                .run();
        assertThat(stepped.out()).as(stepped.err()).startsWith("{\"step\":25,").contains("cannot go back");

        Files.createFile(stop);
        Shell.Result run = program.finish();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.lines()).containsExactly("running", "no lap was lost");
        assertThat(Shell.jeton("replay", trace, "--recorded", "--json").out())
                .contains("\"quit\":true", "\"truncated\":false");
    }

    @Test
    void aRunCanWaitForItsTool() throws Exception {
        Shell program = new Shell(
                Shell.JETON, "run", "examples/primes/primes.jeton", "-n", 2, "-pLIMIT=100", "--listen", "--wait");
        program.start();
        Shell.await(() -> program.errors().endsWith("\n"));
        Shell.Result tool = new Shell(
                        Shell.JETON, "attach", program.errors().strip().replaceFirst(".* ", ""))
                .typing("state", "run")
                .run();
        assertThat(tool.out())
                .startsWith(Shell.jeton(
                                "sim",
                                "examples/primes/primes.jeton",
                                "-n",
                                2,
                                "-pLIMIT=100",
                                "--sequence",
                                "/dev/null")
                        .out())
                .endsWith("the run has quit\n");
        assertThat(program.finish().out()).startsWith("primes below 100: 25");
    }

    @Test
    void codeThatFailsInAnAttachedStepIsNoBadInput() throws Exception {
        Path net = Files.writeString(
                folder.resolve("zero.jeton"), "net Zero; place p: int = [0]; transition t { in p: n; out p: 1 / n; }");
        Shell program = new Shell(Shell.JETON, "run", net, "--listen", "--wait");
        program.start();
        Shell.await(() -> program.errors().endsWith("\n"));
        Shell.Result tool = new Shell(
                        Shell.JETON, "attach", program.errors().strip().replaceFirst(".* ", ""))
                .typing("0 fire t")
                .run();
        assertThat(tool.exit()).as(tool.err()).isEqualTo(1);
        assertThat(tool.err()).startsWith("step 1, '0 start t', has failed:");
        assertThat(program.finish().exit()).isEqualTo(1);
    }

    @Test
    void aScriptLearnsOfAStepThatDidNotApplyBeforeIt() throws Exception {
        Path sequence = Files.writeString(folder.resolve("a.seq"), "ranks 3\n0 finish\n");
        Shell.Result result = new Shell(
                        Shell.JETON, "sim", Shell.net("race"), "--sequence", sequence, "--continue", "--json")
                .typing("0 fire ask")
                .run();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).startsWith("{\"step\":2,").contains("\"error\":", "a.seq:2: error: step 1");
    }

    @Test
    void inputThatTheInitialTokensRefuseIsBadInput() throws Exception {
        Path net = Files.writeString(folder.resolve("picky.jeton"), """
        net Picky;
        java { static int first() { throw new org.jeton.runtime.BadInputException("no such town"); } }
        place a: int = [first()];
        transition t { in a: _; quit; }
        """);

        assertThat(new Shell(Shell.JETON, "sim", net).typing("state").run())
                .isEqualTo(new Shell.Result(2, "", "error: no such town\n"));
    }
}
