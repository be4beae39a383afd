package org.jeton.ui.player;

import org.jeton.simulator.StepResult;

/** What the user is told of the last command; the text is empty if there is nothing to say. */
public record Note(String text, boolean isError) {
    static final Note NONE = new Note("", false);

    public static Note of(String text) {
        return new Note(text, false);
    }

    public static Note error(String text) {
        return new Note(text, true);
    }

    static Note of(StepResult result) {
        return new Note(
                result.message(),
                switch (result.stop()) {
                    case REFUSED, DIFFERS, FAILED -> true;
                    case DONE, BREAKPOINT, ENDED, INTERRUPTED -> false;
                });
    }
}
