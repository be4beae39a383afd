package org.jeton.ui.console;

import java.util.Arrays;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsolePageParticipant;
import org.eclipse.ui.console.TextConsolePage;
import org.eclipse.ui.part.IPageBookViewPage;
import org.jspecify.annotations.Nullable;

/** Takes Cut and Paste out of the Console's context menu, since no console here can be edited. */
public final class ConsoleMenu implements IConsolePageParticipant {
    @Override
    public void init(IPageBookViewPage page, IConsole console) {
        if (page instanceof TextConsolePage text
                && text.getViewer().getTextWidget().getMenu().getData(MenuManager.MANAGER_KEY)
                        instanceof MenuManager menu) {
            menu.addMenuListener(_ -> Arrays.stream(menu.getItems())
                    .filter(item -> item instanceof ActionContributionItem entry
                            && edits(entry.getAction().getActionDefinitionId()))
                    .forEach(menu::remove));
        }
    }

    @Override
    public void activated() {}

    @Override
    public void deactivated() {}

    @Override
    public void dispose() {}

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        return null;
    }

    private static boolean edits(@Nullable String command) {
        return IWorkbenchCommandConstants.EDIT_CUT.equals(command)
                || IWorkbenchCommandConstants.EDIT_PASTE.equals(command);
    }
}
