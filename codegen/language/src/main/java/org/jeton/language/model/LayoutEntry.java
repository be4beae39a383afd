package org.jeton.language.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of the {@code layout} block. Numbers are whole canvas pixels at 100% zoom, and may be negative. */
public sealed interface LayoutEntry {
    Span span();

    /** A position, an offset or a size. */
    record Pair(int x, int y) {}

    /** The keyword of a shape's entry. */
    enum Kind {
        PLACE,
        TRANSITION,
        AREA,
        SUBNET
    }

    /** {@code place|port|transition|area|subnet NAME at X, Y [size W, H] [label DX, DY] [note "TEXT"];}. */
    record Shape(
            Span span,
            Kind kind,
            Text name,
            Pair at,
            @Nullable Pair size,
            @Nullable Pair label,
            @Nullable Quoted note) implements LayoutEntry {}

    /** {@code arc FROM -> TO [via X, Y]... [label DX, DY];}. */
    record Route(
            Span span,
            Text from,
            Text to,
            List<Pair> bends,
            @Nullable Pair label) implements LayoutEntry {}
}
