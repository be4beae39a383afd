package org.jeton.diagram.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.Nets;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.junit.jupiter.api.Test;

class AutomaticLayoutTest {
    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String chain(int length) {
        return "net Chain;\n" + each(length + 1, i -> "place p" + i + ": int;")
                + each(length, i -> "transition t%d { in p%d: n; out p%d: n; }".formatted(i, i, i + 1));
    }

    /** Six arcs for each transition, and areas of three places. */
    private static String dense(Random random, int areas, int transitions) {
        return "net Dense;\n"
                + each(areas, a -> "area a" + a + " @ all {" + each(3, i -> "place p" + (3 * a + i) + ": int;") + "}")
                + each(areas, i -> "place p" + (3 * areas + i) + ": int;")
                + each(
                        transitions,
                        t -> "transition t" + t + " {" + each(3, _ -> "in p" + random.nextInt(4 * areas) + ": _;")
                                + each(3, _ -> "out p" + random.nextInt(4 * areas) + ": 1;") + "}");
    }

    private static void assertScreenShaped(Diagram diagram) {
        assertThat((double) diagram.bounds().width() / diagram.bounds().height())
                .isBetween(0.8, 3.2);
    }

    @Test
    void aLongChainIsWrappedWithoutLongArcs() {
        for (int length : List.of(80, 4_999)) {
            var diagram = NetSnapshot.of(chain(length)).diagram();
            assertScreenShaped(diagram);
            assertThat(diagram.all(Element.Arc.class))
                    .hasSize(2 * length)
                    .allMatch(arc -> arc.bounds().width() + arc.bounds().height() < 250);
        }
    }

    @Test
    void noArcOfAWrappedChainRunsThroughANode() {
        var diagram = NetSnapshot.of(chain(80).replace("out p5: n;", "out p5: n; out p3: n;"))
                .diagram();
        for (var arc : diagram.all(Element.Arc.class)) {
            assertThat(diagram.all(Element.Shape.class))
                    .filteredOn(shape -> !arc.id().touches(shape.id()))
                    .noneMatch(shape -> arc.path().segments().stream()
                            .anyMatch(piece -> shape.bounds().isCrossedBy(piece.from(), piece.to())));
        }
    }

    @Test
    void aWideFanIsWrappedToo() {
        assertScreenShaped(
                NetSnapshot.of("net Fan; place p: int;\n" + each(200, i -> "transition t" + i + " { in p: _; }"))
                        .diagram());
    }

    @Test
    void inADenseNetNoNodeCoversAnotherOrLiesInAStrangeArea() {
        var random = new Random(19);
        for (int round = 0; round < 10; round++) {
            var diagram = NetSnapshot.of(dense(random, 3 + random.nextInt(20), 40 + random.nextInt(100)))
                    .diagram();
            assertThat(Nets.overlaps(diagram)).allMatch(pair -> pair.contains("Label"));
            for (var area : diagram.all(Element.Area.class)) {
                assertThat(diagram.all(Element.Shape.class))
                        .filteredOn(
                                shape -> !shape.equals(area) && area.bounds().overlap(shape.bounds()) > 0)
                        .extracting(Element.Shape::id)
                        .isEqualTo(area.places());
            }
        }
    }

    @Test
    void aCancelledLayoutStillPlacesEveryNode() {
        var reported = new ArrayList<Double>();
        var progress = new LayoutProgress() {
            @Override
            public void reached(double fraction) {
                reported.add(fraction);
            }

            @Override
            public boolean isCancelled() {
                return !reported.isEmpty();
            }
        };
        for (var text : List.of(chain(5), dense(new Random(1), 5, 60))) {
            reported.clear();
            var diagram = ScopedValue.where(LayoutProgress.CURRENT, progress)
                    .call(() -> NetSnapshot.of(text).diagram());
            assertThat(reported).containsExactly(0.0);
            assertThat(diagram.layout().shapes().keySet())
                    .isEqualTo(NetSnapshot.of(text).diagram().layout().shapes().keySet());
            assertThat(Nets.overlaps(diagram)).allMatch(pair -> pair.contains("Label"));
        }
    }
}
