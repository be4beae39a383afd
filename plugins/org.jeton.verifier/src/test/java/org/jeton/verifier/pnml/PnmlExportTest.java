package org.jeton.verifier.pnml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jeton.diagram.NetSnapshot;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.Resolution;
import org.jeton.verifier.Nets;
import org.jeton.verifier.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PnmlExportTest {
    @TempDir
    Path folder;

    static PnmlExport export(String text) {
        return new PnmlExport(Resolution.of(text, ModuleFiles.NONE).net().orElseThrow(), NetSnapshot.of(text));
    }

    private Pnml imported(PnmlExport export) throws IOException {
        return Pnml.read(Files.writeString(folder.resolve("net.pnml"), export.text()), null);
    }

    static List<Long> counts(Verdict verdict) {
        return List.of(verdict.states(), verdict.steps(), verdict.deadlocks());
    }

    @Test
    void aNetThatOnlyCountsItsTokensComesBackWithItsStatesAndItsDrawing() throws IOException {
        String text = """
    net Shop;
    module Till {
        port goods: String;
        place paid: String;
        transition pay { in goods: item; in goods: _; out paid: item; }
        transition bank { test paid: size >= 2; in paid: [bulk] all; }
    }
    place coins: int = Collections.nCopies(20, 5);
    place shelf: String = ["tea"];
    place open: boolean = [true];
    transition stock { test coins: size > 5; in coins: [bulk] all; read open: _; test shelf: size < 4;
        out coins: [bulk] all.subList(6, all.size()); out shelf: "tea"; out shelf: "tea"; }
    transition close { inout open: yes; test shelf: size == 1; test coins: size <= 2; priority 1; }
    subnet till: Till { goods = shelf; }
    layout {
        place coins at 80, 80; place shelf at 480, 80; place open at 280, 280;
        transition stock at 280, 80; transition close at 480, 280; subnet till at 680, 80;
        arc coins -> stock via 180, 20;
    }
    """;
        PnmlExport export = export(text);
        Pnml back = imported(export);

        assertThat(export.warning()).isEmpty();
        assertThat(counts(PnmlTest.verify(back))).isEqualTo(counts(Nets.full(Nets.subject(text, 1, 1, Map.of()))));
        assertThat(back.text())
                .contains("place shelf at 480, 80;", "subnet till at 680, 80;", "arc coins -> stock via 180, 20;");
        assertThat(export(back.text()).warning()).isEmpty();
        assertThat(imported(export(back.text())).text()).isEqualTo(back.text());
    }

    @Test
    void anyOtherNetGivesItsStructureAndSaysWhatItLacks() throws IOException {
        PnmlExport export = export("""
    net Ring;
    place ball: int = [Math.max(0, 1), 2];
    place seen: int = { tokens.add(1); };
    transition pass { in ball: [filter(n > 0)] n; guard n < 9; code { n++; } out ball: n @ 1; out seen: n; quit if n == 5; }
    """);

        assertThat(export.warning().orElseThrow())
                .contains(
                        "initial tokens of seen",
                        "the code of pass",
                        "the guards of pass",
                        "options of pass",
                        "the ranks in pass",
                        "the quitting of pass",
                        "tokens in ball, seen");
        assertThat(imported(export).text()).contains("place ball: int = ones(2);", "in ball: _;", "out seen: 1;");
    }

    private static final String COLOURED = """
            net Desk;
            java { enum Ink { RED, BLUE } }
            place pens: Ink order(token) = List.of(Ink.values());
            place sheets: int order(token) = range(1, 4);
            place signed: int order(token) = [7];
            transition sign { read pens: [any] ink; in sheets: [any] n; guard ink == Ink.RED || n > 2; out signed: n; }
            """;

    @Test
    void aNetWithEnumsAndSortedPlacesIsASymmetricNet() throws IOException {
        PnmlExport export = export(COLOURED);

        assertThat(export.warning()).isEmpty();
        assertThat(export.text()).contains("symmetricnet");
        assertThat(counts(PnmlTest.verify(imported(export))))
                .containsExactly(8L, 16L, 1L)
                .isEqualTo(counts(Nets.full(Nets.subject(COLOURED, 1, 1, Map.of()))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    signed: int order(token) | signed: int
    order(token) = [7]       | order(token / 2) = [7]
    [any] n                  | n
    out signed: n            | out signed: n + 1
    out signed: n            | out signed: [if(n > 1)] n
    out signed: n            | code { n++; } out signed: n
    RED, BLUE                | RED, BLUE; Ink next() { return this; }
    """)
    void aSmallChangeLeavesOnlyItsStructure(String before, String after) {
        PnmlExport export = export(COLOURED.replace(before, after));

        assertThat(export.warning()).isPresent();
        assertThat(export.text()).contains("ptnet");
    }
}
