package org.jeton.ui;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.UUID;

/** Where the IDE keeps its own files. Any thread may ask. */
public final class Folders {
    private Folders() {}

    public static Path data() {
        var chosen = System.getProperty("jeton.data");
        return chosen != null ? Path.of(chosen) : Path.of(System.getProperty("user.home"), ".local", "share", "jeton");
    }

    /** A short, stable file name for any text. */
    public static String nameFor(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 16);
    }
}
