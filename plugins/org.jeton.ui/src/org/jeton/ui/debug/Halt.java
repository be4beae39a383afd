package org.jeton.ui.debug;

import java.util.List;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/** Where the code stands: a line, counted from 1, of a used file or else of the net's, and the variables there. */
public record Halt(String transition, @Nullable UsedFile file, int line, List<Local> locals) {
    /** A variable with the display text of its value. */
    public record Local(String name, String type, String text) {}
}
