package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Collectives within groups give what they give among all ranks, and misuse fails the run. */
class GroupsTest {
    private static final String ALL_KINDS = """
            net AllKinds;
            param int GROUPS;
            java {
                static List<Integer> ranks(Group group) {
                    return range(0, group.size()).stream().map(group::member).toList();
                }
            }
            group team = -(ctx.rank() * ctx.rank() / 3 % GROUPS);
            place round: int = [0] @ all;
            place one: int; place dealt: int; place sum: String; place total: String; place checking: int; place heard: int;
            place gathered: List<Integer>; place everyone: List<Integer>; place column: List<Integer>;
            transition exchange {
                within team;
                in round: i;
                guard i < 2 * team.size();
                code { int root = team.member(i % team.size()); int me = ctx.rank(); }
                out one: [bcast(root)] me;
                out dealt: [scatter(root)] team;
                out sum: [reduce((a, b) -> a + ", " + b)] "" + me @ root;
                out total: [allreduce((a, b) -> a + ", " + b)] "" + me;
                out gathered: [gather] me @ root;
                out everyone: [allgather] me;
                out column: [alltoall] ranks(team).stream().map(to -> 100 * me + to);
                out heard: me @ team;
                out checking: i;
            }
            transition check {
                in checking: i;
                in one: team.member(i % team.size());
                in dealt: ctx.rank();
                in total: all;
                guard ("[" + all + "]").equals(ranks(team).toString()) && team.member(team.index()) == ctx.rank();
                in sum: [if(i % team.size() == team.index())] all;
                in gathered: [if(i % team.size() == team.index())] ranks(team);
                in everyone: ranks(team);
                in column: ranks(team).stream().map(from -> 100 * from + ctx.rank()).toList();
                out round: i + 1;
            }
            transition end {
                in round: 2 * team.size();
                test sum: size == 0;
                test heard: size == 2 * team.size() * team.size();
                barrier;
                quit;
            }
            """;

    @ParameterizedTest
    @CsvSource({"1, 1, 1, threads", "4, 2, 1, threads", "9, 3, 2, threads", "16, 5, 1, threads", "13, 4, 2, sequential"
    })
    void everyKindGivesItsResult(String ranks, int groups, String workers, String backEnd) {
        Nets.Result result = Nets.run(ALL_KINDS, "-n", ranks, "-t", workers, "--on", backEnd, "-p", "GROUPS=" + groups);
        assertThat(result.exit()).as(result.err()).isZero();
    }

    @Test
    void aPacketSentAfterACollectiveArrivesAfterItAtEveryMember() {
        Nets.Result result = Nets.run("""
                net After;
                group row = ctx.rank() / 3;
                group column = ctx.rank() % 3;
                place round: int = [0] @ all;
                place halfway: int;
                place seen: int[];
                transition across { within row; in round: i; guard i < 200; barrier; out seen: new int[] {0, i}; out halfway: i; }
                transition down {
                    within column; in halfway: i; barrier;
                    out seen: new int[] {1, i};
                    out seen: new int[] {2, i, ctx.rank()} @ others;
                    out round: i + 1;
                }
                transition check {
                    in round: 200;
                    test seen: size == 200 * (ctx.size() + 1);
                    in seen: [bulk] all;
                    code {
                        int[] finished = {-1, -1};
                        for (int[] token : all) {
                            if (token[0] < 2) finished[token[0]] = token[1];
                            else if (token[2] / 3 == ctx.rank() / 3 && token[1] > finished[0]) throw new AssertionError("row");
                            else if (token[2] % 3 == ctx.rank() % 3 && token[1] > finished[1]) throw new AssertionError("column");
                        }
                        System.out.println("ordered");
                    }
                }
                quit when idle;
                """, "-n", "9");
        assertThat(result.lines()).as(result.err()).hasSize(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,0,1,1 | 0 |
            0,0,0,1 | 1 | rank 2 is in meet, but rank 3 is in other
            0,0,2,2 | 1 | the root 0 is no member of half, which here has the ranks [2, 3]
            0,0,3,3 | 1 | half has no member 2
            0,0,4,4 | 1 | needs one element for each of the 2 members of half, but has 4
            0,0,0,9 | 3 | it waits in the collective meet
            0,5,5,5 | 3 | it waits in the collective everyone
            """)
    void groupsMeetIndependentlyAndMisuseFails(String choices, int exit, String message) {
        Nets.Result result = Nets.run("""
                net Misuse;
                param String CHOICES;
                group half = ctx.rank() / 2;
                place choice: int = [Integer.parseInt(CHOICES.split(",")[ctx.rank()])] @ all;
                transition meet { within half; in choice: 0; barrier; }
                transition other { within half; in choice: 1; barrier; }
                transition stranger { within half; in choice: 2; out choice: [bcast(0)] 9; }
                transition beyond { within half; in choice: 3; out choice: [bcast(half.member(2))] 9; }
                transition uneven { within half; in choice: 4; out choice: [scatter(2)] range(0, ctx.size()); }
                transition everyone { in choice: 5; barrier; }
                quit when idle;
                """, "-n", "4", "-p", "CHOICES=" + choices);
        assertThat(result.exit()).as(result.err()).isEqualTo(exit);
        assertThat(result.err()).contains(message == null ? "" : message);
    }

    @Test
    void eachRankEvaluatesItsGroupOnceWithItsOwnStaticFields() {
        Nets.Result result = Nets.run("""
                net Once;
                java { static int evaluations; }
                group g = 6 / (++evaluations + 1 - ctx.rank() / 2 * 2);
                place go: int = [0] @ g;
                transition show { in go: _; code { System.out.println(evaluations + " " + g); } }
                quit when idle;
                """, "-n", "2");
        assertThat(result.lines()).as(result.err()).containsExactly("1 [0, 1]", "1 [0, 1]");
    }

    @Test
    void aFailureAndAWrongTypeNameTheStatement() throws InterruptedException {
        assertThat(Nets.run("net N;\ngroup g = 1 / (ctx.rank() - 2);\n", "-n", "3")
                        .err())
                .contains("test.jeton:2:", "rank 2", "/ by zero");
        assertThat(Nets.problems("net N;\ngroup g = 0.5;\n"))
                .singleElement()
                .asString()
                .startsWith("2:11: error");
    }
}
