package org.jeton.tracelog.load;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.run.WorkProgress;

/** A table whose first line names its columns. Its rows may be shorter than that line. */
final class CsvFile {
    /** Takes the table's present row. */
    interface Sink {
        void accept(CsvFile row) throws IOException;
    }

    private final LineReader file;
    private final Map<String, Integer> columns = new HashMap<>();
    private List<String> heads = List.of();
    private String[] cells = {};
    private char delimiter = ',';

    private CsvFile(LineReader file) {
        this.file = file;
    }

    /** Tells whether the file is whole. The last row of one that is cut is left out. */
    static boolean read(Path path, List<String> needed, WorkProgress progress, Sink sink) throws IOException {
        try (LineReader file = new LineReader(path, progress)) {
            try {
                new CsvFile(file).read(needed, sink);
            } catch (UncheckedIOException e) {
                throw e.getCause() instanceof CSVException
                        ? file.error("a quote is not closed, or text follows a closing quote")
                        : e.getCause();
            } catch (TraceException e) {
                if (!file.isUnended() || file.line() == 1) {
                    throw e;
                }
                return false;
            }
            return !file.isCut();
        }
    }

    private void read(List<String> needed, Sink sink) throws IOException {
        String first = file.next();
        while (first != null && (first.isBlank() || first.startsWith("#") || first.startsWith("sep="))) {
            first = file.next();
        }
        if (first == null) {
            throw new TraceException(file.path(), "the file is empty; its first line must name its columns");
        }
        delimiter = first.contains(",") ? ',' : first.contains(";") ? ';' : '\t';
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .get();
        try (CSVParser parser = format.parse(new Lines(file, first))) {
            Iterator<CSVRecord> rows = parser.iterator();
            heads = rows.next().toList();
            for (int i = 0; i < heads.size(); i++) {
                columns.putIfAbsent(heads.get(i), i);
            }
            for (String name : needed) {
                if (!columns.containsKey(name)) {
                    throw file.error(
                            "the column " + name + " is missing; the table needs " + String.join(", ", needed));
                }
            }
            while (rows.hasNext()) {
                cells = rows.next().values();
                if (!file.isCut() && !String.join("", cells).isEmpty()) {
                    sink.accept(this);
                }
            }
        }
    }

    LineReader file() {
        return file;
    }

    List<String> heads() {
        return heads;
    }

    /** Empty if the row or the table lacks it. */
    String text(String column) {
        int at = columns.getOrDefault(column, cells.length);
        if (at >= cells.length) {
            return "";
        }
        // Where commas do not part cells, a spreadsheet has them for decimal points.
        String pointed = delimiter == ',' ? cells[at] : cells[at].replace(',', '.');
        return delimiter == ',' || Double.isNaN(Fields.number(pointed)) ? cells[at] : pointed;
    }

    String name(String column) throws IOException {
        String text = text(column);
        if (text.isEmpty()) {
            throw file.error("the row has no " + column);
        }
        return text;
    }

    double number(String column) throws IOException {
        return file.number(column, name(column));
    }

    /** Gives the parser no more than a line at a time, so that the file knows the line of a problem. */
    private static final class Lines extends Reader {
        private final LineReader file;
        private String line;
        private int at;

        Lines(LineReader file, String first) {
            this.file = file;
            line = plain(first);
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (at == line.length()) {
                String next = file.next();
                if (next == null) {
                    return -1;
                }
                line = plain(next);
                at = 0;
            }
            int count = Math.min(length, line.length() - at);
            line.getChars(at, at + count, into, offset);
            at += count;
            return count;
        }

        @Override
        public void close() {}

        private static String plain(String line) {
            return line.replace('\u00A0', ' ') + "\n";
        }
    }
}
