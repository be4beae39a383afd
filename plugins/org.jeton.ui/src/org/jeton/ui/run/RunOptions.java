package org.jeton.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jeton.language.model.Statement;
import org.jeton.ui.Folders;
import org.jeton.ui.Settings;
import org.osgi.service.prefs.Preferences;

/** How to run a net; remembered for each file. A parameter that is not named has its default. */
record RunOptions(BackEnd backEnd, int ranks, int workers, Map<String, String> parameters) {
    /** The values of {@code --on}. */
    enum BackEnd {
        THREADS("Threads in one JVM"),
        SEQUENTIAL("Sequential, deterministic"),
        MPJ("MPJ Express"),
        MPI("Native MPI");

        final String label;

        BackEnd(String label) {
            this.label = label;
        }

        String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static boolean areKnown(Path file) {
        return node(file).get("on", null) != null;
    }

    /** Parameters that the net no longer has are left out. */
    static RunOptions recall(Path file, List<Statement.Parameter> declared) {
        var node = node(file);
        var parameters = new LinkedHashMap<String, String>();
        for (var parameter : declared) {
            var value = node.get("parameter." + parameter.name().value(), "");
            if (!value.isEmpty()) {
                parameters.put(parameter.name().value(), value);
            }
        }
        var backEnd = Arrays.stream(BackEnd.values())
                .filter(each -> each.spelling().equals(node.get("on", "")))
                .findFirst();
        return new RunOptions(
                backEnd.orElse(BackEnd.THREADS), node.getInt("ranks", 2), node.getInt("workers", 1), parameters);
    }

    void remember(Path file, List<Statement.Parameter> declared) {
        var node = node(file);
        node.put("on", backEnd.spelling());
        node.putInt("ranks", ranks);
        node.putInt("workers", workers);
        declared.stream()
                .map(parameter -> parameter.name().value())
                .forEach(name -> node.put("parameter." + name, parameters.getOrDefault(name, "")));
    }

    List<String> words() {
        var words = new ArrayList<>(
                List.of("-n", String.valueOf(ranks), "-t", String.valueOf(workers), "--on", backEnd.spelling()));
        parameters.forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        return words;
    }

    private static Preferences node(Path file) {
        return Settings.node("run").node(Folders.nameFor(file.toString()));
    }
}
