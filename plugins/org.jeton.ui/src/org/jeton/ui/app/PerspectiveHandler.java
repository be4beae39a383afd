package org.jeton.ui.app;

import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Switches the perspective, ticks the current one in the menu and the tool bar, and keeps it for the next start. */
public final class PerspectiveHandler extends AbstractHandler implements IElementUpdater {
    private static final String KEY = "perspective";

    static String current() {
        var id = Settings.node("window").get(KEY, Perspective.DRAW);
        return Perspective.ALL.contains(id) ? id : Perspective.DRAW;
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        if (!isRelease(event)) {
            var workbench = PlatformUI.getWorkbench();
            var id = event.getParameter(KEY);
            Settings.node("window").put(KEY, id);
            Ui.page().setPerspective(workbench.getPerspectiveRegistry().findPerspectiveWithId(id));
            workbench
                    .getService(ICommandService.class)
                    .refreshElements(event.getCommand().getId(), null);
        }
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // As the interface declares it.
    public void updateElement(UIElement element, Map parameters) {
        var shown = Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.ofNullable(window.getActivePage()))
                .flatMap(page -> Stream.ofNullable(page.getPerspective()))
                .map(IPerspectiveDescriptor::getId)
                .findFirst();
        element.setChecked(shown.orElse(current()).equals(parameters.get(KEY)));
    }

    /** The radio item that loses its tick fires too. */
    private static boolean isRelease(ExecutionEvent event) {
        return event.getTrigger() instanceof Event trigger
                && ((trigger.widget instanceof MenuItem entry && !entry.getSelection())
                        || (trigger.widget instanceof ToolItem button && !button.getSelection()));
    }
}
