package org.jeton.runtime.local;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.replay.Printing;
import org.jeton.runtime.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Stands behind {@code System.out} or {@code System.err}, and passes on each rank's output in whole lines. */
public final class LineStream extends OutputStream {
    /** A line longer than this is passed on in parts. */
    private static final int LONGEST_LINE = 1 << 24;

    private final Terminal terminal;
    private final @Nullable StackTraces traces;
    private final boolean onlyRank;
    private final @Nullable Printing printing;
    private final Map<Integer, ByteArrayOutputStream> unfinished = new TreeMap<>();

    /**
     * Makes one.
     *
     * @param traces for standard error, what mends the stack traces in it; null for standard output
     * @param onlyRank whether the run has one rank, whose prompts and progress dots need not wait for a line's end
     * @param printing null unless the run is traced or simulated
     */
    public LineStream(Terminal terminal, @Nullable StackTraces traces, boolean onlyRank, @Nullable Printing printing) {
        this.printing = printing;
        this.terminal = terminal;
        this.traces = traces;
        this.onlyRank = onlyRank;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (printing != null) {
            printing.note(traces != null, bytes, offset, length);
        }
        int whole = length;
        while (!onlyRank && whole > 0 && bytes[offset + whole - 1] != '\n') {
            whole--;
        }
        int rank = RankThread.rankOfCaller();
        ByteArrayOutputStream begun = unfinished.get(rank);
        if (whole > 0 && begun != null) {
            begun.write(bytes, offset, whole);
            passOn(begun.toByteArray(), 0, begun.size());
            unfinished.remove(rank);
        } else if (whole > 0) {
            passOn(bytes, offset, whole);
        }
        if (whole < length) {
            ByteArrayOutputStream rest = unfinished.computeIfAbsent(rank, _ -> new ByteArrayOutputStream());
            rest.write(bytes, offset + whole, length - whole);
            if (rest.size() > LONGEST_LINE) {
                passOn(rest.toByteArray(), 0, rest.size());
                unfinished.remove(rank);
            }
        }
    }

    /** Passes on the lines that were never ended. */
    public synchronized void finish() {
        for (ByteArrayOutputStream rest : unfinished.values()) {
            passOn(rest.toByteArray(), 0, rest.size());
        }
        unfinished.clear();
    }

    private void passOn(byte[] bytes, int offset, int length) {
        if (traces != null) {
            String text = new String(bytes, offset, length, StandardCharsets.UTF_8);
            String mended = traces.rewrite(text);
            if (!mended.equals(text)) {
                terminal.print(true, mended);
                return;
            }
        }
        terminal.write(traces != null, bytes, offset, length);
    }
}
