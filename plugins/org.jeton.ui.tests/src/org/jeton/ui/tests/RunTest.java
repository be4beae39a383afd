package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.swt.widgets.Text;
import org.jeton.ui.canvas.ToolPalette;
import org.jeton.ui.execution.RunConsole;
import org.junit.jupiter.api.Test;

class RunTest extends WorkbenchCase {
    @Test
    void drawsANetFromAnEmptyFileAndRunsItOnMpjExpress() throws IOException {
        open("");
        pick(ToolPalette.Entry.PLACE);
        Hands.click(at(100, 150));
        enter("name", "start");
        fill("tokens", "[41]");
        pick(ToolPalette.Entry.TRANSITION);
        Hands.click(at(300, 150));
        enter("name", "send");
        pick(ToolPalette.Entry.ARC);
        Hands.drag(at(100, 150), at(300, 150));
        enter("inscription0", "n");
        pick(ToolPalette.Entry.ARC);
        Hands.drag(at(300, 150), at(550, 150));
        enter("name", "inbox");
        // The selected place's handle draws the next arc, and the transition at its end.
        Hands.drag(at(586, 150), at(750, 150));
        enter("name", "report");
        fill("code0", "System.out.println(\"rank \" + ctx.rank() + \" of \" + ctx.size() + \" got \" + x);");
        Hands.click(field("quit"));
        awaitTextWith("quit;");
        Hands.doubleClick(at(420, 150));
        enter("inscription0", "n + 1 @ 1");

        prepareRun("MPJ Express", 2);
        var output = runUntil("Finished");

        assertTrue(output.contains("rank 1 of 2 got 42\nFinished"), output);
        assertEquals(
                "jeton run sample.jeton -n 2 -t 1 --on mpj",
                Screen.get(() -> RunConsole.current().orElseThrow().getName()));
        assertEquals("""
                net Sample;

                place start: int = [41];
                place inbox: int;

                transition send {
                    in start: n;
                    out inbox: n + 1 @ 1;
                }

                transition report {
                    in inbox: x;
                    code {
                        System.out.println("rank " + ctx.rank() + " of " + ctx.size() + " got " + x);
                    }
                    quit;
                }

                layout {
                    place start at 100, 150;
                    transition send at 300, 150;
                    place inbox at 550, 150;
                    transition report at 750, 150;
                }
                """, Files.readString(file));
        Screen.shoot("drawn");
    }

    @Test
    void stopEndsEveryRank() throws IOException {
        open("""
                net Endless;
                place go: int = [0] @ all;
                transition hang {
                    in go: _;
                    code {
                        System.out.println("pid " + ProcessHandle.current().pid());
                        while (ctx.size() > 0) {
                            java.util.concurrent.locks.LockSupport.park();
                        }
                    }
                }
                """);
        prepareRun("MPJ Express", 2);
        var output = runUntil("pid \\d+\npid \\d+\n");
        var ranks = output.lines()
                .filter(line -> line.startsWith("pid "))
                .map(line -> ProcessHandle.of(Long.parseLong(line.substring(4))).orElseThrow())
                .toList();
        assertEquals(2, ranks.stream().distinct().count(), output);

        Hands.press("shift+F5");

        assertTrue(awaitOutput("Stopped").contains("Stopped"));
        // A process that nobody has reaped yet is alive by name only: it has no command left.
        Screen.await(
                "the ranks' end",
                () -> ranks.stream().allMatch(rank -> rank.info().command().isEmpty()));
    }

    @Test
    void stopSavesARunWithCheckpointsAndTheNextResumesIt() throws IOException {
        open("""
                net Counting;
                param String FLAG = "%s";
                place count: int = [0];
                transition step {
                    in count: n;
                    code { System.out.println("at " + n); Thread.sleep(50); }
                    out count: n + 1;
                    quit if new java.io.File(FLAG).exists();
                }
                """.formatted(folder.resolve("enough")));
        prepareRun("Threads in one JVM", 1);
        Hands.click(Screen.find(Text.class, text -> text.getMessage().equals("no folder")));
        Hands.type("saved");
        Hands.click(Screen.button("Resume"));
        Screen.shoot("run-checkpoints");
        runUntil("at 2");
        Hands.press("shift+F5");
        long steps = awaitOutput("Saved and stopped")
                .lines()
                .filter(line -> line.startsWith("at "))
                .count();
        Screen.shoot("run-saved");

        Files.createFile(folder.resolve("enough"));
        var first = Screen.get(RunConsole::current);
        Menus.pick("Run > Run a Configuration > Default");
        Screen.await("the next run", () -> !RunConsole.current().equals(first));
        var rest = awaitOutput("Finished");
        assertEquals(
                List.of("at " + steps),
                rest.lines().filter(line -> line.startsWith("at ")).toList(),
                rest);
    }

    @Test
    void passesParametersAndLinksAFailureToItsLine() throws IOException {
        open("""
                net Failing;
                /** What to say. */
                param String WORD;
                place go: int = [0];
                transition fail {
                    in go: n;
                    code { if (n == 0) throw new IllegalStateException(WORD); }
                }
                """);
        prepareRun("Threads in one JVM", 1);
        var word = Screen.find(Text.class, text -> text.getMessage().equals("required String"));
        Hands.click(word);
        Hands.type("two words");
        Screen.await("the parameter", () -> word.getText().equals("two words"));
        Screen.shoot("run-dialog");
        var output = runUntil("Failed");
        assertTrue(output.contains("two words") && output.contains("Failed (exit code 1)"), output);

        var console = Screen.get(() -> RunConsole.current().orElseThrow());
        int offset = output.indexOf("sample.jeton:7");
        Screen.await("the link in\n" + output, () -> console.getHyperlink(offset) != null);
        Screen.run(() -> console.getHyperlink(offset).linkActivated());
        assertEquals(6, Screen.get(() -> {
            var widget = editor.textPage().viewer().getTextWidget();
            return widget.getLineAtOffset(widget.getCaretOffset());
        }));
    }
}
