package org.jeton.ui.debug;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelDelta;
import org.eclipse.debug.internal.ui.viewers.model.provisional.ModelDelta;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.eclipse.jdt.internal.debug.ui.threadgroups.JavaDebugTargetProxy;
import org.eclipse.jface.viewers.Viewer;

/**
 * Tells the Debug view what has changed in one JVM. JDT counts all threads and frames, and the view makes rows by those
 * numbers, so each change is told again in terms of the rows that {@link DebugContents} gives. Any thread may call.
 */
@SuppressWarnings("restriction")
final class DebugViewDeltas extends JavaDebugTargetProxy {
    private static final int COMES_OR_GOES = IModelDelta.ADDED | IModelDelta.REMOVED;

    private final Function<IJavaThread, List<Object>> rowsOf;
    private final AtomicReference<List<IThread>> told = new AtomicReference<>(List.of());

    DebugViewDeltas(IDebugTarget target, Function<IJavaThread, List<Object>> rowsOf) {
        super(target);
        this.rowsOf = rowsOf;
    }

    /** What was told before this has not reached the view. */
    @Override
    public void installed(Viewer viewer) {
        told.set(List.of());
        LaunchRows.shownIn(viewer);
        super.installed(viewer);
    }

    @Override
    public void fireModelChanged(IModelDelta delta) {
        var root = new ModelDelta(delta.getElement(), delta.getIndex(), delta.getFlags(), delta.getChildCount());
        addChildren(delta, root);
        super.fireModelChanged(root);
    }

    private void addChildren(IModelDelta from, ModelDelta to) {
        for (var child : from.getChildDeltas()) {
            if (child.getElement() instanceof IDebugTarget target) {
                addTarget(child, target, to);
            } else {
                addChildren(
                        child,
                        to.addNode(child.getElement(), child.getIndex(), child.getFlags(), child.getChildCount()));
            }
        }
    }

    /** A thread also comes and goes by stopping or by changing its name, which is no such change to JDT. */
    private void addTarget(IModelDelta from, IDebugTarget target, ModelDelta launch) {
        var threads = ShownElements.threadsOf(target);
        var before = told.getAndSet(threads);
        boolean changed = !threads.equals(before)
                || Stream.of(from.getChildDeltas()).anyMatch(child -> has(child, IModelDelta.REMOVED));
        var to = launch.addNode(
                target, from.getIndex(), from.getFlags() | (changed ? IModelDelta.CONTENT : 0), threads.size());
        before.stream()
                .filter(thread -> !threads.contains(thread))
                .forEach(thread -> to.addNode(thread, IModelDelta.REMOVED));
        for (var child : from.getChildDeltas()) {
            if (child.getElement() instanceof IJavaThread thread && threads.contains(thread)) {
                addThread(child, thread, threads.indexOf(thread), to);
            }
        }
    }

    private void addThread(IModelDelta from, IJavaThread thread, int index, ModelDelta target) {
        int flags = from.getFlags() & ~COMES_OR_GOES;
        var children = List.of(from.getChildDeltas());
        if (children.stream().noneMatch(child -> has(child, IModelDelta.SELECT))) {
            var to = target.addNode(thread, index, flags, -1);
            children.forEach(child -> to.addNode(child.getElement(), child.getFlags()));
            return;
        }
        var rows = rowsOf.apply(thread);
        var to = target.addNode(thread, index, flags, rows.isEmpty() ? -1 : rows.size());
        for (var child : children) {
            // An exception may be thrown in a frame that has no row.
            var frame = rows.contains(child.getElement())
                    ? child.getElement()
                    : rows.stream()
                            .filter(IStackFrame.class::isInstance)
                            .findFirst()
                            .orElse(child.getElement());
            to.addNode(frame, rows.indexOf(frame), child.getFlags(), 0);
        }
    }

    private static boolean has(IModelDelta delta, int flag) {
        return (delta.getFlags() & flag) != 0;
    }
}
