package org.jeton.diagram.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.geometry.Size;
import org.jeton.diagram.layout.FreeRoom;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Typeface;
import org.jeton.diagram.picture.Ink;
import org.jeton.diagram.picture.Mark;
import org.jeton.diagram.picture.Notation;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;

/** Draws one state. The tags that can be clicked get their room first, and the tokens' texts take what is left. */
final class OverlayBuilder {
    private static final int TOKEN_COLUMNS = 26;
    private static final int TOKEN_LINES = 4;
    private static final int PADDING = 3;

    private final Diagram diagram;
    private final Sight sight;
    private final FreeRoom room;
    private final List<Mark> nodes = new ArrayList<>();
    private final List<Mark> leaders = new ArrayList<>();
    private final List<Mark> plates = new ArrayList<>();
    private final Map<Id, Box> tags = new HashMap<>();

    OverlayBuilder(Diagram diagram, Sight sight) {
        this.diagram = diagram;
        this.sight = sight;
        room = new FreeRoom(diagram);
    }

    Overlay build(Set<Id.Shape> breakpoints) {
        sight.packets().stream().map(Sight::arcOf).distinct().forEach(id -> {
            if (diagram.elements().get(id) instanceof Element.Arc arc) {
                packets(arc);
            }
        });
        diagram.all(Element.Transition.class).forEach(this::firings);
        diagram.all(Element.Place.class).forEach(this::tokens);
        breakpoints.forEach(id -> diagram.find(id).ifPresent(this::breakpoint));
        return new Overlay(
                Stream.of(leaders, nodes, plates).flatMap(List::stream).toList(), tags);
    }

    private void packets(Element.Arc arc) {
        var packets = sight.packets(arc.id());
        long count = packets.stream().mapToLong(NetState.Packets::count).sum();
        var channels = packets.stream()
                .map(each -> each.from() + "→" + each.to())
                .distinct()
                .toList();
        var text = channels.size() > 2
                ? Wording.count(count, "packet")
                : String.join("  ", channels) + (count > channels.size() ? " (" + Wording.brief(count) + ")" : "");
        var box = room.on(arc.path(), new Size(Typeface.SMALL.width(text) + 10, 17));
        boolean ready = !sight.receives(arc.id()).isEmpty();
        plates.add(new Mark.Plate(box, 8, ready ? Ink.SEND : Ink.COLLECTIVE_FILL, Ink.SEND, 1));
        plates.add(new Mark.Words(text, box.centre(), Typeface.SMALL, ready ? Ink.PAPER : Ink.SEND));
        tags.put(arc.id(), box);
    }

    private void firings(Element.Transition transition) {
        var name = transition.id().name();
        var ready = sight.starts(name).stream().map(Step::rank).toList();
        var running = sight.running(name).stream()
                .map(NetState.Running::rank)
                .distinct()
                .sorted()
                .toList();
        if (ready.isEmpty() && running.isEmpty()) {
            return;
        }
        var ink = running.isEmpty() ? Ink.TOKEN : Ink.SELECTION;
        var fill = running.isEmpty() ? Ink.ENABLED_FILL : Ink.RUNNING_FILL;
        for (var mark : Notation.marks(transition)) {
            nodes.add(
                    mark instanceof Mark.Plate(var box, int radius, var oldFill, var oldOutline, int weight)
                            ? new Mark.Plate(
                                    box, radius, oldFill == oldOutline ? ink : fill, ink, weight == 2 ? 3 : weight)
                            : mark);
        }
        var lines = new ArrayList<String>();
        if (!running.isEmpty()) {
            lines.add("runs on " + Wording.cut(Wording.ranks(running), 16));
        }
        if (!ready.isEmpty()) {
            lines.add("enabled on " + Wording.cut(Wording.ranks(ready), 16));
        }
        tag(transition, lines, Typeface.SMALL, ink, ink, Ink.PAPER);
    }

    private void tokens(Element.Place place) {
        var queues = sight.queues(place.id().name());
        if (queues.isEmpty()) {
            return;
        }
        var count =
                Wording.brief(queues.stream().mapToLong(NetState.Queue::size).sum());
        var disc = Box.around(place.bounds().centre(), new Size(Math.max(22, Typeface.NAME.width(count)), 22));
        nodes.add(new Mark.Plate(disc, 11, Ink.TOKEN, Ink.TOKEN, 1));
        nodes.add(new Mark.Words(count, disc.centre(), Typeface.NAME, Ink.PAPER));
        if (sight.state().ranks() == 1 && queues.getFirst().tokens().isEmpty()) {
            return;
        }
        var lines = queues.stream()
                .map(queue -> (sight.state().ranks() == 1 ? "" : "@" + queue.rank() + " ")
                        + Wording.tokens(queue.size(), queue.tokens(), TOKEN_COLUMNS))
                .toList();
        var shown = Wording.atMost(lines, TOKEN_LINES);
        int width = shown.stream().mapToInt(String::length).max().orElseThrow();
        // Words are centred, so equal lengths align them on the left.
        var padded = shown.stream()
                .map(line -> line + " ".repeat(width - line.length()))
                .toList();
        tag(place, padded, Typeface.CODE, Ink.DEVICE_FILL, Ink.TOKEN, Ink.TEXT);
    }

    private void tag(Element node, List<String> lines, Typeface typeface, Ink fill, Ink outline, Ink ink) {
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
            leaders.add(new Mark.Stroke(List.of(rim, near), outline, 1, false));
        }
        plates.add(new Mark.Plate(box, 4, fill, outline, 1));
        var first = new Point(box.centre().x(), box.y() + 2 + typeface.lineHeight() / 2);
        for (int i = 0; i < lines.size(); i++) {
            var line = lines.get(i);
            var at = first.plus(0, i * typeface.lineHeight());
            int rank = sight.state().ranks() > 1 && line.startsWith("@") ? line.indexOf(' ') : 0;
            plates.add(new Mark.Words(" ".repeat(rank) + line.substring(rank), at, typeface, ink));
            if (rank > 0) {
                plates.add(new Mark.Words(
                        line.substring(0, rank) + " ".repeat(line.length() - rank), at, typeface, Ink.SEND));
            }
        }
        tags.put(node.id(), box);
    }

    private void breakpoint(Element node) {
        // Within the height of a transition, whose guard stands right above it.
        var centre = node.bounds().corner().plus(node instanceof Element.Place ? 6 : 0, 6);
        plates.add(new Mark.Oval(Box.around(centre, new Size(13, 13)), Ink.ERROR, Ink.PAPER, 1));
    }

    private static Point nearest(Box box, Point point) {
        return new Point(Math.clamp(point.x(), box.x(), box.right()), Math.clamp(point.y(), box.y(), box.bottom()));
    }
}
