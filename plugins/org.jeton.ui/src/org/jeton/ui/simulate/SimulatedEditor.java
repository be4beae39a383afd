package org.jeton.ui.simulate;

import java.nio.file.Path;
import org.jeton.ui.stepping.ShowsNet;

/** What simulating needs of a net's editor. */
public interface SimulatedEditor extends ShowsNet {
    Path file();

    /** Brings the document up to date with all that was typed, into the form too. */
    void catchUp();

    /** Puts off the check of the Java, so that it does not compete with a simulation's compiler. */
    void postponeCheck();
}
