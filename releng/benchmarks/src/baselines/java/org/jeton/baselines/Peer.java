package org.jeton.baselines;

/** The other of two ranks, as a hand-written program sees it. */
interface Peer {
    int rank();

    /** Sends this rank's edge rows, and receives the other's. */
    void exchange(double[] top, double[] bottom, double[] above, double[] below) throws Throwable;

    void barrier() throws Throwable;
}
