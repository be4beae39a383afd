package org.jeton.ui;

import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;

/** The menu item that passes {@code --allow-effects} to the tools that start while it is ticked. It is off at each start of the IDE. */
public final class AllowEffects extends AbstractHandler implements IElementUpdater {
    private static volatile boolean on;

    public static boolean isOn() {
        return on;
    }

    /** The option for a command line, or none while the item is not ticked. */
    public static List<String> words() {
        return on ? List.of("--allow-effects") : List.of();
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        set(!on);
        PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .refreshElements(event.getCommand().getId(), null);
        return null;
    }

    private static void set(boolean allowed) {
        on = allowed;
    }

    @Override
    @SuppressWarnings("rawtypes") // As the interface declares it.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(on);
    }
}
