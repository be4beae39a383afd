package org.jeton.graphics.geometry;

/** A position, or the offset between two. */
public record Point(int x, int y) {
    public static final Point ORIGIN = new Point(0, 0);

    public static Point rounded(double x, double y) {
        return new Point((int) Math.round(x), (int) Math.round(y));
    }

    public Point plus(Point offset) {
        return plus(offset.x, offset.y);
    }

    public Point plus(int dx, int dy) {
        return new Point(x + dx, y + dy);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** The point {@code ahead} pixels from here towards {@code target}, and {@code aside} pixels to the right. */
    public Point towards(Point target, double ahead, double aside) {
        double angle = Math.atan2(target.y - y, target.x - x);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        return rounded(x + ahead * cos - aside * sin, y + ahead * sin + aside * cos);
    }
}
