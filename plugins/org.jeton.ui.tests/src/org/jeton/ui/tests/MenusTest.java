package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.console.IConsoleConstants;
import org.jeton.ui.Ui;
import org.jeton.ui.app.Perspective;
import org.jeton.ui.view.JavaView;
import org.junit.jupiter.api.Test;

class MenusTest extends WorkbenchCase {
    /** That each of Jeton's own commands has a handler is {@link WindowTest}'s business. */
    @Test
    void theMenuBarHasJetonsEntriesAndNoOthers() throws IOException {
        open(COUNTER);
        long declared = Arrays.stream(
                        Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.menus"))
                .filter(element -> element.getContributor().getName().equals("org.jeton.ui")
                        && element.getAttribute("locationURI").equals("menu:org.eclipse.ui.main.menu"))
                .flatMap(MenusTest::commands)
                .count();
        var entries = Menus.entries();
        assertTrue(entries.contains("Run > Run a Configuration > Default"), entries.toString());
        assertTrue(entries.stream().anyMatch(path -> path.matches("File > Open Recent > .*sample.jeton")));
        assertEquals(
                declared,
                entries.stream()
                        .filter(path -> !path.matches(".* > (Open Recent|Run a Configuration) > .*"))
                        .count(),
                entries.toString());
    }

    @Test
    void theConsoleAndTheToolBarOfferNothingThatCannotWork() {
        Screen.run(() -> Ui.showView(IConsoleConstants.ID_CONSOLE_VIEW, IWorkbenchPage.VIEW_ACTIVATE));
        var console = Screen.find(StyledText.class, text -> text.getMenu() != null);
        assertEquals(
                List.of(
                        "Copy",
                        "Select All",
                        "Find/Replace...",
                        "Find Next",
                        "Find Previous",
                        "Open Link",
                        "Clear",
                        "Scroll Lock",
                        "Word Wrap"),
                Menus.entries(Screen.get(console::getMenu)));

        var bar = Screen.find(
                ToolBar.class,
                each -> each.getItemCount() > 0
                        && String.valueOf(each.getItem(0).getToolTipText()).startsWith("New Net"));
        var request = new Event();
        Screen.run(() -> bar.notifyListeners(SWT.MenuDetect, request));
        assertFalse(request.doit, "the tool bar's context menu opens");
    }

    @Test
    void perspectivesSwitchByKeyAndAreTicked() throws IOException {
        open(COUNTER);
        assertEquals(
                List.of("View > Draw Perspective"),
                Menus.ticked().stream()
                        .filter(path -> path.endsWith("Perspective"))
                        .toList());
        try {
            turn("alt+2", Perspective.CODE, "Code");
            Screen.await(
                    "the Java",
                    () -> Ui.page().findView(JavaView.ID) instanceof JavaView view
                            && view.viewer().getDocument().get().contains("n + 1")
                            && view.viewer().getTextWidget().getStyleRanges().length > 1);
            Screen.shoot("perspective-code");
            turn("alt+3", Perspective.RUN, "Run");
            Screen.shoot("perspective-run");
        } finally {
            turn("alt+1", Perspective.DRAW, "Draw");
        }
        var strip = Screen.find(
                CTabFolder.class,
                folder ->
                        folder.getItemCount() > 0 && folder.getItem(0).getText().equals("Console"));
        Screen.await(
                "the Console's tool bar beside the tabs",
                () -> strip.getTopRight().getLocation().y < strip.getTabHeight());
    }

    @Test
    void aboutNamesTheVersion() {
        Menus.pick("Help > About Jeton");
        var title = Screen.find(Label.class, label -> label.getText().startsWith("Jeton "));
        assertTrue(Screen.get(title::getText).matches("Jeton \\d+\\.\\d+\\.\\d+"));
        Themes.shoot("about");
    }

    private void turn(String keys, String id, String name) {
        Hands.press(keys);
        Screen.await(name, () -> Ui.page().getPerspective().getId().equals(id));
        assertEquals(
                List.of("View > " + name + " Perspective"),
                Menus.ticked().stream()
                        .filter(path -> path.endsWith("Perspective"))
                        .toList());
        assertTrue(Screen.get(() -> editor.canvas().control().isVisible()));
    }

    private static Stream<String> commands(IConfigurationElement element) {
        return Stream.concat(
                Stream.ofNullable(element.getAttribute("commandId")),
                Arrays.stream(element.getChildren()).flatMap(MenusTest::commands));
    }
}
