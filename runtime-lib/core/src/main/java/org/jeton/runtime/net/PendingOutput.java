package org.jeton.runtime.net;

import java.io.IOException;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;

/** A part of a firing that holds its outputs from the end of its code to its finish. */
public interface PendingOutput {
    void save(GraphWriter writer) throws IOException;

    void restore(GraphReader reader) throws IOException;
}
