package org.jeton.ui.debug;

import java.util.stream.Stream;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.swt.widgets.Tree;
import org.jeton.ui.Ui;

/**
 * Has the Variables view read again where rows have stayed blank. JDT drops a view's questions while the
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
    }

    private static boolean isAnyBlank() {
        return Ui.page().findView(IDebugUIConstants.ID_VARIABLE_VIEW) instanceof IDebugView view
                && view.getViewer().getControl() instanceof Tree tree
                && Stream.of(tree.getItems()).anyMatch(row -> row.getText().isEmpty());
    }
}
