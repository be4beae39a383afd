package org.jeton.ui.debug;

import java.util.stream.Stream;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.PlatformUI;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/**
 * Takes a launch out of the Debug view, collapsed. While JFace removes an expanded row, GTK asks it for those below that were never
 * painted, and it fails on their parent, which is half gone.
 */
final class LaunchRows {
    /** The view takes its changes in batches, and one that is still waiting may expand the row again. */
    private static final int SETTLED_MILLIS = 400;

    /** The page does not find the view while another perspective is in front. */
    private static volatile @Nullable Viewer viewer;

    private LaunchRows() {}

    static void shownIn(Viewer debugView) {
        viewer = debugView;
    }

    /** For any thread. */
    static void remove(ILaunch launch) {
        Ui.later(() -> PlatformUI.getWorkbench().getDisplay().timerExec(SETTLED_MILLIS, () -> removeNow(launch)));
    }

    private static void removeNow(ILaunch launch) {
        var shown = viewer;
        if (shown != null && shown.getControl() instanceof Tree tree && !tree.isDisposed()) {
            Stream.of(tree.getItems())
                    .filter(row -> launch.equals(row.getData()))
                    .forEach(row -> row.setExpanded(false));
        }
        DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
    }
}
