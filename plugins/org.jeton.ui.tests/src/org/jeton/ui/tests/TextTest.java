package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.text.Position;
import org.eclipse.swt.SWT;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Problem;
import org.jeton.ui.Look;
import org.jeton.ui.workbench.Notices;
import org.junit.jupiter.api.Test;

class TextTest extends WorkbenchCase {
    @Test
    void theCanvasKeepsTheLastGoodNetAndSaysSo() throws IOException {
        open(COUNTER);
        var before = diagram();
        Hands.press("ctrl+e");
        Hands.press("ctrl+Home");
        Hands.type("}");
        awaitText("}" + COUNTER);
        assertEquals(before, diagram());
        assertTrue(Screen.get(() -> editor.notices().text(Notices.Topic.SYNTAX))
                .orElseThrow()
                .contains("last net"));
        assertEquals("}", marked().getFirst());

        var widget = editor.textPage().viewer().getTextWidget();
        BooleanSupplier underlined =
                () -> Arrays.stream(widget.getStyleRanges()).anyMatch(style -> style.underline);
        Screen.await("the squiggle", underlined);

        Hands.press("BackSpace");
        Screen.await("the squiggle to go", () -> !underlined.getAsBoolean());
        awaitText(COUNTER);
        assertEquals(Optional.empty(), Screen.get(() -> editor.notices().text(Notices.Topic.SYNTAX)));
    }

    @Test
    void aFileThatDoesNotParseOpensAsHighlightedText() throws IOException {
        open(COUNTER.replace("place to: int;", "place to int;"));
        assertTrue(Screen.get(editor::showsText));
        assertEquals(1, marked().size());
        var widget = editor.textPage().viewer().getTextWidget();
        Screen.await("the colours", () -> {
            var comment = widget.getStyleRangeAtOffset(COUNTER.indexOf("Kept"));
            var keyword = widget.getStyleRangeAtOffset(COUNTER.indexOf("place"));
            return comment != null
                    && Look.colour(Ink.FAINT).equals(comment.foreground)
                    && keyword != null
                    && keyword.fontStyle == SWT.BOLD;
        });
        Screen.shoot("syntax-error");
    }

    @Test
    void javasErrorsAreMarkedInTheTextAndOnTheirArc() throws IOException {
        open(COUNTER.replace("n + 1", "missing + 1"));
        Screen.await(
                "the check", LAUNCH, () -> editor.document().problems().stream().anyMatch(Problem::isError));
        assertEquals(List.of("missing"), marked());
        var arc = Screen.get(() -> editor.canvas()
                .scene()
                .appearance(new Id.Arc("to", "step", true), false)
                .orElseThrow());
        assertEquals(1, arc.problems().size());
    }

    /** The pieces of text that carry an error's mark. */
    private List<String> marked() {
        return Screen.get(() -> {
            var model = editor.textPage().viewer().getAnnotationModel();
            var positions = new ArrayList<Position>();
            model.getAnnotationIterator().forEachRemaining(annotation -> {
                if (annotation.getType().equals("error")) {
                    positions.add(model.getPosition(annotation));
                }
            });
            return positions.stream()
                    .sorted(Comparator.comparingInt(Position::getOffset))
                    .map(position ->
                            editor.document().text().substring(position.offset, position.offset + position.length))
                    .toList();
        });
    }
}
