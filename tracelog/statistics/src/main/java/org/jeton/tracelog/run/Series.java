package org.jeton.tracelog.run;

/** A number over time, which keeps each value until the next. Its mean over any interval costs two searches. */
public final class Series {
    /** What a series tells. */
    public enum Role {
        /** The tokens in a place. */
        TOKENS,
        /** A named value of the tokens that came to a place. */
        LABEL,
        /** Another tool's variable, or one that is derived. */
        VARIABLE
    }

    private static final int WIDTH = 3;

    private final Role role;
    private final String owner;
    private final String name;
    private final int rank;

    /** For each point: its time, its value, and the integral up to it. */
    private final Column points;

    private long lastTime;
    private double lastValue;
    private double integral;

    /** {@code owner} is the place, or the part of a machine, that it belongs to; {@code rank} is -1 for all. */
    public Series(Store store, Role role, String owner, String name, int rank) {
        this.role = role;
        this.owner = owner;
        this.name = name;
        this.rank = rank;
        points = store.column();
    }

    /** A time before the last counts as the last. */
    public void add(long time, double value) {
        if (time > lastTime) {
            integral += Double.isFinite(lastValue) ? lastValue * (double) (time - lastTime) : 0;
            lastTime = time;
        }
        lastValue = value;
        points.add(lastTime);
        points.add(Double.doubleToRawLongBits(value));
        points.add(Double.doubleToRawLongBits(integral));
    }

    public Role role() {
        return role;
    }

    public String owner() {
        return owner;
    }

    public String name() {
        return name;
    }

    public int rank() {
        return rank;
    }

    public int count() {
        return (int) (points.size() / WIDTH);
    }

    public long time(int point) {
        return points.get((long) point * WIDTH);
    }

    public double value(int point) {
        return Double.longBitsToDouble(points.get((long) point * WIDTH + 1));
    }

    /** The first point at or after a time, or {@link #count}. */
    public int firstFrom(long time) {
        return BinarySearch.first(0, count(), point -> time(point) >= time);
    }

    /** The area under the series up to a time, in its unit times nanoseconds. Before the first point it is 0. */
    public double integral(double time) {
        int point = firstFrom((long) Math.floor(time) + 1) - 1;
        if (point < 0) {
            return 0;
        }
        double value = value(point);
        return Double.longBitsToDouble(points.get((long) point * WIDTH + 2))
                + (Double.isFinite(value) ? value * (time - (double) time(point)) : 0);
    }
}
