package org.jeton.ui.console;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The end of what a command has printed. Any thread may use it. */
public final class Transcript {
    private static final int KEPT_BYTES = 256 << 10;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private boolean cut;

    /** A stream that writes both here and to another. */
    public OutputStream copying(OutputStream other) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] more, int offset, int length) throws IOException {
                add(more, offset, length);
                other.write(more, offset, length);
            }
        };
    }

    private synchronized void add(byte[] more, int offset, int length) {
        bytes.write(more, offset, length);
        if (bytes.size() > 2 * KEPT_BYTES) {
            byte[] all = bytes.toByteArray();
            bytes.reset();
            bytes.write(all, all.length - KEPT_BYTES, KEPT_BYTES);
            cut = true;
        }
    }

    public synchronized String text() {
        var text = bytes.toString(StandardCharsets.UTF_8);
        return cut ? "(Earlier output is not kept.)\n" + text.substring(text.indexOf('\n') + 1) : text;
    }
}
