package org.jeton.language.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JavaScannerTest {
    @Test
    void tellsTheKindsApart() {
        assertThat(scan("int é1->'\\''/**/\"a\\\\\"// c\r1e-3-0xE-1"))
                .containsExactly(
                        "IDENTIFIER int",
                        "IDENTIFIER é1",
                        "SYMBOL -",
                        "SYMBOL >",
                        "LITERAL '\\''",
                        "COMMENT /**/",
                        "LITERAL \"a\\\\\"",
                        "COMMENT // c",
                        "LITERAL 1e-3",
                        "SYMBOL -",
                        "LITERAL 0xE",
                        "SYMBOL -",
                        "LITERAL 1");
    }

    @Test
    void anUnclosedStringEndsWithItsLine() {
        String text = "\"a\\\"\nb";
        assertThat(scan(text)).containsExactly("LITERAL \"a\\\"", "IDENTIFIER b");
        assertThat(JavaScanner.isClosed(text, JavaScanner.scan(text).getFirst()))
                .isFalse();
    }

    private static List<String> scan(String text) {
        return JavaScanner.scan(text).stream()
                .map(token -> token.kind() + " " + text.substring(token.start(), token.end()))
                .toList();
    }
}
