package org.jeton.sandbox;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Set;

/** A folder's entries in the overlay. The system's own stream would let code reach the real files through it. */
record Listing(Path folder, Set<Path> names, DirectoryStream.Filter<?> filter) implements DirectoryStream<Path> {
    @Override
    public Iterator<Path> iterator() {
        return names.stream().map(folder::resolve).filter(this::passes).iterator();
    }

    @SuppressWarnings("unchecked") // The provider takes only filters of paths.
    private boolean passes(Path entry) {
        try {
            return ((DirectoryStream.Filter<? super Path>) filter).accept(entry);
        } catch (IOException e) {
            throw new DirectoryIteratorException(e);
        }
    }

    @Override
    public void close() {}
}
