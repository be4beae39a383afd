package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jeton.runtime.embed.BuiltNet;
import org.jeton.runtime.embed.Marking;
import org.jeton.runtime.embed.NetException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FromJavaTest {
    @TempDir
    static Path folder;

    private static BuiltNet net;

    @BeforeAll
    static void build() throws Exception {
        NetFile file = NetFile.read(Files.writeString(folder.resolve("sum.jeton"), """
                net Sum;
                param int LIMIT = 100;
                place numbers: int;
                place sum: long = [0];
                place spin: boolean;
                transition add { in numbers: n; in sum: s; guard n < LIMIT; out sum: s + 60 / n; }
                transition send { in numbers: n; guard ctx.rank() > 0; out numbers: n @ 0; }
                transition loop { inout spin: x; }
                transition end { in sum: s; guard s >= 100; out sum: s; quit; }
                """));
        BuildFolder.write(
                file, NetCompiler.compile(file).program().orElseThrow(), folder.resolve("gebäut net"), List.of());
        net = BuiltNet.in(folder.resolve("gebäut net"));
    }

    private static void refuses(ThrowingCallable run, NetException.Kind kind, String part) {
        assertThatThrownBy(run)
                .isInstanceOfSatisfying(
                        NetException.class, e -> assertThat(e.kind()).isEqualTo(kind))
                .hasMessageContaining(part);
    }

    @Test
    void tokensGoInOnAnyRankAndComeBack() throws Exception {
        PrintStream out = System.out;
        assertThat(net.ranks(2)
                        .workers(2)
                        .put("numbers", List.of(2))
                        .put("numbers", 1, List.of(1, 6))
                        .run()
                        .tokens("sum", Long.class))
                .containsExactly(100L);
        assertThat(System.out).isSameAs(out);
    }

    @Test
    void whatGoesWrongIsReportedAsByTheCommandLine() {
        refuses(() -> net.put("numbers", List.of(0)).run(), NetException.Kind.FAILED, "sum.jeton:6:");
        refuses(
                () -> net.parameter("LIMIT", 1).put("numbers", List.of(1)).run(),
                NetException.Kind.DEADLOCK,
                "add is blocked at");
        refuses(() -> net.parameter("LIMIT", "x").run(), NetException.Kind.BAD_INPUT, "LIMIT must be a whole number");
        refuses(
                () -> net.put("numbers", List.of(1L)).run(),
                NetException.Kind.BAD_INPUT,
                "holds int, so it cannot take a Long");
        refuses(() -> net.put("number", List.of()).run(), NetException.Kind.BAD_INPUT, "no place number");
        refuses(() -> net.put("numbers", 1, List.of()).run(), NetException.Kind.BAD_INPUT, "no rank 1");
        refuses(() -> BuiltNet.in(folder).run(), NetException.Kind.BAD_INPUT, "holds no built net");
    }

    @Test
    void aSequenceTakesItsStepsAloneAndNamesTheLineThatCannotBeTaken() throws Exception {
        String steps = "\uFEFFranks 2\r\n1 fire send\r\n0 receive 1\r\n0 fire add\r\n";
        BuiltNet given = net.put("numbers", 1, List.of(3, 4));

        Marking reached = given.play(Files.writeString(folder.resolve("a.seq"), steps, StandardCharsets.UTF_16LE));

        assertThat(reached.tokens("sum", 0, Long.class)).containsExactly(20L);
        assertThat(reached.tokens("numbers", Integer.class)).containsExactly(4);
        Path longer = Files.writeString(folder.resolve("b.seq"), steps + "0 fire add");
        refuses(
                () -> given.play(longer),
                NetException.Kind.BAD_INPUT,
                "b.seq:5: '0 start add' cannot be taken: numbers is empty");
    }

    @Test
    void anInterruptEndsTheWorkers() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> net.put("spin", List.of(true)).run()).isInstanceOf(InterruptedException.class);

        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!before.contains(thread) && thread.getName().startsWith("rank-")) {
                assertThat(thread.join(Duration.ofMinutes(1))).isTrue();
            }
        }
    }
}
