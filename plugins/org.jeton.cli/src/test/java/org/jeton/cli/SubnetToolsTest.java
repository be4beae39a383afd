package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubnetToolsTest {
    @TempDir
    Path folder;

    private Shell.Result jeton(Object... words) throws IOException, InterruptedException {
        return new Shell(Shell.JETON, List.of(words)).in(folder).run();
    }

    @Test
    void aTraceCarriesItsFilesAndEveryToolKnowsItsSubnets() throws Exception {
        Path module = Files.writeString(folder.resolve("relay é.jeton"), """
            module Relay<T> {
                param long salt = new Random().nextLong();
                port input: T;
                port output: long;
                place there: T;
                transition send { in input: x; out there: x @ 1; }
                transition answer { in there: x; out output: salt + x.hashCode() @ 0; }
                trace there { inner = token.toString(); }
            }
            """);
        Files.writeString(folder.resolve("n.jeton"), """
            net N;
            use "relay é.jeton";
            place a: int = [1, 2];
            place b: long;
            subnet far: Relay<Integer> { input = a; output = b; }
            transition show { in b: x; in b: y; code { System.out.println(y - x); } quit; }
            trace far.answer { task = 10 * x; }
            trace far.there { outer = -token; }
            cost far.answer = 1e6 * x;
            """);
        assertThat(jeton("run", "n.jeton", "-n", 2, "--on", "mpi", "--trace", "t.trace"))
                .isEqualTo(new Shell.Result(0, "1\n", ""));
        assertThat(jeton("predict", "n.jeton", "-n", 2).out()).contains("By their costs: far.answer.");
        assertThat(new Shell(Shell.JETON, "sim", "n.jeton", "-n", 2)
                        .in(folder)
                        .typing("break if far.there.size() == 2", "run", "why far.send", "quit")
                        .run()
                        .out())
                .contains("relay é.jeton:6:23: in input: x;");
        assertThat(jeton("draw", "n.jeton", "--level", "far", "-o", "far.svg").exit())
                .isZero();
        assertThat(folder.resolve("far.svg")).content().contains("answer");

        Files.delete(module);
        Shell.Result replay = jeton("replay", "t.trace");
        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(jeton("stats", "t.trace", "--json").out().replaceAll("\\s", ""))
                .contains("\"subnets\":{\"far\":{\"transitions\":2,\"count\":4,");
        assertThat(jeton("export", "t.trace", "-o", "tables").exit()).isZero();
        assertThat(folder.resolve("tables/subnets.csv")).hasContent("subnet,transition\nfar,far.send\nfar,far.answer");
        assertThat(folder.resolve("tables/tokens.csv")).content().contains("outer,inner", ",-2,'2");
    }

    @Test
    void savedStepsFollowATransitionIntoASubnetAndOutAgain() throws Exception {
        String twice = "transition twice { in a: x; out b: 2 * x; }";
        String around =
                "net N; place a: int = [3]; place b: int; %s transition show { in b: x; code { System.out.println(x); } }";
        Path flat = Files.writeString(folder.resolve("flat.jeton"), around.formatted(twice));
        Path nested = Files.writeString(
                folder.resolve("nested.jeton"),
                around.formatted("module M { port a: int; port b: int; " + twice + " } subnet m: M { a = a; b = b; }"));
        Path before = Files.writeString(folder.resolve("before.seq"), "0 fire twice\n0 fire show\n");
        Path after = folder.resolve("after.seq");

        Shell.Result extracted = new Shell(Shell.JETON, "sim", nested, "--sequence", before, "--continue")
                .typing("save " + after)
                .run();
        assertThat(extracted.lines()).as(extracted.err()).contains("6");
        assertThat(after).content().contains("0 start m.twice");
        assertThat(Shell.jeton("sim", flat, "--sequence", after).lines()).contains("6");
    }
}
