package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Candidates that pile up are judged a bounded number of times. The nets count their evaluations; nothing is timed. */
class RescanTest {
    private static final int TOKENS = 3000;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in pile: [filter(judge(x < 0))] x;",
                "in pile: [search] x; guard judge(x < 0);",
                "in sorted: [filter(judge(x < 0))] x;",
                "inout limit: t; in pile: [filter(judge(x < t))] x;",
                "in pile: [bulk, filter(judge(x % 2 == 0))] x; guard x.size() < 0;",
                "in pile: [search] x; guard judge(true); in partners: [key(x)] y;",
                "in pile: [search] x; guard judge(x % 100 == 0); inout tally: n;",
                "in pile: [search] x; guard judge(true); in tally: -1;",
                "in pile: [search] x; in sorted: y; guard judge(x < -y - 100);",
            })
    void doesNotJudgeATokenAgain(String lines) {
        Nets.Result result = Nets.run("""
                net Pile;
                java {
                    static final int[] JUDGED = {0};
                    static boolean judge(boolean verdict) { JUDGED[0]++; return verdict; }
                }
                place next: int = [0];
                place pile: int;
                place sorted: int order(token * 7919 % 1000);
                place partners: int key(token);
                place limit: int = [0];
                place tally: int = [0];
                transition feed {
                    in next: i;
                    guard i < TOKENS;
                    inout limit: _t;
                    out pile: i;
                    out sorted: [if(SORTED || i == 0)] i;
                    out partners: i % 3 == 0 ? i / 2 : -i;
                    out next: i + 1;
                }
                transition use { priority 1; LINES }
                transition end { in next: TOKENS; code { System.out.println(JUDGED[0]); } quit; }
                """.replace("TOKENS", String.valueOf(TOKENS))
                .replace("_t", "kept")
                .replace("SORTED", String.valueOf(lines.startsWith("in sorted")))
                .replace("LINES", lines));
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(Integer.parseInt(result.out().strip())).isBetween(TOKENS / 2, 3 * TOKENS);
    }
}
