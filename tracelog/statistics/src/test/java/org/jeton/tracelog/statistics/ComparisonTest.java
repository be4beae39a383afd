package org.jeton.tracelog.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    /** Ten numbers with just that mean and deviation. */
    private static double[] ten(double mean, double deviation) {
        return IntStream.range(0, 10)
                .mapToDouble(i -> mean + (i % 2 == 0 ? 1 : -1) * deviation * Math.sqrt(0.9))
                .toArray();
    }

    @Test
    void welchsTestGivesTheKnownAnswer() {
        Comparison test = Comparison.of(ten(467.93, 5.89), ten(478.75, 1.46));
        assertThat(test.t()).isCloseTo(-5.64, within(0.005));
        assertThat(test.degreesOfFreedom()).isCloseTo(10.1, within(0.05));
    }

    @Test
    void oneRunAGroupProvesNothing() {
        Comparison test = Comparison.of(new double[] {1}, new double[] {2});
        assertThat(test.welchP()).isNaN();
        assertThat(test.wilcoxonP()).isEqualTo(1);
    }

    @Test
    void bothTestsAgreeWithR(@TempDir Path folder) throws Exception {
        Random random = new Random(5);
        List<Comparison> ours = new ArrayList<>();
        StringBuilder script = new StringBuilder();
        for (int round = 0; round < 30; round++) {
            // Small whole numbers make ties.
            int spread = round % 2 == 0 ? 12 : 1_000_000;
            double[] first = random.ints(3 + random.nextInt(2 * round + 1), 0, spread)
                    .asDoubleStream()
                    .toArray();
            double[] second = random.ints(3 + random.nextInt(12), spread / 4, spread)
                    .asDoubleStream()
                    .toArray();
            ours.add(Comparison.of(first, second));
            script.append(("x <- c(" + Arrays.toString(first) + "); y <- c(" + Arrays.toString(second) + ")\n")
                    .replaceAll("[\\[\\]]", ""));
            script.append("t <- t.test(x, y); w <- suppressWarnings(wilcox.test(x, y, exact = "
                    + "length(x) < 50 && !anyDuplicated(c(x, y))))\n"
                    + "cat(t$statistic, t$parameter, t$p.value, w$statistic, w$p.value, '\\n')\n");
        }
        Process r = new ProcessBuilder(
                        "Rscript",
                        Files.writeString(folder.resolve("tests.R"), script).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = new String(r.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        assertThat(lines).hasSameSizeAs(ours);
        for (int i = 0; i < lines.size(); i++) {
            Comparison test = ours.get(i);
            assertThat(new double[] {test.t(), test.degreesOfFreedom(), test.welchP(), test.rankSum(), test.wilcoxonP()
                    })
                    .containsExactly(
                            Arrays.stream(lines.get(i).strip().split(" "))
                                    .mapToDouble(Double::parseDouble)
                                    .toArray(),
                            within(1e-5));
        }
    }
}
