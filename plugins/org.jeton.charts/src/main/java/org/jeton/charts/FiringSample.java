package org.jeton.charts;

import java.util.Arrays;

/** Firings with their weights, for a chart that must see them all before it can draw any. */
final class FiringSample implements Intervals.Sink {
    private int[] firings = new int[256];
    private float[] weights = new float[256];
    private int size;
    private boolean thinned;

    static FiringSample of(FiringChart chart) {
        FiringSample sample = new FiringSample();
        var _ = chart.sample(sample);
        return sample;
    }

    @Override
    public void accept(int firing, double weight) {
        if (size == firings.length) {
            firings = Arrays.copyOf(firings, 2 * size);
            weights = Arrays.copyOf(weights, 2 * size);
        }
        firings[size] = firing;
        weights[size++] = (float) weight;
        thinned |= weight > 1;
    }

    int size() {
        return size;
    }

    boolean isThinned() {
        return thinned;
    }

    void forEach(Intervals.Sink sink) {
        for (int i = 0; i < size; i++) {
            sink.accept(firings[i], weights[i]);
        }
    }
}
