package org.jeton.ui.run;

import java.nio.file.Path;
import java.util.List;
import org.jeton.ui.configure.ConfigurationDialog;
import org.jeton.ui.configure.Configurations;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.execution.Executions;
import org.jeton.ui.monitor.MonitorEditor;

/** Saves an editor's net and runs it. */
public final class RunStarter {
    private RunStarter() {}

    /** With the configuration that the user picks in the Run dialog. */
    public static void ask(NetEditor editor) {
        if (editor.save()) {
            new ConfigurationDialog(editor.file(), editor.document().parameters())
                    .ask()
                    .ifPresent(options -> start(editor.file(), options));
        }
    }

    /** With the configuration that was chosen last, if one was. */
    public static void again(NetEditor editor) {
        if (RunConfiguration.areKnown(editor.file())) {
            run(editor, Configurations.load(editor.file(), List.of()).index());
        } else {
            ask(editor);
        }
    }

    /** The same under the debugger. */
    public static void debug(NetEditor editor) {
        if (editor.save()) {
            start(
                    editor.file(),
                    Configurations.load(editor.file(), editor.document().parameters())
                            .chosen()
                            .options()
                            .debugged());
        }
    }

    /** With the configuration of that index, which becomes the chosen one. */
    static void run(NetEditor editor, int index) {
        if (editor.save()) {
            var declared = editor.document().parameters();
            var configurations = new Configurations(
                    Configurations.load(editor.file(), declared).all(), index);
            configurations.choose(editor.file(), declared);
            start(editor.file(), configurations.chosen().options());
        }
    }

    private static void start(Path file, RunConfiguration options) {
        var execution = Executions.start(file, options.words(file), options.trace(file));
        if (options.watches().contains(RunConfiguration.Watch.MONITOR)) {
            MonitorEditor.open(execution);
        }
    }
}
