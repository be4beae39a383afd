package org.jeton.ui.app;

import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.internal.WorkbenchPlugin;

/** Eclipse's bundles bring menus and tool bars for its own kind of projects and launches, which Jeton does not have. */
final class EclipseMenus {
    private EclipseMenus() {}

    /** No public call does that: a hidden action set comes back with each editor and context that asks for it. */
    @SuppressWarnings("restriction")
    static void remove() {
        var registry = WorkbenchPlugin.getDefault().getActionSetRegistry();
        var tracker = PlatformUI.getWorkbench().getExtensionTracker();
        for (var point : List.of("org.eclipse.ui.actionSetPartAssociations", "org.eclipse.ui.actionSets")) {
            for (var extension :
                    Platform.getExtensionRegistry().getExtensionPoint(point).getExtensions()) {
                registry.removeExtension(extension, tracker.getObjects(extension));
            }
        }
    }
}
