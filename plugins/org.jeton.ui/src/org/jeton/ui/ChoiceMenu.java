package org.jeton.ui;

import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;

/** The entries of a menu that is filled anew each time it opens. */
public abstract class ChoiceMenu extends CompoundContributionItem {
    /** An entry; its text is shown as it is. */
    public record Choice(String text, Runnable action) {}

    private final String whenEmpty;

    protected ChoiceMenu(String whenEmpty) {
        this.whenEmpty = whenEmpty;
    }

    protected abstract List<Choice> choices();

    @Override
    protected final IContributionItem[] getContributionItems() {
        var choices = choices();
        return choices.isEmpty()
                ? new IContributionItem[] {item(new Choice(whenEmpty, () -> {}), false)}
                : choices.stream().map(choice -> item(choice, true)).toArray(IContributionItem[]::new);
    }

    private static IContributionItem item(Choice choice, boolean enabled) {
        // JFace takes what follows the last tab, or else the last @, for a key.
        var action = new Action(choice.text().replace("&", "&&") + "\t") {
            @Override
            public void run() {
                choice.action().run();
            }
        };
        action.setEnabled(enabled);
        return new ActionContributionItem(action);
    }
}
