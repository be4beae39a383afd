package org.jeton.runtime.program;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jeton.runtime.state.UsedFile;

/** The text of a file, or of a net's files, addressed by line and column as an editor shows them. Both count from 1. */
public final class SourceText {
    private static final int EXCERPT_WIDTH = 160;

    private final String name;
    private final String text;
    private final int[] lineStarts;

    /** Each file's name, by its first offset. */
    private final NavigableMap<Integer, String> files = new TreeMap<>();

    public SourceText(String name, String text) {
        this(name, text, List.of());
    }

    public SourceText(String name, String own, List<UsedFile> used) {
        this.name = name;
        text = UsedFile.joined(own, used);
        files.put(0, name);
        int base = own.length() + 1;
        for (UsedFile file : used) {
            files.put(base, UsedFile.shownName(file.name(), name));
            base += file.text().length() + 1;
        }
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        lineStarts = starts.build().toArray();
    }

    public String name() {
        return name;
    }

    /** The name of the file that holds an offset. */
    public String nameAt(int offset) {
        return files.floorEntry(Math.max(0, offset)).getValue();
    }

    /** Within its file. */
    public int line(int offset) {
        return lineOfAll(offset) - lineOfAll(files.floorKey(Math.max(0, offset))) + 1;
    }

    private int lineOfAll(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : Math.max(1, -found - 1);
    }

    public int column(int offset) {
        int start = lineStarts[lineOfAll(offset) - 1];
        return text.codePointCount(start, Math.clamp(offset, start, text.length())) + 1;
    }

    /** The offset of a line and a column of the first file, or the nearest that the text has. */
    public int offset(int line, int column) {
        int index = Math.clamp(line - 1L, 0, lineStarts.length - 1);
        int end = index + 1 < lineStarts.length ? lineStarts[index + 1] - 1 : text.length();
        return Math.clamp(lineStarts[index] + column - 1L, lineStarts[index], end);
    }

    /** {@code FILE:LINE:COLUMN}. */
    public String position(int offset) {
        return nameAt(offset) + ":" + line(offset) + ":" + column(offset);
    }

    /** The offset's line, cut to the part around it if long, and under it a caret; each ends with a line break. */
    public String pointAt(int offset) {
        int line = lineOfAll(offset);
        int start = lineStarts[line - 1];
        int end = line < lineStarts.length ? lineStarts[line] : text.length();
        int at = Math.clamp(offset, start, end);
        int from = end - start > EXCERPT_WIDTH ? Math.max(start, at - EXCERPT_WIDTH / 2) : start;
        String shown = text.substring(from, Math.min(end, from + EXCERPT_WIDTH)).stripTrailing();
        return shown.replaceAll("[\\p{Cntrl}&&[^\t]]", "?") + "\n"
                + text.substring(from, at).replaceAll("[^\t]", " ") + "^\n";
    }

    /** A range on one line, without runs of white space. */
    public String quote(int start, int end) {
        String quoted = text.substring(start, end).replaceAll("\\s+", " ");
        return quoted.length() > EXCERPT_WIDTH ? quoted.substring(0, EXCERPT_WIDTH) + "..." : quoted;
    }
}
