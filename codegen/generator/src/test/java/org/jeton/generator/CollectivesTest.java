package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Collectives give the same on any number of ranks and workers, and misuse fails the run. */
class CollectivesTest {
    private static final String ALL_KINDS = """
            net AllKinds;
            place round: int = [0] @ all;
            place one: String; place dealt: int; place sum: String; place total: String;
            place gathered: List<Integer>; place everyone: List<Integer>; place column: List<Long>;
            transition exchange {
                in round: i;
                guard i < 3 * ctx.size();
                code { int root = i % ctx.size(); int me = ctx.rank(); }
                out one: [bcast(root)] "from " + me;
                out dealt: [scatter(root)] range(i, i + ctx.size());
                out sum: [reduce(String::concat)] me + "," @ root;
                out total: [allreduce(String::concat)] me + ",";
                out gathered: [gather] me @ root;
                out everyone: [allgather] me + i;
                out column: [alltoall] java.util.stream.LongStream.range(0, ctx.size()).map(to -> 100 * me + to);
                out checking: i;
            }
            place checking: int;
            transition check {
                in checking: i;
                in one: "from " + i % ctx.size();
                in dealt: i + ctx.rank();
                in total: all;
                guard all.equals(String.join(",", range(0, ctx.size()).stream().map(String::valueOf).toList()) + ",");
                in sum: [if(i % ctx.size() == ctx.rank())] all;
                in gathered: [if(i % ctx.size() == ctx.rank())] range(0, ctx.size());
                in everyone: range(i, i + ctx.size());
                in column: range(0, ctx.size()).stream().map(from -> 100L * from + ctx.rank()).toList();
                out round: i + 1;
            }
            transition end { in round: 3 * ctx.size(); test sum: size == 0; test gathered: size == 0; barrier; quit; }
            """;

    @ParameterizedTest
    @CsvSource({"1, 1, threads", "2, 1, threads", "3, 2, threads", "7, 3, threads", "16, 1, threads", "5, 2, sequential"
    })
    void everyKindGivesItsResult(String ranks, String workers, String backEnd) {
        Nets.Result result = Nets.run(ALL_KINDS, "-n", ranks, "-t", workers, "--on", backEnd);
        assertThat(result.exit()).as(result.err()).isZero();
    }

    @Test
    void aPacketSentAfterACollectiveArrivesAfterIt() {
        Nets.Result result = Nets.run("""
                net After;
                place round: int = [0] @ all;
                place seen: int;
                transition meet { in round: i; guard i < 300; out seen: [bcast(0)] -i; out seen: i + 1 @ others; out round: i + 1; }
                transition check {
                    in round: 300;
                    in seen: [bulk] all;
                    guard all.size() == 300 * ctx.size();
                    code {
                        int finished = 0;
                        for (int token : all) {
                            if (token <= 0) finished++;
                            else if (token > finished) throw new AssertionError(token + " came after " + finished);
                        }
                        System.out.println("ordered");
                    }
                }
                quit when idle;
                """, "-n", "5");
        assertThat(result.lines()).as(result.err()).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({"'0,1', is in other", "'2,2', is in rooted with root 1", "'-1,0,1', is in other"})
    void disagreementFailsTheRun(String choices, String message) {
        Nets.Result result = Nets.run(
                """
                net Disagree;
                param String CHOICES;
                place choice: int = [Integer.parseInt(CHOICES.split(",")[ctx.rank()])] @ all;
                transition meet { in choice: 0; barrier; }
                transition other { in choice: 1; barrier; }
                transition rooted { in choice: 2; out choice: [bcast(ctx.rank())] 9; }
                quit when idle;
                """,
                "-n",
                String.valueOf(choices.chars().filter(c -> c == ',').count() + 1),
                "-p",
                "CHOICES=" + choices);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("ranks disagree on a collective", message);
    }
}
