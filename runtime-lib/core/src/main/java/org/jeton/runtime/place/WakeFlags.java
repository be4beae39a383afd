package org.jeton.runtime.place;

/** A set of up to 32 flags, which places raise when they change. */
public final class WakeFlags {
    private int raised;

    public int raised() {
        return raised;
    }

    public void raise(int flags) {
        raised |= flags;
    }

    public void set(int flags) {
        raised = flags;
    }

    public void lower(int flags) {
        raised &= ~flags;
    }
}
