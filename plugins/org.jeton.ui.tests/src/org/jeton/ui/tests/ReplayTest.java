package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Text;
import org.jeton.simulator.Sequence;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.player.Simulator;
import org.junit.jupiter.api.Test;

class ReplayTest extends PlayerCase {
    @Test
    void replaysATracedRunByMouseAndContinuesInTheSimulator() throws IOException {
        open(RELAY);
        prepareRun("Sequential, deterministic", 2);
        tick("Trace all: every transition and place");
        runUntil("Finished");
        awaitIdle("the trace", frame -> frame.position() == 0 && frame.length() == 10);
        assertEquals(List.of("next@0=[1, 2]"), tokens());

        Hands.click(on(WORK));
        awaitIdle(
                "the firing",
                frame -> frame.state().running().stream()
                        .anyMatch(firing -> firing.transition().equals("work")));
        long start = Screen.get(() -> state().step());
        press("back");
        awaitStep(start - 1);
        var slider = Screen.find(Scale.class, Scale::isEnabled);
        Hands.click(Screen.get(() -> slider.toDisplay(slider.getSize().x - 14, slider.getSize().y / 2)));
        awaitStep(10);
        assertEquals(List.of("done@1=[1, 2]"), tokens());
        Hands.click(Screen.find(Text.class, text -> text.getMessage().equals("Go to step or time")));
        Hands.type("0 ns");
        Hands.press("Return");
        awaitStep(0);
        press("run");
        awaitStatus("last step");

        Hands.rightClick(on(WORK));
        choose("Previous Firing");
        awaitStep(9);
        showPanel("Run");
        Screen.shoot("replay");
        press("sequence");
        answer("nine");
        awaitStatus("Saved 9 steps");
        assertEquals(9, Sequence.read(folder.resolve("nine.seq")).steps().size());

        press("simulate");
        awaitIdle("the simulator", frame -> playerPage().player() instanceof Simulator && frame.position() == 9);
        step(WORK, 10);
        assertEquals(List.of("done@1=[1, 2]"), tokens());

        var bytes = Files.readAllBytes(folder.resolve("sample.trace"));
        var cut = Files.write(folder.resolve("no-extension"), Arrays.copyOf(bytes, bytes.length - 3));
        Screen.run(() -> DocumentOpener.open(cut));
        awaitStatus("This trace is cut");
    }

    @Test
    void theSimulatorRepeatsATracesDrawsAndStopsWhereItDiffers() throws IOException {
        open("""
                net Drift;
                place go: int = [0];
                place drawn: double;
                transition draw { in go: _; out drawn: Math.random() + System.nanoTime(); }
                transition show { read drawn: _; code { System.out.println(ProcessHandle.current().pid()); } quit; }
                """);
        prepareRun("Sequential, deterministic", 1);
        tick("Trace all: every transition and place");
        runUntil("Finished");
        awaitIdle("the trace", frame -> frame.position() == 0 && frame.length() == 4);
        press("run");
        awaitStatus("last step");
        var recorded = tokens();
        press("simulate");
        awaitStatus("'0 start show', goes another way");
        assertEquals(recorded, tokens());
        Screen.shoot("replay-differs");
    }

    @Test
    void attachesToARunStepsItAndReleasesIt() throws IOException {
        open(RELAY);
        prepareRun("Threads in one JVM", 2);
        tick("Start paused, until the IDE attaches");
        int offset = runUntil("Waiting").indexOf("attach ") + "attach ".length();
        var console = Screen.get(() -> RunConsole.current().orElseThrow());
        Screen.await("the link", () -> console.getHyperlink(offset) != null);
        Screen.run(() -> console.getHyperlink(offset).linkActivated());
        awaitStep(0);
        step(SEND, 2);
        step(PACKETS, 3);
        assertEquals(
                List.of("next@0", "jobs@1"),
                tokens().stream().map(queue -> queue.replaceFirst("=.*", "")).toList());
        Screen.shoot("attached");
        Hands.press("Left");
        awaitStatus("cannot go back");
        press("release");
        var output = awaitOutput("Finished");
        assertTrue(output.contains("job 1\njob 2\nFinished"), output);
    }
}
