package org.jeton.runtime.trace;

/**
 * What all firings' code and all threads of the net's own have written to standard output.
 *
 * @param checksum of which bytes there were, in any order
 * @param byOtherThreads whether a thread that is no worker has written any
 */
public record PrintedSum(int checksum, boolean byOtherThreads) {
    public static final PrintedSum NOTHING = new PrintedSum(0, false);

    public PrintedSum plus(PrintedSum other) {
        return new PrintedSum(checksum + other.checksum, byOtherThreads || other.byOtherThreads);
    }
}
