package org.jeton.cli;

import java.util.List;
import java.util.Random;

/** A chain of subnets with a random exchange each, and a stream of tokens beside it. What each rank prints is always the same. */
final class RandomProgram {
    static final int STAGES = 4;

    /** Each takes the rank's array {@code x}, and leaves a token of its type in {@code got}. */
    private record Exchange(String type, String lines, String next) {}

    private static final List<Exchange> EXCHANGES = List.of(
            new Exchange("long[]", "out got: x @ (ctx.rank() + 1) % ctx.size();", "y"),
            new Exchange(
                    "long[]",
                    "out got: [allreduce((a, b) -> { for (int i = 0; i < a.length; i++) a[i] += 3 * b[i]; return a; })] x;",
                    "y"),
            new Exchange("long[]", "within pair; out got: [allreduce((a, b) -> mix(a, b[0] + ctx.size()))] x;", "y"),
            new Exchange("long[]", "out got: [bcast(1)] x;", "y"),
            new Exchange("List<long[]>", "out got: [allgather] x;", "mix(y.get(0), y.getLast()[0])"),
            new Exchange(
                    "List<long[]>",
                    "out got: [alltoall] range(0, ctx.size()).stream().map(r -> mix(x, r)).toList();",
                    "mix(y.get(1), y.get(0)[0])"));

    private static final String START = """
        net N;
        param int ROUNDS = 20;
        param boolean COUNTS = true;
        java {
            static final Random DICE = new Random(%d);
            static long[] mix(long[] x, long more) { return Arrays.stream(x).map(v -> v * 31 + more).toArray(); }
        }
        module Tally<T> {
            port items: T;
            java { static int seen; }
            transition count { in items: item; serial; code { if (COUNTS) System.out.println(ctx.rank() + " tally " + seen++ + " " + item); } }
        }
        place ticks: int = range(0, ROUNDS + 1) @ all;
        place told: Integer;
        transition tell { in ticks: tick; serial; out told: tick @ (ctx.rank() + 1) %% ctx.size(); }
        subnet tally: Tally<Integer> { items = told; }
        place at0: long[] = [mix(new long[%d], ctx.rank())] @ all;
        place rounds: int = [0] @ all;
        quit when idle;
        """;

    private static final String STAGE = """
        module Stage# {
            port input: long[];
            port output: long[];
            param int slow;
            group pair = ctx.rank() / 2;
            java { static int firings; }
            place got: %s;
            place sent: boolean;
            transition give {
                in input: x;
                code {
                    if (COUNTS) {
                        x[0] += DICE.nextInt();
                        System.out.println(ctx.rank() + " # " + firings++ + " " + Arrays.hashCode(x));
                    }
                }
                %s
                out sent: true;
            }
            transition take { in sent: _; in got: y; code { Thread.sleep(COUNTS && ctx.rank() == slow ? 12 : 0); } out output: %s; }
        }
        place at%d: long[];
        subnet stage#: Stage# { input = at#; output = at%d; slow = %d; }
        """;

    private RandomProgram() {}

    static String of(Random random) {
        StringBuilder net = new StringBuilder(START.formatted(random.nextInt(), random.nextBoolean() ? 2 : 700));
        for (int stage = 0; stage < STAGES; stage++) {
            Exchange exchange = EXCHANGES.get(random.nextInt(EXCHANGES.size()));
            net.append(STAGE.formatted(
                            exchange.type(), exchange.lines(), exchange.next(), stage + 1, stage + 1, random.nextInt(3))
                    .replace("#", "" + stage));
        }
        return net + "transition again { in at" + STAGES
                + ": x; in rounds: n; guard n < ROUNDS; out at0: x; out rounds: n + 1; }";
    }
}
