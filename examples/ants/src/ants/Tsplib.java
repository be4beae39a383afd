package ants;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.jeton.runtime.BadInputException;

/** Reads a symmetric problem in TSPLIB format. What it cannot use, it refuses with the file, the line and the cause. */
public final class Tsplib {
    /** Each colony holds two full matrices, 8 bytes for a pair of cities. */
    private static final int MAX_CITIES = 5000;

    private static final int MAX_BYTES = 256 << 20;
    private static final String BUNDLED = "villages80.tsp";

    private final Lines lines;
    private int count;
    private boolean explicit;
    private Optional<Metric> metric = Optional.empty();
    private Optional<MatrixFormat> format = Optional.empty();
    private Optional<Cities> cities = Optional.empty();

    private Tsplib(String file, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES);
        if (in.read() >= 0) {
            throw new BadInputException(file + " is too large for a problem of at most " + MAX_CITIES + " cities.");
        }
        lines = new Lines(file, bytes);
    }

    /** A file whose name ends in {@code .gz} is unpacked. */
    public static Cities read(String file) {
        try (InputStream raw = new FileInputStream(file);
                InputStream in = file.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return new Tsplib(file, in).parse();
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ": " + e.getMessage());
        }
    }

    /** The problem that comes with the example. */
    public static Cities bundled() {
        try (InputStream in = Tsplib.class.getResourceAsStream(BUNDLED)) {
            return new Tsplib(BUNDLED, in).parse();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Cities parse() {
        while (lines.hasNext()) {
            String[] entry = lines.next().split("\\s*:\\s*|\\s+", 2);
            String keyword = entry[0].toUpperCase(Locale.ROOT);
            if (keyword.equals("EOF")) {
                break;
            }
            accept(keyword, entry.length > 1 ? entry[1].toUpperCase(Locale.ROOT) : "");
        }
        return cities.orElseThrow(() ->
                lines.error("The file ends without a " + (explicit ? "EDGE_WEIGHT_SECTION." : "NODE_COORD_SECTION.")));
    }

    private void accept(String keyword, String value) {
        switch (keyword) {
            case "NAME", "COMMENT", "NODE_COORD_TYPE", "DISPLAY_DATA_TYPE" -> {}
            case "TYPE" -> {
                if (!value.startsWith("TSP")) {
                    throw lines.error(
                            "Only symmetric problems (TYPE: TSP) can be solved, not " + Lines.quote(value) + ".");
                }
            }
            case "DIMENSION" -> {
                count = lines.wholeNumber(value);
                if (count < 1 || count > MAX_CITIES) {
                    throw lines.error("DIMENSION must be from 1 to " + MAX_CITIES + ", but is " + count + ".");
                }
            }
            case "EDGE_WEIGHT_TYPE" -> {
                explicit = value.equals("EXPLICIT");
                metric = explicit ? Optional.empty() : Optional.of(choice(Metric.values(), value, "EXPLICIT"));
            }
            case "EDGE_WEIGHT_FORMAT" ->
                format = value.equals("FUNCTION")
                        ? Optional.empty()
                        : Optional.of(choice(MatrixFormat.values(), value, "FUNCTION"));
            case "NODE_COORD_SECTION" -> {
                if (explicit) {
                    skipSection();
                } else {
                    cities = Optional.of(coordinates(required(metric, "EDGE_WEIGHT_TYPE")));
                }
            }
            case "EDGE_WEIGHT_SECTION" -> cities = Optional.of(weights(required(format, "EDGE_WEIGHT_FORMAT")));
            case "DISPLAY_DATA_SECTION" -> skipSection();
            case "FIXED_EDGES_SECTION" -> throw lines.error("Problems with fixed edges cannot be solved.");
            default ->
                throw lines.error(
                        "Expected a TSPLIB keyword such as DIMENSION, but found " + Lines.quote(keyword) + ".");
        }
    }

    private Cities coordinates(Metric measure) {
        int[] numbers = new int[count];
        double[][] points = new double[count][];
        int[][] distances = new int[count][count];
        var seen = new HashSet<Integer>();
        for (int city = 0; city < count; city++) {
            if (!lines.hasData()) {
                throw lines.error("The section ends after " + city + " cities, but DIMENSION is " + count + ".");
            }
            String[] fields = lines.nextFields();
            numbers[city] = lines.wholeNumber(fields[0]);
            points[city] =
                    Arrays.stream(fields).skip(1).mapToDouble(lines::number).toArray();
            if (points[city].length != measure.dimensions()) {
                throw lines.error("Expected a city's number and " + measure.dimensions() + " coordinates.");
            }
            if (!seen.add(numbers[city])) {
                throw lines.error("City " + numbers[city] + " is listed twice.");
            }
            for (int other = 0; other < city; other++) {
                long distance = measure.distance(points[city], points[other]);
                if (distance > Integer.MAX_VALUE) {
                    throw lines.error(
                            "This city is more than " + Integer.MAX_VALUE + " from city " + numbers[other] + ".");
                }
                distances[city][other] = (int) distance;
                distances[other][city] = (int) distance;
            }
        }
        if (lines.hasData()) {
            lines.next();
            throw lines.error("There are more cities than DIMENSION says, which is " + count + ".");
        }
        return new Cities(numbers, distances);
    }

    private Cities weights(MatrixFormat layout) {
        String needed = "a " + layout + " of DIMENSION " + count;
        int[][] distances = new int[count][count];
        String[] fields = {};
        int used = 0;
        for (int row = 0; row < count; row++) {
            for (int column = 0; column < count; column++) {
                if (!layout.lists(row, column)) {
                    continue;
                }
                if (used == fields.length) {
                    if (!lines.hasData()) {
                        throw lines.error("The section ends here, with too few distances for " + needed + ".");
                    }
                    fields = lines.nextFields();
                    used = 0;
                }
                int distance = lines.wholeNumber(fields[used++]);
                if (layout == MatrixFormat.FULL_MATRIX && column < row && distance != distances[column][row]) {
                    throw lines.error("The distance between cities " + (row + 1) + " and " + (column + 1)
                            + " depends on the direction; only symmetric problems can be solved.");
                }
                distances[row][column] = row == column ? 0 : distance;
                distances[column][row] = distances[row][column];
            }
        }
        if (used < fields.length || lines.hasData()) {
            throw lines.error("The section goes on after the last distance of " + needed + ".");
        }
        return new Cities(IntStream.rangeClosed(1, count).toArray(), distances);
    }

    private void skipSection() {
        while (lines.hasData()) {
            lines.next();
        }
    }

    private <T> T required(Optional<T> setting, String keyword) {
        if (count == 0 || setting.isEmpty()) {
            throw lines.error((count == 0 ? "DIMENSION" : keyword) + " must come before this section.");
        }
        return setting.get();
    }

    private <E extends Enum<E>> E choice(E[] choices, String value, String other) {
        var names = Arrays.stream(choices).map(Enum::name).toList();
        if (!names.contains(value)) {
            throw lines.error(
                    Lines.quote(value) + " is not supported. Use " + String.join(", ", names) + " or " + other + ".");
        }
        return choices[names.indexOf(value)];
    }
}
