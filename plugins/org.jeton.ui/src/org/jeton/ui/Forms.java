package org.jeton.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Makes the controls of dialogs. A text may mark its mnemonic with an ampersand. */
public final class Forms {
    private Forms() {}

    public static Label label(Composite form, String text) {
        var label = new Label(form, SWT.NONE);
        label.setText(text);
        return label;
    }

    /** Takes two cells of a grid, the first for its label. The width is in pixels, and grows with the form. */
    public static Text field(Composite form, String label, int width) {
        label(form, label);
        return GridCells.wide(new Text(form, SWT.BORDER), width);
    }

    public static Button check(Composite form, String text) {
        return button(form, SWT.CHECK, text, () -> {});
    }

    /** The action also runs when the button loses its tick. */
    public static Button radio(Composite form, String text, Runnable action) {
        return button(form, SWT.RADIO, text, action);
    }

    public static Button button(Composite form, String text, Runnable action) {
        return button(form, SWT.PUSH, text, action);
    }

    private static Button button(Composite form, int style, String text, Runnable action) {
        var button = new Button(form, style);
        button.setText(text);
        button.addListener(SWT.Selection, _ -> action.run());
        return button;
    }
}
