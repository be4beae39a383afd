package org.jeton.ui.inspector;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.diagram.sheet.Property;

/** A drop-down list. */
final class ChoiceRow implements PropertyRow {
    private final Combo combo;
    private Property.Choice choice;

    ChoiceRow(Composite parent, Property.Choice first, Sink sink) {
        choice = first;
        combo = new Combo(parent, SWT.READ_ONLY);
        combo.setItems(choice.options().toArray(String[]::new));
        combo.select(choice.chosen());
        GridDataFactory.fillDefaults().hint(50, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Selection, _ -> {
            int wanted = combo.getSelectionIndex();
            sink.submitLater(() -> choice.change().apply(wanted), () -> show(choice));
        });
    }

    @Override
    public Control control() {
        return combo;
    }

    @Override
    public void show(Property property) {
        choice = (Property.Choice) property;
        if (!combo.isDisposed()) {
            combo.select(choice.chosen());
        }
    }
}
