package org.jeton.analysis.export;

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

/** Streams one table. The caller gives a cell for every column, and those that were not chosen are passed over. */
final class Rows implements Closeable {
    private static final CSVFormat QUOTING = CSVFormat.RFC4180;

    /** For cells that need no quotes, or have them already. */
    private static final CSVFormat BARE = QUOTING.builder().setQuote(null).get();

    private static final String MISSING = "NA";
    private static final int BATCH = 1 << 15;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** What else R does not take for a text. */
    private static final Pattern SPECIAL =
            Pattern.compile("T|F|TRUE|FALSE|[Tt]rue|[Ff]alse|NA|(?i:nan|inf|infinity|0x[\\p{XDigit}.p]++|[\\d.]++[ide])");

    private final OutputStream out;
    private final StringBuilder batch = new StringBuilder();
    private final StringBuilder cell = new StringBuilder();
    private final boolean[] chosen;
    private int column;

    Rows(Path folder, Table table, List<String> values, Filter filter) throws IOException {
        List<String> names = new ArrayList<>(table.fixed());
        names.addAll(table.extras());
        int firstValue = names.size();
        names.addAll(values);
        chosen = new boolean[names.size()];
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
        out = Files.newOutputStream(folder.resolve(table.file()));
        end();
    }

    /** A text as a cell for {@link #ready}, which saves the work where it is in many rows. */
    static String prepare(String text) {
        return QUOTING.format(guard(text));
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

    Rows ready(String prepared) {
        return print(BARE, prepared);
    }

    Rows text(String text) {
        return print(QUOTING, guard(text));
    }

    Rows missing() {
        return print(BARE, MISSING);
    }

    Rows whole(long number) {
        cell.setLength(0);
        return print(BARE, cell.append(number));
    }

    /** Missing if it is negative. */
    Rows count(long number) {
        return number < 0 ? missing() : whole(number);
    }

    /** The number, from 1, of the firing or packet with this index; missing for -1. */
    Rows numbered(int index) {
        return index < 0 ? missing() : whole(index + 1L);
    }

    /** Missing if it is negative. */
    Rows time(long nanos) {
        cell.setLength(0);
        return nanos < 0 ? missing() : print(BARE, Decimals.seconds(cell, nanos));
    }

    Rows value(Value value) {
        return switch (value) {
            case Value.Missing _ -> missing();
            case Value.Flag(boolean flag) -> ready(flag ? "TRUE" : "FALSE");
            case Value.Whole(long whole) -> whole(whole);
            case Value.Real(double real) ->
                ready(Double.isInfinite(real) ? real > 0 ? "Inf" : "-Inf" : Double.toString(real));
            case Value.Text(String text) -> isMistakable(text.strip()) ? print(QUOTING, "'" + text) : text(text);
        };
    }

    private static boolean isMistakable(String text) {
        return text.isEmpty()
                || NUMBER.matcher(text).matches()
                || SPECIAL.matcher(text).matches();
    }

    private Rows print(CSVFormat format, CharSequence content) {
        try {
            if (chosen[column]) {
                format.print(content, batch, column == 0);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        column++;
        return this;
    }

    void end() {
        column = 0;
        if (batch.append('\n').length() >= BATCH) {
            try {
                flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void flush() throws IOException {
        byte[] bytes = batch.toString().getBytes(StandardCharsets.UTF_8);
        batch.setLength(0);
        out.write(bytes);
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }
}
