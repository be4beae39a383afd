package org.jeton.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/** What the IDE remembers between starts. */
public final class Settings {
    private static final String ROOT = "org.jeton.ui";
    private static final int RECENT_FILES = 8;

    private Settings() {}

    public static Preferences node(String name) {
        return InstanceScope.INSTANCE.getNode(ROOT).node(name);
    }

    public static void write() {
        try {
            InstanceScope.INSTANCE.getNode(ROOT).flush();
        } catch (BackingStoreException e) {
            ILog.get().warn("Cannot keep the settings", e);
        }
    }

    /** Copies the keys of a node, and those of the nodes below it. */
    public static void copy(Preferences from, Preferences to) {
        try {
            for (var key : from.keys()) {
                to.put(key, from.get(key, ""));
            }
            for (var child : from.childrenNames()) {
                copy(from.node(child), to.node(child));
            }
        } catch (BackingStoreException e) {
            ILog.get().warn("Cannot copy the settings", e);
        }
    }

    /** Writes on another thread, so that a crash does not lose what the user has set up. */
    public static void writeSoon() {
        Thread.ofVirtual().name("Jeton settings").start(Settings::write);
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
        writeSoon();
    }
}
