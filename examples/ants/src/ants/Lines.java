package ants;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;

/** Steps through the lines of a file that are not blank, and words errors about the one last read. */
final class Lines {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern INVISIBLE = Pattern.compile("[\\h\\x{FEFF}\\x{200B}\\x{1A}]");
    private static final int LONGEST_QUOTE = 40;

    private final String file;
    private final List<String> lines;
    private int read;

    Lines(String file, byte[] bytes) {
        this.file = file;
        lines = new String(bytes, charset(bytes))
                .lines()
                .map(line -> INVISIBLE.matcher(line).replaceAll(" ").strip())
                .toList();
    }

    boolean hasNext() {
        return upcoming() < lines.size();
    }

    /** Whether the next line belongs to a section: all other lines start with a keyword. */
    boolean hasData() {
        return hasNext() && !Character.isLetter(lines.get(upcoming()).charAt(0));
    }

    String next() {
        read = upcoming() + 1;
        return lines.get(read - 1);
    }

    String[] nextFields() {
        return next().split("\\s+");
    }

    double number(String field) {
        if (!NUMBER.matcher(field).matches() || Double.isInfinite(Double.parseDouble(field))) {
            String hint = field.contains(",") ? " Write decimals with a point, and only spaces between numbers." : "";
            throw error(quote(field) + " is not a number." + hint);
        }
        return Double.parseDouble(field);
    }

    int wholeNumber(String field) {
        double number = number(field);
        if (number < 0 || number != (int) number) {
            throw error(quote(field) + " is not a whole number from 0 to " + Integer.MAX_VALUE + ".");
        }
        return (int) number;
    }

    BadInputException error(String cause) {
        return new BadInputException(file + ":" + Math.max(1, read) + ": " + cause);
    }

    static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    private int upcoming() {
        int index = read;
        while (index < lines.size() && lines.get(index).isEmpty()) {
            index++;
        }
        return index;
    }

    /** All that matters in the file is ASCII, so UTF-8 also does for the one-byte encodings. */
    private static Charset charset(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    }
}
