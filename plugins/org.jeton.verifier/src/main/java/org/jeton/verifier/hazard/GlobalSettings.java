package org.jeton.verifier.hazard;

import java.util.regex.Pattern;

/** The system properties are static state too, of which the JDK has the field. */
final class GlobalSettings {
    private static final Pattern READERS = Pattern.compile(
            "java\\.lang\\.(System\\.getPropert.*|Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)");
    private static final Pattern WRITERS = Pattern.compile("java\\.lang\\.System\\.(set|clear)Propert.*");

    private GlobalSettings() {}

    static void requireUnchanged(NetClasses classes, HazardWording wording) {
        for (NetClasses.Call call : classes.calls(WRITERS.asMatchPredicate())) {
            if (!call.from().getMethodName().equals("<clinit>") && classes.calls(READERS)) {
                throw wording.at(
                        call.from(),
                        "the net sets a system property and reads one. They are no part of a state; keep this in a place.");
            }
        }
    }
}
