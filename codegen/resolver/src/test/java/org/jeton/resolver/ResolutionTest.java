package org.jeton.resolver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Quoted;
import org.jeton.resolver.ResolvedPlace.Use;
import org.junit.jupiter.api.Test;

class ResolutionTest {
    private static final String NET = """
        net Sample;
        param int N = 2;
        area all @ others { place jobs: int = [1]; place own: int = [2] @ 1; }
        place seen: String;
        transition first {
            in jobs: [source(s)] x;
            out seen: "" + x @ s;
            test own: size > N;
            read own: [filter(y > x)] y;
            guard y != s;
        }
        transition second { inout own: x; quit; }
        trace second { end v = x; }
        cost second = 5;
        final invariant small = seen.size() < N;
        """;

    private final ResolvedNet net = Resolution.of(NET, ModuleFiles.NONE).net().orElseThrow();

    @Test
    void elementsAreNumberedAndKnowTheirOrigin() {
        assertThat(net.places())
                .extracting(place -> place.index() + place.name())
                .containsExactly("0jobs", "1own", "2seen");
        Origin origin = net.transitions().getLast().origin();
        assertThat(origin.file()).isZero();
        assertThat(NET.substring(origin.span().start(), origin.span().end()))
                .isEqualTo("transition second { inout own: x; quit; }");
        assertThat(net.invariants().getFirst().places())
                .containsExactly(net.places().getLast());
    }

    @Test
    void aLineKnowsWhichLinesBoundItsVariables() {
        assertThat(net.transitions().getFirst().conditions())
                .extracting(line -> line.uses().stream()
                        .map(used -> used.name().value() + used.line())
                        .toList())
                .containsExactly(List.of(), List.of(), List.of("x0"), List.of("s0", "y2"));
    }

    @Test
    void aPlaceKnowsItsRanksAndItsUses() {
        assertThat(net.declaredPlaces().limit(2))
                .extracting(place -> place.ranks().getClass().getSimpleName())
                .containsExactly("Others", "Computed");
        assertThat(net.places())
                .extracting(ResolvedPlace::uses)
                .containsExactly(Set.of(Use.INDEXED, Use.SOURCE_READ), Set.of(Use.INDEXED), Set.of(Use.ENCODED));
    }

    @Test
    void labelsAndCostsAreWithTheirTransition() {
        assertThat(net.transitions())
                .extracting(
                        it -> it.label().endValues().size() + " " + it.cost().isPresent() + " " + it.isSerial())
                .containsExactly("0 false false", "1 true true");
    }

    @Test
    void aUsedFilesJarStartsFromItsFolderButACoordinateStaysAsItIs() {
        ModuleFiles files = new ModuleFiles(null, Map.of("parts/far.jeton", """
            library "org.example:sums:1.0";
            library "lib/sums.jar";
            module Far { port input: int; }
            """));

        assertThat(Resolution.of("net Near; use \"parts/far.jeton\";", files)
                        .net()
                        .orElseThrow()
                        .libraries())
                .extracting(Quoted::value)
                .containsExactly("org.example:sums:1.0", "parts/lib/sums.jar");
    }

    @Test
    void anUnknownPlaceGetsAStandInAndOtherErrorsCostTheirStatement() {
        Resolution resolution = Resolution.of(
                NET + "transition lost { in nowhere: x; }\ntransition bad { in jobs: [nonsense] x; }",
                ModuleFiles.NONE);

        assertThat(resolution.problems()).filteredOn(Problem::isError).hasSize(2);
        ResolvedNet rest = resolution.net().orElseThrow();
        assertThat(rest.transitions()).extracting(ResolvedTransition::name).containsExactly("first", "second", "lost");
        assertThat(rest.places().getLast().declaration()).isNull();
        assertThat(resolution.without(List.of(NET.indexOf("param"))).net()).isEmpty();
    }
}
