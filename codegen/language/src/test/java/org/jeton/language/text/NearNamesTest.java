package org.jeton.language.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NearNamesTest {
    private static final List<String> KNOWN = List.of("values", "value", "LIMIT", "x");

    @Test
    void findsTheNearest() {
        assertThat(NearNames.closest("vaule", KNOWN)).contains("value");
        assertThat(NearNames.closest("limit", KNOWN)).contains("LIMIT");
    }

    @Test
    void offersNothingFarFetched() {
        assertThat(NearNames.closest("y", KNOWN)).isEmpty();
        assertThat(NearNames.closest("worker", KNOWN)).isEmpty();
    }
}
