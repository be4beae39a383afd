package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.jeton.kernels.timeline.KernelTimeline;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.JetonProcess;
import org.jeton.ui.kernels.KernelsEditor;
import org.jeton.ui.view.ProblemsView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KernelsTest extends WorkbenchCase {
    private static final String NET = """
            net Sums;

            opencl "more.cl";
            opencl {
                kernel void sum(global int* data, local int* part) {
                    int i = get_local_id(0);
                    part[i] = data[get_global_id(0)];
                    barrier(CLK_LOCAL_MEM_FENCE);
                    for (int step = 4; step > 0; step /= 2) {
                        if (i < step) part[i] += part[i + step];
                    }
                    if (i == 0) atomic_add(data + 800, part[0]);
                }
            }

            place go: int = [800];

            transition add {
                in go: n;
                device {
                    kernels.sum(Work.of(n).groups(8), new int[n + 1], 8);
                    kernels.shift(Work.of(n).groups(8), new int[n]);
                }
                quit;
            }
            """;

    private final String launcher = JetonProcess.command();

    @AfterEach
    void restoreTheLauncher() {
        System.setProperty("jeton.launcher", launcher);
    }

    @Test
    void anInspectionMarksTheNetAndShowsItsTimelines() throws IOException {
        // With the cache of the headless tests, the plug-in is compiled once.
        var script = Files.writeString(
                folder.resolve("jeton"),
                "#!/bin/sh\nJETON_CACHE='%s' exec '%s' \"$@\"\n"
                        .formatted(Path.of(launcher).resolveSibling("target/kernel-tests"), launcher));
        assertTrue(script.toFile().setExecutable(true));
        System.setProperty("jeton.launcher", script.toString());
        Files.writeString(
                folder.resolve("more.cl"),
                "kernel void shift(global int* data) {\n    data[get_global_id(0) + 1] = 0;\n}\n");
        open(NET);

        Hands.press("shift+F7");
        var groups = Screen.find(Text.class, text -> text.getMessage().startsWith("first,middle"));
        Screen.run(() -> groups.setText("3,last"));
        Screen.shoot("kernels-dialog");
        Hands.click(Screen.button("Inspect"));
        Screen.await("the inspection", LAUNCH, () -> Ui.page().getActiveEditor() instanceof KernelsEditor);
        var page = Screen.get(() -> ((KernelsEditor) Ui.page().getActiveEditor()).page());
        Screen.await("the race's line", () -> page.chosenLine().equals("if (i < step) part[i] += part[i + step];"));
        var timeline = Screen.get(() -> page.timeline().shown());
        assertEquals(
                List.of("28–31, 796–799", "26–27, 794–795", "24, 792", "25, 793"),
                timeline.rows().stream().map(KernelTimeline.Row::ids).toList());
        Themes.shoot("kernels");

        Hands.click(
                page.timeline().control(),
                () -> page.timeline()
                        .boundsOf(0, timeline.rows().getFirst().cells().get(2)));
        Screen.await("the barrier's line", () -> page.chosenLine().startsWith("barrier"));
        var findings = Screen.find(
                Table.class,
                table -> table.getItemCount() == 2 && table.getItem(1).getText().startsWith("more.cl:2: out-of"));
        Hands.click(findings, () -> findings.getItem(1).getBounds());
        Screen.await(
                "the other launch",
                () -> page.chosenLine().startsWith("data[")
                        && page.timeline().shown().rows().size() == 1);

        Screen.run(() -> {
            Ui.page().activate(editor);
            editor.showText(true);
            Ui.showView(ProblemsView.ID, IWorkbenchPage.VIEW_VISIBLE);
        });
        assertEquals(List.of("part: data race", "\"more.cl\": more.cl:2: out-of-bounds access"), marked());
        Themes.shoot("kernels-markers");
        edit("// Moves the kernels down.\n" + NET);
        assertEquals(2, marked().size());
        edit(NET.replace("step > 0", "step >= 1"));
        assertEquals(List.of("\"more.cl\": more.cl:2: out-of-bounds access"), marked());
    }

    private void edit(String text) {
        Screen.run(() -> editor.document().replace(text));
        awaitText(text);
    }

    /** Each problem's text in the net, and the start of its message. */
    private List<String> marked() {
        return Screen.get(() -> editor.document().problems().stream()
                .map(problem -> editor.document()
                                .text()
                                .substring(
                                        problem.span().start(), problem.span().end()) + ": "
                        + problem.message().replaceFirst(" in .*", ""))
                .toList());
    }
}
