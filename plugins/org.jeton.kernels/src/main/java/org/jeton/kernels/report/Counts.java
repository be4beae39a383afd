package org.jeton.kernels.report;

import java.util.Locale;

/** Numbers in sentences, the same in every locale. */
public final class Counts {
    private Counts() {}

    public static String of(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** With a noun, which gets its plural where that is due. */
    public static String of(long number, String noun) {
        return of(number) + " " + noun + (number == 1 ? "" : noun.endsWith("s") || noun.endsWith("ch") ? "es" : "s");
    }
}
