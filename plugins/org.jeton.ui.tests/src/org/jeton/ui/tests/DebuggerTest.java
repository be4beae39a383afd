package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.VMDisconnectedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Tree;
import org.jeton.language.model.Span;
import org.jeton.simulator.DebuggerAddress;
import org.jeton.ui.Look;
import org.jeton.ui.debug.DebugSession;
import org.jeton.ui.debug.DebugViews;
import org.jeton.ui.debug.NetBreakpoints;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.stepping.PlayerPage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DebuggerTest extends PlayerCase {
    @AfterEach
    void removeBreakpoints() {
        Debugging.removeAll();
    }

    private void goTo(String code) {
        Screen.run(() -> {
            int offset = editor.document().text().indexOf(code);
            editor.reveal(new Span(offset, offset));
            editor.setFocus();
        });
        Screen.await(
                "the keyboard", () -> editor.textPage().viewer().getTextWidget().isFocusControl());
    }

    @Test
    void stepsThroughAFiringAndStopsOnlyAtNewStepsOfTheSimulator() throws IOException {
        simulate(RELAY);
        Hands.rightClick(on(SEND));
        choose("Step into the Java on rank 0");
        Debugging.awaitHalt("int size = n * 150;");
        Hands.press("F6");
        Debugging.awaitHalt("var job = new Job");
        Debugging.awaitVariables("n=1", "size=150");
        assertEquals(
                Optional.of(SEND),
                Screen.get(() -> playerPageBehind().canvas().scene().halted()));
        Hands.press("F6");
        Debugging.awaitHalt("out jobs: job @ 1;");
        Debugging.evaluate("job.cells().length + Math.abs(n)", "151");
        Debugging.evaluate("new Job(2, new int[0])", "Job");
        Debugging.evaluate("List.of(job, new Job(7, null)).get(1).id()", "7");
        Debugging.evaluate("Integer.valueOf(size)", "150");
        Themes.shoot("debugger");
        Hands.press("F8");
        awaitStep(2);

        goTo("System.out.println(\"job");
        Hands.press("ctrl+shift+b");
        Screen.await("the breakpoint", NetBreakpoints::areAny);
        Screen.run(() -> editor.pages().turnTo(playerPageBehind().control()));
        step(PACKETS, 3);
        Hands.click(on(WORK));
        assertEquals("rank-1", Debugging.awaitHalt("System.out.println(\"job"));
        Hands.press("F8");
        awaitStep(5);
        step(SEND, 7);
        // Going back executes the firing again.
        Screen.run(() -> playerPage().player().goTo(5));
        awaitStep(5);
        step(SEND, 7);
    }

    @Test
    void aStopAfterARestartShowsItsVariables() throws IOException {
        simulate(RELAY);
        stepIntoSend("n=1", "size=150");
        awaitStep(2);
        var edited = RELAY.replace("n * 150", "n * 70");
        Screen.run(() -> editor.document().replace(edited));
        Hands.press("ctrl+F6");
        awaitIdle("the edited net", frame -> frame.net().text().equals(edited) && frame.position() == 2);
        stepIntoSend("n=2", "size=140");
    }

    private void stepIntoSend(String... variables) {
        Hands.rightClick(on(SEND));
        choose("Step into the Java on rank 0");
        Debugging.awaitHalt("int size");
        Hands.press("F6");
        Debugging.awaitHalt("var job = new Job");
        Debugging.awaitVariables(variables);
        Hands.press("F8");
    }

    @Test
    void aRunOnMpiStopsWhereAConditionHolds() throws IOException {
        open(RELAY.replace("net Relay;", "net Relay; import java.math.BigInteger;"));
        goTo("System.out.println(\"job");
        Menus.pick("Debug > Set the Breakpoint's Condition…");
        answer("BigInteger.TWO.intValue() == job.id()");
        debugRun("Native MPI", 2);
        assertEquals("rank-1", Debugging.awaitHalt("System.out.println(\"job"));
        Debugging.awaitThreadOrFrame("Thread [rank-1] (Suspended (breakpoint at line 23 in sample.jeton))");
        assertFalse(awaitOutput("job 1").contains("job 2"));
        Hands.press("F8");
        assertTrue(awaitOutput("Finished").contains("job 2"));
    }

    @Test
    void aRunOnThreadsStopsWhereAnExceptionIsThrown() throws IOException {
        open(RELAY.replace("out done: job.id();", "out done: List.of(7, 8).get(job.id());"));
        Menus.pick("Debug > Stop Where an Exception Is Thrown");
        Screen.await("the breakpoint", NetBreakpoints::areAny);
        Hands.press("F11");
        assertEquals("rank-1", Debugging.awaitHalt("out done: List.of"));
        Debugging.awaitThreadOrFrame("Thread [rank-1] (Suspended (exception IndexOutOfBoundsException))");
        Debugging.awaitThreadOrFrame("sample.jeton line: 24");
        Themes.shoot("debugger-exception");
        Hands.press("F8");
        assertTrue(awaitOutput("Failed").contains("IndexOutOfBoundsException"));
    }

    @Test
    void aReplayStopsInTheRecordedFiring() throws IOException {
        open(RELAY);
        goTo("out done");
        Hands.press("ctrl+shift+b");
        prepareRun("Sequential, deterministic", 2);
        tick("Trace, and replay it afterwards");
        runUntil("Finished");
        awaitIdle("the trace", frame -> frame.position() == 0 && frame.length() == 10);
        press("simulate");
        awaitIdle("the simulator", _ -> playerPage().player() instanceof Simulator);
        for (int step = 1; Screen.get(DebugViews::halt).isEmpty(); step++) {
            int next = step;
            Screen.run(() -> playerPage().player().forward());
            Screen.await(
                    "a step or a stop",
                    LAUNCH,
                    () -> DebugViews.halt().isPresent()
                            || front().filter(_ -> state().step() == next).isPresent());
        }
        assertEquals("rank-1", Debugging.awaitHalt("out done"));
        Debugging.awaitVariables("job=Job");
        Debugging.awaitTextOfFirstVariable("Job[id=1, cells=[I");
        Hands.press("F8");
        awaitIdle("the firing", frame -> !frame.state().running().isEmpty());
    }

    @Test
    void whenOneRankGoesOnTheOtherStoppedOneIsShown() throws IOException {
        open("""
                net Both;
                place start: int = [0] @ all;
                transition greet {
                    in start: _;
                    code { System.out.println("hello " + ctx.rank()); }
                }
                quit when idle;
                """);
        goTo("System.out");
        Hands.press("ctrl+shift+b");
        debugRun("Threads in one JVM", 2);
        Debugging.awaitHalt("System.out");
        Screen.await("both ranks' stops", LAUNCH, () -> Debugging.suspendedThreads() == 2);
        Hands.press("F8");
        var other = awaitOutput("hello [01]").contains("hello 0") ? "rank-1" : "rank-0";
        Screen.await(
                "the other's stop",
                () -> DebugViews.halt()
                        .filter(halt -> halt.thread().isSuspended())
                        .isPresent());
        assertEquals(other, Debugging.awaitHalt("System.out"));
        Hands.press("F8");
        awaitOutput("Finished");
    }

    @Test
    void aModuleOfAnotherFileHasItsOwnImportsAndTypeNames() throws IOException, CoreException {
        var module = Files.writeString(folder.resolve("keep.jeton"), """
                import java.time.Duration;
                java { record Word(String text) {} }
                module Keep<T> {
                    port input: T;
                    transition take {
                        in input: item;
                        code {
                            var words = new Word[] {new Word("a")};
                            var text = "KeepFile$Word";
                            Runnable task = new Runnable() { public void run() {} };
                            System.out.println(text);
                        }
                    }
                }
                """);
        open("""
                net Main;
                use "keep.jeton";
                java { record Job(int id) {} }
                place jobs: Job = [new Job(3)];
                subnet some: Keep<Job> { input = jobs; }
                quit when idle;
                """);
        NetBreakpoints.add(module.toRealPath(), 11);
        debugRun("Threads in one JVM", 1);
        Debugging.awaitHalt("System.out");
        Debugging.awaitVariables("item=Job", "words=Word[1]", "text=\"KeepFile$Word\"", "task=anonymous class");
        Debugging.evaluate("Duration.ofMinutes(item.id()).toSeconds() + new Word(text).text().length()", "193");
        Hands.press("F8");
        awaitOutput("Finished");
    }

    @Test
    void evaluatesInALambdaAndInADeviceBlock() throws IOException, CoreException {
        open("""
                net Twice;
                opencl { kernel void twice(global double* xs) { xs[get_global_id(0)] *= 2; } }
                place start: int = [3];
                transition run {
                    in start: n;
                    device {
                        var values = new double[n];
                        List.of("a").forEach(each -> {
                            System.out.println(each);
                        });
                        kernels.twice(Work.of(n), values);
                    }
                }
                quit when idle;
                """);
        NetBreakpoints.add(file.toRealPath(), 9);
        NetBreakpoints.add(file.toRealPath(), 11);
        debugRun("Threads in one JVM", 1);
        Debugging.awaitHalt("System.out");
        Debugging.awaitVariables("each=\"a\"");
        Debugging.evaluate("Set.of(each).size()", "1");
        Debugging.awaitFrames("sample.jeton line: 9", "sample.jeton line: 8");
        Hands.press("F8");
        Debugging.awaitHalt("kernels.twice");
        Debugging.awaitFrames("sample.jeton line: 11");
        Debugging.evaluate("values.length", "3");
        Hands.press("F8");
        awaitOutput("Finished");
    }

    @Test
    void theViewsFollowStacksThatGrowAndShrink() throws IOException, CoreException {
        open("""
                net Deep;
                java {
                    static int twice(int half) {
                        return 2 * half;
                    }
                }
                place start: int = [3];
                transition run {
                    in start: n;
                    code {
                        int sum = twice(n);
                        List.of(1).forEach(each -> {
                            System.out.println(each);
                        });
                        System.out.println(sum);
                    }
                }
                quit when idle;
                """);
        for (int line : List.of(11, 13, 15)) {
            NetBreakpoints.add(file.toRealPath(), line);
        }
        debugRun("Threads in one JVM", 2);
        Debugging.awaitHalt("int sum");
        Debugging.awaitVariables("n=3");
        Hands.press("F5");
        Debugging.awaitFrames("sample.jeton line: 4", "sample.jeton line: 11");
        Debugging.awaitVariables("half=3");
        Hands.press("F8");
        Debugging.awaitFrames("sample.jeton line: 13", "sample.jeton line: 12");
        Debugging.awaitHalt("println(each)");
        Hands.press("F8");
        Debugging.awaitFrames("sample.jeton line: 15");
        Debugging.awaitVariables("n=3", "sum=6");
        Menus.pick("Debug > Show Jeton's Own Code in the Debugger");
        try {
            Screen.await("Jeton's frames", () -> Debugging.hasRow("Thread.run"));
        } finally {
            Menus.pick("Debug > Show Jeton's Own Code in the Debugger");
        }
        Debugging.awaitFrames("sample.jeton line: 15");
        Debugging.awaitVariables("n=3", "sum=6");
        Hands.press("F8");
        awaitOutput("Finished");
    }

    @Test
    void errorsOfConditionsAndExpressionsNameNoGeneratedClass() throws IOException {
        open(RELAY);
        goTo("out jobs: job @ 1;");
        Menus.pick("Debug > Set the Breakpoint's Condition…");
        answer("isLate(job)");
        Hands.press("F11");
        Debugging.awaitHalt("out jobs");
        var title = "Conditional Breakpoint Error";
        var text = Screen.findIn(title, Label.class, label -> label.getText().contains("isLate"));
        var shown = Screen.get(text::getText);
        assertTrue(shown.contains("The method isLate(Job) is undefined in the net"), shown);
        assertFalse(shown.contains("RelayNet"), shown);
        Hands.click(
                Screen.findIn(title, Button.class, button -> button.getText().contains("Cancel")));
        Screen.await(
                "the keyboard", () -> editor.textPage().viewer().getTextWidget().isFocusControl());
        Debugging.evaluateToError("job.weight()", "The method weight() is undefined for the type Job");
    }

    @Test
    void theLogLacksOnlyJdtsQuestionsThatCameTooLate() throws IOException {
        open(RELAY);
        DebugSession.listen(Screen.get(editor::file), false).close();
        var log = ILog.of(JDIDebugModel.class);
        log.error("after the end", new VMDisconnectedException());
        log.error("after a resume", new CoreException(Status.error("", new IncompatibleThreadStateException())));
        log.warn("of another kind", new IllegalStateException());
        var written = Files.readString(Platform.getLogFileLocation().toPath());
        assertEquals(
                List.of("of another kind"),
                Stream.of("after the end", "after a resume", "of another kind")
                        .filter(written::contains)
                        .toList());
    }

    @Test
    void onlyAJvmThatKnowsTheSecretGetsIn() throws Exception {
        open(RELAY);
        var session = DebugSession.listen(Screen.get(editor::file), false);
        try {
            var port = session.address().port();
            var java = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "jar").toString(),
                    "-J-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=" + session.address(),
                    "--version");
            var launches = DebugPlugin.getDefault().getLaunchManager();
            java.start().waitFor();
            new DebuggerAddress(port, "a guess").tell(java);
            java.start().waitFor();
            assertEquals(0, launches.getDebugTargets().length);
            session.address().tell(java);
            assertEquals(0, java.start().waitFor());
            Screen.await("the JVM's arrival", () -> launches.getDebugTargets().length == 1);
        } finally {
            session.close();
        }
    }

    private PlayerPage playerPageBehind() {
        return editor.simulations().playerPage().orElseThrow();
    }

    @Test
    void aBreakpointFollowsItsLineIntoAModule() throws IOException {
        open(RELAY);
        goTo("out done:");
        Hands.press("ctrl+shift+b");
        Screen.await("the breakpoint", NetBreakpoints::areAny);
        Screen.run(() -> editor.showText(false));
        select(WORK);
        Menus.pick("Arrange > Extract Module...");
        answer("Worker");
        awaitTextWith("subnet worker: Worker {");

        Screen.await(
                "the breakpoint in the module",
                () -> editor.document()
                        .text()
                        .lines()
                        .skip(NetBreakpoints.lineOf(NetBreakpoints.in(file).getFirst()) - 1)
                        .findFirst()
                        .orElse("")
                        .contains("out done:"));
    }

    @Test
    void itsViewsFollowTheThemeWhileTheyAreHidden() throws IOException {
        open(RELAY);
        Hands.press("alt+4");
        var variables = Screen.find(Tree.class, tree -> tree.getColumnCount() > 1);
        Hands.press("alt+1");
        Screen.await("the other perspective", () -> !variables.isVisible());
        Screen.run(() -> Look.setDark(true));
        Screen.run(() -> Look.setDark(false));
        Hands.press("alt+4");
        Screen.await("the view", variables::isVisible);
        int brightness = Screen.get(() -> variables.getForeground().getGreen());
        Hands.press("alt+1");

        assertTrue(brightness < 100, "its text is " + brightness + " of 255 bright");
    }
}
