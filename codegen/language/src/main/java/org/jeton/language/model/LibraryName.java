package org.jeton.language.model;

/** Tells apart what a {@code library} statement may name: a path, or Maven's coordinate. */
public final class LibraryName {
    private LibraryName() {}

    /** A path has no colon, but for that of a drive. */
    public static boolean isCoordinate(String written) {
        return written.indexOf(':') > 1 && !written.contains("/") && !written.endsWith(".jar");
    }
}
