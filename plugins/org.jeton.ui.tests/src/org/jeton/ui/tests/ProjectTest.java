package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Span;
import org.jeton.ui.Ui;
import org.jeton.ui.app.Perspective;
import org.jeton.ui.debug.NetBreakpoints;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.navigator.NavigatorView;
import org.jeton.ui.navigator.ProjectCommands;
import org.jeton.ui.project.ProjectFiles;
import org.jeton.ui.project.Projects;
import org.jeton.ui.view.OutlineView;
import org.jeton.ui.view.ProblemsView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A project of two net files, two classes, a Maven library and a kernel, from an empty folder to a run on MPJ Express. */
class ProjectTest extends PlayerCase {
    private static final String NET = """
            net Means;
            use "remote.jeton";
            sources "src";
            library "org.apache.commons:commons-math3:3.6.1";
            opencl "twice.cl";
            import stats.Sample;

            place start: int = [3];
            place asked: Sample;
            place means: double;

            transition make {
                in start: n;
                device {
                    var values = new double[] {1, 2, n};
                    kernels.twice(Work.of(n), values);
                }
                out asked: new Sample(values);
            }

            subnet far: Remote { input = asked; output = means; }

            transition report {
                in means: mean;
                code { System.out.println("mean " + mean); }
                quit;
            }
            """;
    private static final String MODULE = """
            sources "src";
            library "org.apache.commons:commons-math3:3.6.1";
            import stats.Averages;
            import stats.Sample;

            module Remote {
                port input: Sample;
                port output: double;
                place there: Sample;
                transition send { in input: sample; out there: sample @ 1; }
                transition answer {
                    in there: sample;
                    out output: Averages.mean(sample) @ 0;
                }
            }
            """;
    private static final String AVERAGES = """
            package stats;

            import org.apache.commons.math3.stat.StatUtils;

            public final class Averages {
                public static double mean(Sample sample) {
                    int count = sample.values().length - 1;
                    return StatUtils.sum(sample.values()) / count;
                }
            }
            """;

    @AfterEach
    void removeBreakpoints() {
        Debugging.removeAll();
    }

    @Test
    void writesDebugsAndRunsAWholeProject() throws IOException {
        Screen.run(() -> ProjectCommands.openProject(folder));
        Hands.press("alt+2");
        try {
            writeTheFiles();
            findTheBug();
            mendItAndRun();
            renameBothWays();
            moveAndDebugAgain();
        } finally {
            Hands.press("alt+1");
        }
        try (var files = Files.list(folder)) {
            assertEquals(
                    Set.of("means.jeton", "java", "parts"),
                    files.map(path -> path.getFileName().toString()).collect(Collectors.toSet()));
        }
    }

    private void writeTheFiles() throws IOException {
        create("New Folder…", "src");
        write("New Net…", "means.jeton", NET);
        file = folder.resolve("means.jeton");
        write("New Net…", "remote.jeton", MODULE);
        write(
                "New Java Class…",
                "src/stats/Sample.java",
                "package stats;\n\npublic record Sample(double[] values) {}\n");
        write("New Java Class…", "src/stats/Averages.java", AVERAGES.replace("int count", "int counted"));
        write("New File…", "twice.cl", "kernel void twice(global double* xs) {\n    xs[get_global_id(0)] *= two;\n}\n");
        awaitProblem("Averages.java, line 8: ");
        Themes.shoot("project-problems");
        openCode(folder.resolve("src/stats/Averages.java"));
        paste(AVERAGES);
        awaitProblem("twice.cl, line 2: ");
        openCode(folder.resolve("twice.cl"));
        Themes.shoot("project-kernel");
        paste("kernel void twice(global double* xs) {\n    xs[get_global_id(0)] *= 2;\n}\n");
        awaitProblem("No problems.");
    }

    private void findTheBug() {
        open(folder.resolve("remote.jeton"), "mean(sample)");
        Hands.press("F3");
        Screen.await("the helper's method", () -> selectedText().equals("mean"));
        Hands.press("Down");
        Hands.press("Down");
        Hands.press("ctrl+shift+b");
        Screen.await("the breakpoint", NetBreakpoints::areAny);
        open();
        debugRun("MPJ Express", 2);
        assertEquals("rank-1", Debugging.awaitHalt("return StatUtils.sum"));
        Debugging.awaitVariables("sample=Sample", "count=2");
        Debugging.evaluate("sample.values().length", "3");
        Debugging.evaluate("StatUtils.max(sample.values())", "6.0");
        Screen.shoot("project-stopped");
        Themes.shoot("project-debugger");
        Hands.press("F7");
        Debugging.awaitHalt("Averages.mean(sample)");
        assertEquals(
                Optional.of(Id.transition("answer")),
                Screen.get(() -> Nets.active().orElseThrow().canvas().scene().halted()));
        Hands.press("F8");
        assertTrue(awaitOutput("Finished").contains("mean 6.0"));
        Screen.await("the perspective", () -> Ui.page().getPerspective().getId().equals(Perspective.CODE));
    }

    /** The run saves the helper. */
    private void mendItAndRun() {
        Debugging.removeAll();
        openCode(folder.resolve("src/stats/Averages.java"));
        replaceAll(AVERAGES.replace(" - 1", ""));
        var before = Screen.get(RunConsole::current);
        Hands.press("ctrl+F5");
        Screen.await("the run", () -> !RunConsole.current().equals(before));
        assertTrue(awaitOutput("Finished").contains("mean 4.0"));
    }

    private void renameBothWays() {
        open(folder.resolve("remote.jeton"), "mean(sample)");
        Hands.press("F2");
        answer("average");
        awaitFile("src/stats/Averages.java", "double average(Sample");
        awaitFile("remote.jeton", "Averages.average(sample)");

        pickFor("src/stats/Sample.java", "Rename…");
        answer("Batch.java");
        awaitFile("src/stats/Batch.java", "record Batch(");
        awaitFile("means.jeton", "import stats.Batch;\n\nplace start: int = [3];\nplace asked: Batch;");
        awaitFile("remote.jeton", "place there: Batch;");
        awaitProblem("No problems.");

        open(folder.resolve("remote.jeton"), "Batch;\n    port output");
        Hands.press("ctrl+shift+g");
        Screen.find(
                Tree.class,
                tree -> Stream.of(tree.getItems()).anyMatch(row -> row.getText().startsWith("means.jeton:9")));
        Themes.shoot("project-references");

        openCode(folder.resolve("src/stats/Averages.java"));
        Screen.run(() -> ProjectFiles.openAt(folder.resolve("src/stats/Averages.java"), 6, 26));
        assertEquals("average", Screen.get(ProjectTest::selectedText));
        Hands.press("ctrl+shift+g");
        Screen.find(
                Tree.class,
                tree -> Stream.of(tree.getItems()).anyMatch(row -> row.getText().contains("Averages.average(sample)")));
        Screen.run(() -> ProjectFiles.openAt(folder.resolve("src/stats/Averages.java"), 6, 34));
        Hands.press("F3");
        Screen.await("the record", () -> Ui.page().getActiveEditor().getTitle().equals("Batch.java"));
    }

    private void moveAndDebugAgain() {
        pickFor("src", "Rename…");
        answer("java");
        awaitTextWith("sources \"java\";");
        open(folder.resolve("remote.jeton"), "average(sample)");
        Menus.pick("Debug > Set the Breakpoint's Condition…");
        answer("Averages.average(sample) == 4");
        Screen.await("the breakpoint", NetBreakpoints::areAny);
        pickFor("remote.jeton", "Rename…");
        answer("far.jeton");
        awaitTextWith("use \"far.jeton\";");
        awaitFile("far.jeton", "sources \"java\";");
        create("New Folder…", "parts");
        moveToParts("twice.cl");
        awaitTextWith("opencl \"parts/twice.cl\";");
        moveToParts("far.jeton");
        awaitTextWith("use \"parts/far.jeton\";");
        awaitFile("parts/far.jeton", "sources \"../java\";");
        awaitProblem("No problems.");
        open();
        Hands.press("F11");
        assertEquals("rank-1", Debugging.awaitHalt("Averages.average(sample)"));
        Debugging.evaluate("new Batch(new double[5]).values().length", "5");
        Hands.press("F8");
        assertTrue(awaitOutput("Finished").contains("mean 4.0"));
        Screen.await("the perspective", () -> Ui.page().getPerspective().getId().equals(Perspective.CODE));
    }

    private void moveToParts(String name) {
        pickFor(name, "Move…");
        var folders = Screen.find(Tree.class, tree -> !tree.getShell().equals(Ui.shell()));
        Hands.click(folders, () -> folders.getItem(0).getBounds());
        Screen.await("the project's folder", folders::isFocusControl);
        Hands.press("plus");
        Screen.await("its folders", () -> folders.getItem(0).getExpanded());
        Hands.click(folders, () -> folders.getItem(0).getItem(1).getBounds());
        Screen.await("the folder", () -> folders.getSelection()[0].getText().equals("parts"));
        Hands.click(Screen.button("OK"));
        Screen.await(
                "the dialog's end",
                () -> folders.isDisposed() && Ui.shell().equals(Screen.display().getActiveShell()));
    }

    @Test
    void findsMovesAndDeletesFilesAndNoticesThoseFromOutside() throws IOException {
        open(COUNTER);
        Screen.run(() -> ProjectCommands.openProject(folder));
        Files.writeString(
                Files.createDirectory(folder.resolve("lib")).resolve("other.jeton"),
                "net Other;\nplace spare: Nothing;\n");
        awaitProblem("other.jeton, line 2: ");

        Hands.press("ctrl+shift+r");
        Screen.find(
                Text.class, text -> text.isFocusControl() && !text.getShell().equals(Ui.shell()));
        Hands.type("oth");
        Screen.find(
                Table.class,
                table -> table.getSelectionCount() == 1
                        && table.getSelection()[0].getText().startsWith("other.jeton"));
        Hands.press("Return");
        Screen.await(
                "the other net",
                () -> Ui.page().getActiveEditor().getTitle().equals("other.jeton")
                        && Ui.shell().equals(Screen.display().getActiveShell()));

        Hands.press("ctrl+h");
        Screen.find(Combo.class, Combo::isFocusControl);
        Hands.type("spare");
        Hands.click(Screen.button("Replace..."));
        Screen.find(
                Combo.class,
                combo -> combo.isFocusControl() && combo.getShell().getText().startsWith("Replace"));
        Hands.type("extra");
        Hands.click(Screen.button("OK"));
        awaitFile("lib/other.jeton", "place extra");
        awaitTextWith("place extra at");
        Screen.await("the window", () -> Ui.shell().equals(Screen.display().getActiveShell()));

        pickFor("lib/other.jeton", "Rename…");
        answer("third.jeton");
        Screen.await(
                "the editor",
                () -> Nets.find(folder.resolve("lib/third.jeton")).isPresent()
                        && Nets.find(folder.resolve("lib/other.jeton")).isEmpty());
        pickFor("lib/third.jeton", "Move…");
        var folders = Screen.find(Tree.class, tree -> !tree.getShell().equals(Ui.shell()));
        Hands.click(folders, () -> folders.getItem(0).getBounds());
        Screen.await("the folder", () -> folders.getSelection()[0].equals(folders.getItem(0)));
        Hands.click(Screen.button("OK"));
        awaitFile("third.jeton", "net Other;");
        pickFor("lib", "Delete…");
        Hands.click(Screen.button("Yes"));
        Screen.await("the deletion", () -> !Files.exists(folder.resolve("lib")));
        Screen.run(() -> Stream.of(OutlineView.ID, IConsoleConstants.ID_CONSOLE_VIEW)
                .forEach(id -> Ui.showView(id, IWorkbenchPage.VIEW_VISIBLE)));
    }

    private void open(Path net, String before) {
        var opened = Screen.get(() -> Nets.open(net).orElseThrow());
        Screen.await(
                "the text",
                () -> opened.document().isCurrent() && opened.document().text().contains(before));
        Screen.run(() -> {
            int offset = opened.document().text().indexOf(before) + 1;
            opened.reveal(new Span(offset, offset));
            opened.setFocus();
        });
        Screen.await(
                "the keyboard", () -> opened.textPage().viewer().getTextWidget().isFocusControl());
    }

    private void create(String command, String name) {
        pickFor("", command);
        answer(name);
        Screen.await(name, () -> Files.exists(folder.resolve(name)));
    }

    private void write(String command, String name, String text) throws IOException {
        create(command, name);
        Screen.await(
                "the editor",
                () -> Ui.page().getActivePart() instanceof IEditorPart front && name.endsWith(front.getTitle()));
        Screen.run(() -> Nets.active().ifPresent(net -> net.showText(true)));
        if (name.endsWith("Sample.java")) {
            assertTrue(Files.readString(folder.resolve(name)).startsWith("package stats;"));
        }
        paste(text);
        awaitFile(name, text);
    }

    private static void replaceAll(String text) {
        var widget = Screen.find(StyledText.class, StyledText::isFocusControl);
        Screen.run(() -> Ui.copy(text));
        Hands.press("ctrl+a");
        Hands.press("ctrl+v");
        Screen.await("the new text", () -> widget.getText().equals(text));
    }

    private static void paste(String text) {
        replaceAll(text);
        Hands.press("ctrl+s");
        Screen.await("the save", () -> !Ui.page().getActiveEditor().isDirty());
    }

    private void pickFor(String name, String command) {
        var menu = Screen.get(() -> {
            Ui.showView(NavigatorView.ID, IWorkbenchPage.VIEW_ACTIVATE);
            var tree = ((NavigatorView) Ui.page().findView(NavigatorView.ID)).tree();
            var project = Projects.folderOf(folder).orElseThrow();
            tree.setSelection(new StructuredSelection(project.findMember(name)), true);
            return tree.getTree().getMenu();
        });
        Menus.pick(menu, command);
    }

    private void awaitFile(String name, String part) {
        Screen.await(name + " with " + part, () -> {
            try {
                return Files.readString(folder.resolve(name)).contains(part);
            } catch (IOException _) {
                return false;
            }
        });
    }

    private static void awaitProblem(String start) {
        Screen.run(() -> Ui.showView(ProblemsView.ID, IWorkbenchPage.VIEW_VISIBLE));
        Screen.find(
                Table.class,
                table -> Stream.of(table.getItems()).map(TableItem::getText).anyMatch(row -> row.startsWith(start)));
    }

    private static String selectedText() {
        return Ui.page().getActiveEditor() instanceof ITextEditor text
                ? ((ITextSelection) text.getSelectionProvider().getSelection()).getText()
                : "";
    }

    private static void openCode(Path path) {
        Screen.run(() -> ProjectFiles.open(path).orElseThrow().setFocus());
    }
}
