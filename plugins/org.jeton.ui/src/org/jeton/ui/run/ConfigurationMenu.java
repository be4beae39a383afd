package org.jeton.ui.run;

import java.util.List;
import java.util.stream.IntStream;
import org.jeton.ui.ChoiceMenu;
import org.jeton.ui.configure.Configurations;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;

/** The front net's launch configurations, each of which runs at once. */
public final class ConfigurationMenu extends ChoiceMenu {
    public ConfigurationMenu() {
        super("No net is in front");
    }

    @Override
    protected List<Choice> choices() {
        return Nets.active().map(ConfigurationMenu::choices).orElse(List.of());
    }

    private static List<Choice> choices(NetEditor editor) {
        var all = Configurations.load(editor.file(), List.of()).all();
        return IntStream.range(0, all.size())
                .mapToObj(index -> new Choice(all.get(index).name(), () -> RunStarter.run(editor, index)))
                .toList();
    }
}
