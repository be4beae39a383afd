package org.jeton.tracelog.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jeton.tracelog.Value;

/**
 * Streams one table. The caller gives a cell for every column, and those that were not chosen are passed over. Commons
 * CSV formats every text; digits need no quoting, and go straight into the buffer.
 */
final class CsvRows implements Closeable {
    private static final CSVFormat QUOTING = CSVFormat.RFC4180;

    private static final String MISSING = "NA";
    private static final int BATCH = 1 << 17;
    private static final int LONGEST_NUMBER = 24;
    private static final int SECOND = 1_000_000_000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** What else R does not take for a text. */
    private static final Pattern SPECIAL = Pattern.compile(
            "T|F|TRUE|FALSE|[Tt]rue|[Ff]alse|NA|(?i:nan|inf|infinity|0x[\\p{XDigit}.p]++|[\\d.]++[ide])");

    private final OutputStream out;
    private final byte[] batch = new byte[BATCH];
    private final StringBuilder cell = new StringBuilder();
    private final boolean[] chosen;
    private int column;
    private int filled;

    CsvRows(Path folder, CsvTable table, List<String> values, ExportFilter filter) throws IOException {
        List<String> names = new ArrayList<>(table.fixed());
        names.addAll(table.extras());
        int firstValue = names.size();
        names.addAll(values);
        chosen = new boolean[names.size()];
        out = Files.newOutputStream(folder.resolve(table.file()));
        Set<String> taken = new HashSet<>(names);
        for (int i = 0; i < chosen.length; i++) {
            String name = names.get(i);
            chosen[i] = i < table.fixed().size() || filter.column(name);
            boolean yields = i >= firstValue
                    ? table.fixed().contains(name)
                    : i >= table.fixed().size() && values.contains(name);
            while (yields && !taken.add(name)) {
                name = (i >= firstValue ? "value." : "jeton.") + name;
            }
            text(name);
        }
        end();
    }

    /** Texts as cells for {@link #ready}, which saves quoting one anew in each of its rows. */
    static List<String> prepare(List<String> texts) {
        return texts.stream().map(text -> QUOTING.format(guard(text))).toList();
    }

    /** An apostrophe keeps a spreadsheet from seeing a formula, and R from seeing a missing value. */
    private static String guard(String text) {
        String plain = text.replace('\0', '\uFFFD');
        String core = plain.strip();
        boolean marked = core.equals(MISSING)
                || plain.startsWith("'")
                || plain.startsWith("\t")
                || plain.startsWith("\r")
                || (!core.isEmpty()
                        && "=+-@".indexOf(core.charAt(0)) >= 0
                        && !NUMBER.matcher(core).matches());
        return marked ? "'" + plain : plain;
    }

    CsvRows ready(String prepared) {
        if (beginCell()) {
            append(prepared);
        }
        return this;
    }

    /** One of some prepared names; missing for -1. */
    CsvRows named(List<String> prepared, int index) {
        return index < 0 ? missing() : ready(prepared.get(index));
    }

    CsvRows text(String text) {
        return quoted(guard(text));
    }

    CsvRows missing() {
        return ready(MISSING);
    }

    CsvRows whole(long number) {
        if (number < 0) {
            return ready(Long.toString(number));
        }
        if (beginCell()) {
            appendDigits(number, digits(number));
        }
        return this;
    }

    /** Missing if it is negative. */
    CsvRows count(long number) {
        return number < 0 ? missing() : whole(number);
    }

    /** The number, from 1, of the firing or packet with this index; missing for -1. */
    CsvRows numbered(int index) {
        return index < 0 ? missing() : whole(index + 1L);
    }

    /** Missing if it is negative. */
    CsvRows time(long nanos) {
        if (nanos < 0) {
            return missing();
        }
        if (beginCell()) {
            appendDigits(nanos / SECOND, digits(nanos / SECOND));
            batch[filled++] = '.';
            appendDigits(nanos % SECOND, 9);
        }
        return this;
    }

    CsvRows value(Value value) {
        return switch (value) {
            case Value.Missing _ -> missing();
            case Value.Flag(boolean flag) -> ready(flag ? "TRUE" : "FALSE");
            case Value.Whole(long whole) -> whole(whole);
            case Value.Real(double real) ->
                ready(Double.isInfinite(real) ? real > 0 ? "Inf" : "-Inf" : Double.toString(real));
            case Value.Text(String text) -> isMistakable(text.strip()) ? quoted("'" + text) : text(text);
        };
    }

    private static boolean isMistakable(String text) {
        return text.isEmpty()
                || NUMBER.matcher(text).matches()
                || SPECIAL.matcher(text).matches();
    }

    private CsvRows quoted(String text) {
        if (beginCell()) {
            try {
                cell.setLength(0);
                QUOTING.print(text, cell, true);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            append(cell.toString());
        }
        return this;
    }

    /** Tells whether the column is chosen, and then leaves room for a number. */
    private boolean beginCell() {
        if (!chosen[column++]) {
            return false;
        }
        if (filled > BATCH - LONGEST_NUMBER) {
            flush();
        }
        if (column > 1) {
            batch[filled++] = ',';
        }
        return true;
    }

    private static int digits(long number) {
        int digits = 1;
        for (long bound = 10; digits < 19 && number >= bound; bound *= 10) {
            digits++;
        }
        return digits;
    }

    private void appendDigits(long number, int digits) {
        long rest = number;
        for (int at = filled + digits - 1; at >= filled; at--) {
            batch[at] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        filled += digits;
    }

    private void append(String text) {
        int ascii = 0;
        while (ascii < text.length() && filled < BATCH && text.charAt(ascii) < 0x80) {
            batch[filled++] = (byte) text.charAt(ascii++);
        }
        if (ascii < text.length()) {
            for (byte part : text.substring(ascii).getBytes(StandardCharsets.UTF_8)) {
                append(part);
            }
        }
    }

    private void append(byte part) {
        if (filled == BATCH) {
            flush();
        }
        batch[filled++] = part;
    }

    void end() {
        column = 0;
        append((byte) '\n');
    }

    private void flush() {
        int length = filled;
        filled = 0;
        try {
            out.write(batch, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }
}
