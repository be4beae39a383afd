package org.jeton.ui.console;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jspecify.annotations.Nullable;

/** Makes links of the parts of a console's text that match a pattern. The console searches on a thread of its own. */
public abstract class ConsoleLinks implements IPatternMatchListener {
    private record Link(Runnable action) implements IHyperlink {
        @Override
        public void linkActivated() {
            action.run();
        }

        @Override
        public void linkEntered() {}

        @Override
        public void linkExited() {}
    }

    private final String pattern;
    private volatile @Nullable TextConsole console;

    protected ConsoleLinks(String pattern) {
        this.pattern = pattern;
    }

    /** Hears of each match, with its text and its offset in the console. */
    protected abstract void found(TextConsole console, String text, int offset) throws BadLocationException;

    protected static IHyperlink link(Runnable action) {
        return new Link(action);
    }

    @Override
    public final void connect(TextConsole connected) {
        console = connected;
    }

    @Override
    public final void disconnect() {
        console = null;
    }

    @Override
    public final String getPattern() {
        return pattern;
    }

    @Override
    public final int getCompilerFlags() {
        return 0;
    }

    @Override
    public final @Nullable String getLineQualifier() {
        return null;
    }

    @Override
    public final void matchFound(PatternMatchEvent event) {
        var target = console;
        try {
            if (target != null) {
                found(target, target.getDocument().get(event.getOffset(), event.getLength()), event.getOffset());
            }
        } catch (BadLocationException _) {
            // The console has dropped that text since, to stay within its size.
        }
    }
}
