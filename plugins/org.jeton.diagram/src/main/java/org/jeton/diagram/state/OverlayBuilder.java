package org.jeton.diagram.state;

import java.util.ArrayList;
import java.util.Set;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Size;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;

/** Draws one state. The tags that can be clicked get their room first, and the tokens' texts take what is left. */
final class OverlayBuilder {
    private static final int TOKEN_COLUMNS = 26;
    private static final int TOKEN_LINES = 4;

    private final Diagram diagram;
    private final VisibleState visible;
    private final OverlayDraft draft;

    OverlayBuilder(Diagram diagram, VisibleState visible) {
        this.diagram = diagram;
        this.visible = visible;
        draft = new OverlayDraft(diagram, visible.state().ranks() > 1);
    }

    Overlay build(Set<Id.Shape> breakpoints) {
        visible.packets().stream()
                .flatMap(packets -> diagram.arcFor(packets.transition(), packets.place()).stream())
                .distinct()
                .forEach(id -> {
                    if (diagram.elements().get(id) instanceof Element.Arc arc) {
                        packets(arc);
                    }
                });
        diagram.all(Element.Transition.class).forEach(this::firings);
        diagram.all(Element.Place.class).forEach(this::tokens);
        breakpoints.forEach(id -> diagram.shapeFor(id).flatMap(diagram::find).ifPresent(this::breakpoint));
        return draft.overlay();
    }

    private void packets(Element.Arc arc) {
        var packets = visible.packets(arc.id());
        long count = packets.stream().mapToLong(NetState.Packets::count).sum();
        var channels = packets.stream()
                .map(each -> each.from() + "→" + each.to())
                .distinct()
                .toList();
        var text = channels.size() > 2
                ? StateWording.count(count, "packet")
                : String.join("  ", channels) + (count > channels.size() ? " (" + StateWording.brief(count) + ")" : "");
        var box = draft.room.on(arc.path(), new Size(Typeface.SMALL.width(text) + 10, 17));
        boolean ready = !visible.receives(arc.id()).isEmpty();
        draft.plates.add(Mark.plate(box, 8, ready ? Ink.SEND : Ink.COLLECTIVE_FILL, Ink.SEND, 1));
        draft.plates.add(Mark.words(text, box.centre(), Typeface.SMALL, ready ? Ink.PAPER : Ink.SEND));
        draft.tags.put(arc.id(), box);
    }

    private void firings(Element.Transition transition) {
        var name = transition.id().name();
        var ready = visible.starts(name).stream().map(Step::rank).distinct().toList();
        var running = visible.running(name).stream()
                .map(NetState.Running::rank)
                .distinct()
                .sorted()
                .toList();
        var lines = new ArrayList<String>();
        if (transition.id().isSubnet()) {
            long tokens = visible.queues(name).stream()
                    .mapToLong(NetState.Queue::size)
                    .sum();
            long packets = visible.packetsInto(name).stream()
                    .mapToLong(NetState.Packets::count)
                    .sum();
            if (tokens + packets > 0) {
                lines.add(StateWording.count(tokens, "token")
                        + (packets == 0 ? "" : ", " + StateWording.count(packets, "packet")));
            }
        }
        if (ready.isEmpty() && running.isEmpty()) {
            if (!lines.isEmpty()) {
                draft.tag(transition, lines, Typeface.SMALL, Ink.DEVICE_FILL, Ink.TOKEN, Ink.TEXT);
            }
            return;
        }
        var ink = running.isEmpty() ? Ink.TOKEN : Ink.SELECTION;
        var fill = running.isEmpty() ? Ink.ENABLED_FILL : Ink.RUNNING_FILL;
        draft.recolour(transition, fill, ink);
        if (!running.isEmpty()) {
            lines.add("runs on " + StateWording.cut(StateWording.ranks(running), 16));
        }
        if (!ready.isEmpty()) {
            lines.add("enabled on " + StateWording.cut(StateWording.ranks(ready), 16));
        }
        draft.tag(transition, lines, Typeface.SMALL, ink, ink, Ink.PAPER);
    }

    private void tokens(Element.Place place) {
        var queues = visible.queues(place.id().name());
        if (queues.isEmpty()) {
            return;
        }
        var count = StateWording.brief(
                queues.stream().mapToLong(NetState.Queue::size).sum());
        draft.count(place, count);
        if (visible.state().ranks() == 1 && queues.getFirst().tokens().isEmpty()) {
            return;
        }
        var lines = queues.stream()
                .map(queue -> (visible.state().ranks() == 1 ? "" : "@" + queue.rank() + " ")
                        + StateWording.tokens(queue.size(), queue.tokens(), TOKEN_COLUMNS))
                .toList();
        var shown = StateWording.atMost(lines, TOKEN_LINES);
        int width = shown.stream().mapToInt(String::length).max().orElseThrow();
        // Words are centred, so equal lengths align them on the left.
        var padded = shown.stream()
                .map(line -> line + " ".repeat(width - line.length()))
                .toList();
        draft.tag(place, padded, Typeface.CODE, Ink.DEVICE_FILL, Ink.TOKEN, Ink.TEXT);
    }

    private void breakpoint(Element node) {
        // Within the height of a transition, whose guard stands right above it.
        var centre = node.bounds().corner().plus(node instanceof Element.Place ? 6 : 0, 6);
        draft.plates.add(Mark.oval(Box.around(centre, new Size(13, 13)), Ink.ERROR, Ink.PAPER, 1));
    }
}
