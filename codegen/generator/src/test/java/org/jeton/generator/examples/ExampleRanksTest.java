package org.jeton.generator.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.jeton.generator.examples.Examples.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.jeton.generator.Nets;
import org.jeton.language.NetFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleRanksTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void primesAreCountedOnAnyNumberOfRanks(int ranks) throws IOException {
        assertThat(output("primes", ranks, "LIMIT=10000", "SIZE=333"))
                .containsExactly("primes below 10000: 1229", "largest: 9973");
        assertThat(output("primes", ranks, "LIMIT=2")).containsExactly("primes below 2: 0");
    }

    @ParameterizedTest
    @CsvSource({"1, 8, 3, 92", "2, 8, 0, 92", "5, 8, 8, 92", "4, 9, 3, 352", "3, 1, 3, 1", "3, 3, 3, 0"})
    void stolenJobsAreEachDoneOnce(int ranks, int queens, int depth, int solutions) throws IOException {
        assertThat(output("stealing", ranks, "QUEENS=" + queens, "DEPTH=" + depth))
                .containsExactly("solutions for " + queens + " queens: " + solutions);
    }

    @ParameterizedTest
    @CsvSource({"3, 10", "4, 11", "10, 10", "16, 2"})
    void summaPadsBlocksAndIdlesSpareRanks(int ranks, int size) throws IOException {
        assertThat(output("summa", ranks, "SIZE=" + size)).hasSize(2).isEqualTo(output("summa", 1, "SIZE=" + size));
    }

    @ParameterizedTest
    @CsvSource({
        "S, 1, 554.2683411903, 493.2597244941",
        "S, 7, 554.2683411903, 493.2597244941",
        "S, 70, 554.2683411903, 493.2597244941",
        "A, 2, 509.1487099959, 510.7917842803"
    })
    void ftGivesNasasChecksum(String size, int ranks, double re, double im) throws IOException {
        String[] last = output("ft", ranks, "CLASS=" + size).getLast().split(" ");
        assertThat(last).startsWith("checksum", "6");
        assertThat(Double.parseDouble(last[2])).isCloseTo(re, within(re * 1e-12));
        assertThat(Double.parseDouble(last[3])).isCloseTo(im, within(im * 1e-12));
    }

    @Test
    void oneStepGivesEachNeighbourOfTheHotCellAQuarter() throws IOException {
        assertThat(output("heatflow", 5, "WIDTH=5", "HEIGHT=5", "STEPS=1"))
                .containsExactly("total heat after 1 steps: 200.0");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 9})
    void heatIsTheSameForEverySplit(int ranks, @TempDir Path folder) throws IOException {
        Path split = folder.resolve("split.png");
        Path whole = folder.resolve("whole.png");
        assertThat(output("heatflow", ranks, "WIDTH=13", "HEIGHT=7", "STEPS=90", "PNG=" + split))
                .isEqualTo(output("heatflow", 1, "WIDTH=13", "HEIGHT=7", "STEPS=90", "PNG=" + whole));
        assertThat(split).hasBinaryContent(Files.readAllBytes(whole));
        assertThat(ImageIO.read(split.toFile()).getRGB(6, 3))
                .as("the hot cell is white")
                .isEqualTo(0xFFFFFFFF);
    }

    @ParameterizedTest
    @CsvSource({"primes, SIZE", "heatflow, HEIGHT", "ants, GENERATIONS", "summa, SIZE", "stealing, QUEENS"})
    void aSenselessParameterIsNamed(String example, String parameter) throws IOException {
        Nets.Result result = Examples.run(example, 2, parameter + "=0");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(parameter + " must be");
    }

    @ParameterizedTest
    @ValueSource(strings = {"primes", "heatflow", "ants", "summa", "stealing"})
    void isFormatted(String example) throws IOException {
        assertThat(NetFormatter.format(Examples.text(example))).isEqualTo(Examples.text(example));
    }
}
