package org.jeton.ui.app;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;

/** The one window: its size, its bars and its title. */
final class WindowAdvisor extends WorkbenchWindowAdvisor {
    WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        super(configurer);
    }

    @Override
    public void preWindowOpen() {
        var configurer = getWindowConfigurer();
        var screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
        var settings = Settings.node("window");
        configurer.setInitialSize(new Point(
                Math.min(settings.getInt("width", 1440), screen.width),
                Math.min(settings.getInt("height", 960), screen.height)));
        configurer.setTitle("Jeton");
        configurer.setShowCoolBar(true);
        configurer.setShowStatusLine(false);
        configurer.setShowPerspectiveBar(false);
    }

    @Override
    public void postWindowOpen() {
        var window = getWindowConfigurer().getWindow();
        var shell = window.getShell();
        // The tool bar is fixed, so Eclipse's menu for hiding and moving its parts has nothing to do.
        shell.getDisplay().addFilter(SWT.MenuDetect, event -> {
            if (event.widget instanceof Control control && isInTrim(control)) {
                event.doit = false;
            }
        });
        shell.getDisplay().addFilter(SWT.Move, event -> {
            if (event.widget instanceof Control bar && bar.getParent() instanceof CTabFolder folder) {
                placeAnew(bar, folder);
            }
        });
        shell.addListener(SWT.Resize, _ -> {
            Settings.node("window").putInt("width", shell.getSize().x);
            Settings.node("window").putInt("height", shell.getSize().y);
        });
        window.getPartService().addPartListener(new IPartListener2() {
            @Override
            public void partActivated(IWorkbenchPartReference part) {
                retitle(window);
            }

            @Override
            public void partClosed(IWorkbenchPartReference part) {
                retitle(window);
            }
        });
    }

    /** After a change of perspective, SWT may leave a view's tool bar below its tabs, until it measures their row again. */
    private static void placeAnew(Control bar, CTabFolder folder) {
        if (bar.equals(folder.getTopRight()) && bar.getLocation().y >= folder.getTabHeight()) {
            Ui.later(() -> {
                if (!folder.isDisposed()) {
                    folder.setTabHeight(SWT.DEFAULT);
                }
            });
        }
    }

    private static boolean isInTrim(Control control) {
        return Stream.iterate(control, Objects::nonNull, Control::getParent)
                .anyMatch(each -> String.valueOf(each.getData("org.eclipse.e4.ui.css.CssClassName"))
                        .contains("MTrimBar"));
    }

    private void retitle(IWorkbenchWindow window) {
        var page = window.getActivePage();
        var editor = page == null ? null : page.getActiveEditor();
        getWindowConfigurer()
                .setTitle(editor == null || editor instanceof StartPage ? "Jeton" : editor.getTitle() + " - Jeton");
    }
}
