package org.jeton.ui.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.editor.Nets;

/** Opens the user's copy of an example, and never changes an earlier copy or the original. */
final class ExampleOpener {
    /** One at a time, so that a double click makes one copy. */
    private static final ExecutorService DISK = Background.serialThread("Jeton examples");

    private static boolean asking;

    private ExampleOpener() {}

    static void open(Example example) {
        open(example, false);
    }

    private static void open(Example example, boolean fresh) {
        DISK.execute(() -> {
            try {
                var earlier = fresh ? null : example.newestCopy().orElse(null);
                var net = earlier == null ? example.copy() : earlier;
                Ui.later(earlier == null || example.isSameAs(net) ? () -> Nets.open(net) : () -> ask(example, net));
            } catch (IOException e) {
                Ui.later(() -> Dialogs.complain(
                        example.title(),
                        "Cannot copy the example to " + Example.copies() + ": " + FileException.reason(e) + "."));
            }
        });
    }

    private static void ask(Example example, Path copy) {
        if (asking) {
            return;
        }
        asking = true;
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                Ui.shell(),
                example.title(),
                "Your copy in " + copy.getParent() + " differs from the example. A fresh copy goes beside it.",
                SWT.NONE,
                "Open My Copy",
                "Make a Fresh Copy",
                IDialogConstants.CANCEL_LABEL);
        asking = false;
        if (answer == 0) {
            Nets.open(copy);
        } else if (answer == 1) {
            open(example, true);
        }
    }
}
