package org.jeton.diagram.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.Nets;
import org.jeton.diagram.edit.AppliedChange;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jeton.language.NetParser;
import org.jeton.language.model.Line;
import org.jeton.language.model.Span;
import org.junit.jupiter.api.Test;

/** Random commands on texts of every habit, beside a naive model of what each should do. Seeds are fixed. */
class RandomChangesTest {
    private static final int STEPS = 40;

    @Test
    void everyStateParsesAndMatchesTheModelAndUndoRestoresTheBytes() {
        var cramped =
                "net A;/*a*/place a:int;place b:int=[1];transition t{in a:x;out b:x;}area r@all{place c:int;}// end";
        var starts = List.of(
                "", Nets.COUNTER, Nets.COUNTER.replace("\n", "\r\n"), cramped, Nets.COUNTER.replace("    ", "\t"));
        for (int seed = 0; seed < 25; seed++) {
            new Walk(starts.get(seed % starts.size()), seed).run();
        }
    }

    private static final class Walk {
        private final String start;
        private final Random random;
        private final String name;
        private final Map<Id.Shape, Point> nodes = new LinkedHashMap<>();
        private final Set<Id.Arc> arcs = new LinkedHashSet<>();
        private NetSnapshot snapshot;

        Walk(String start, int seed) {
            this.start = start;
            this.random = new Random(seed);
            this.name = "seed " + seed;
            // Until the layout is written down, a longer name may move nodes.
            this.snapshot = AppliedChange.of(
                            NetSnapshot.of(start), source -> Plan.of(new LayoutEdits(source).edits()), "A")
                    .snapshot();
            nodes.putAll(centres());
            snapshot.diagram().all(Element.Arc.class).forEach(arc -> arcs.add(arc.id()));
        }

        void run() {
            var first = snapshot.text();
            var undo = new ArrayDeque<TextEdit>();
            for (int step = 0; step < STEPS; step++) {
                var change = next(step);
                var outcome = AppliedChange.of(snapshot, change, "A");
                var text = new StringBuilder(snapshot.text());
                for (var edit : outcome.edits()) {
                    int at = edit.span().start();
                    undo.push(new TextEdit(
                            new Span(at, at + edit.text().length()),
                            text.substring(at, edit.span().end())));
                    text.replace(at, edit.span().end(), edit.text());
                }
                var context = name + ", " + change + " on\n" + snapshot.text() + "\ngave\n" + text;
                snapshot = outcome.snapshot();
                assertThat(text.toString()).as(context).isEqualTo(snapshot.text());
                assertThat(NetParser.parse(snapshot.text()).hasSyntaxErrors())
                        .as(context)
                        .isFalse();
                // These two choose names or positions themselves.
                if (change instanceof Arrange) {
                    assertThat(centres().keySet()).as(context).isEqualTo(nodes.keySet());
                    nodes.putAll(centres());
                } else if (change instanceof Paste) {
                    assertThat(centres()).as(context).hasSize(nodes.size() + 1).containsAllEntriesOf(nodes);
                    nodes.putAll(centres());
                    var copy = (Id.Shape) outcome.selection().getFirst();
                    snapshot.diagram().all(Element.Arc.class).stream()
                            .map(Element.Arc::id)
                            .filter(arc -> arc.touches(copy))
                            .forEach(arcs::add);
                }
                assertThat(centres()).as(context).isEqualTo(nodes);
                assertThat(snapshot.diagram().all(Element.Arc.class))
                        .as(context)
                        .extracting(Element.Arc::id)
                        .containsExactlyInAnyOrderElementsOf(arcs);
                assertThat(snapshot.text().replace(TextLines.newline(start), ""))
                        .as(context)
                        .doesNotContain("\n", "\r");
                for (var comment : List.of("// header", "// trailing", "// above", "// pinned", "/*a*/", "// end")) {
                    assertThat(snapshot.text().contains(comment))
                            .as(comment + " in " + context)
                            .isEqualTo(start.contains(comment));
                }
            }
            assertThat(TextEdit.apply(snapshot.text(), List.copyOf(undo)))
                    .as(name)
                    .isEqualTo(first);
        }

        private Map<Id.Shape, Point> centres() {
            return snapshot.diagram().all(Element.Shape.class).stream()
                    .filter(shape -> !shape.id().isArea())
                    .collect(Collectors.toMap(
                            Element.Shape::id, shape -> shape.bounds().centre(), (a, _) -> a, LinkedHashMap::new));
        }

        /** Picks a change and applies it to the model. */
        private Change next(int step) {
            var places = nodes.keySet().stream().filter(Id.Shape::isPlace).toList();
            var transitions =
                    nodes.keySet().stream().filter(Id.Shape::isTransition).toList();
            if (places.isEmpty() || transitions.isEmpty()) {
                return add(places.isEmpty());
            }
            var node = pick(List.copyOf(nodes.keySet()));
            var arc = new Id.Arc(pick(places).name(), pick(transitions).name(), random.nextBoolean());
            return switch (random.nextInt(19)) {
                case 0, 1 -> add(random.nextBoolean());
                case 2, 3 -> {
                    arcs.add(arc);
                    yield new Connect(arc);
                }
                case 4 -> {
                    var offset = point();
                    nodes.computeIfPresent(node, (_, centre) -> centre.plus(offset));
                    yield Move.by(List.of(node), offset);
                }
                case 5 -> {
                    nodes.remove(node);
                    arcs.removeIf(each -> each.touches(node));
                    yield new Delete(List.of(node));
                }
                case 6 -> rename(node, "name" + step);
                case 7 ->
                    new SetLine(
                            arc.transition(),
                            pick(List.copyOf(EnumSet.complementOf(EnumSet.of(SetLine.Kind.WITHIN)))),
                            0,
                            random.nextInt(3) == 0 ? null : "f(\";}\",\n  1)");
                case 8 ->
                    new SetPlacePart(
                            arc.place(),
                            pick(List.of(SetPlacePart.Part.KEY, SetPlacePart.Part.ORDER, SetPlacePart.Part.TOKENS)),
                            pick(List.of("", "g(1)")));
                case 9 -> new SetTraced(node.name(), random.nextBoolean());
                case 10 -> {
                    var areas = snapshot.diagram().all(Element.Area.class);
                    yield areas.isEmpty()
                            ? new AddArea(Box.at(point(), new Size(400, 400)))
                            : new Delete(List.of(pick(areas).id()));
                }
                case 11 -> {
                    var other = pick(List.copyOf(nodes.keySet()));
                    int y = nodes.get(node).y();
                    nodes.computeIfPresent(other, (_, centre) -> new Point(centre.x(), y));
                    yield new Align(List.of(node, other), Align.Way.ROW);
                }
                case 12 -> {
                    var transition = pick(transitions);
                    yield new Resize(transition, Box.around(nodes.get(transition), new Size(60 + 10 * step, 50)));
                }
                case 13 -> new SetTitle(node, pick(List.of("", "A title", "\"; } \\")));
                case 14 ->
                    EditableNet.of(snapshot)
                                            .transition(arc.transition())
                                            .lines(Line.Arc.class)
                                            .size()
                                    > 1
                            ? new SwapLines(arc.transition(), 0, 1)
                            : add(false);
                case 15 -> new Arrange();
                case 16 -> new Paste(Clip.of(EditableNet.of(snapshot), List.of(node)));
                default -> arcs.isEmpty() ? add(true) : changeArc(pick(List.copyOf(arcs)), arc);
            };
        }

        private Change changeArc(Id.Arc arc, Id.Arc other) {
            return switch (random.nextInt(4)) {
                case 0 -> {
                    arcs.remove(arc);
                    yield new Delete(List.of(arc));
                }
                case 1 -> {
                    var to = new Id.Arc(other.place(), other.transition(), arc.output());
                    arcs.remove(arc);
                    arcs.add(to);
                    yield new Reconnect(arc, to);
                }
                case 2 -> new Bend(arc, List.of(point(), point()));
                default -> new SetInscription(arc, random.nextInt(2), null, "x + /* ; */ y");
            };
        }

        private Change add(boolean place) {
            var centre = point();
            var name = EditableNet.freshName(
                    place ? "p" : "t",
                    nodes.keySet().stream().map(Id.Shape::name).collect(Collectors.toSet()));
            nodes.put(place ? Id.place(name) : Id.transition(name), centre);
            return place ? AddNode.place(centre) : AddNode.transition(centre);
        }

        private Change rename(Id.Shape node, String to) {
            nodes.put(new Id.Shape(node.kind(), to), nodes.remove(node));
            UnaryOperator<String> renamed = old -> old.equals(node.name()) ? to : old;
            var all = arcs.stream()
                    .map(arc -> new Id.Arc(renamed.apply(arc.place()), renamed.apply(arc.transition()), arc.output()))
                    .toList();
            arcs.clear();
            arcs.addAll(all);
            return new Rename(node, to);
        }

        private Point point() {
            return new Point(random.nextInt(-200, 500), random.nextInt(-200, 500));
        }

        private <T> T pick(List<T> items) {
            return items.get(random.nextInt(items.size()));
        }
    }
}
