package org.jeton.sandbox;

import java.nio.file.Path;

/** Learns what the net does with files, on the thread that does it. Paths are absolute and free of links. */
public interface FileObserver {
    FileObserver NONE = (_, _) -> {};

    /** What a call does with a path. */
    enum Use {
        /** Its outcome depends on whether the path exists, or on what it holds. */
        READ,
        /** The same for a deletion that does not fail if there is nothing to delete, but says so. */
        READ_BY_DELETING,
        /** Its outcome depends on the entries of this folder. */
        LIST,
        /** It changes a file, and keeps some of it. */
        AMEND,
        /** It makes, empties or removes what is at the path, with all below it. */
        REPLACE,
        MAKE_FOLDER
    }

    /** Before each call, with no lock held. */
    default void beforeCall() {}

    void used(Path path, Use use);
}
