package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.language.Samples.problems;
import static org.jeton.language.Samples.sound;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The time limit is many times what these take, and far less than anything quadratic would. */
@Timeout(30)
class LimitsTest {
    @Test
    void readsAndFormatsALargeNet() {
        String text = "net N;\njava {\n" + numbered(10_000, "    static int f#(int[] x) { return x[#] + 1; }\n") + "}\n"
                + numbered(
                        2_000,
                        "place p#: int; transition t# { in p#: [filter(x > 0)] x; code { x++; } out p#: x @ 0; }");
        assertThat(sound(NetFormatter.format(text)).transitions()).hasSize(2_000);
    }

    @Test
    void readsALongExpression() {
        String sum = "1" + " + 1".repeat(50_000);
        assertThat(sound("net N; param int A = " + sum + ";")
                        .parameters()
                        .getFirst()
                        .defaultValue()
                        .value())
                .isEqualTo(sum);
    }

    @Test
    void reportsThousandsOfUnknownNames() {
        assertThat(NetParser.parse("net N;" + numbered(5_000, "place p#: int; transition t# { in q#: x; }"))
                        .problems())
                .hasSize(5_000);
    }

    @Test
    void cutsALongListOfSyntaxErrorsShort() {
        assertThat(problems("net N;" + "place 1; ) <".repeat(50_000)))
                .hasSize(100)
                .last()
                .asString()
                .contains("too many syntax errors");
    }

    @Test
    void refusesDeepNesting() {
        assertThat(problems("net N; param int A = " + "(".repeat(200) + "1" + ")".repeat(200) + ";"))
                .isEmpty();
        assertThat(problems("net N; java " + "{".repeat(100_000)))
                .containsExactly("{ | Brackets are nested more than 200 deep here.");
        assertThat(problems("net N; place p: " + "List<".repeat(50_000) + "X" + ">".repeat(50_000) + ";"))
                .containsExactly("< | Type arguments are nested more than 200 deep here.");
    }

    @Test
    void refusesAHugeFile() {
        assertThat(problems("net N;" + " ".repeat(4_000_000)))
                .singleElement()
                .asString()
                .contains("more than 4,000,000 characters");
    }

    private static String numbered(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }
}
