package org.jeton.ui.tests;

import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.jeton.ui.Look;

/** Leaves screenshots in both themes in the build folder, to be looked at. */
final class Themes {
    private Themes() {}

    /** Ends in the light theme. */
    static void shoot(String name) {
        shoot(name, () -> {});
    }

    /** {@code repainted} waits for what is drawn off the UI thread. */
    static void shoot(String name, Runnable repainted) {
        for (boolean dark : List.of(true, false)) {
            Screen.run(() -> Look.setDark(dark));
            repainted.run();
            Screen.run(() -> List.of(Screen.display().getShells()).forEach(Shell::update));
            Screen.shoot(name + (dark ? "-dark" : "-light"));
        }
    }
}
