package org.jeton.ui.debug;

import java.util.stream.Stream;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.ui.Ui;

/**
 * Has the Variables and Debug views read again where rows have stayed blank. JDT drops a view's questions while the
 * thread runs a method for it, such as {@code toString}, and does not ask them again.
 */
final class BlankRows implements IDebugEventSetListener {
    private static final int QUIET_MILLIS = 500;

    /** One object, so that each evaluation postpones the same timer. */
    private final Runnable check = BlankRows::fill;

    @Override
    public void handleDebugEvents(DebugEvent[] events) {
        if (Stream.of(events).anyMatch(event -> event.isEvaluation() || event.getKind() == DebugEvent.SUSPEND)) {
            Ui.later(() -> Ui.shell().getDisplay().timerExec(QUIET_MILLIS, check));
        }
    }

    private static void fill() {
        DebugViews.halt()
                .filter(halt -> halt.thread().isSuspended() && isAnyBlank())
                .map(halt -> new DebugEvent(halt.frame(), DebugEvent.CHANGE, DebugEvent.CONTENT))
                .ifPresent(change -> DebugPlugin.getDefault().fireDebugEventSet(new DebugEvent[] {change}));
        if (DebugViews.halt().filter(halt -> halt.thread().isSuspended()).isPresent()
                && Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW) instanceof IDebugView view
                && view.getViewer() instanceof TreeViewer viewer) {
            overBlanks(viewer.getTree().getItems()).toList().forEach(viewer::refresh);
        }
    }

    /** The elements whose rows are open and have a blank one directly under them. */
    private static Stream<Object> overBlanks(TreeItem[] rows) {
        return Stream.of(rows)
                .filter(row -> row.getExpanded() && row.getData() != null)
                .flatMap(row -> Stream.of(row.getItems())
                                .anyMatch(child -> child.getText().isEmpty())
                        ? Stream.of(row.getData())
                        : overBlanks(row.getItems()));
    }

    private static boolean isAnyBlank() {
        return Ui.page().findView(IDebugUIConstants.ID_VARIABLE_VIEW) instanceof IDebugView view
                && view.getViewer().getControl() instanceof Tree tree
                && Stream.of(tree.getItems()).anyMatch(row -> row.getText().isEmpty());
    }
}
