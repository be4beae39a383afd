package org.jeton.runtime.place;

/** Waits for the next change of one place. */
public abstract class ChangeWaiter {
    private final Place<?> place;
    private boolean asleep;

    protected ChangeWaiter(Place<?> place) {
        this.place = place;
    }

    public final Place<?> place() {
        return place;
    }

    /** Asks for one call of {@link #wake} when a token next comes or goes. */
    public final void sleep() {
        if (!asleep) {
            asleep = true;
            place.enlist(this);
        }
    }

    final void rouse() {
        asleep = false;
        wake();
    }

    protected abstract void wake();
}
