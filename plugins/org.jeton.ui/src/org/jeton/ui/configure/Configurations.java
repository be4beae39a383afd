package org.jeton.ui.configure;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jeton.language.model.Statement;
import org.jeton.ui.Settings;
import org.osgi.service.prefs.Preferences;

/** A net's launch configurations, of which there is at least one, and the index of the chosen one. */
public record Configurations(List<Configuration> all, int index) {
    private static final String NODE = "configurations";

    /** Options under a name. */
    public record Configuration(String name, RunConfiguration options) {}

    public Configuration chosen() {
        return all.get(index);
    }

    /** A net that has none saved has one, with the options that it was last run or simulated with. */
    public static Configurations load(Path file, List<Statement.Parameter> declared) {
        var node = node(file);
        var saved = IntStream.range(0, node.getInt("count", 0))
                .mapToObj(number -> node.node(String.valueOf(number)))
                .map(each -> new Configuration(each.get("name", ""), RunConfiguration.read(each, declared)))
                .toList();
        return saved.isEmpty()
                ? new Configurations(List.of(new Configuration("Default", RunConfiguration.recall(file, declared))), 0)
                : new Configurations(saved, Math.clamp(node.getInt("chosen", 0), 0, saved.size() - 1));
    }

    /** Values of parameters that are not declared at present stay, as the net may just have a syntax error. */
    public void save(Path file, List<Statement.Parameter> declared) {
        var node = node(file);
        for (int number = 0; number < all.size(); number++) {
            var each = node.node(String.valueOf(number));
            each.put("name", all.get(number).name());
            all.get(number).options().write(each, declared);
        }
        node.putInt("count", all.size());
        choose(file, declared);
    }

    /** Gives a net's configurations to its copy under another name. */
    public static void follow(Path file, Path copy) {
        Settings.copy(RunConfiguration.node(file), RunConfiguration.node(copy));
        Settings.writeSoon();
    }

    /** Keeps the choice, which is also what the next simulation starts from. */
    public void choose(Path file, List<Statement.Parameter> declared) {
        node(file).putInt("chosen", index);
        chosen().options().remember(file, declared);
        Settings.writeSoon();
    }

    private static Preferences node(Path file) {
        return RunConfiguration.node(file).node(NODE);
    }
}
