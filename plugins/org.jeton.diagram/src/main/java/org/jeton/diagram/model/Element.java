package org.jeton.diagram.model;

import java.util.List;
import java.util.Set;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;
import org.jeton.graphics.geometry.Size;

/** Something that can be seen and selected. */
public sealed interface Element {
    Id id();

    Box bounds();

    /** A node or an area. */
    sealed interface Shape extends Element {
        @Override
        Id.Shape id();

        default boolean isTraced() {
            return switch (this) {
                case Place place -> place.traits().contains(Trait.TRACED);
                case Transition transition -> transition.traits().contains(Trait.TRACED);
                case Area _ -> false;
            };
        }

        /** The same shape with other bounds. */
        default Shape in(Box box) {
            return switch (this) {
                case Place place -> new Place(id(), box, place.traits());
                case Transition it -> new Transition(id(), box, it.caption(), it.detail(), it.traits());
                case Area area -> new Area(id(), box, area.places());
            };
        }
    }

    /** What sets a node apart at a glance. */
    enum Trait {
        TOKENS,
        CODE,
        DEVICE,
        COLLECTIVE,
        TRACED,
        PORT,
        SUBNET
    }

    /** A circle; its texts are labels. */
    record Place(Id.Shape id, Box bounds, Set<Trait> traits) implements Shape {
        public static final Size SIZE = new Size(44, 44);
    }

    /** The box of a transition or a subnet; {@code detail} is a line of small print, or empty. */
    record Transition(Id.Shape id, Box bounds, String caption, String detail, Set<Trait> traits) implements Shape {
        public static final Size SIZE = new Size(110, 44);
    }

    /** An init area with the places that are declared in it. */
    record Area(Id.Shape id, Box bounds, List<Id.Shape> places) implements Shape {
        public static final Size SIZE = new Size(200, 140);
    }

    /**
     * An arc from the outline of its source to that of its target.
     *
     * @param keyword the strongest among its lines: one that takes a token outweighs one that looks
     * @param sends whether a line names other ranks or is collective
     * @param order where it stands among its transition's outputs, or empty where that does not matter
     */
    record Arc(Id.Arc id, Polyline path, ArcKeyword keyword, boolean sends, String order) implements Element {
        @Override
        public Box bounds() {
            return path.bounds();
        }

        public Box orderBounds() {
            var centre = path.points().getFirst().towards(path.points().get(1), 15, 0);
            return Box.around(centre, new Size(Math.max(14, Typeface.SMALL.width(order)), 14));
        }
    }

    /** Lines of text; a {@code label} offset in the layout block runs from {@code anchor} to the centre. */
    record Label(Id.Label id, Box bounds, List<String> lines, Point anchor) implements Element {}
}
