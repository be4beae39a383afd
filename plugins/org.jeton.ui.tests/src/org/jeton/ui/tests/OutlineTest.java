package org.jeton.ui.tests;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.console.IConsoleConstants;
import org.jeton.ui.Ui;
import org.jeton.ui.view.OutlineView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OutlineTest extends WorkbenchCase {
    @AfterEach
    void showTheConsole() {
        Screen.run(() -> Ui.showView(IConsoleConstants.ID_CONSOLE_VIEW, IWorkbenchPage.VIEW_VISIBLE));
    }

    @Test
    void followsTheNetWhileItHasTheKeyboardAndRowsOutOfSight() throws IOException {
        open(COUNTER);
        Screen.run(() -> Ui.showView(OutlineView.ID, IWorkbenchPage.VIEW_VISIBLE));
        var table = Screen.find(Table.class, shown -> names(shown).contains("spare"));
        var many = new StringBuilder("net Many;\n");
        for (int i = 0; i < 30; i++) {
            many.append("place p").append(i).append(": int;\n");
        }
        Screen.run(() -> editor.document().replace(many.toString()));
        Screen.await("the new rows", () -> table.getItemCount() == 30);
        Screen.run(table::setFocus);
        Screen.await("the keyboard", table::isFocusControl);
        Screen.run(() -> table.setSelection(0));
        Screen.run(() -> editor.document().replace("net Few;\nplace only: int;\n"));
        Screen.await(
                "the one row", () -> table.getItemCount() == 1 && names(table).equals(List.of("only")));
        Screen.run(() -> Ui.page().closeEditor(editor, false));
        Screen.await("no rows", () -> table.getItemCount() == 0);
    }

    private static List<String> names(Table table) {
        return Stream.of(table.getItems()).map(TableItem::getText).toList();
    }
}
