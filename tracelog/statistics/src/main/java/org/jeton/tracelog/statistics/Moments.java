package org.jeton.tracelog.statistics;

import java.util.Arrays;

/** The count, sum, range and spread of some times. All are 0 while there is none. */
public final class Moments {
    private double count;
    private double min;
    private double max;

    /** The sums are of differences from the first value, which keeps the spread of large, close values exact. */
    private double first;

    private double sum;
    private double squares;

    public void add(double value) {
        add(value, 1);
    }

    /** A value that stands for several. */
    public void add(double value, double weight) {
        if (count == 0) {
            first = value;
            min = value;
            max = value;
        } else if (value < min) {
            min = value;
        } else if (value > max) {
            max = value;
        }
        double difference = value - first;
        count += weight;
        sum += weight * difference;
        squares += weight * difference * difference;
    }

    public void addAll(Moments other) {
        if (other.count > 0) {
            min = count == 0 ? other.min : Math.min(min, other.min);
            max = count == 0 ? other.max : Math.max(max, other.max);
            first = count == 0 ? other.first : first;
            double shift = other.first - first;
            squares += other.squares + 2 * shift * other.sum + other.count * shift * shift;
            sum += other.sum + other.count * shift;
            count += other.count;
        }
    }

    public long count() {
        return Math.round(count);
    }

    public double total() {
        return sum + count * first;
    }

    public double mean() {
        return count == 0 ? 0 : first + sum / count;
    }

    /** Of a sample, as R's {@code sd}. */
    public double deviation() {
        return count <= 1 ? 0 : Math.sqrt(Math.max(0, squares - sum * sum / count) / (count - 1));
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    public static Moments[] array(int length) {
        Moments[] all = new Moments[length];
        Arrays.setAll(all, _ -> new Moments());
        return all;
    }
}
