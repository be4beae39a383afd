package org.jeton.ui.run;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jeton.language.model.Statement;
import org.jeton.ui.Ui;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jspecify.annotations.Nullable;

/** Run, Run Again, Generate Program and Stop. */
public final class RunHandler extends AbstractHandler implements IExecutableExtension {
    private String verb = "run";

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        verb = (String) data;
    }

    @Override
    public void setEnabled(Object context) {
        setBaseEnabled(
                verb.equals("stop")
                        ? RunConsole.current().filter(RunConsole::isRunning).isPresent()
                        : HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME) instanceof NetEditor);
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        switch (verb) {
            case "stop" ->
                RunConsole.current().ifPresent(console -> {
                    var _ = console.stop();
                });
            case "build" -> Nets.active().filter(NetEditor::save).ifPresent(RunHandler::build);
            default -> Nets.active().filter(NetEditor::save).ifPresent(this::run);
        }
        return null;
    }

    private void run(NetEditor editor) {
        editor.document().catchUp();
        var net = editor.document().good().net();
        List<Statement.Parameter> declared = net == null ? List.of() : net.parameters();
        var file = editor.file();
        var recalled = RunOptions.recall(file, declared);
        var chosen = verb.equals("again") && RunOptions.areKnown(file)
                ? Optional.of(recalled)
                : new RunDialog(Ui.shell(), editor.getPartName(), declared, recalled).ask();
        chosen.ifPresent(options -> {
            options.remember(file, declared);
            start(editor, "run", options.words());
        });
    }

    private static void build(NetEditor editor) {
        var dialog = new DirectoryDialog(Ui.shell());
        dialog.setText("Folder for the Generated Program");
        dialog.setFilterPath(String.valueOf(editor.file().getParent()));
        dialog.openDialog().ifPresent(folder -> start(editor, "build", List.of("-o", folder)));
    }

    /** The run compiles the net anyway, so a check beside it would only slow it down; one follows, to mark what it found. */
    private static void start(NetEditor editor, String verb, List<String> options) {
        editor.checker().cancel();
        RunConsole.start(verb, editor.file(), options, code -> {
            if (code == 2 && !editor.isDirty()) {
                editor.checker().check();
            }
        });
    }
}
