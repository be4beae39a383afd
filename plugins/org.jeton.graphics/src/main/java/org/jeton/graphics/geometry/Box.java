package org.jeton.graphics.geometry;

import java.awt.geom.Rectangle2D;

/** An upright rectangle, given by its top left corner and its size. */
public record Box(int x, int y, int width, int height) {
    public static Box at(Point corner, Size size) {
        return new Box(corner.x(), corner.y(), size.width(), size.height());
    }

    public static Box around(Point centre, Size size) {
        return at(centre.plus(-(size.width() / 2), -(size.height() / 2)), size);
    }

    public static Box spanning(Point a, Point b) {
        return new Box(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public Point corner() {
        return new Point(x, y);
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public Size size() {
        return new Size(width, height);
    }

    public Box moved(Point offset) {
        return at(corner().plus(offset), size());
    }

    public Box grown(int margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Box union(Box other) {
        return spanning(
                new Point(Math.min(x, other.x), Math.min(y, other.y)),
                new Point(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
    }

    public boolean contains(Point point) {
        return x <= point.x() && point.x() <= right() && y <= point.y() && point.y() <= bottom();
    }

    /** The area that both boxes cover. */
    public long overlap(Box other) {
        long across = (long) Math.min(right(), other.right()) - Math.max(x, other.x);
        long down = (long) Math.min(bottom(), other.bottom()) - Math.max(y, other.y);
        return across > 0 && down > 0 ? across * down : 0;
    }

    public boolean isCrossedBy(Point from, Point to) {
        return new Rectangle2D.Double(x, y, width, height).intersectsLine(from.x(), from.y(), to.x(), to.y());
    }
}
