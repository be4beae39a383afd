package org.jeton.ui.configure;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jeton.ui.Forms;

/** The row of a run's form that asks for checkpoints. */
final class SavingFields {
    private final Text folder;
    private final Text every;
    private final Button resume;

    SavingFields(Composite form, Runnable changed) {
        Forms.label(form, "Check&points");
        var row = new Composite(form, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        GridDataFactory.fillDefaults().applyTo(row);
        folder = field(row, "no folder", "The folder to save the run in, also when you stop it", 120, changed);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(120, SWT.DEFAULT)
                .applyTo(folder);
        every = field(row, "interval", "How often to save it, as in 30s, 10m or 2h", 80, changed);
        resume = Forms.check(row, "Resume");
        GridDataFactory.swtDefaults().applyTo(resume);
        resume.setToolTipText("Go on from the newest checkpoint, or start afresh without one");
    }

    private static Text field(Composite row, String message, String tip, int width, Runnable changed) {
        var field = new Text(row, SWT.BORDER);
        field.setMessage(message);
        field.setToolTipText(tip);
        field.addModifyListener(_ -> changed.run());
        GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(field);
        return field;
    }

    void show(RunConfiguration.Saving saving) {
        folder.setText(saving.folder());
        every.setText(saving.every());
        resume.setSelection(saving.resume());
    }

    RunConfiguration.Saving saving() {
        return new RunConfiguration.Saving(
                folder.getText().strip(), every.getText().strip(), resume.getSelection());
    }
}
