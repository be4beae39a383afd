package org.jeton.ui.console;

import org.eclipse.ui.console.IHyperlink;

/** A link in the Console that does one thing. */
public record ConsoleLink(Runnable action) implements IHyperlink {
    @Override
    public void linkActivated() {
        action.run();
    }

    @Override
    public void linkEntered() {}

    @Override
    public void linkExited() {}
}
