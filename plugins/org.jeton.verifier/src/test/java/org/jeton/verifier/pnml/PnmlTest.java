package org.jeton.verifier.pnml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.language.NetFormatter;
import org.jeton.language.NetParser;
import org.jeton.runtime.file.FileException;
import org.jeton.verifier.Nets;
import org.jeton.verifier.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PnmlTest {
    @TempDir
    Path folder;

    private Pnml read(String xml) throws IOException {
        return Pnml.read(Files.writeString(folder.resolve("a nét.pnml"), xml), null);
    }

    private static String net(String content) {
        return "<pnml><net id='n'>\n" + content + "</net></pnml>";
    }

    static Verdict verify(Pnml imported) {
        assertThat(NetParser.parse(imported.text()).problems()).isEmpty();
        assertThat(NetFormatter.format(imported.text())).contains(imported.text());
        return Nets.full(Nets.subject(imported.text(), 1, 1, Map.of()));
    }

    @Test
    void weightsInhibitorsPagesAndReferencesKeepTheirMeaning() throws IOException {
        Pnml imported = read("""
                <p:pnml xmlns:p="http://www.pnml.org/version-2009/grammar/pnml">
                  <p:net id="n" type="http://www.pnml.org/version-2009/grammar/ptnet">
                    <page id="top">
                      <place id="coins"><initialMarking><text> 21 </text></initialMarking>
                        <graphics><position x="10" y="10"/></graphics></place>
                      <transition id="buy"><graphics><position x="75.0" y="10"/></graphics></transition>
                      <arc id="a1" source="coins" target="buy"><inscription><text>4</text></inscription></arc>
                      <arc id="a2" source="coins" target="buy"><inscription><value>Default,3</value></inscription></arc>
                      <arc id="a3" source="buy" target="far"><inscription><text>2</text></inscription></arc>
                      <arc id="a4" source="far" target="buy" type="inhibitor"><inscription><text>3</text></inscription></arc>
                      <referencePlace id="far" ref="nearer"/>
                      <page id="inner">
                        <referencePlace id="nearer" ref="goods"/>
                        <place id="goods"><graphics><position x="10" y="10"/></graphics></place>
                      </page>
                    </page>
                    <finalmarkings><marking><place idref="coins"><text>0</text></place></marking></finalmarkings>
                  </p:net>
                </p:pnml>
                """);
        Verdict verdict = verify(imported);
        assertThat(List.of(verdict.states(), verdict.steps(), verdict.deadlocks()))
                .containsExactly(3L, 2L, 1L);
        assertThat(verdict.bounds()).isEqualTo(Map.of("coins", 21, "goods", 4));
        assertThat(imported.text()).contains("place coins at 80, 80;", "transition buy at 240, 80;");
    }

    private static final String WITH_SUBPROCESS = """
            <place id="start" initialMarking="1"/><place id="end"/><transition id="outer"/>
            <arc source="start" target="outer"/><arc source="outer" target="end"/>
            <page id="outer"><net>
              <place id="start" initialMarking="1"/><place id="half"/><place id="end"/>
              <transition id="first"/><transition id="inner"/>
              <arc source="start" target="first"/><arc source="first" target="half"/>
              <arc source="half" target="inner"/><arc source="inner" target="end"/>
            </net></page>
            """;

    @Test
    void aSubprocessTakesThePlaceOfItsTransitionAlsoInsideAnother() throws IOException {
        Pnml imported = read(net("""
                <page id="inner"><net>
                  <place id="half"/><place id="late"/><place id="end"/><transition id="second"/><transition id="third"/>
                  <arc source="half" target="second"/><arc source="second" target="late"/>
                  <arc source="late" target="third"/><arc source="third" target="end"/>
                </net></page>
                """ + WITH_SUBPROCESS));
        Verdict verdict = verify(imported);
        assertThat(List.of(verdict.states(), verdict.steps(), verdict.deadlocks()))
                .containsExactly(4L, 3L, 1L);
        assertThat(verdict.bounds()).isEqualTo(Map.of("start", 1, "outer.half", 1, "outer.inner.late", 1, "end", 1));
    }

    @Test
    void aSubprocessThatDoesNotFitItsTransitionIsRefused() {
        assertThatThrownBy(() -> read(net(WITH_SUBPROCESS.replace("<page id=\"outer", "<page id=\"other"))))
                .hasMessageContaining("the subprocess 'other' belongs to no transition");
        assertThatThrownBy(() -> read(net(WITH_SUBPROCESS + "<place id='x'/><arc source='x' target='outer'/>")))
                .hasMessageContaining("the subprocess 'outer' lacks its neighbour 'x'");
    }

    @Test
    void capacitiesAndReadAndResetArcsKeepTheirMeaning() throws IOException {
        Verdict verdict = verify(read(net("""
                <place id="tank"><capacity><value>3</value></capacity></place>
                <place id="plug" initialMarking="1"/>
                <transition id="fill"/><transition id="drain"/>
                <arc id="1" source="fill" target="tank"/>
                <arc id="2" source="plug" target="fill"><type value="read"/></arc>
                <arc id="3" source="tank" target="drain"><arctype><text>reset</text></arctype></arc>
                <arc id="4" source="plug" target="drain"/>
                """)));
        assertThat(List.of(verdict.states(), verdict.steps(), verdict.deadlocks()))
                .containsExactly(5L, 7L, 1L);
    }

    @Test
    void anyNameBecomesAnIdentifierAndStaysText() throws IOException {
        List<String> names = List.of(
                "class",
                "ctx",
                "1st try",
                "Größe",
                "a b",
                "a_b",
                "a b",
                "\"; quit; */ \\u0022 \\",
                "_",
                "ones",
                "T",
                "t",
                "名");
        StringBuilder nodes =
                new StringBuilder("<name><text>my */ \"net\"</text></name><place id='start' initialMarking='1'/>");
        for (int i = 0; i < names.size(); i++) {
            nodes.append(
                    "<place id='p%1$d'><name><text>%2$s</text></name></place><transition id='t%1$d'><name><text>%2$s</text></name></transition>"
                            .formatted(i, names.get(i)));
            nodes.append("<arc source='start' target='t%1$d'/><arc source='t%1$d' target='p%1$d'/>".formatted(i));
        }
        Pnml imported = read("\uFEFF" + net(nodes.toString()).replace("\n", "\r\n"));
        assertThat(verify(imported).states()).isEqualTo(1 + names.size());
        assertThat(NetParser.parse(imported.text()).net().transitions())
                .extracting(transition -> transition.title() == null
                        ? transition.name().value()
                        : transition.title().value())
                .isEqualTo(names);
        assertThat(imported.text()).contains("place a_b:", "place Größe:", "place p1st_try \"1st try\"");
    }

    @Test
    void theDeclaredEncodingCountsAndOtherNetsAreNamed() throws IOException {
        Path file = Files.writeString(
                folder.resolve("two.pnml"),
                "<?xml version='1.0' encoding='ISO-8859-1'?><pnml><net id='a'><place id='été'/></net><net id='b'/></pnml>",
                StandardCharsets.ISO_8859_1);
        assertThat(Pnml.read(file, null).text()).contains("place été: int;");
        assertThat(Pnml.read(file, null).warnings()).singleElement().asString().contains("'a', 'b'");
        assertThat(Pnml.read(file, "b").text()).contains("net b;");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <place id='p'><hlinitialMarking><text>1'a</text></hlinitialMarking></place> | a coloured net
            <place id='p'><initialMarking><multiset><item/></multiset></initialMarking></place> | a coloured net
            <place id='p'><initialMarking><value>Red,1,Blue,2</value></initialMarking></place> | 'Red' and 'Blue'
            <place id='p'><initialMarking><text>1,5</text></initialMarking></place> | '1,5' is not a whole number
            <place id='p'><initialMarking><text>-1</text></initialMarking></place> | '-1' is not a whole number
            <place id='p'><initialMarking><text>99999999999</text></initialMarking></place> | above the limit
            <place id='p'/><transition id='p'/> | 'p' is used twice
            <place id='p'/><arc source='p' target='t'/> | target 't' is no place or transition
            <place id='p'/><arc source='p' target='p'/> | joins two places
            <place id='p'/><transition id='t'/><arc source='p' target='t' type='transport'/> | 'transport' cannot be imported
            <referencePlace id='r' ref='r'/><transition id='t'/><arc source='r' target='t'/> | leads back to itself
            <transition id='t' guard='(false)'/> | the attribute 'guard' of this <transition> is not understood
            <transition id='t'><writeVariable>x</writeVariable></transition> | the <writeVariable> of this <transition>
            <transition id='t'><delay><interval/></delay></transition> | the <delay> of this <transition>
            <transition id='t'><toolspecific tool='ProM' guard='x'/></transition> | the <toolspecific> part
            <transition id='t'><toolspecific tool='Other'><when/></toolspecific></transition> | the <toolspecific> part
            <place id='p' invariant='&lt;= 3'/> | the attribute 'invariant'
            <place id='p'><initialMarking><text>1</text><structure/></initialMarking></place> | the <structure>
            <place id='p'><capacity>1</capacity><capacity>2</capacity></place> | the repeated <capacity>
            <place id='p'/><transition id='t'/><arc source='p' target='t'><inhibitor/></arc> | the <inhibitor> of this <arc>
            <place id='p'/><referencePlace id='r' ref='p' initialMarking='1'/> | the attribute 'initialMarking'
            <page><resetArc source='p' target='t'/></page> | the <resetArc> of this <page>
            <variables><variable/></variables> | the <variables> of this <net>
            <place id='p'> | cannot be read as XML
            """)
    void whatCannotBeTranslatedIsRefusedWithItsLine(String content, String cause) {
        assertThatThrownBy(() -> read(net(content)))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("a nét.pnml:2:", cause);
    }

    @Test
    void whatSaysNothingOfTheStepsIsPassedOver() throws IOException {
        Verdict verdict = verify(read(net("""
                <toolspecific tool="nupn" version="1.1"><structure safe="true"/></toolspecific><variables/>
                <place id="p" initialMarking="1" invariant="&lt; inf" displayName="true" nameOffsetX="0"/>
                <transition id="t" guard="true" urgent="false" invisible="true"><rate><value>1.0</value></rate>
                  <toolspecific tool="Other" version="1"><position x="1" y="2"/></toolspecific></transition>
                <arc id="a" source="p" target="t"><tagged><value>false</value></tagged></arc>
                """)));
        assertThat(verdict.states()).isEqualTo(2);
    }

    @Test
    void pagesBecomeSubnetsThatShareThePlacesWhichSeveralUse() throws IOException {
        Pnml imported = read(net("""
        <page id="a"><name><text>Front desk</text></name>
          <place id="waiting" initialMarking="2"/><place id="queue"/><transition id="accept"/>
          <arc source="waiting" target="accept"/><arc source="accept" target="queue"/>
        </page>
        <page id="office">
          <referencePlace id="q" ref="queue"/><place id="done"/><transition id="serve"/>
          <arc source="q" target="serve"/><arc source="serve" target="done"/>
        </page>
        <page id="blank"/>
        """));
        Verdict verdict = verify(imported);

        assertThat(verdict.states()).isEqualTo(6);
        assertThat(verdict.bounds()).isEqualTo(Map.of("Front_desk.waiting", 2, "queue", 2, "office.done", 2));
        assertThat(imported.text())
                .contains("subnet Front_desk \"Front desk\":")
                .doesNotContain("blank");
    }

    @Test
    void noExternalEntityOrDtdIsRead() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden");
        Path dtd = Files.writeString(folder.resolve("marks.dtd"), "<!ATTLIST place initialMarking CDATA '7'>");
        assertThatThrownBy(() -> read("<!DOCTYPE pnml [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>"
                        + net("<name><text>&e;</text></name>")))
                .hasMessageContaining("'e' is external")
                .hasMessageNotContaining("hidden");
        for (String doctype :
                List.of("SYSTEM '" + dtd.toUri() + "'", "[<!ENTITY % p SYSTEM '" + dtd.toUri() + "'>%p;]")) {
            assertThat(read("<!DOCTYPE pnml " + doctype + ">" + net("<place id='p'/>"))
                            .text())
                    .contains("place p: int;");
        }
    }

    @Test
    void deepNestingAndExplodingEntitiesAreRefused() {
        assertThatThrownBy(() -> read(net("<page>".repeat(5000) + "</page>".repeat(5000))))
                .hasMessageContaining("depth");
        String entities = IntStream.range(1, 12)
                .mapToObj(i -> "<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read("<!DOCTYPE pnml [<!ENTITY e0 'x'>" + entities + "]>" + net("&e11;")))
                .hasMessageContaining("limit");
    }
}
