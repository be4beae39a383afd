package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.List;
import org.eclipse.swt.widgets.Text;
import org.jeton.ui.Ui;
import org.jeton.ui.app.Example;
import org.jeton.ui.app.StartPage;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.wizard.Template;
import org.junit.jupiter.api.Test;

class WelcomeTest extends WorkbenchCase {
    @Test
    void anExampleOpensAsACopyThatIsNeverReplaced() throws IOException {
        // The build folder may have the copies of an earlier run.
        try (var old = Files.walk(Files.createDirectories(Example.copies()))) {
            for (var path : old.toList().reversed()) {
                Files.delete(path);
            }
        }
        var card = card("Heat Flow");
        var example = (Example) Screen.get(card::getData);
        assertEquals("Heat spreads over a cylinder from a hot square.", example.summary());
        var shipped = Files.readString(example.net());
        Hands.click(card);
        var copy = awaitNet();
        assertTrue(copy.startsWith(Example.copies().toRealPath()), copy.toString());
        assertTrue(Files.exists(copy.resolveSibling("src/heatflow/Band.java")));
        Screen.run(() -> Ui.page().closeAllEditors(false));

        Files.writeString(copy, shipped + "// Mine.\n");
        card("Primes");
        Screen.find(Link.class, link -> link.getText().contains("heatflow.jeton"));
        Themes.shoot("welcome");
        Hands.click(card("Heat Flow"));
        Hands.click(Screen.button("Make a Fresh Copy"));

        var fresh = awaitNet();
        assertNotEquals(copy, fresh);
        assertEquals(shipped, Files.readString(fresh));
        assertEquals(shipped + "// Mine.\n", Files.readString(copy));
        assertEquals(shipped, Files.readString(example.net()));
    }

    @Test
    void theWizardMakesANetFromATemplateAndReplacesNoFile() throws IOException {
        open(COUNTER);
        Hands.press("ctrl+n");
        var finish = Screen.button("Finish");
        var name = Screen.find(Text.class, Text::isFocusControl);
        Hands.type("sample");
        Screen.find(Text.class, text -> text.getText().contains("sample.jeton exists already"));
        assertFalse(Screen.get(finish::isEnabled));

        Screen.run(() -> name.setText("größe der welt"));
        var templates = Screen.find(List.class, _ -> true);
        Screen.run(templates::setFocus);
        Hands.press("Down");
        Screen.await("the template", () -> templates.getSelectionIndex() == Template.MASTER_AND_WORKERS.ordinal());
        Themes.shoot("wizard");
        Hands.click(finish);

        var made = folder.toRealPath().resolve("größe der welt.jeton");
        Screen.await("the new net", () -> Nets.active().map(NetEditor::file).equals(Optional.of(made)));
        var text = Files.readString(made);
        assertTrue(text.contains("net GrößeDerWelt;") && text.contains("transition assign"), text);
        assertEquals(COUNTER, Files.readString(file));
    }

    @Test
    void everyTemplateIsInTheProduct() {
        for (var template : Template.values()) {
            assertTrue(template.textFor("2d.jeton").contains("net Net2d;"), template.title());
        }
    }

    private static Canvas card(String title) {
        Screen.run(StartPage::open);
        var card = Screen.find(
                Canvas.class,
                canvas -> canvas.getData() instanceof Example example
                        && example.title().equals(title));
        // The focus scrolls it into sight.
        Screen.run(card::forceFocus);
        return card;
    }

    private static Path awaitNet() {
        Screen.await("a net", () -> Nets.active().isPresent());
        return Screen.get(() -> Nets.active().orElseThrow().file());
    }
}
