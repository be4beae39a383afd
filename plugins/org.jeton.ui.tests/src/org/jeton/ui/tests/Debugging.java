package org.jeton.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.ui.Ui;
import org.jeton.ui.debug.DebugViews;
import org.jeton.ui.debug.Halt;
import org.jeton.ui.debug.NetBreakpoints;
import org.jeton.ui.execution.RunConsole;

/** Looks at the debugger as its user does. */
final class Debugging {
    private Debugging() {}

    /** Waits for a stop at a line that holds a text, and gives the thread's name. */
    static String awaitHalt(String code) {
        Screen.await(
                "a stop at " + code,
                WorkbenchCase.LAUNCH,
                () -> DebugViews.halt()
                        .filter(halt -> lineOf(halt.at()).contains(code))
                        .isPresent());
        return Screen.get(() -> {
            try {
                return DebugViews.halt().orElseThrow().thread().getName();
            } catch (CoreException e) {
                throw new AssertionError(e);
            }
        });
    }

    /** The rows as {@code name=value}. */
    static void awaitVariables(String... rows) {
        Screen.await(
                "the variables " + List.of(rows),
                () -> rowsOf(IDebugUIConstants.ID_VARIABLE_VIEW).stream()
                        .map(Debugging::withoutIds)
                        .toList()
                        .equals(List.of(rows)));
    }

    /** Selects the first variable, whose text then stands below the rows. */
    static void awaitTextOfFirstVariable(String start) {
        Screen.run(() -> {
            var view = (IDebugView) Ui.page().findView(IDebugUIConstants.ID_VARIABLE_VIEW);
            var first = ((Tree) view.getViewer().getControl()).getItem(0).getData();
            view.getViewer().setSelection(new TreeSelection(new TreePath(new Object[] {first})));
        });
        Screen.find(StyledText.class, text -> text.getText().startsWith(start));
    }

    static void evaluate(String expression, String value) {
        enter(expression);
        awaitValue(expression, value);
    }

    static void awaitValue(String expression, String value) {
        Screen.await(
                "the value of " + expression,
                () -> rowsOf(IDebugUIConstants.ID_EXPRESSION_VIEW).stream()
                        .map(Debugging::withoutIds)
                        .anyMatch(row -> row.contains(expression) && row.endsWith("=" + value)));
    }

    /** Opens the expression's row, under which its errors stand. */
    static void evaluateToError(String expression, String message) {
        enter(expression);
        Screen.await("the error " + message, () -> {
            var view = (IDebugView) Ui.page().findView(IDebugUIConstants.ID_EXPRESSION_VIEW);
            var viewer = (TreeViewer) view.getViewer();
            Stream.of(viewer.getTree().getItems())
                    .filter(row -> row.getText().contains(expression) && !row.getExpanded())
                    .forEach(row -> viewer.setExpandedState(row.getData(), true));
            return allRows(viewer.getTree().getItems()).anyMatch(message::equals);
        });
    }

    /** What the dialog suggests; it is then cancelled. */
    static String suggestedExpression() {
        Hands.press("ctrl+shift+i");
        var suggested = Screen.get(Screen.findIn("Evaluate", Text.class, Text::getEditable)::getText);
        press("Cancel");
        return suggested;
    }

    static void enter(String expression) {
        Hands.press("ctrl+shift+i");
        var field = Screen.findIn("Evaluate", Text.class, Text::getEditable);
        Screen.run(() -> field.setText(expression));
        press("OK");
    }

    private static void press(String label) {
        var button =
                Screen.findIn("Evaluate", Button.class, each -> each.getText().contains(label));
        Hands.click(button);
        Screen.await(
                "the dialog's end",
                () -> button.isDisposed() && Ui.shell().equals(Screen.display().getActiveShell()));
    }

    static int suspendedThreads() {
        int count = 0;
        try {
            for (var target : DebugPlugin.getDefault().getLaunchManager().getDebugTargets()) {
                count += (int) Stream.of(target.getThreads())
                        .filter(IThread::isSuspended)
                        .count();
            }
        } catch (CoreException e) {
            throw new AssertionError(e);
        }
        return count;
    }

    static void removeAll() {
        Screen.get(() -> RunConsole.running().stream().map(RunConsole::stop).toList())
                .forEach(CompletableFuture::join);
        Screen.run(() -> {
            var expressions = DebugPlugin.getDefault().getExpressionManager();
            expressions.removeExpressions(expressions.getExpressions());
            try {
                NetBreakpoints.manager()
                        .removeBreakpoints(NetBreakpoints.manager().getBreakpoints(), true);
            } catch (CoreException e) {
                throw new AssertionError(e);
            }
        });
    }

    /** Waits for a row of the Debug view. */
    static void awaitThreadOrFrame(String label) {
        Screen.await(
                "the row " + label,
                () -> Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW) instanceof IDebugView view
                        && view.getViewer().getControl() instanceof Tree tree
                        && allRows(tree.getItems()).anyMatch(label::equals));
    }

    /** Waits until the Debug view has these frames and no others. */
    static void awaitFrames(String... labels) {
        Screen.await(
                "the frames " + List.of(labels),
                () -> Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW) instanceof IDebugView view
                        && view.getViewer().getControl() instanceof Tree tree
                        && allRows(tree.getItems())
                                .filter(row -> row.contains(" line: "))
                                .toList()
                                .equals(List.of(labels)));
    }

    static boolean hasRow(String part) {
        return Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW) instanceof IDebugView view
                && view.getViewer().getControl() instanceof Tree tree
                && allRows(tree.getItems()).anyMatch(row -> row.contains(part));
    }

    private static String withoutIds(String row) {
        return row.replaceAll(" *\\(id=\\d+\\)", "");
    }

    private static Stream<String> allRows(TreeItem[] rows) {
        return Stream.of(rows).flatMap(row -> Stream.concat(Stream.of(row.getText()), allRows(row.getItems())));
    }

    private static List<String> rowsOf(String view) {
        return Ui.page().findView(view) instanceof IDebugView shown
                        && shown.getViewer().getControl() instanceof Tree tree
                ? Stream.of(tree.getItems())
                        .map(row -> row.getText(0) + "=" + row.getText(1))
                        .toList()
                : List.of();
    }

    private static String lineOf(Halt.Line line) {
        try {
            return Files.readAllLines(line.file()).get(line.number() - 1);
        } catch (IOException _) {
            return "";
        }
    }
}
