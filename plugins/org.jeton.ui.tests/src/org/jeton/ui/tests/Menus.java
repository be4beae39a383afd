package org.jeton.ui.tests;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.jeton.ui.Ui;

/** Reads and picks from menus as they are when they open. An entry's path is such as {@code File > Quit}. */
final class Menus {
    private Menus() {}

    static List<String> entries(Menu menu) {
        var paths = new ArrayList<String>();
        Screen.run(() -> walk(menu, "", (path, _) -> paths.add(path)));
        return paths;
    }

    static List<String> entries() {
        return entries(Screen.get(() -> Ui.shell().getMenuBar()));
    }

    static List<String> ticked() {
        var paths = new ArrayList<String>();
        Screen.run(() -> walk(Ui.shell().getMenuBar(), "", (path, item) -> {
            if (item.getSelection()) {
                paths.add(path);
            }
        }));
        return paths;
    }

    /** Does not wait for the command, which may open a dialog. */
    static void pick(String wanted) {
        pick(Screen.get(() -> Ui.shell().getMenuBar()), wanted);
    }

    static void pick(Menu menu, String wanted) {
        var found = new ArrayList<MenuItem>();
        Screen.run(() -> {
            walk(menu, "", (path, item) -> {
                if (path.equals(wanted) && item.isEnabled()) {
                    found.add(item);
                }
            });
            found.forEach(item -> Ui.later(() -> item.notifyListeners(SWT.Selection, new Event())));
        });
        if (found.size() != 1) {
            throw new AssertionError("No single enabled " + wanted + " in " + entries());
        }
    }

    private static void walk(Menu menu, String prefix, BiConsumer<String, MenuItem> visitor) {
        menu.notifyListeners(SWT.Show, new Event());
        Arrays.stream(menu.getItems())
                .filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0)
                .forEach(item -> {
                    var path = prefix + item.getText().replaceAll("&(.)", "$1").replaceFirst("\t.*", "");
                    if (item.getMenu() == null) {
                        visitor.accept(path, item);
                    } else {
                        walk(item.getMenu(), path + " > ", visitor);
                    }
                });
        menu.notifyListeners(SWT.Hide, new Event());
    }
}
