package org.jeton.diagram.layout;

/** Follows the layouts that one thread makes. A cancelled one still places every node, at once and less well. */
public interface LayoutProgress {
    /** Whoever reads a net may bind it. */
    ScopedValue<LayoutProgress> CURRENT = ScopedValue.newInstance();

    /** For a layout that nobody follows. */
    LayoutProgress UNWATCHED = new LayoutProgress() {
        @Override
        public void reached(double fraction) {}

        @Override
        public boolean isCancelled() {
            return false;
        }
    };

    void reached(double fraction);

    boolean isCancelled();
}
