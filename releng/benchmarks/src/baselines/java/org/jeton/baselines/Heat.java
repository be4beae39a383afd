package org.jeton.baselines;

import heatflow.Band;
import java.util.Arrays;

/** Hand-written heat flow on two ranks, with the example's arithmetic. */
final class Heat {
    private Heat() {}

    static void run(Peer peer, String[] words) throws Throwable {
        int side = Integer.parseInt(words[1]);
        Band band = new Band(side, side, peer.rank(), 2);
        double[] above = new double[side];
        double[] below = new double[side];
        peer.barrier();
        long start = System.nanoTime();
        for (int steps = Integer.parseInt(words[2]); steps > 0; steps--) {
            peer.exchange(band.top(), band.bottom(), above, below);
            band.advance(above, below);
        }
        peer.barrier();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (peer.rank() == 0) {
            System.out.println(seconds + " " + Arrays.stream(band.rowSums()).reduce(0, Double::sum));
        }
    }
}
