package org.jeton.ui.debug;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IDebugElement;
import org.eclipse.debug.core.model.IExpression;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.debug.core.model.IWatchExpression;
import org.eclipse.debug.internal.core.WatchExpression;
import org.eclipse.debug.internal.ui.model.elements.DebugElementLabelProvider;
import org.eclipse.debug.internal.ui.model.elements.ExpressionLabelProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementLabelProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.debug.core.IJavaDebugTarget;
import org.eclipse.jdt.debug.core.IJavaExceptionBreakpoint;
import org.eclipse.jdt.debug.core.IJavaObject;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaStratumLineBreakpoint;
import org.eclipse.jdt.debug.core.IJavaValue;
import org.eclipse.jdt.internal.debug.core.model.JDIDebugElement;
import org.eclipse.jdt.internal.debug.core.model.JDIThread;
import org.eclipse.jdt.internal.debug.ui.JDIModelPresentation;
import org.eclipse.jdt.internal.debug.ui.variables.JavaStackFrameLabelProvider;
import org.eclipse.jdt.internal.debug.ui.variables.JavaVariableLabelProvider;
import org.eclipse.jface.viewers.TreePath;
import org.jspecify.annotations.Nullable;

/**
 * JDT's labels in the debugger's views, with types named as the net names them: {@code Job} for {@code RelayNet$Job}. No public
 * call changes a label. These are asked on other threads than the UI's.
 */
@SuppressWarnings("restriction")
final class DebugLabels implements IAdapterFactory {
    /** A nested class in the unnamed package, with its outermost class and its own name as groups. */
    private static final Pattern NESTED =
            Pattern.compile("(?U)(?<![\\w.$])(\\w+)[\\w$]*\\$(\\w+)(?:[./]0x\\p{XDigit}+)?");

    private static final Pattern BOXED =
            Pattern.compile("java\\.lang\\.(Boolean|Byte|Character|Short|Integer|Long|Float|Double)");

    private final IElementLabelProvider variables = new JavaVariableLabelProvider() {
        @Override
        protected String getLabel(TreePath path, IPresentationContext context, String column) throws CoreException {
            return ofValue(super.getLabel(path, context, column), ((IVariable) path.getLastSegment()).getValue());
        }
    };

    private final IElementLabelProvider expressions = new ExpressionLabelProvider() {
        private final JDIModelPresentation java = new JDIModelPresentation();

        /** Eclipse would show only an object's number. */
        @Override
        protected String getValueText(IVariable variable, IValue value, IPresentationContext context)
                throws CoreException {
            return value instanceof IJavaObject object
                    ? java.getValueText(unboxed(object))
                    : super.getValueText(variable, value, context);
        }

        @Override
        protected String getLabel(TreePath path, IPresentationContext context, String column) throws CoreException {
            if (IDebugUIConstants.COLUMN_ID_VARIABLE_VALUE.equals(column)
                    && path.getLastSegment() instanceof IWatchExpression watch
                    && watch.hasErrors()) {
                return Stream.of(watch.getErrorMessages())
                        .findFirst()
                        .map(EvaluationErrors::reworded)
                        .orElse("");
            }
            var label = super.getLabel(path, context, column);
            return label == null || IDebugUIConstants.COLUMN_ID_VARIABLE_NAME.equals(column)
                    ? label
                    : ofValue(label, ((IExpression) path.getLastSegment()).getValue());
        }
    };

    private final IElementLabelProvider frames = new JavaStackFrameLabelProvider() {
        @Override
        protected String getLabel(TreePath path, IPresentationContext context, String column) throws CoreException {
            return withNetNames(super.getLabel(path, context, column), (IDebugElement) path.getLastSegment());
        }
    };

    private final IElementLabelProvider threads = new DebugElementLabelProvider() {
        @Override
        protected String getLabel(TreePath path, IPresentationContext context, String column) throws CoreException {
            var thread = (JDIThread) path.getLastSegment();
            var reason = whyStopped(thread);
            return withNetNames(
                    reason == null
                            ? super.getLabel(path, context, column)
                            : "Thread [" + thread.getName() + "] (Suspended (" + reason + "))",
                    thread);
        }
    };

    private DebugLabels() {}

    /** A factory for a class goes before JDT's, which are for its interfaces. */
    static void install() {
        var labels = new DebugLabels();
        Platform.getAdapterManager().registerAdapters(labels, JDIDebugElement.class);
        Platform.getAdapterManager().registerAdapters(labels, WatchExpression.class);
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IElementLabelProvider.class};
    }

    @Override
    public <T> @Nullable T getAdapter(Object element, Class<T> type) {
        return switch (element) {
            case IVariable _ -> type.cast(variables);
            case IExpression _ -> type.cast(expressions);
            case IJavaStackFrame _ -> type.cast(frames);
            case JDIThread _ -> type.cast(threads);
            default -> null;
        };
    }

    /** Null where JDT's words will do. It would name the last exception of any thread, and the class of a net's line. */
    private static @Nullable String whyStopped(JDIThread thread) throws CoreException {
        var breakpoints = thread.getBreakpoints();
        if (breakpoints.length == 0 || !thread.isSuspended() || thread.isSuspendVoteInProgress()) {
            return null;
        }
        return switch (breakpoints[0]) {
            case IJavaExceptionBreakpoint _ -> "exception" + nameOfThrown(thread);
            case IJavaStratumLineBreakpoint line
            when line.getMarker().exists() ->
                "breakpoint at line " + line.getLineNumber() + " in " + line.getSourceName();
            default -> null;
        };
    }

    private static String nameOfThrown(JDIThread thread) throws DebugException {
        var thrown = thread.getMethodResult();
        try {
            return thrown == null ? "" : " " + thrown.fValue.type().name().replaceFirst(".*\\.", "");
        } catch (RuntimeException e) {
            thread.targetRequestFailed("Cannot read the exception", e);
            return "";
        }
    }

    private static IJavaValue unboxed(IJavaObject object) throws DebugException {
        return BOXED.matcher(object.getReferenceTypeName()).matches()
                ? (IJavaValue) object.getField("value", false).getValue()
                : object;
    }

    /** A string's text stays as it is. */
    private static String ofValue(String label, @Nullable IValue value) throws DebugException {
        return value == null || !label.contains("$") || String.class.getName().equals(value.getReferenceTypeName())
                ? label
                : withNetNames(label, value);
    }

    private static String withNetNames(String label, IDebugElement element) throws DebugException {
        if (DebugViews.showsAll() || !(element.getDebugTarget() instanceof IJavaDebugTarget target)) {
            return label;
        }
        var shown = new StringBuilder();
        var nested = NESTED.matcher(label);
        while (nested.find()) {
            var types = target.getJavaTypes(nested.group(1));
            if (types != null && types.length > 0 && UserCode.isGenerated(types[0])) {
                // The compiler puts a number before the name of a local class, and an anonymous one has only that.
                var name = nested.group(2).replaceFirst("^\\d+", "");
                nested.appendReplacement(shown, Matcher.quoteReplacement(name.isEmpty() ? "anonymous class" : name));
            }
        }
        return nested.appendTail(shown).toString();
    }
}
