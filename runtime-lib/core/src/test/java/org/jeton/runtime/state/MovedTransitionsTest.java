package org.jeton.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovedTransitionsTest {
    private static List<Step> starts(String names) {
        return Stream.of(names.split(" "))
                .flatMap(name -> Stream.of(Step.start(1, 2, name).withChoice(3), Step.finish(1, 2)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "t u t,     m.t u,     m.t u m.t",
        "a.t b.t,   a.m.t b.t, a.m.t b.t",
        "a.t b.t,   m.a.t m.b.t, m.a.t m.b.t",
        "m.a.t,     a.t b.t,   a.t",
        "t farm.t,  m.t farm.t, m.t farm.t",
        "t,         t m.t,     t",
        "t,         a.t b.t,   t",
        "t farm.t,  farm.t,    t farm.t",
        "a.t,       b.t,       a.t",
        "a.t b.t,   t,         a.t b.t",
        "t,         m.it t.u,  t"
    })
    void aStepFollowsItsTransitionOnlyIfThereIsNoDoubt(String saved, String transitions, String taken) {
        assertThat(MovedTransitions.follow(starts(saved), List.of(transitions.split(" "))))
                .isEqualTo(starts(taken));
    }
}
