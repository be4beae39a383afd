package org.jeton.ui.debug;

import java.util.List;

/** Where the code stands: a line of the net's file, counted from 1, and the variables there. */
public record Halt(String transition, int line, List<Local> locals) {
    /** A variable with the display text of its value. */
    public record Local(String name, String type, String text) {}
}
