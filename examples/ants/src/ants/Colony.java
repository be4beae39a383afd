package ants;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A MAX-MIN ant system. Ants build tours along short edges that carry much pheromone, 2-opt polishes each, and only
 * the best one lays pheromone. No edge's pheromone falls below a floor, so the colony never stops trying others.
 */
public final class Colony {
    private static final int ANTS = 20;
    private static final int NEIGHBOURS = 15;
    private static final float EVAPORATION = 0.1f;

    /** Every so many generations the best tour ever lays pheromone, in place of the generation's best. */
    private static final int ELITE_PERIOD = 5;

    private final Cities cities;
    private final int[][] neighbours;
    private final TwoOpt twoOpt;
    private final Random random;

    /** From the floor up to 1, which an edge approaches if it is rewarded every time. */
    private final float[][] pheromone;

    private Tour best;
    private int generation;

    /** Colonies with the same seed but different numbers search differently. */
    public Colony(Cities cities, long seed, int number) {
        this.cities = cities;
        neighbours = cities.neighbours(NEIGHBOURS);
        twoOpt = new TwoOpt(cities.distances(), neighbours);
        random = new Random(new Random(seed).longs().skip(number).findFirst().orElseThrow());
        pheromone = new float[cities.count()][cities.count()];
        for (float[] row : pheromone) {
            Arrays.fill(row, 1);
        }
        best = cities.tour(IntStream.range(0, cities.count()).toArray());
    }

    /** How many generations have run. */
    public int generation() {
        return generation;
    }

    public Tour best() {
        return best;
    }

    /** What the simulator shows of a token. */
    @Override
    public String toString() {
        return "generation " + generation;
    }

    /** Takes a tour for the colony's best if it is shorter. */
    public void consider(Tour tour) {
        best = Tour.shorter(best, tour);
    }

    public void run(int generations) {
        for (int i = 0; i < generations; i++) {
            int[] winner = walk();
            for (int ant = 1; ant < ANTS; ant++) {
                int[] order = walk();
                winner = cities.length(order) < cities.length(winner) ? order : winner;
            }
            consider(cities.tour(winner));
            generation++;
            reward(generation % ELITE_PERIOD == 0 ? best.order() : winner);
        }
    }

    private int[] walk() {
        int[] order = new int[cities.count()];
        boolean[] visited = new boolean[order.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = i == 0 ? random.nextInt(order.length) : choose(order[i - 1], visited);
            visited[order[i]] = true;
        }
        twoOpt.improve(order);
        return order;
    }

    /** Draws one of the unvisited neighbours, each in proportion to its appeal. */
    private int choose(int from, boolean[] visited) {
        double total = 0;
        for (int to : neighbours[from]) {
            total += visited[to] ? 0 : appeal(from, to);
        }
        double ticket = random.nextDouble() * total;
        for (int to : neighbours[from]) {
            ticket -= visited[to] ? 0 : appeal(from, to);
            if (ticket < 0) {
                return to;
            }
        }
        return mostAppealing(from, visited);
    }

    private int mostAppealing(int from, boolean[] visited) {
        int choice = -1;
        for (int to = 0; to < visited.length; to++) {
            if (!visited[to] && (choice < 0 || appeal(from, to) > appeal(from, choice))) {
                choice = to;
            }
        }
        return choice;
    }

    private double appeal(int from, int to) {
        // Two cities may stand on the same spot.
        double distance = cities.distances()[from][to] + 0.1;
        return pheromone[from][to] / (distance * distance);
    }

    private void reward(int[] order) {
        float floor = 0.5f / order.length;
        for (float[] row : pheromone) {
            for (int to = 0; to < row.length; to++) {
                row[to] = Math.max(floor, row[to] * (1 - EVAPORATION));
            }
        }
        for (int i = 0; i < order.length; i++) {
            int from = order[i];
            int to = order[(i + 1) % order.length];
            pheromone[from][to] += EVAPORATION;
            pheromone[to][from] = pheromone[from][to];
        }
    }
}
