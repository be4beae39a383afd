package org.jeton.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What modules cost. */
final class ModuleBenchmarks {
    private static final String RUN = "./jeton run releng/benchmarks/nets/";
    private static final int SUBNETS = 200;

    private ModuleBenchmarks() {}

    static List<Benchmark> all() {
        Path chain = Path.of("target/benchmarks/chain.jeton");
        Measure checking = () -> {
            Files.writeString(chain, chain());
            return Measure.wallTimeOf("./jeton check " + chain).take();
        };
        String example = "./jeton run examples/%1$s/%1$s.jeton -n 2 -pSTEPS=1500 ";
        return List.of(
                new Benchmark(
                        "module-subnet",
                        "Two firings, one of them in a subnet",
                        "ns",
                        Measure.printedBy(RUN + "subnet.jeton"),
                        "written flat",
                        Optional.of(Measure.printedBy(RUN + "flat.jeton")),
                        "≤ 1.05"),
                new Benchmark(
                        "module-check",
                        "`jeton check` of " + SUBNETS + " subnets, whole command",
                        "s",
                        checking,
                        "",
                        Optional.empty(),
                        "≤ 3 s"),
                farm("threads"),
                farm("mpi"),
                new Benchmark(
                        "module-poisson",
                        "The Poisson example, 2000² cells, 1,500 steps, whole command",
                        "s",
                        Measure.wallTimeOf(example.formatted("poisson") + "-pSIZE=2000"),
                        "the heat-flow example",
                        Optional.of(Measure.wallTimeOf(example.formatted("heatflow") + "-pWIDTH=2000 -pHEIGHT=2000")),
                        "about 1"));
    }

    private static Benchmark farm(String backEnd) {
        return new Benchmark(
                "module-farm-" + backEnd,
                "`Farm` on 2 ranks of `" + backEnd + "`, the time that goes to jobs of 100 µs",
                "%",
                Measure.printedBy(RUN + "standard-farm.jeton -n 2 --on " + backEnd),
                "",
                Optional.empty(),
                "≥ 90%");
    }

    private static String chain() {
        return """
                net Chain;
                module Step<T> {
                    param java.util.function.UnaryOperator<T> function;
                    port input: T;
                    port output: T;
                    place between: T;
                    transition apply { in input: x; out between: function.apply(x); }
                    transition pass { in between: x; out output: x; }
                }
                place p0: int = [0];
                """
                + IntStream.range(0, SUBNETS)
                        .mapToObj(i ->
                                "place p%2$d: int; subnet s%1$d: Step<Integer> { input = p%1$d; output = p%2$d; function = x -> x + %1$d; }%n"
                                        .formatted(i, i + 1))
                        .collect(Collectors.joining());
    }
}
