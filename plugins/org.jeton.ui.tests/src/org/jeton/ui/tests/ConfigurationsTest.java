package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jeton.ui.Folders;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.Configurations;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.execution.RunConsole;
import org.junit.jupiter.api.Test;

class ConfigurationsTest extends WorkbenchCase {
    private static final String GREETER = """
            net Greeter;
            /** Whom to greet. */
            param String WHO = "nobody";
            place go: int = [0];
            transition greet { in go: _; code { System.out.println(WHO + " on " + ctx.size()); } quit; }
            """;

    @Test
    void plainSettingsAreTheFirstConfigurationAndOthersJoinIt() throws IOException {
        open(GREETER);
        var net = Screen.get(editor::file);
        var plain = Settings.node("run").node(Folders.nameFor(net.toString()));
        Map.of("on", "sequential", "ranks", "3", "workers", "1", "parameter.WHO", "a b")
                .forEach(plain::put);

        Hands.press("F5");
        Hands.click(Screen.button("Add"));
        Screen.find(Text.class, text -> text.isFocusControl() && text.getText().equals("Configuration 2"));
        Hands.type("R&D @ lab");
        Hands.click(Screen.button("MPJ Express"));
        Screen.shoot("configurations");
        Hands.click(
                Screen.find(Text.class, text -> text.getMessage().equals("this machine alone") && text.isEnabled()));
        Hands.type("my hosts");
        Screen.find(Label.class, label -> label.getText().matches("There is no host file .*my hosts\\."));
        assertFalse(Screen.get(Screen.button("Run")::isEnabled));
        Themes.shoot("configurations");
        Hands.click(Screen.button("Save"));
        Screen.await(
                "the dialog's end", () -> Ui.shell().equals(Screen.display().getActiveShell()));

        var declared = Screen.get(() -> editor.document().good().net().parameters());
        var who = Map.of("WHO", "a b");
        assertEquals(
                List.of(
                        new Configurations.Configuration(
                                "Default",
                                new RunConfiguration(
                                        RunConfiguration.BackEnd.SEQUENTIAL,
                                        3,
                                        1,
                                        "",
                                        "",
                                        who,
                                        Set.of(),
                                        RunConfiguration.Saving.NONE)),
                        new Configurations.Configuration(
                                "R&D @ lab",
                                new RunConfiguration(
                                        RunConfiguration.BackEnd.MPJ,
                                        3,
                                        1,
                                        "my hosts",
                                        "",
                                        who,
                                        Set.of(),
                                        RunConfiguration.Saving.NONE))),
                Configurations.load(net, declared).all());
        var stored = Platform.getLogFileLocation()
                .toPath()
                .resolveSibling(".plugins/org.eclipse.core.runtime/.settings/org.jeton.ui.prefs");
        Screen.await("the settings on disk", () -> {
            try {
                return Files.readString(stored).contains("R&D @ lab");
            } catch (IOException _) {
                return false;
            }
        });

        // The run itself refuses this file, before it turns to any host.
        Files.writeString(net.resolveSibling("my hosts"), "# None.\n");
        assertTrue(run("R&D @ lab").contains("my hosts names no host"));
        assertTrue(run("Default").contains("a b on 3"));

        var copy = net.resolveSibling("copy.jeton");
        Menus.pick("File > Save As…");
        Hands.chooseFile("Save As", copy);
        Screen.await("the copy", () -> Files.exists(copy));
        assertEquals(Configurations.load(net, declared), Configurations.load(copy, declared));
    }

    private String run(String configuration) {
        var before = Screen.get(RunConsole::current);
        Menus.pick("Run > Run a Configuration > " + configuration);
        Screen.await("the run", () -> !RunConsole.current().equals(before));
        return awaitOutput("Finished");
    }
}
