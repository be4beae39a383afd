package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Label;
import org.jeton.diagram.model.Id;
import org.jeton.ui.Ui;
import org.jeton.ui.view.JavaView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GeneratedJavaTest extends WorkbenchCase {
    @AfterEach
    void closeTheView() {
        Screen.run(() -> Ui.page().hideView(Ui.page().findViewReference(JavaView.ID)));
    }

    @Test
    void opensAtTheSelectedTransitionAndFollowsEdits() throws IOException {
        open(COUNTER);
        select(Id.transition("step"));
        Hands.press("F4");
        Screen.await("the view", () -> Ui.page().findView(JavaView.ID) != null);
        var text = Screen.get(
                () -> ((JavaView) Ui.page().findView(JavaView.ID)).viewer().getTextWidget());
        Screen.await("the class of step", () -> text.getSelectionText().matches(".* class Step\\w* extends Firing .*"));
        assertFalse(Screen.get(text::getEditable));
        assertTrue(Screen.get(text::getTopIndex) > 0);
        Screen.await("the colours", () -> text.getStyleRanges().length > 0);
        Themes.shoot("generated-java");

        Hands.click(text);
        Screen.await("the view's focus", () -> Ui.page().getActivePart() instanceof JavaView);
        Hands.press("ctrl+f");
        Screen.find(Combo.class, Combo::isFocusControl);
        Hands.type("sparePlace");
        Hands.press("Return");
        Screen.await("the search", () -> text.getSelectionText().equals("sparePlace"));
        Hands.press("Escape");
        Screen.await(
                "the search's end", () -> Ui.shell().equals(Screen.display().getActiveShell()));

        Screen.run(() -> editor.document().replace(COUNTER.replace("n + 1", "n + 4711")));
        Screen.await("the new Java", () -> text.getText().contains("n + 4711"));
        Screen.run(() -> editor.document().replace(COUNTER.replace("n + 1", "unknown")));
        Screen.find(Label.class, label -> label.getText().matches("The net has errors.*unknown.*"));
        Screen.run(() -> editor.document().replace("module Empty {}"));
        Screen.find(Label.class, label -> label.getText().startsWith("This file has only modules."));
    }
}
