package org.jeton.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.Preferences;

/** What the IDE remembers between starts. The platform writes it out when the IDE ends. */
public final class Settings {
    private static final int RECENT_FILES = 8;

    private Settings() {}

    public static Preferences node(String name) {
        return InstanceScope.INSTANCE.getNode("org.jeton.ui").node(name);
    }

    /** The newest first. */
    public static List<Path> recentFiles() {
        return node("recent").get("files", "").lines().map(Path::of).toList();
    }

    public static void addRecentFile(Path file) {
        node("recent")
                .put(
                        "files",
                        Stream.concat(Stream.of(file), recentFiles().stream())
                                .distinct()
                                .limit(RECENT_FILES)
                                .map(Path::toString)
                                .collect(Collectors.joining("\n")));
    }
}
