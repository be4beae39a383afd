package org.jeton.viewer.preview;

import org.jeton.runtime.monitoring.feed.PreviewSetup;

/** The calls that a viewer makes to the child JVM that runs a net's {@code preview} blocks. */
public interface PreviewService {
    /** Loads the net, which evaluates its constants. This comes first. */
    void open(PreviewSetup setup) throws Exception;

    /** Takes a batch of a {@code TokenLog}. */
    void add(byte[] batch) throws Exception;

    /** Forgets all batches but so many of the newest. */
    void keep(int batches);

    /** {@code percent} is how many of the picture's pixels there are to a hundred of the code's. */
    PreviewImage paint(String place, int width, int height, int percent) throws Exception;
}
