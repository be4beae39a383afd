package org.jeton.ui;

import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.services.IEvaluationService;

/** Reaches the workbench's page, its shell and its UI thread. */
public final class Ui {
    private Ui() {}

    public static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    public static Shell shell() {
        return page().getWorkbenchWindow().getShell();
    }

    /** Runs on the UI thread, unless the IDE has ended by then. Any thread may call it. */
    public static void later(Runnable action) {
        try {
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                if (PlatformUI.isWorkbenchRunning()) {
                    action.run();
                }
            });
        } catch (SWTException e) {
            if (e.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw e;
            }
        }
    }

    /** The same, unless a widget has been disposed of by then. */
    public static void later(Widget owner, Runnable action) {
        later(() -> {
            if (!owner.isDisposed()) {
                action.run();
            }
        });
    }

    /** Runs an action every so often, whenever a control can be seen. */
    public static void whileVisible(Control control, int millis, Runnable action) {
        control.getDisplay().timerExec(0, new Runnable() {
            @Override
            public void run() {
                if (!control.isDisposed()) {
                    control.getDisplay().timerExec(millis, this);
                    if (control.isVisible()) {
                        action.run();
                    }
                }
            }
        });
    }

    /** Makes menus and tool bars ask their commands again whether they are enabled. */
    public static void updateCommands() {
        PlatformUI.getWorkbench().getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_EDITOR_NAME);
    }

    /** Opens a view without giving it the keyboard; {@code mode} is one of the page's {@code VIEW_} constants. */
    public static void showView(String id, int mode) {
        try {
            page().showView(id, null, mode);
        } catch (PartInitException e) {
            ILog.get().error("Cannot open the view " + id, e);
        }
    }

    /** Puts a text on the clipboard. */
    public static void copy(String text) {
        var clipboard = new Clipboard(Display.getCurrent());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }
}
