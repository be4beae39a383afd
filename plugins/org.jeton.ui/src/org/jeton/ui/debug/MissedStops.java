package org.jeton.ui.debug;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.jeton.ui.Ui;

/**
 * Tells of a stop once more if it has not been shown. An evaluation that a view asked for at the last stop may run just as the next
 * is told, and a thread has no frames meanwhile.
 */
final class MissedStops implements IDebugEventSetListener {
    private static final int QUIET_MILLIS = 500;

    /** Why each thread has stopped, until that stop has been looked at. */
    private final Map<IJavaThread, Integer> unchecked = new ConcurrentHashMap<>();

    /** One object, so that each event postpones the same timer. It also marks the events that this has made. */
    private final Runnable check = this::repeatUnshown;

    @Override
    public void handleDebugEvents(DebugEvent[] events) {
        for (var event : events) {
            if (event.getKind() == DebugEvent.SUSPEND
                    && event.getSource() instanceof IJavaThread thread
                    && !check.equals(event.getData())) {
                if (!event.isEvaluation()) {
                    unchecked.put(thread, event.getDetail());
                }
                Ui.later(() -> Ui.shell().getDisplay().timerExec(QUIET_MILLIS, check));
            }
        }
    }

    private void repeatUnshown() {
        boolean isShown = DebugViews.halt().isPresent() && DebugUITools.getDebugContext() instanceof IJavaStackFrame;
        for (var thread : List.copyOf(unchecked.keySet())) {
            // The end of an evaluation brings another check.
            var why = thread.isPerformingEvaluation() ? null : unchecked.remove(thread);
            if (why != null && !isShown && thread.isSuspended()) {
                var again = new DebugEvent(thread, DebugEvent.SUSPEND, why);
                again.setData(check);
                DebugPlugin.getDefault().fireDebugEventSet(new DebugEvent[] {again});
            }
        }
    }
}
