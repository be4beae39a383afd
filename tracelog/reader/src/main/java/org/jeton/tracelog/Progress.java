package org.jeton.tracelog;

/** Hears how far the opening of a trace is, on the thread that opens it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = _ -> true;

    /** Takes the part that is done, from 0 to 1, and tells whether to go on. */
    boolean advance(double fraction);
}
