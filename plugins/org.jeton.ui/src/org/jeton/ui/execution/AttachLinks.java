package org.jeton.ui.execution;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.TextConsole;
import org.jeton.ui.console.ConsoleLinks;
import org.jeton.ui.replay.AttachEditor;

/** Turns the address that a waiting run prints into a link that attaches to the run. */
public final class AttachLinks extends ConsoleLinks {
    public static final String ADDRESS = "\\S+:\\d{1,5}/\\p{XDigit}+";

    static final String LEAD = " for: jeton attach ";

    private volatile boolean linked;

    AttachLinks() {
        super(LEAD + ADDRESS + "(?=\\R)");
    }

    @Override
    protected void found(TextConsole console, String text, int offset) throws BadLocationException {
        // The first is the launcher's own; any later one is the net's output.
        if (!linked) {
            linked = true;
            var address = text.substring(LEAD.length());
            console.addHyperlink(link(() -> AttachEditor.open(address)), offset + LEAD.length(), address.length());
        }
    }
}
