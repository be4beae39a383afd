package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several workers on a rank, and the ways that a run ends. */
class WorkersTest {
    @Test
    void workersRunAtOnceUnlessSerial() {
        Nets.Result result = Nets.run("""
                net Workers;
                import java.util.concurrent.*;
                import java.util.concurrent.atomic.*;
                java {
                    static final CyclicBarrier TOGETHER = new CyclicBarrier(3);
                    static final AtomicInteger INSIDE = new AtomicInteger();
                }
                place jobs: int = range(0, 300);
                place met: int;
                place done: int;
                transition meet { priority 1; in jobs: x; code { TOGETHER.await(60, TimeUnit.SECONDS); } out met: x; }
                transition alone {
                    serial;
                    in met: x;
                    code { if (INSIDE.incrementAndGet() > 1) throw new AssertionError(); Thread.yield(); INSIDE.decrementAndGet(); }
                    out done: x;
                }
                transition end { in done: [bulk] all; guard all.size() == 300; code { System.out.println(new HashSet<>(all).size()); } quit; }
                """, "-t", "3");
        assertThat(result.lines()).as(result.err()).containsExactly("300");
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1"})
    void quitAwaitsRunningCodeAndDropsItsOutputs(boolean fails, int exit) {
        Nets.Result result = Nets.run("""
                net Awaited;
                param boolean FAILS;
                place go: int = [0] @ all;
                place late: int;
                transition slow {
                    guard ctx.rank() == 1;
                    in go: _;
                    code { System.setProperty("awaited" + FAILS, ""); Thread.sleep(200); System.out.println("awaited"); if (FAILS) throw new Error(); }
                }
                transition end {
                    in go: _;
                    code { while (System.clearProperty("awaited" + FAILS) == null) Thread.sleep(1); }
                    out late: 0 @ all;
                    quit;
                }
                transition never { in late: _; code { System.out.println("too late"); } }
                """, "-n", "2", "-p", "FAILS=" + fails);
        assertThat(result.lines()).containsExactly("awaited");
        assertThat(result.exit()).isEqualTo(exit);
    }

    @Test
    void theRuntimeHidesNoConstantOfTheNet() {
        Nets.Result result = Nets.run("""
                net Names;
                param int ENABLED = 5;
                param int FINISHED = 6;
                transition t { code { System.out.println(ENABLED + " " + FINISHED); } quit; }
                """);
        assertThat(result.lines()).as(result.err()).containsExactly("5 6");
    }

    @Test
    void aDeadlockIsExplained() {
        Nets.Result result = Nets.run("""
                net Stuck;
                place orders: int[] = [new int[] {1, 2}];
                place parts: int = range(0, 7) @ others;
                transition assemble {
                    in orders: order;
                    in parts: part;
                }
                transition scrap { in parts: part; guard part > 0; }
                """, "-n", "3");
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).isEqualTo("""
                test.jeton: deadlock: nothing can fire on any rank, and none has quit
                rank 0:
                  orders holds 1 token: [1, 2]
                  assemble is blocked at test.jeton:6:5: in parts: part;
                  scrap is blocked at test.jeton:8:20: in parts: part;
                each of ranks 1 to 2:
                  parts holds 7 tokens: 0, 1, 2, 3, 4, ...
                  assemble is blocked at test.jeton:5:5: in orders: order;
                  scrap is blocked at test.jeton:8:36: guard part > 0;
                If this is how the net should end, add: quit when idle;
                """);
    }

    @Test
    void restIsNotDeclaredWhilePacketsFly() {
        String net = """
                net Scattered;
                param int SEED;
                place depth: int = [7];
                transition split {
                    in depth: d;
                    code {
                        var random = new Random(SEED * 31 + d * 7 + ctx.rank());
                        java.util.concurrent.locks.LockSupport.parkNanos(random.nextInt(4) == 0 ? 1_000_000 : 0);
                        if (d == 0) System.out.println("leaf");
                    }
                    out depth: [if(d > 0)] d - 1 @ [random.nextInt(ctx.size()), random.nextInt(ctx.size())];
                }
                quit when idle;
                """;
        for (int seed = 0; seed < 20; seed++) {
            Nets.Result result = Nets.run(
                    net, "-n", String.valueOf(2 + seed % 5), "-t", String.valueOf(1 + seed % 2), "-p", "SEED=" + seed);
            assertThat(result).as("seed %d", seed).isEqualTo(new Nets.Result(0, "leaf\n".repeat(128), ""));
        }
    }

    @Test
    void sequentialRunsRepeatExactly() {
        String net = """
                net Race;
                place mail: int = range(0, 20) @ all;
                place inbox: int;
                transition send { in mail: x; out inbox: x @ (x + ctx.rank()) % ctx.size(); }
                transition show { in inbox: [source(from)] x; code { System.out.println(from + ">" + ctx.rank() + " " + x); } }
                quit when idle;
                """;
        Nets.Result first = Nets.run(net, "-n", "4", "--on", "sequential");
        assertThat(first.lines()).hasSize(80);
        assertThat(Nets.run(net, "-n", "4", "--on", "sequential")).isEqualTo(first);
    }

    @Test
    void aTransitionThatTakesNoTokenOrAlwaysQuitsNeverRunsBesideItself() {
        Nets.Result result = Nets.run("""
                net Alone;
                java {
                    static final java.util.concurrent.atomic.AtomicInteger INSIDE = new java.util.concurrent.atomic.AtomicInteger();
                    static void alone() throws InterruptedException {
                        if (INSIDE.incrementAndGet() > 1) throw new IllegalStateException("beside itself");
                        Thread.sleep(30);
                        INSIDE.decrementAndGet();
                    }
                }
                place seen: int = [0];
                place none: int;
                place made: int;
                place last: int = [1, 2, 3];
                transition make { read seen: _; in none: [bulk] nothing; test made: size < 3; code { alone(); } out made: 0; }
                transition report { test made: size == 3; in last: n; code { alone(); System.out.println(n); } quit; }
                """, "-t", "4");
        assertThat(result).isEqualTo(new Nets.Result(0, "1\n", ""));
    }
}
