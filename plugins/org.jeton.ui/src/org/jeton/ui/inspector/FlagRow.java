package org.jeton.ui.inspector;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.diagram.sheet.Property;

/** A check box. */
final class FlagRow implements PropertyRow {
    private final Button box;
    private Property.Flag flag;

    FlagRow(Composite parent, Property.Flag first, Sink sink) {
        flag = first;
        box = new Button(parent, SWT.CHECK | SWT.WRAP);
        GridDataFactory.fillDefaults().hint(50, SWT.DEFAULT).applyTo(box);
        box.setText(flag.label());
        box.setSelection(flag.value());
        box.addListener(SWT.Selection, _ -> {
            boolean wanted = box.getSelection();
            sink.submitLater(() -> flag.change().apply(wanted), () -> show(flag));
        });
    }

    @Override
    public Control control() {
        return box;
    }

    @Override
    public void show(Property property) {
        flag = (Property.Flag) property;
        if (!box.isDisposed()) {
            box.setSelection(flag.value());
        }
    }
}
