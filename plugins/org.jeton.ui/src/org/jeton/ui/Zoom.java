package org.jeton.ui;

/** What the View menu's zoom commands act on. */
public interface Zoom {
    boolean canZoom(boolean in);

    void zoom(boolean in);

    /** Goes back to the scale that needs no zoom. */
    void reset();

    /** Brings everything into sight. */
    void fit();
}
