package org.jeton.generator.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExclusiveConditionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            done                 ; !done                  ; true
            x.isEmpty()          ; ! x.isEmpty( )         ; true
            x[0] > 0             ; x[0] <= 0              ; true
            i < n                ; n <= i                 ; true
            i + 1 < n            ; !(i + 1 < n)           ; true
            k == 0               ; k == 1                 ; true
            k < 0.5              ; k > 2                  ; true
            kind == Kind.A       ; kind == Kind.B         ; true
            a && b               ; !a || !b               ; true
            a || b               ; !a && !b               ; true
            !a && b              ; a                      ; true
            x instanceof Job     ; !(x instanceof Job)    ; true
            done                 ; done                   ; false
            done                 ; true                   ; false
            i <= n               ; i >= n                 ; false
            k > 0                ; k > 1                  ; false
            k != 0               ; k == 1                 ; false
            k == a               ; k == b                 ; false
            k == 1               ; k == 1.0               ; false
            !a || b              ; a                      ; false
            !a | b               ; a | b                  ; false
            !a ? b : c           ; a ? b : c              ; false
            (a) == (b)           ; !(a)                   ; false
            """)
    void tellsConditionsThatCannotBothHold(String one, String other, boolean excluded) {
        assertThat(ExclusiveConditions.holds(one, other)).isEqualTo(excluded);
        assertThat(ExclusiveConditions.holds(other, one)).isEqualTo(excluded);
    }
}
