package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.model.Id;
import org.jeton.ui.Ui;
import org.junit.jupiter.api.Test;

class CodeHelpTest extends WorkbenchCase {
    private static final Id.Shape SELL = Id.transition("sell");
    private static final String SHOP = """
            net Shop;

            /** The most to sell. */
            param int LIMIT = 9;

            java {
                record Order(int count, List<String> items) {}
            }

            place orders: Order = [new Order(1, List.of())];
            place sold: int;

            transition sell {
                in orders: order;
                guard order.count() < LIMIT;
                out sold: order.count();
            }

            layout {
                place orders at 100, 100;
                place sold at 600, 100;
                transition sell at 350, 100;
            }
            """;

    @Test
    void aFieldCompletesTheTransitionsVariablesAndImportsATypeThroughJdt() throws IOException {
        open(SHOP);
        select(SELL);
        Hands.click(field("code0"));
        awaitFocus("code0");
        Hands.type("var first = order.");
        awaitOffer("items() : List<String>");
        Screen.shoot("completion");
        Hands.type("it");
        Screen.await("one offer", () -> offers().size() == 1);
        Hands.press("Return");
        awaitField("code0", "var first = order.items()");

        // Only JDT knows the types that are not imported, and it answers once it has started.
        Hands.type("; AtomicLongArr");
        var deadline = Instant.now().plus(LAUNCH);
        while (Screen.get(CodeHelpTest::offers).isEmpty()) {
            assertTrue(Instant.now().isBefore(deadline), "JDT offers nothing");
            Hands.press("ctrl+space");
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }
        awaitOffer("AtomicLongArray – java.util.concurrent.atomic");
        Hands.press("Return");
        awaitTextWith("import java.util.concurrent.atomic.AtomicLongArray;");
        Hands.type(" counts = null; int sum = ");
        Hands.press("ctrl+space");
        awaitOffer("order : Order");
        Screen.shoot("completion-jdt");
        var words = Screen.get(CodeHelpTest::offers);
        assertTrue(words.containsAll(List.of("LIMIT : int", "ctx : Context", "first : List<String>")), "" + words);
        assertEquals(
                List.of(),
                words.stream()
                        .filter(word -> word.matches("(orders|sold|wait|fire|Shop).*"))
                        .toList());
        Hands.type("LI");
        Screen.await("the parameter first", () -> offers().indexOf("LIMIT : int") == 0);
        Hands.press("Return");
        Hands.type(";");
        Hands.press("ctrl+Return");
        awaitTextWith("var first = order.items(); AtomicLongArray counts = null; int sum = LIMIT;");
    }

    @Test
    void aDraftsErrorIsMarkedEverywhereAndMendedByAQuickFix() throws IOException {
        open(SHOP);
        var arc = new Id.Arc("sold", "sell", true);
        select(arc);
        Hands.click(field("inscription0"));
        awaitFocus("inscription0");
        Hands.press("ctrl+a");
        Hands.type("LIMT");
        var widget = (StyledText) field("inscription0");
        Screen.await(
                "the squiggle and the arc's mark",
                LAUNCH,
                () -> Arrays.stream(widget.getStyleRanges()).anyMatch(style -> style.underline)
                        && editor.canvas()
                                        .scene()
                                        .appearance(arc, false)
                                        .orElseThrow()
                                        .problems()
                                        .size()
                                == 1);
        assertEquals(SHOP, Screen.get(() -> editor.document().text()));
        Hands.press("ctrl+1");
        awaitOffer("Change to 'LIMIT'");
        Screen.shoot("quick-fix");
        Hands.press("Return");
        awaitField("inscription0", "LIMIT");
        Screen.await("the marks to go", () -> editor.document().problems().isEmpty());

        Hands.press("Home");
        Hands.press("F2");
        Screen.find(Text.class, text -> text.getText().equals("LIMIT") && text.isFocusControl());
        confirm("MOST");
        awaitText(SHOP.replace("sold: order.count()", "sold: LIMIT").replace("LIMIT", "MOST"));
    }

    @Test
    void theTextExplainsFindsRenamesAndCreates() throws IOException {
        var text = SHOP.replace("out sold:", "out sold: 1;\n    out kept: order.items();\n    out sold:");
        open(text);
        Hands.press("ctrl+e");
        var widget = editor.textPage().viewer().getTextWidget();
        Screen.await("the text", widget::isFocusControl);
        Hands.click(place(widget, text.indexOf("kept")));
        Hands.press("ctrl+1");
        awaitOffer("Create place kept: List<String>");
        Hands.press("Return");
        var mended = text.replace("sold: int;", "sold: int;\nplace kept: List<String>;");
        awaitText(mended);

        var use = place(widget, mended.lastIndexOf("LIMIT"));
        Hands.hover(use);
        Screen.await(
                "the hover",
                () -> popups(StyledText.class)
                        .anyMatch(hover -> hover.getText().equals("param int LIMIT = 9\n\nThe most to sell.")));
        Screen.shoot("hover");

        Hands.click(place(widget, mended.indexOf("order.count()")));
        Hands.press("F3");
        Screen.await("the declaration", () -> widget.getSelection().x == mended.indexOf("order;"));
        Hands.press("F2");
        Screen.find(Text.class, field -> field.getText().equals("order") && field.isFocusControl());
        confirm("sale");
        awaitText(mended.replaceAll("\\border\\b", "sale"));
    }

    @Test
    void theTableOfParametersEditsAndRenames() throws IOException {
        open(SHOP);
        edit(1, "MOST");
        awaitText(SHOP.replace("LIMIT", "MOST"));
        edit(2, "12");
        var about = Screen.find(Text.class, text -> text.getText().equals("The most to sell."));
        Hands.click(about);
        Screen.await("the description", about::isFocusControl);
        Hands.press("ctrl+a");
        confirm("A bound.");
        awaitTextWith("/** A bound. */\nparam int MOST = 12;");
        fill("parameter1", "String WHO = \"you\"");
        var table = (Table) field("parameters");
        Screen.await("the new row", () -> table.getItemCount() == 2);
        Screen.shoot("parameters");
        Hands.rightClick(Screen.get(() -> {
            var cell = table.getItem(1).getBounds(1);
            return table.toDisplay(cell.x + 10, cell.y + 10);
        }));
        Screen.await("the menu", () -> table.getMenu().isVisible());
        Hands.press("Down");
        Hands.press("Return");
        Screen.await("the removal", () -> !editor.document().text().contains("WHO"));
    }

    private void edit(int column, String text) {
        var table = (Table) field("parameters");
        Hands.click(table, () -> table.getItem(0).getBounds(column));
        var old = Screen.get(() -> table.getItem(0).getText(column));
        Screen.find(Text.class, cell -> cell.isFocusControl() && cell.getText().equals(old));
        confirm(text);
        Screen.await("the cell", () -> table.getItem(0).getText(column).equals(text));
    }

    private static void confirm(String text) {
        Hands.type(text);
        Hands.press("Return");
    }

    private static Point place(StyledText widget, int offset) {
        return Screen.get(() -> {
            var corner = widget.getLocationAtOffset(offset + 1);
            return widget.toDisplay(corner.x + 2, corner.y + 6);
        });
    }

    private void awaitField(String key, String text) {
        var widget = (StyledText) field(key);
        Screen.await("the field's text " + text, () -> widget.getText().equals(text));
    }

    private static void awaitOffer(String label) {
        Screen.await("the offer " + label, LAUNCH, () -> offers().contains(label));
    }

    private static List<String> offers() {
        return popups(Table.class)
                .flatMap(table -> Arrays.stream(table.getItems()))
                .map(TableItem::getText)
                .toList();
    }

    private static <C> Stream<C> popups(Class<C> kind) {
        return Arrays.stream(Ui.shell().getShells())
                .filter(Control::isVisible)
                .flatMap(CodeHelpTest::inside)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private static Stream<Control> inside(Control control) {
        return control instanceof Composite parent
                ? Stream.concat(
                        Stream.of(control), Arrays.stream(parent.getChildren()).flatMap(CodeHelpTest::inside))
                : Stream.of(control);
    }
}
