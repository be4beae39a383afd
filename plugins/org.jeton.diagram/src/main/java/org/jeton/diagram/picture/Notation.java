package org.jeton.diagram.picture;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;

/** How each element looks. */
public final class Notation {
    /** How far an element's marks may reach beyond its bounds. */
    public static final int OVERHANG = 10;

    private static final int HEAD_LENGTH = 11;

    private Notation() {}

    public static List<Mark> marks(Element element) {
        return switch (element) {
            case Element.Place place -> place(place);
            case Element.Transition subnet when subnet.id().isSubnet() -> subnet(subnet);
            case Element.Transition transition -> transition(transition);
            case Element.Area area -> List.of(Mark.plate(area.bounds(), 8, Ink.AREA_FILL, Ink.AREA, 1));
            case Element.Arc arc -> arc(arc);
            case Element.Label label -> label(label);
        };
    }

    /** A disc with a letter, on the upper corner of a node. */
    public static List<Mark> badge(Point centre, String letter, Ink ink) {
        return List.of(
                Mark.oval(Box.around(centre, new Size(14, 14)), ink, ink, 1),
                Mark.words(letter, centre, Typeface.SMALL, Ink.PAPER));
    }

    /** Where a node's tracing label is, or would be. */
    public static Point traceSpot(Element.Shape node) {
        int inset = node.id().isPlace() ? 7 : 2;
        return new Point(node.bounds().right() - inset, node.bounds().y() + inset);
    }

    public static List<Mark> traceBadge(Element.Shape node) {
        return badge(traceSpot(node), "T", Ink.BADGE);
    }

    private static List<Mark> place(Element.Place place) {
        var box = place.bounds();
        var marks = new ArrayList<Mark>();
        marks.add(Mark.oval(box, Ink.PLACE_FILL, Ink.PLACE, 2));
        if (place.traits().contains(Element.Trait.PORT)) {
            marks.add(Mark.oval(box.grown(-4), Ink.PAPER, Ink.PLACE, 1));
        }
        if (place.traits().contains(Element.Trait.TOKENS)) {
            marks.add(Mark.oval(Box.around(box.centre(), new Size(12, 12)), Ink.TOKEN, Ink.TOKEN, 1));
        }
        if (place.traits().contains(Element.Trait.TRACED)) {
            marks.addAll(traceBadge(place));
        }
        return marks;
    }

    private static List<Mark> transition(Element.Transition transition) {
        var box = transition.bounds();
        var traits = transition.traits();
        boolean collective = traits.contains(Element.Trait.COLLECTIVE);
        boolean device = traits.contains(Element.Trait.DEVICE);
        var outline = collective ? Ink.SEND : device ? Ink.TOKEN : Ink.TRANSITION;
        var fill = collective ? Ink.COLLECTIVE_FILL : device ? Ink.DEVICE_FILL : Ink.TRANSITION_FILL;
        var marks = new ArrayList<Mark>();
        marks.add(Mark.plate(box, 4, fill, outline, 2));
        if (device || traits.contains(Element.Trait.CODE)) {
            marks.add(Mark.plate(box.grown(-4), 2, fill, outline, 1));
        }
        if (collective) {
            // Bars at both ends, so that colour is not the only sign.
            marks.add(Mark.plate(new Box(box.x(), box.y(), 6, box.height()), 2, outline, outline, 1));
            marks.add(Mark.plate(new Box(box.right() - 6, box.y(), 6, box.height()), 2, outline, outline, 1));
        }
        boolean detailed = !transition.detail().isEmpty();
        marks.add(Mark.words(transition.caption(), box.centre().plus(0, detailed ? -7 : 0), Typeface.NAME, Ink.TEXT));
        if (detailed) {
            marks.add(Mark.words(transition.detail(), box.centre().plus(0, 9), Typeface.SMALL, Ink.FAINT));
        }
        if (traits.contains(Element.Trait.TRACED)) {
            marks.addAll(traceBadge(transition));
        }
        return marks;
    }

    /** A stack of sheets, since there is a net under it. */
    private static List<Mark> subnet(Element.Transition subnet) {
        var box = subnet.bounds();
        var front = new Box(box.x(), box.y() + 5, box.width() - 5, box.height() - 5);
        return List.of(
                Mark.plate(
                        new Box(box.x() + 5, box.y(), front.width(), front.height()),
                        6,
                        Ink.AREA_FILL,
                        Ink.TRANSITION,
                        1),
                Mark.plate(front, 6, Ink.AREA_FILL, Ink.TRANSITION, 2),
                Mark.words(subnet.caption(), front.centre().plus(0, -8), Typeface.NAME, Ink.TEXT),
                Mark.words(subnet.detail(), front.centre().plus(0, 10), Typeface.SMALL, Ink.FAINT));
    }

    private static List<Mark> arc(Element.Arc arc) {
        var points = arc.path().points();
        var ink = arc.sends() ? Ink.SEND : Ink.ARC;
        var keyword = arc.keyword();
        var tip = points.getLast();
        var before = points.get(points.size() - 2);
        var marks = new ArrayList<Mark>();
        marks.add(Mark.stroke(points, ink, 1, keyword == ArcKeyword.READ || keyword == ArcKeyword.TEST));
        if (keyword == ArcKeyword.TEST) {
            marks.add(Mark.oval(Box.around(tip.towards(before, 6, 0), new Size(10, 10)), Ink.PAPER, ink, 1));
        } else {
            marks.add(head(tip, before, keyword == ArcKeyword.READ ? Ink.PAPER : ink, ink));
        }
        if (keyword == ArcKeyword.INOUT) {
            marks.add(head(points.getFirst(), points.get(1), ink, ink));
        }
        if (arc.sends()) {
            marks.add(head(tip.towards(before, HEAD_LENGTH - 2, 0), before, ink, ink));
        }
        if (arc.id().ofSubnet()) {
            var end = arc.id().output() ? points.getFirst().towards(points.get(1), -2, 0) : tip.towards(before, -3, 0);
            marks.add(Mark.plate(Box.around(end, new Size(9, 9)), 1, Ink.PLACE_FILL, Ink.PLACE, 1));
        }
        if (!arc.order().isEmpty()) {
            marks.add(Mark.plate(arc.orderBounds(), 7, Ink.PAPER, ink, 1));
            marks.add(Mark.words(arc.order(), arc.orderBounds().centre(), Typeface.SMALL, ink));
        }
        return marks;
    }

    private static Mark head(Point tip, Point from, Ink fill, Ink outline) {
        return Mark.head(
                List.of(tip.towards(from, 1, 0), tip.towards(from, HEAD_LENGTH, 4), tip.towards(from, HEAD_LENGTH, -4)),
                fill,
                outline);
    }

    private static List<Mark> label(Element.Label label) {
        var typeface = label.id().role().typeface();
        var ink =
                switch (label.id().role()) {
                    case NAME, INSCRIPTION, NOTE -> Ink.TEXT;
                    case TYPE -> Ink.FAINT;
                    case TOKENS -> Ink.TOKEN;
                    case GUARD -> Ink.TRANSITION;
                    case RANKS -> Ink.PLACE;
                };
        var first = new Point(label.bounds().centre().x(), label.bounds().y() + typeface.lineHeight() / 2);
        var marks = new ArrayList<Mark>();
        if (label.id().role() == Id.Role.NOTE) {
            marks.add(Mark.plate(label.bounds().grown(2), 2, Ink.GRID, Ink.HINT, 1));
        }
        for (int i = 0; i < label.lines().size(); i++) {
            marks.add(Mark.words(label.lines().get(i), first.plus(0, i * typeface.lineHeight()), typeface, ink));
        }
        return marks;
    }
}
