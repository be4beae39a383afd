package org.jeton.tracelog.statistics;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/**
 * Whether two groups of makespans differ. Both tests are two-sided, and give what R's {@code t.test} and {@code
 * wilcox.test} do. Welch's figures are NaN if a group has one run, or neither group has any spread.
 *
 * @param rankSum the first group's, less the least that it can be
 */
public record Comparison(double t, double degreesOfFreedom, double welchP, double rankSum, double wilcoxonP) {
    /** Below this size, and without ties, the rank-sum test is exact. */
    private static final int EXACT = 50;

    public static Comparison of(double[] first, double[] second) {
        Moments one = moments(first);
        Moments other = moments(second);
        double oneError = Math.pow(one.deviation(), 2) / first.length;
        double otherError = Math.pow(other.deviation(), 2) / second.length;
        boolean testable = first.length > 1 && second.length > 1 && oneError + otherError > 0;
        double t = testable ? (one.mean() - other.mean()) / Math.sqrt(oneError + otherError) : Double.NaN;
        double freedom = testable
                ? Math.pow(oneError + otherError, 2)
                        / (oneError * oneError / (first.length - 1) + otherError * otherError / (second.length - 1))
                : Double.NaN;
        double[] ranks = new NaturalRanking()
                .rank(DoubleStream.concat(Arrays.stream(first), Arrays.stream(second))
                        .toArray());
        double rankSum = Arrays.stream(ranks, 0, first.length).sum() - first.length * (first.length + 1) / 2.0;
        return new Comparison(
                t,
                freedom,
                testable ? 2 * new TDistribution(freedom).cumulativeProbability(-Math.abs(t)) : Double.NaN,
                rankSum,
                rankSumP(ranks, first.length, second.length, rankSum));
    }

    public static Moments moments(double[] values) {
        Moments moments = new Moments();
        Arrays.stream(values).forEach(moments::add);
        return moments;
    }

    private static double rankSumP(double[] ranks, int first, int second, double sum) {
        double tail = Math.min(sum, (double) first * second - sum);
        if (first < EXACT && second < EXACT && Arrays.stream(ranks).distinct().count() == ranks.length) {
            return Math.min(1, 2 * atMost((int) tail, first, second));
        }
        // The spread of the ranks themselves allows for ties.
        double deviation = moments(ranks).deviation() * Math.sqrt((double) first * second / ranks.length);
        double distance = Math.max(0, first * (double) second / 2 - tail - 0.5);
        return deviation == 0 ? 1 : Erf.erfc(distance / deviation / Math.sqrt(2));
    }

    /** The chance of a rank sum up to a limit, if the groups do not differ. */
    private static double atMost(int limit, int first, int second) {
        // ways[k][s]: the choices of k among the ranks so far in which they outrank s pairs.
        double[][] ways = new double[first + 1][first * second + 1];
        ways[0][0] = 1;
        for (int rank = 0; rank < first + second; rank++) {
            for (int chosen = Math.min(rank, first - 1); chosen >= Math.max(0, rank - second); chosen--) {
                for (int sum = 0; sum + rank - chosen < ways[0].length; sum++) {
                    ways[chosen + 1][sum + rank - chosen] += ways[chosen][sum];
                }
            }
        }
        return Arrays.stream(ways[first], 0, limit + 1).sum()
                / Arrays.stream(ways[first]).sum();
    }
}
