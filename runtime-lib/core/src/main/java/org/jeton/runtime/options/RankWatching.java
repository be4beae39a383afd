package org.jeton.runtime.options;

/**
 * What the {@link WatchOptions} ask of the ranks themselves, which know neither paths nor ports.
 *
 * @param pausable whether a tool may attach
 * @param waits whether they start paused
 * @param counted whether they count for viewers
 */
public record RankWatching(
        boolean traced, boolean traceAll, boolean profiled, boolean pausable, boolean waits, boolean counted) {
    public boolean isAny() {
        return traced || counted;
    }
}
