package org.jeton.ui.debug;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.MultiRule;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IWatchExpression;
import org.eclipse.debug.internal.core.WatchExpression;
import org.eclipse.debug.internal.ui.model.elements.ExpressionContentProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IChildrenCountUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IChildrenUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementContentProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementLabelProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IHasChildrenUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.ILabelUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelProxyFactory;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IViewerUpdate;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.eclipse.jdt.internal.debug.core.model.JDIDebugElement;
import org.eclipse.jdt.internal.debug.core.model.JDIThread;
import org.eclipse.jdt.internal.debug.ui.monitors.JavaElementContentProvider;
import org.eclipse.jdt.internal.debug.ui.monitors.JavaThreadContentProvider;
import org.eclipse.jdt.internal.debug.ui.variables.JavaStackFrameContentProvider;
import org.jspecify.annotations.Nullable;

/**
 * Gives the debugger's views their rows, so that they never hear of what {@link ShownElements} leaves out. A viewer filter will
 * not do: these lazy trees remember the positions that it hid, and hide those of the next stack too.
 */
@SuppressWarnings("restriction")
final class DebugContents implements IAdapterFactory {
    private static final class ThreadRows extends JavaElementContentProvider {
        @Override
        protected int getChildCount(Object target, IPresentationContext context, IViewerUpdate update) {
            return ShownElements.threadsOf((IDebugTarget) target).size();
        }

        @Override
        protected Object[] getChildren(
                Object target, int index, int length, IPresentationContext context, IViewerUpdate update) {
            return getElements(ShownElements.threadsOf((IDebugTarget) target).toArray(), index, length);
        }
    }

    private static final class FrameRows extends JavaThreadContentProvider {
        @Override
        protected int getChildCount(Object thread, IPresentationContext context, IViewerUpdate update) {
            return getChildren((IJavaThread) thread).length;
        }

        @Override
        protected Object[] getChildren(IJavaThread thread) {
            return thread.isSuspended()
                    ? ShownElements.ofStack(thread, super.getChildren(thread)).toArray()
                    : EMPTY;
        }

        @Override
        protected ISchedulingRule getRule(IHasChildrenUpdate[] updates) {
            return ruleOfAll(updates);
        }

        @Override
        protected ISchedulingRule getRule(IChildrenCountUpdate[] updates) {
            return ruleOfAll(updates);
        }

        @Override
        protected ISchedulingRule getRule(IChildrenUpdate[] updates) {
            return ruleOfAll(updates);
        }

        /** A thread has no frames while it evaluates. The view asks about several at once, and JDT waits only for the first. */
        private static ISchedulingRule ruleOfAll(IViewerUpdate[] updates) {
            return MultiRule.combine(Stream.of(updates)
                    .map(IViewerUpdate::getElement)
                    .distinct()
                    .map(thread -> ((JDIThread) thread).getThreadRule())
                    .toArray(ISchedulingRule[]::new));
        }
    }

    private static final class VariableRows extends JavaStackFrameContentProvider {
        @Override
        protected Object[] getAllChildren(Object frame, IPresentationContext context, IViewerUpdate update)
                throws CoreException {
            return ShownElements.ofFrame((IJavaStackFrame) frame, super.getAllChildren(frame, context, update))
                    .toArray();
        }
    }

    private static final class ExpressionRows extends ExpressionContentProvider {
        @Override
        protected Object[] getAllChildren(Object parent, IPresentationContext context) throws CoreException {
            return parent instanceof IWatchExpression expression && expression.hasErrors()
                    ? Stream.of(expression.getErrorMessages())
                            .map(message -> new ErrorRow(EvaluationErrors.reworded(message)))
                            .distinct()
                            .toArray()
                    : super.getAllChildren(parent, context);
        }
    }

    private record ErrorRow(String message) implements IElementLabelProvider {
        @Override
        public void update(ILabelUpdate[] updates) {
            for (var update : updates) {
                var columns = update.getColumnIds();
                for (int column = 0; column < (columns == null ? 1 : columns.length); column++) {
                    boolean isName =
                            columns == null || columns[column].equals(IDebugUIConstants.COLUMN_ID_VARIABLE_NAME);
                    update.setLabel(isName ? message : "", column);
                }
                update.done();
            }
        }

        /** The view copies this. */
        @Override
        public String toString() {
            return message;
        }
    }

    private final ThreadRows threads = new ThreadRows();
    private final FrameRows frames = new FrameRows();
    private final VariableRows variables = new VariableRows();
    private final ExpressionRows expressions = new ExpressionRows();
    private final IModelProxyFactory proxies =
            (element, context) -> context.getId().equals(IDebugUIConstants.ID_DEBUG_VIEW)
                            && element instanceof IDebugTarget target
                            && List.of(target.getLaunch().getChildren()).contains(target)
                    ? new DebugViewDeltas(target, thread -> List.of(frames.getChildren(thread)))
                    : null;

    private DebugContents() {}

    /** A factory for a class goes before JDT's, which are for its interfaces. */
    static void install() {
        var contents = new DebugContents();
        Platform.getAdapterManager().registerAdapters(contents, JDIDebugElement.class);
        Platform.getAdapterManager().registerAdapters(contents, WatchExpression.class);
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IElementContentProvider.class, IModelProxyFactory.class};
    }

    @Override
    public <T> @Nullable T getAdapter(Object element, Class<T> type) {
        if (type == IModelProxyFactory.class) {
            return element instanceof IDebugTarget ? type.cast(proxies) : null;
        }
        return switch (element) {
            case IDebugTarget _ -> type.cast(threads);
            case IJavaThread _ -> type.cast(frames);
            case IJavaStackFrame _ -> type.cast(variables);
            case IWatchExpression _ -> type.cast(expressions);
            default -> null;
        };
    }
}
