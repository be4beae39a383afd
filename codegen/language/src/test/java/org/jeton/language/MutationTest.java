package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.language.Samples.EVERYTHING;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jeton.language.model.Net;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Token;

/** Properties over random edits of a net that uses every construct. */
class MutationTest {
    private static final List<Token> TOKENS = JavaScanner.scan(EVERYTHING);
    private static final List<String> GAPS =
            List.of(" ", "\t", "\n", "\r\n", "\r", "\n\n\n  ", " /* c */ ", " // c\n\t", "/** d\n  * e */", "\n      ");
    private static final List<String> DEBRIS = List.of(
            "{", "}", "(", ")", "[", "]", "<", ">", ";", "@", ":", "\"", "'", "\"\"\"", "/*", "\\", "\n", "\0", "😀",
            "\\u");

    @Property(tries = 300, seed = "1")
    void noEditCrashesTheParserOrTheFormatter(@ForAll long seed) {
        String text = damaged(new Random(seed));
        Parsed parsed = NetParser.parse(text);
        assertThat(parsed.net() != null || parsed.hasErrors()).isTrue();
        assertThat(parsed.problems()).allSatisfy(problem -> {
            assertThat(problem.span().start()).isBetween(0, problem.span().end());
            assertThat(problem.span().end()).isLessThanOrEqualTo(text.length());
            assertThat(problem.message()).doesNotContain("RULE_", "mismatched", "viable");
        });
        assertThat(tokens(NetFormatter.format(text))).isEqualTo(tokens(text));
    }

    @Property(tries = 200, seed = "2")
    void formattingKeepsTheNetAndItsCommentsAndIsIdempotent(@ForAll long seed) {
        String text = respaced(new Random(seed));
        Parsed before = NetParser.parse(text);
        Assume.that(!before.hasSyntaxErrors());
        String formatted = NetFormatter.format(text);
        assertThat(withoutPositions(NetParser.parse(formatted).net())).isEqualTo(withoutPositions(before.net()));
        assertThat(tokens(formatted)).isEqualTo(tokens(text));
        assertThat(NetFormatter.format(formatted)).isEqualTo(formatted);
    }

    private static String damaged(Random random) {
        var text = new StringBuilder(EVERYTHING);
        for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            Token token = pick(TOKENS, random);
            switch (random.nextInt(4)) {
                case 0 -> text.delete(at, at + 1 + random.nextInt(30));
                case 1 -> text.insert(at, pick(DEBRIS, random));
                case 2 -> text.insert(at, "\n" + EVERYTHING.substring(token.start(), token.end()) + " ");
                default -> text.setLength(Math.max(at + 1, text.length() - 300));
            }
            text.append(' ');
        }
        return text.toString();
    }

    private static String respaced(Random random) {
        var text = new StringBuilder();
        int done = 0;
        for (Token token : TOKENS) {
            String gap = EVERYTHING.substring(done, token.start());
            if (random.nextInt(gap.isEmpty() ? 30 : 4) == 0) {
                gap = (random.nextBoolean() || gap.contains("\n") ? gap : "") + pick(GAPS, random);
            } else if (text.toString().endsWith(";") && random.nextInt(3) == 0) {
                gap = "";
            }
            text.append(gap).append(EVERYTHING, token.start(), token.end());
            done = token.end();
        }
        return text.toString();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Literals exactly, and comments without their indentation. */
    private static List<String> tokens(String text) {
        var tokens = new ArrayList<String>();
        for (Token token : JavaScanner.scan(text)) {
            String written = text.substring(token.start(), token.end());
            tokens.add(token.kind() == JavaScanner.Kind.COMMENT ? unindented(written) : written);
        }
        return tokens;
    }

    private static String withoutPositions(Net net) {
        return unindented(net.toString().replaceAll("(start|end|offset)=\\d+", ""));
    }

    private static String unindented(String text) {
        return text.replaceAll("([\r\n])[ \t]+", "$1");
    }
}
