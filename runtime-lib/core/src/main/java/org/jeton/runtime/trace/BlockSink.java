package org.jeton.runtime.trace;

/** Takes a trace's blocks, from any thread. It has copied the bytes when it returns, and it never fails the run. */
public interface BlockSink {
    void write(int kind, int rank, byte[] bytes, int offset, int length);

    default void write(int kind, int rank, byte[] bytes) {
        write(kind, rank, bytes, 0, bytes.length);
    }
}
