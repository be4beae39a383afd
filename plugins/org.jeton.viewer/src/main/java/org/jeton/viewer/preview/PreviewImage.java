package org.jeton.viewer.preview;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.OutputKind;

/** A preview as a PNG, and what went wrong. After an exception the picture has what was painted before it. */
@SuppressWarnings("ArrayRecordComponent")
public record PreviewImage(byte[] png, String problem) {
    /** The most pixels along a side. */
    public static final int LARGEST = 8192;

    static PreviewImage failed(String problem) {
        return new PreviewImage(new byte[0], problem);
    }

    /** Replaces the file in one step. */
    public void save(Path file) throws IOException {
        try {
            AtomicFiles.writeDurably(file, OutputKind.PREVIEW.stamped(png));
        } catch (FileSystemException e) {
            String reason = e instanceof NoSuchFileException
                    ? "its folder does not exist"
                    : Objects.requireNonNullElse(e.getReason(), "permission denied");
            throw new IOException("cannot write " + file + ": " + reason, e);
        }
    }
}
