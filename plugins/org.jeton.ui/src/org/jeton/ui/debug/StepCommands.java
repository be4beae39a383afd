package org.jeton.ui.debug;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Steps the thread that is shown, and switches what the debugger stops at and shows. */
public final class StepCommands extends AbstractHandler implements IExecutableExtension, IElementUpdater {
    private String verb = "";

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        verb = (String) data;
    }

    @Override
    public void setEnabled(Object context) {
        setBaseEnabled(verb.equals("exceptions")
                || verb.equals("all")
                || DebugViews.halt().isPresent());
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        try {
            switch (verb) {
                case "exceptions" -> NetBreakpoints.toggleExceptions();
                case "all" -> DebugViews.setShowsAll(!DebugViews.showsAll());
                case "evaluate" -> DebugViews.halt().ifPresent(halt -> Ui.later(() -> evaluate(halt)));
                default -> DebugViews.halt().ifPresent(this::stepWhenFree);
            }
        } catch (CoreException e) {
            throw new ExecutionException("The debugger cannot do that now", e);
        }
        return null;
    }

    /** The views borrow the thread to get the texts of objects, and it would ignore a step meanwhile. */
    private void stepWhenFree(Halt halt) {
        var thread = halt.thread();
        thread.queueRunnable(() -> {
            try {
                switch (verb) {
                    case "into" -> thread.stepInto();
                    case "over" -> halt.frame().stepOver();
                    case "out" -> halt.frame().stepReturn();
                    default -> thread.resume();
                }
            } catch (DebugException e) {
                ILog.get().warn("The thread cannot go on", e);
            }
        });
    }

    /** A stop selects its whole line, which is no expression. */
    private static String selectedExpression() {
        var selected = Ui.shell().getDisplay().getFocusControl() instanceof StyledText text
                ? text.getSelectionText().strip()
                : "";
        return selected.matches(".*[^;{}]") ? selected : "";
    }

    private static void evaluate(Halt halt) {
        Dialogs.askText("Evaluate", "A Java expression:", selectedExpression(), _ -> null)
                .filter(text -> !text.isEmpty())
                .ifPresent(text -> {
                    var expressions = DebugPlugin.getDefault().getExpressionManager();
                    var watch = expressions.newWatchExpression(text);
                    expressions.addExpression(watch);
                    watch.setExpressionContext(halt.frame());
                    Ui.showView(IDebugUIConstants.ID_EXPRESSION_VIEW, IWorkbenchPage.VIEW_VISIBLE);
                });
    }

    @Override
    @SuppressWarnings("rawtypes") // As the interface declares it.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(
                verb.equals("all")
                        ? DebugViews.showsAll()
                        : verb.equals("exceptions")
                                && NetBreakpoints.onExceptions().isPresent());
    }
}
