package org.jeton.diagram.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeton.diagram.layout.FreeRoom;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;

/** An overlay in the making: nodes in other colours, counts in places, and tags where there is room. */
final class OverlayDraft {
    private static final int PADDING = 3;

    final FreeRoom room;
    private final List<Mark> nodes = new ArrayList<>();
    private final List<Mark> leaders = new ArrayList<>();
    final List<Mark> plates = new ArrayList<>();
    final Map<Id, Box> tags = new HashMap<>();
    private final Diagram diagram;
    private final boolean ranked;

    /** If {@code ranked}, a line's leading {@code @RANK} stands out. */
    OverlayDraft(Diagram diagram, boolean ranked) {
        this.diagram = diagram;
        this.ranked = ranked;
        room = new FreeRoom(diagram);
    }

    Overlay overlay() {
        return new Overlay(
                Stream.of(leaders, nodes, plates).flatMap(List::stream).toList(), tags);
    }

    void recolour(Element.Transition transition, Ink fill, Ink ink) {
        for (var mark : Notation.marks(transition)) {
            nodes.add(
                    mark instanceof Mark.Plate(var box, double radius, int outline, double weight)
                            ? new Mark.Plate(
                                    new Mark.Rect(
                                            box.x(),
                                            box.y(),
                                            box.width(),
                                            box.height(),
                                            (box.colour() == outline ? ink : fill).colour(),
                                            null),
                                    radius,
                                    ink.colour(),
                                    weight == 2 ? 3 : weight)
                            : mark);
        }
    }

    void count(Element.Place place, String count) {
        var disc = Box.around(place.bounds().centre(), new Size(Math.max(22, Typeface.NAME.width(count)), 22));
        nodes.add(Mark.plate(disc, 11, Ink.TOKEN, Ink.TOKEN, 1));
        nodes.add(Mark.words(count, disc.centre(), Typeface.NAME, Ink.PAPER));
    }

    void tag(Element node, List<String> lines, Typeface typeface, Ink fill, Ink outline, Ink ink) {
        var text = typeface.measure(lines);
        var box = room.beside(node.bounds(), new Size(text.width() + 2 * PADDING, text.height() + PADDING + 1));
        var centre = node.bounds().centre();
        var near = nearest(box, centre);
        var rim = node instanceof Element.Place
                ? centre.towards(near, node.bounds().width() / 2.0, 0)
                : nearest(node.bounds(), near);
        // A tag beyond its node's own label is plainly that node's, and a line would strike the label out.
        if (Arrays.stream(Id.Role.values())
                .flatMap(role -> diagram.find(new Id.Label(node.id(), role)).stream())
                .noneMatch(label -> label.bounds().isCrossedBy(rim, near))) {
            leaders.add(Mark.stroke(List.of(rim, near), outline, 1, false));
        }
        plates.add(Mark.plate(box, 4, fill, outline, 1));
        var first = new Point(box.centre().x(), box.y() + 2 + typeface.lineHeight() / 2);
        for (int i = 0; i < lines.size(); i++) {
            var line = lines.get(i);
            var at = first.plus(0, i * typeface.lineHeight());
            int rank = ranked && line.startsWith("@") ? line.indexOf(' ') : 0;
            plates.add(Mark.words(" ".repeat(rank) + line.substring(rank), at, typeface, ink));
            if (rank > 0) {
                plates.add(
                        Mark.words(line.substring(0, rank) + " ".repeat(line.length() - rank), at, typeface, Ink.SEND));
            }
        }
        tags.put(node.id(), box);
    }

    private static Point nearest(Box box, Point point) {
        return new Point(Math.clamp(point.x(), box.x(), box.right()), Math.clamp(point.y(), box.y(), box.bottom()));
    }
}
