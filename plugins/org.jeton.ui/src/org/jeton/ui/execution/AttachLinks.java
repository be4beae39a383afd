package org.jeton.ui.execution;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jeton.ui.console.ConsoleLink;
import org.jeton.ui.replay.AttachEditor;
import org.jspecify.annotations.Nullable;

/** Makes a link that attaches of the address that a waiting run prints. */
public final class AttachLinks implements IPatternMatchListener {
    public static final String ADDRESS = "\\S+:\\d{1,5}/\\p{XDigit}+";

    static final String LEAD = " for: jeton attach ";

    private volatile @Nullable TextConsole console;
    private volatile boolean linked;

    @Override
    public void connect(TextConsole connected) {
        console = connected;
    }

    @Override
    public void disconnect() {
        console = null;
    }

    @Override
    public String getPattern() {
        return LEAD + ADDRESS + "(?=\\R)";
    }

    @Override
    public int getCompilerFlags() {
        return 0;
    }

    @Override
    public @Nullable String getLineQualifier() {
        return null;
    }

    @Override
    public void matchFound(PatternMatchEvent event) {
        var target = console;
        // The first is the launcher's own; any later one is the net's output.
        if (target != null && !linked) {
            try {
                int start = event.getOffset() + LEAD.length();
                var found = target.getDocument().get(start, event.getLength() - LEAD.length());
                linked = true;
                target.addHyperlink(new ConsoleLink(() -> AttachEditor.open(found)), start, found.length());
            } catch (BadLocationException _) {
                // The console has dropped that text since, to stay within its size.
            }
        }
    }
}
