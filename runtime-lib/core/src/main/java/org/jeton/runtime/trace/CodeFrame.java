package org.jeton.runtime.trace;

/**
 * A line of a method, as a profile shows it.
 *
 * @param method for a transition's own code, the transition's name
 * @param file the name of a net's file or a helper's path below its {@code sources}; empty for the JDK's and libraries' code
 * @param line from 1, or 0 if it is unknown
 */
public record CodeFrame(String method, String file, int line) {
    /** Whether the user has written it. */
    public boolean isOwn() {
        return !file.isEmpty();
    }

    /** {@code FILE:LINE}; empty unless it is the user's. */
    public String position() {
        return isOwn() && line > 0 ? file + ":" + line : file;
    }
}
