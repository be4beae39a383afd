package ants;

/** Shortens a tour by swapping two of its edges for two others, for as long as that helps. */
final class TwoOpt {
    private final int[][] distances;
    private final int[][] neighbours;

    /** Where each city stands in the tour being improved. */
    private final int[] positions;

    TwoOpt(int[][] distances, int[][] neighbours) {
        this.distances = distances;
        this.neighbours = neighbours;
        positions = new int[distances.length];
    }

    void improve(int[] order) {
        for (int i = 0; i < order.length; i++) {
            positions[order[i]] = i;
        }
        boolean improved = true;
        while (improved) {
            improved = false;
            for (int city = 0; city < order.length; city++) {
                improved |= swapEdge(order, city, 1) || swapEdge(order, city, -1);
            }
        }
    }

    /** Tries to replace the edges a-b and c-d by a-c and b-d, where b follows a, and d follows c, in one direction. */
    private boolean swapEdge(int[] order, int a, int direction) {
        int b = order[Math.floorMod(positions[a] + direction, order.length)];
        for (int c : neighbours[a]) {
            long gain = (long) distances[a][b] - distances[a][c];
            if (gain <= 0) {
                return false;
            }
            int d = order[Math.floorMod(positions[c] + direction, order.length)];
            if (gain + distances[c][d] - distances[b][d] > 0) {
                reverse(order, positions[direction > 0 ? b : c], positions[direction > 0 ? c : b]);
                return true;
            }
        }
        return false;
    }

    /** Both ends are included, and the stretch may wrap round the end of the array. */
    private void reverse(int[] order, int first, int last) {
        int length = Math.floorMod(last - first, order.length) + 1;
        for (int step = 0; step < length / 2; step++) {
            int i = (first + step) % order.length;
            int j = Math.floorMod(last - step, order.length);
            int city = order[i];
            order[i] = order[j];
            order[j] = city;
            positions[order[i]] = i;
            positions[order[j]] = j;
        }
    }
}
