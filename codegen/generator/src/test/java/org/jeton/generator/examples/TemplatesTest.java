package org.jeton.generator.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeton.generator.Nets;
import org.jeton.language.NetFormatter;
import org.jeton.language.NetParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The nets that the IDE's New Net wizard starts from. */
class TemplatesTest {
    private static final Path FOLDER = Path.of(System.getProperty("jeton.root"), "plugins/org.jeton.ui/templates");

    private static final Map<String, List<String>> OUTPUTS = Map.of(
            "empty.jeton", List.of(),
            "master-and-workers.jeton", List.of("sum of 100 squares: 338350"),
            // 1000 times the central trinomial coefficient of 100, over 3 to the 100th.
            "neighbour-exchange.jeton", List.of("first cell after 100 steps: 48.7686"),
            "pipeline.jeton",
                    IntStream.rangeClosed(1, 10)
                            .mapToObj(n -> n + " squared is " + n * n)
                            .toList(),
            "split-process-merge.jeton", List.of("sum of 1000 squares: 333833500"));

    static Set<String> templates() {
        return OUTPUTS.keySet();
    }

    @Test
    void noneIsLeftOut() {
        assertThat(FOLDER.toFile().list()).containsExactlyInAnyOrderElementsOf(templates());
    }

    @ParameterizedTest
    @MethodSource("templates")
    void givesTheSameOutputOnAnyRanksAndWorkers(String template) throws IOException {
        String text = Files.readString(FOLDER.resolve(template));
        assertThat(NetParser.parse(text).problems()).isEmpty();
        assertThat(NetFormatter.format(text)).isEqualTo(text);
        for (int ranks = 1; ranks <= 4; ranks++) {
            for (String workers : List.of("1", "3")) {
                Nets.Result result = Nets.run(text, "-n", Integer.toString(ranks), "-t", workers);
                assertThat(result.exit()).as(result.err()).isZero();
                assertThat(result.out().lines()).containsExactlyElementsOf(OUTPUTS.get(template));
            }
        }
    }
}
