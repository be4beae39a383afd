package org.jeton.runtime.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jeton.runtime.BadInputException;

/** The files that commands write, each known by its beginning. A command replaces its own kind, and another only if forced. */
public enum OutputKind {
    SEQUENCE("a saved control sequence", "# Jeton control sequence, version \\d+\\R"),
    DRAWING(
            "a drawing of a net",
            "<svg [^>]* aria-label=\"Drawing of a net\"|"
                    + "<svg [^>]*>\\n  <rect [^>]* rx=\"0\" fill=\"(#\\w+)\" stroke=\"\\1\" stroke-width=\"1\"/>\\n|.{41}Software\0Jeton DRAWING"),
    FORECAST(
            "a prediction",
            "ranks,makespan_s,speedup,efficiency,firings,deadlock,trace\\n|<svg [^>]* aria-label=\"Predicted speed-up of "
                    + "|.{41}Software\0Jeton FORECAST"),
    PREVIEW("a preview", ".{41}Software\0Jeton PREVIEW"),
    REPORT("a report", "<!DOCTYPE html>\\n.* Jeton report</title>"),
    KERNEL_PAGE("a page of kernels", "<!DOCTYPE html>\\n.*href=\"data:,\">\\n<title>Kernels</title>"),
    PNML("a PNML export", "<\\?xml [^>]*>\\R<!-- Exported by Jeton. -->"),
    INSPECTION("an inspection", "\\{\"version\":\\d+,\"net\":\".*\",\"findings\":\\[");

    private static final int BEGINNING_BYTES = 8192;

    /** The signature and the header chunk. */
    private static final int PNG_HEADER_BYTES = 33;

    private final String noun;
    private final String beginning;

    OutputKind(String noun, String beginning) {
        this.noun = noun;
        this.beginning = beginning;
    }

    /**
     * Passes a file that is missing, is empty, or is of this kind.
     *
     * @throws BadInputException for any other, unless forced; and for what is no plain file
     */
    public void requireReplaceable(Path file, boolean force) {
        if (!Files.exists(file)) {
            return;
        }
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + (Files.isDirectory(file) ? " is a folder" : " is not a plain file"));
        }
        if (!force && !beginsAsOwn(file)) {
            throw refusal(file, noun);
        }
    }

    /** For a file that is not what the command would have left. */
    public static BadInputException refusal(Path file, String noun) {
        return new BadInputException(
                file + " exists and is not " + noun + " as Jeton wrote it, so it is not replaced; --force replaces it");
    }

    private boolean beginsAsOwn(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(BEGINNING_BYTES), StandardCharsets.ISO_8859_1);
            return start.isEmpty()
                    || Pattern.compile(beginning, Pattern.DOTALL).matcher(start).lookingAt();
        } catch (IOException _) {
            return false;
        }
    }

    /** A PNG with a text chunk that makes it known as of this kind. */
    public byte[] stamped(byte[] png) {
        byte[] chunk = ("tEXtSoftware\0Jeton " + name()).getBytes(StandardCharsets.ISO_8859_1);
        CRC32 check = new CRC32();
        check.update(chunk);
        return ByteBuffer.allocate(png.length + chunk.length + 2 * Integer.BYTES)
                .put(png, 0, PNG_HEADER_BYTES)
                .putInt(chunk.length - "tEXt".length())
                .put(chunk)
                .putInt((int) check.getValue())
                .put(png, PNG_HEADER_BYTES, png.length - PNG_HEADER_BYTES)
                .array();
    }
}
