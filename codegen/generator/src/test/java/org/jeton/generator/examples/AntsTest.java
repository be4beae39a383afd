package org.jeton.generator.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jeton.generator.Nets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the files here, a bar stands for a line break. */
class AntsTest {
    private static final String PLANE = "DIMENSION: 4|EDGE_WEIGHT_TYPE: EUC_2D|NODE_COORD_SECTION|";
    private static final String RECTANGLE = PLANE + "7 0 0|8 3 4|9 3.0 0|5 0 0.4e1|EOF";
    private static final List<String> ROUND_THE_RECTANGLE = List.of("best 14", "tour 7 9 8 5");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void visitsEveryBundledCityOnce(boolean exchange) throws IOException {
        List<String> lines = Examples.output("ants", 3, "GENERATIONS=30", "EXCHANGE=" + exchange);
        assertThat(Stream.of(lines.get(1).split(" ")).skip(1).map(Integer::valueOf))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, 80).boxed().toList());
    }

    /** Two cities, so the tour is twice their distance. */
    @ParameterizedTest
    @CsvSource({
        "EUC_2D, 10 10, 28",
        "CEIL_2D, 10 10, 30",
        "MAN_2D, 3 4, 14",
        "MAX_2D, 3 4, 8",
        "ATT, 10 10, 10",
        "GEO, 0 0.30, 112",
        "EUC_3D, 2 3 6, 14",
        "MAN_3D, 2 3 6, 22",
        "MAX_3D, 2 3 6, 12"
    })
    void knowsTheMetrics(String type, String point, int length) throws IOException {
        String origin = type.endsWith("3D") ? "0 0 0" : "0 0";
        assertThat(solve(write(
                        "DIMENSION: 2|EDGE_WEIGHT_TYPE: " + type + "|NODE_COORD_SECTION|1 " + origin + "|2 " + point)))
                .containsExactly("best " + length, "tour 1 2");
    }

    @ParameterizedTest
    @CsvSource({
        "FULL_MATRIX, 0 1 50 8|1 0 2 60|50 2 0 4|8 60 4 0",
        "UPPER_ROW, 1 50 8 2 60 4",
        "LOWER_COL, 1 50 8 2 60 4",
        "LOWER_ROW, 1 50|2 8 60|4",
        "UPPER_COL, 1 50 2 8 60 4",
        "UPPER_DIAG_ROW, 0 1 50 8 0 2 60 0 4 0",
        "LOWER_DIAG_COL, 0 1 50 8 0 2 60 0 4 0",
        "LOWER_DIAG_ROW, 0 1 0 50 2 0 8 60 4 0",
        "UPPER_DIAG_COL, 0 1 0 50 2 0 8 60 4 0"
    })
    void knowsTheMatrixFormats(String format, String weights) throws IOException {
        assertThat(solve(write("DIMENSION: 4|EDGE_WEIGHT_TYPE: EXPLICIT|EDGE_WEIGHT_FORMAT: " + format
                        + "|EDGE_WEIGHT_SECTION|" + weights)))
                .containsExactly("best 15", "tour 1 2 3 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatWindowsSaves(String encoding) throws IOException {
        String text = (char) 0xFEFF + RECTANGLE.replace(": ", " :\t").replace("|", " \r\n\r\n");
        assertThat(solve(Files.writeString(folder.resolve("a.tsp"), text, Charset.forName(encoding))))
                .isEqualTo(ROUND_THE_RECTANGLE);
    }

    @Test
    void unpacksGzip() throws IOException {
        Path file = folder.resolve("a.tsp.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(RECTANGLE.replace('|', '\n').getBytes(StandardCharsets.UTF_8));
        }
        assertThat(solve(file)).isEqualTo(ROUND_THE_RECTANGLE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '`',
            value = {
                "TYPE: ATSP => 1: Only symmetric problems",
                "NAME: x|DIMENSION: 9999999 => 2: DIMENSION must be from 1 to 5000",
                "EDGE_WEIGHT_TYPE: XRAY1 => 1: 'XRAY1' is not supported",
                "NODE_COORD_SECTION => 1: DIMENSION must come before",
                PLANE + "1 0 0|2 1,5 0 => 5: '1,5' is not a number. Write decimals with a point",
                PLANE + "1 0 0|2 1 => 5: Expected a city's number and 2 coordinates",
                PLANE + "1 0 0|1 1 1 => 5: City 1 is listed twice",
                PLANE + "1 0 0|EOF => 4: The section ends after 1 cities",
                PLANE + "1 0 0|2 0 1|3 0 2|4 0 3|5 0 4 => 8: There are more cities",
                "DIMENSION: 2|EDGE_WEIGHT_FORMAT: FULL_MATRIX|EDGE_WEIGHT_SECTION|0 1|2 0 => 5: The distance between cities 2 and 1"
            })
    void namesTheFileTheLineAndTheCause(String text, String expected) throws IOException {
        Path file = write(text);
        Nets.Result result = Examples.run("ants", 2, "FILE=" + file);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(file + ":" + expected);
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("a.tsp"), text.replace('|', '\n'));
    }

    private static List<String> solve(Path file) throws IOException {
        return Examples.output("ants", 2, "FILE=" + file, "GENERATIONS=3");
    }
}
