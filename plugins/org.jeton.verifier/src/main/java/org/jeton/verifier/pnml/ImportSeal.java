package org.jeton.verifier.pnml;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.zip.CRC32;

/** The first line of an imported net, which tells whether the rest has been edited since. */
public final class ImportSeal {
    private ImportSeal() {}

    static String sealed(String text) {
        CRC32 check = new CRC32();
        check.update(text.getBytes(StandardCharsets.UTF_8));
        return String.format(Locale.ROOT, "// Imported with the checksum %08x.\n", check.getValue()) + text;
    }

    /** Whether a text is an import as it was written, or differs from a new one only in lacking the seal. */
    public static boolean isUnedited(String text, Pnml imported) {
        return sealed(text.substring(text.indexOf('\n') + 1)).equals(text)
                || sealed(text).equals(imported.text());
    }
}
