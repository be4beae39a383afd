package org.jeton.diagram.model;

import java.util.Locale;
import java.util.Optional;
import org.jeton.graphics.Typeface;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Line;
import org.jeton.language.model.Statement;

/** Names an element in a way that outlasts every edit but a rename. */
public sealed interface Id {
    static Shape place(String name) {
        return new Shape(LayoutEntry.Kind.PLACE, name);
    }

    static Shape transition(String name) {
        return new Shape(LayoutEntry.Kind.TRANSITION, name);
    }

    static Shape subnet(String name) {
        return new Shape(LayoutEntry.Kind.SUBNET, name);
    }

    static Shape area(String name) {
        return new Shape(LayoutEntry.Kind.AREA, name);
    }

    /** The element that has the properties: a label's owner, else this one. */
    default Id subject() {
        return this instanceof Label label ? label.owner() : this;
    }

    /** A place, a transition, a subnet or an area. */
    record Shape(LayoutEntry.Kind kind, String name) implements Id {
        public boolean isPlace() {
            return kind == LayoutEntry.Kind.PLACE;
        }

        public boolean isTransition() {
            return kind == LayoutEntry.Kind.TRANSITION;
        }

        public boolean isSubnet() {
            return kind == LayoutEntry.Kind.SUBNET;
        }

        public boolean isArea() {
            return kind == LayoutEntry.Kind.AREA;
        }

        public String keyword() {
            return kind.name().toLowerCase(Locale.ROOT);
        }
    }

    /** All lines between one place and one transition in one direction, or all such ports of a subnet. */
    record Arc(String place, String transition, boolean output, boolean ofSubnet) implements Id {
        public Arc(String place, String transition, boolean output) {
            this(place, transition, output, false);
        }

        public static Arc of(Statement.Transition transition, Line.Arc line) {
            return new Arc(line.place().value(), transition.name().value(), line instanceof Line.Output);
        }

        /** Empty unless one shape is a place and the other a transition or a subnet. */
        public static Optional<Arc> between(Shape source, Shape target) {
            if (source.isPlace() && (target.isTransition() || target.isSubnet())) {
                return Optional.of(new Arc(source.name(), target.name(), false, target.isSubnet()));
            }
            if ((source.isTransition() || source.isSubnet()) && target.isPlace()) {
                return Optional.of(new Arc(target.name(), source.name(), true, source.isSubnet()));
            }
            return Optional.empty();
        }

        /** The end that is no place. */
        public Shape box() {
            return ofSubnet ? Id.subnet(transition) : Id.transition(transition);
        }

        public Shape source() {
            return output ? box() : Id.place(place);
        }

        public Shape target() {
            return output ? Id.place(place) : box();
        }

        public Arc opposite() {
            return new Arc(place, transition, !output, ofSubnet);
        }

        public boolean touches(Shape shape) {
            return source().equals(shape) || target().equals(shape);
        }
    }

    /** A text beside a shape or an arc. */
    record Label(Id owner, Role role) implements Id {}

    /** What a label says. */
    enum Role {
        NAME,
        TYPE,
        TOKENS,
        GUARD,
        /** The name and the ranks of an area. */
        RANKS,
        INSCRIPTION,
        NOTE;

        /** The layout block has room for one label's offset per element. */
        public boolean isMovable() {
            return this != TYPE && this != TOKENS && this != NOTE;
        }

        public Typeface typeface() {
            return this == NAME ? Typeface.NAME : Typeface.CODE;
        }
    }
}
