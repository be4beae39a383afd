package org.jeton.ui.execution;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds the address in a run's standard error. Its line is passed on only if the run waits for the user. */
final class AddressFilter extends OutputStream {
    private static final Pattern LINE =
            Pattern.compile("(Listening|Waiting)" + AttachLinks.LEAD + "(" + AttachLinks.ADDRESS + ")\\R");

    private final OutputStream rest;
    private final Consumer<String> listener;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private boolean found;

    AddressFilter(OutputStream rest, Consumer<String> listener) {
        this.rest = rest;
        this.listener = listener;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int at = offset;
        for (; !found && at < offset + length; at++) {
            line.write(bytes[at]);
            if (bytes[at] == '\n') {
                endLine();
            }
        }
        if (at < offset + length) {
            rest.write(bytes, at, offset + length - at);
        }
    }

    private void endLine() throws IOException {
        var parts = LINE.matcher(line.toString(StandardCharsets.UTF_8));
        found = parts.matches();
        if (found) {
            listener.accept(parts.group(2));
            if (parts.group(1).equals("Listening")) {
                line.reset();
            }
        }
        flush();
    }

    /** Passes on a line that has not ended. */
    @Override
    public void flush() throws IOException {
        line.writeTo(rest);
        line.reset();
    }
}
