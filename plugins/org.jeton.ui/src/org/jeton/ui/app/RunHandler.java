package org.jeton.ui.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jeton.generator.BuildFolder;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.execution.AttachLinks;
import org.jeton.ui.execution.Execution;
import org.jeton.ui.execution.Executions;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.kernels.Inspections;
import org.jeton.ui.monitor.MonitorEditor;
import org.jeton.ui.player.Player;
import org.jeton.ui.predict.Predictions;
import org.jeton.ui.replay.AttachEditor;
import org.jeton.ui.run.RunStarter;
import org.jeton.ui.stepping.ShowsNet;
import org.jeton.ui.verify.Verifications;
import org.jeton.ui.view.JavaView;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Run, Run Again, Verify, Predict, Generate Program, Show Generated Java, Monitor, Attach and Stop. */
public final class RunHandler extends AbstractHandler implements IExecutableExtension {
    private String verb = "run";

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        verb = (String) data;
    }

    @Override
    public void setEnabled(Object context) {
        var editor = HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME);
        setBaseEnabled(
                switch (verb) {
                    case "stop" ->
                        busyPlayer(editor).isPresent() || !RunConsole.running().isEmpty();
                    case "attach", "monitor", "watch" -> true;
                    default -> !Editors.all(NetEditor.class).isEmpty();
                });
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        switch (verb) {
            case "stop" ->
                busyPlayer(Ui.page().getActiveEditor())
                        .ifPresentOrElse(
                                Player::stop,
                                () -> RunConsole.running().reversed().stream()
                                        .findFirst()
                                        .ifPresent(console -> {
                                            var _ = console.stop();
                                        }));
            case "attach" ->
                Executions.all().stream()
                        .flatMap(execution -> execution.address().stream())
                        .findFirst()
                        .or(() -> askAddress("Attach"))
                        .ifPresent(AttachEditor::open);
            case "monitor" ->
                Executions.all().stream()
                        .filter(Execution::hasMonitor)
                        .findFirst()
                        .ifPresentOrElse(MonitorEditor::open, RunHandler::watch);
            case "watch" -> watch();
            case "build" -> Nets.toRun().filter(NetEditor::save).ifPresent(RunHandler::build);
            case "verify" -> Nets.toRun().ifPresent(Verifications::ask);
            case "predict" -> Nets.toRun().ifPresent(Predictions::ask);
            case "kernels" -> Nets.toRun().ifPresent(Inspections::ask);
            case "java" -> Nets.active().or(Nets::toRun).ifPresent(JavaView::show);
            case "debug" -> Nets.toRun().ifPresent(RunStarter::debug);
            case "again" -> Nets.toRun().ifPresent(RunStarter::again);
            default -> Nets.toRun().ifPresent(RunStarter::ask);
        }
        return null;
    }

    private static void watch() {
        askAddress("Monitor").map(Executions::watch).ifPresent(MonitorEditor::open);
    }

    private static void build(NetEditor editor) {
        var net = editor.file();
        var suggestion = net.resolveSibling(editor.getPartName().replaceFirst("\\.jeton$", "") + "-program");
        Dialogs.askText(
                        "Generate Program",
                        "The folder for the program:",
                        suggestion.toString(),
                        name -> whyUnfit(net, name))
                .ifPresent(folder -> RunConsole.start("build", net, List.of("--output=" + folder), _ -> {}, _ -> {}));
    }

    private static @Nullable String whyUnfit(Path net, String name) {
        var folder = net.resolveSibling(name.strip().replace("\0", ""));
        var inside = folder.toFile().list();
        return !Files.exists(folder)
                        || (inside != null && inside.length == 0)
                        || Files.exists(folder.resolve(BuildFolder.MANIFEST))
                ? null
                : "That has other files. Name a new or an empty folder, or that of an earlier program.";
    }

    private static Optional<Player> busyPlayer(@Nullable Object editor) {
        return (editor instanceof ShowsNet shown ? shown.players() : Stream.<Player>empty())
                .filter(player -> player.isBusy() || player.isPlaying())
                .findFirst();
    }

    /** Picks the address out of the answer, so that the user may paste the whole line that a run has printed. */
    private static Optional<String> askAddress(String title) {
        Function<String, Optional<String>> address = text -> Pattern.compile(AttachLinks.ADDRESS)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .findFirst();
        return Dialogs.askText(
                        title,
                        "The address that a run with --listen prints: HOST:PORT/SECRET",
                        "",
                        text -> address.apply(text).isPresent() ? null : "")
                .flatMap(address);
    }
}
