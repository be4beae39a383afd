package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.JetonProcess;
import org.junit.jupiter.api.Test;

class WindowTest extends WorkbenchCase {
    @Test
    void everyCommandInAMenuHasAHandler() throws IOException {
        open(COUNTER);
        var ids = Arrays.stream(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.menus"))
                .filter(element -> element.getContributor().getName().equals("org.jeton.ui"))
                .flatMap(WindowTest::commands)
                .toList();
        assertFalse(ids.isEmpty());
        var service = PlatformUI.getWorkbench().getService(ICommandService.class);
        assertEquals(
                List.of(),
                Screen.get(() -> ids.stream()
                        .filter(id -> !service.getCommand(id).isHandled())
                        .toList()));
        assertEquals(
                List.of("File", "Edit", "Arrange", "View", "Run", "Debug", "Help"),
                Screen.get(() -> Arrays.stream(Ui.shell().getMenuBar().getItems())
                        .map(item -> item.getText().replace("&", ""))
                        .toList()));
    }

    /** Leaves a screenshot of each in the build folder, to be looked at. */
    @Test
    void everyExampleIsInFullSightInBothThemes() throws IOException {
        List<Path> examples;
        try (var files = Files.walk(Path.of(JetonProcess.command()).resolveSibling("examples"), 2)) {
            examples = files.filter(path -> path.toString().endsWith(".jeton")).toList();
        }
        assertFalse(examples.isEmpty());
        for (var example : examples) {
            file = example;
            open();
            Screen.await(
                    example + " to fit",
                    () -> editor.canvas()
                            .visible()
                            .union(diagram().bounds())
                            .equals(editor.canvas().visible()));
            for (boolean dark : List.of(true, false)) {
                Screen.run(() -> Look.setDark(dark));
                assertTrue(Screen.get(
                        () -> editor.canvas().control().getBackground().equals(Look.colour(Ink.PAPER))));
                var heading = Screen.find(Label.class, label -> label.getText().equals("Net"));
                assertEquals(dark, Screen.get(() -> heading.getForeground().getRed() > 128), "pale text");
                assertEquals(!dark, Screen.get(() -> heading.getBackground().getRed() > 128), "pale ground");
                Screen.shoot(example.getFileName() + (dark ? "-dark" : "-light"));
            }
            Screen.run(() -> Ui.page().closeAllEditors(false));
        }
    }

    private static Stream<String> commands(IConfigurationElement element) {
        return Stream.concat(
                Stream.ofNullable(element.getAttribute("commandId")),
                Arrays.stream(element.getChildren()).flatMap(WindowTest::commands));
    }
}
