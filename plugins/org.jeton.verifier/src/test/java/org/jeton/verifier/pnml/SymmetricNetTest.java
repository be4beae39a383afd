package org.jeton.verifier.pnml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jeton.runtime.file.FileException;
import org.jeton.verifier.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetricNetTest {
    private static final String SORTS = """
    <namedsort id="pair" name="Pair"><productsort><usersort declaration="seat"/><usersort declaration="light"/></productsort></namedsort>
    <namedsort id="seat" name="seat"><cyclicenumeration>
      <feconstant id="s1" name="1"/><feconstant id="s2" name="2"/><feconstant id="s3" name="3"/></cyclicenumeration></namedsort>
    <namedsort id="light" name="List"><cyclicenumeration>
      <feconstant id="red" name="red"/><feconstant id="amber" name="class"/><feconstant id="green" name="*/"/></cyclicenumeration></namedsort>
    <namedsort id="level" name="Level"><finiteintrange start="-1" end="2"/></namedsort>
    <namedsort id="flag" name="Flag"><bool/></namedsort><namedsort id="dot" name="Dot"><dot/></namedsort>
    <variabledecl id="x" name="X"><usersort declaration="seat"/></variabledecl>
    <variabledecl id="y" name="y"><usersort declaration="seat"/></variabledecl>
    <variabledecl id="c" name="int"><usersort declaration="light"/></variabledecl>
    <variabledecl id="n" name="n"><usersort declaration="level"/></variabledecl>
    <variabledecl id="b" name="b"><usersort declaration="flag"/></variabledecl>
    """;

    @TempDir
    Path folder;

    /** The XML of a term such as {@code add(x numberof(2 all:seat))}. */
    private static String term(String text) {
        return text.replaceAll("[\\w:-]+\\(?|\\)", "«$0»").transform(marked -> {
            Deque<String> open = new ArrayDeque<>();
            String xml = Pattern.compile("«(.*?)»").matcher(marked).replaceAll(word -> xmlOf(word.group(1), open));
            return "<structure>" + xml.substring("<subterm>".length(), xml.lastIndexOf("</subterm>")) + "</structure>";
        });
    }

    private static String xmlOf(String word, Deque<String> open) {
        if (word.endsWith("(")) {
            open.push(word.replace("(", ""));
            return "<subterm><" + open.element() + ">";
        } else if (word.equals(")")) {
            return "</" + open.pop() + "></subterm>";
        }
        String[] parts = word.split(":", -1);
        return "<subterm>"
                + switch (parts[0]) {
                    case "all" -> "<all><usersort declaration='" + parts[1] + "'/></all>";
                    case "level" ->
                        "<finiteintrangeconstant value='" + parts[1]
                                + "'><finiteintrange start='-1' end='2'/></finiteintrangeconstant>";
                    case "dot" -> "<dotconstant/>";
                    case "true", "false" -> "<booleanconstant value='" + word + "'/>";
                    default ->
                        word.matches("\\d+")
                                ? "<numberconstant value='" + word + "'><positive/></numberconstant>"
                                : word.length() == 1
                                        ? "<variable refvariable='" + word + "'/>"
                                        : "<useroperator declaration='" + word + "'/>";
                }
                + "</subterm>";
    }

    private static String place(String id, String sort, String marking) {
        return "<place id='" + id + "'><type><structure><usersort declaration='" + sort + "'/></structure></type>"
                + (marking.isEmpty() ? "" : "<hlinitialMarking>" + term(marking) + "</hlinitialMarking>") + "</place>";
    }

    private static String transition(String id, String guard) {
        return "<transition id='" + id + "'>" + (guard.isEmpty() ? "" : "<condition>" + term(guard) + "</condition>")
                + "</transition>";
    }

    private static String arc(String source, String target, String tokens) {
        return tokens.isEmpty()
                ? ""
                : "<arc source='" + source + "' target='" + target + "'><hlinscription>" + term(tokens)
                        + "</hlinscription></arc>";
    }

    private Pnml read(String... nodes) throws IOException {
        return Pnml.read(
                Files.writeString(
                        folder.resolve("net.pnml"),
                        "<pnml><net id='n' type='http://www.pnml.org/version-2009/grammar/symmetricnet'><page id='g'>\n"
                                + String.join("", nodes) + "</page>\n<declaration><structure><declarations>" + SORTS
                                + "</declarations></structure></declaration></net></pnml>"),
                null);
    }

    @Test
    void threePhilosophersStayThreeTransitions() throws IOException {
        Pnml imported = read(
                place("thinking", "seat", "all:seat"),
                place("forks", "seat", "all:seat"),
                place("hungry", "seat", ""),
                place("eating", "seat", ""),
                transition("left", ""),
                arc("thinking", "left", "x"),
                arc("forks", "left", "x"),
                arc("left", "hungry", "x"),
                transition("right", ""),
                arc("hungry", "right", "x"),
                arc("forks", "right", "successor(x)"),
                arc("right", "eating", "x"),
                transition("stop", ""),
                arc("eating", "stop", "x"),
                arc("stop", "forks", "add(x successor(x))"),
                arc("stop", "thinking", "x"));
        Verdict verdict = PnmlTest.verify(imported);

        // Eight states in which nobody eats, and for each eater two of the philosopher who has a fork left.
        assertThat(List.of(verdict.states(), verdict.steps(), verdict.deadlocks()))
                .containsExactly(14L, 27L, 1L);
        assertKeepsItsStatesThereAndBack(imported, verdict);
        assertThat(imported.text()).contains("""
    transition right {
        in hungry: [any] x;
        in forks: [search] nextSeat(x);
        out eating: x;
    }
    """);
    }

    /** One transition fires once, from a place to another. So the steps are its bindings, and the other states their results. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
    seat  | add(s1 s1 s2)                | x                             | ''                                     | x                      | 2 | 2
    seat  | all:seat                     | add(x y)                      | ''                                     | add(x y)               | 6 | 3
    seat  | add(s1 s1 s2)                | numberof(2 x)                 | ''                                     | x                      | 1 | 1
    seat  | add(s1 s2)                   | add(predecessor(x) s2)        | equality(x s2)                         | x                      | 1 | 1
    seat  | add(s1 s2)                   | subtract(all:seat x)          | ''                                     | x                      | 1 | 1
    seat  | numberof(7 add(s1 s3))       | add(numberof(6 x) x)          | ''                                     | numberof(2 all:seat)   | 2 | 2
    seat  | s1                           | s1                            | imply(equality(x s1) lessthan(y x))    | add(x y)               | 6 | 5
    light | all:light                    | c                             | greaterthan(c red)                     | successor(c)           | 2 | 2
    level | all:level                    | successor(n)                  | not(or(lessthan(n level:0) false))     | level:-1               | 3 | 3
    flag  | all:flag                     | b                             | and(b true)                            | not(b)                 | 1 | 1
    flag  | true                         | equality(x y)                 | ''                                     | false                  | 3 | 1
    dot   | numberof(9 dot)              | numberof(8 dot)               | ''                                     | numberof(3 dot)        | 1 | 1
    pair  | all:pair                     | tuple(x amber)                | ''                                     | tuple(x all:light)     | 3 | 3
    pair  | tuple(all:seat red)          | add(tuple(x c) tuple(successor(x) c)) | inequality(tuple(x c) tuple(s1 red)) | tuple(x c)       | 2 | 2
    pair  | tuple(add(s1 s2) all:light)  | tuple(x all:light)            | ''                                     | ''                     | 2 | 2
    """)
    void aTransitionHasAStepForEachBinding(
            String sort, String marking, String taken, String guard, String given, long bindings, long results)
            throws IOException {
        Pnml imported = read(
                place("once", "dot", "dot"),
                place("from", sort, marking),
                place("to", sort, ""),
                transition("t", guard),
                arc("once", "t", "dot"),
                arc("from", "t", taken),
                arc("t", "to", given));
        Verdict verdict = PnmlTest.verify(imported);

        assertThat(List.of(verdict.steps(), verdict.states() - 1, verdict.failures()))
                .containsExactly(bindings, results, 0L);
        assertKeepsItsStatesThereAndBack(imported, verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    seat  | red                                  | not of the sort
    seat  | x                                    | cannot have a variable
    seat  | nobody                               | no constant 'nobody'
    seat  | cardinality(all:seat)                | a <cardinality> cannot be imported
    seat  | successor(all:seat)                  | not a multiset
    seat  | numberof(1000 numberof(1000 all:seat)) | above the limit
    level | level:3                              | outside its range
    pair  | tuple(s1 red red)                    | not of the sort
    other | s1                                   | no <namedsort> 'other'
    """)
    void aWrongTermIsRefusedWithItsLine(String sort, String marking, String cause) {
        assertThatThrownBy(() -> read(place("p", sort, marking)))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("net.pnml:2:", cause);
    }

    private void assertKeepsItsStatesThereAndBack(Pnml imported, Verdict verdict) throws IOException {
        PnmlExport export = PnmlExportTest.export(imported.text());
        Pnml back = Pnml.read(Files.writeString(folder.resolve("back.pnml"), export.text()), null);

        assertThat(export.warning()).isEmpty();
        assertThat(PnmlExportTest.counts(PnmlTest.verify(back))).isEqualTo(PnmlExportTest.counts(verdict));
    }
}
