package org.jeton.ui.board;

/** The page that replays the same trace. */
public interface ReplayLink {
    /** Goes to a step without coming to the front. */
    void goTo(long step);

    /** Comes to the front. */
    void show();
}
