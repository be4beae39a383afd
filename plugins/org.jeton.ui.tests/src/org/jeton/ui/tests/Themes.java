package org.jeton.ui.tests;

import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.jeton.ui.Look;

/** Leaves screenshots in both themes in the build folder, to be looked at. */
final class Themes {
    private Themes() {}

    /** Ends in the light theme. */
    static void shoot(String name) {
        for (boolean dark : List.of(true, false)) {
            Screen.run(() -> Look.setDark(dark));
            Screen.run(() -> List.of(Screen.display().getShells()).forEach(Shell::update));
            Screen.shoot(name + (dark ? "-dark" : "-light"));
        }
    }
}
