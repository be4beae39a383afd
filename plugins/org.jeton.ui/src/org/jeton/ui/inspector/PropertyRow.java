package org.jeton.ui.inspector;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Control;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.sheet.Property;
import org.jeton.ui.Ui;

/** The widgets for one property. A row is kept while the sheet's shape stays the same, so that the focus stays too. */
interface PropertyRow {
    /** How rows reach the document. */
    interface Sink {
        Path file();

        /** Waits until every row shows the result of the changes that are under way. */
        void settle();

        void submit(Change change, Runnable done, Consumer<String> refused);

        /** For a control's event: submits after it, since a change may rebuild the form, and after the changes under way. */
        default void submitLater(Supplier<Change> change, Runnable refused) {
            Ui.later(() -> {
                settle();
                submit(change.get(), () -> {}, _ -> refused.run());
            });
        }

        /** A row's text or height has changed. */
        void edited();

        /** The user is done with the form. */
        void leave();
    }

    Control control();

    /** Shows a property of the kind that the row was made for. */
    void show(Property property);
}
