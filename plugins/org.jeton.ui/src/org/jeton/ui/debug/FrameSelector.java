package org.jeton.ui.debug;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.jeton.ui.Ui;

/**
 * Selects the frame of a stop in the Debug view where Eclipse has not, which would leave the Variables view empty. Eclipse
 * tries once, and misses a row that the view is still loading or filtering. For the UI thread.
 */
final class FrameSelector {
    private static final int PAUSE_MILLIS = 500;
    private static final int MOST_TRIES = 40;

    private FrameSelector() {}

    static void follow(Halt halt) {
        tryLater(halt, MOST_TRIES);
    }

    private static void tryLater(Halt halt, int triesLeft) {
        Ui.shell().getDisplay().timerExec(PAUSE_MILLIS, () -> {
            if (triesLeft > 0
                    && DebugViews.halt().filter(halt::equals).isPresent()
                    && halt.lasts()
                    && Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW) instanceof IDebugView view
                    && view.getViewer() instanceof TreeViewer viewer
                    && !(viewer.getStructuredSelection().getFirstElement() instanceof IStackFrame)) {
                approach(viewer, halt);
                tryLater(halt, triesLeft - 1);
            }
        });
    }

    /** Rows load in the background, so each try opens at most one more level. */
    private static void approach(TreeViewer viewer, Halt halt) {
        var thread = halt.thread();
        var path = TreePath.EMPTY;
        var rows = viewer.getTree().getItems();
        for (var element : List.of(thread.getLaunch(), thread.getDebugTarget(), thread, halt.frame())) {
            var row = Stream.of(rows)
                    .filter(item -> element.equals(item.getData()))
                    .findFirst()
                    .orElse(null);
            if (row == null) {
                viewer.refresh(path.getSegmentCount() == 0 ? viewer.getInput() : path.getLastSegment());
                return;
            }
            path = path.createChildPath(element);
            if (!element.equals(halt.frame()) && !row.getExpanded()) {
                viewer.setExpandedState(path, true);
                return;
            }
            rows = row.getItems();
        }
        viewer.setSelection(new TreeSelection(path), true);
    }
}
