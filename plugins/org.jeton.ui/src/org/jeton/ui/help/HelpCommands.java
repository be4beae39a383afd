package org.jeton.ui.help;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.jface.preference.PreferenceNode;
import org.jeton.ui.Ui;
import org.jeton.ui.stepping.ShowsNet;
import org.jspecify.annotations.Nullable;

/** Opens the manual at the page for the part in front, and the preferences. */
public final class HelpCommands extends AbstractHandler {
    private static final Map<String, String> PAGES = Map.ofEntries(
            Map.entry("org.jeton.ui.editor", "drawing.md"),
            Map.entry("org.jeton.ui.trace", "ide.md#replaying-a-trace"),
            Map.entry("org.jeton.ui.analysis", "ide.md#analysing-a-trace"),
            Map.entry("org.jeton.ui.attached", "ide.md#attaching"),
            Map.entry("org.jeton.ui.prediction", "predicting.md"),
            Map.entry("org.jeton.ui.kernels", "kernels.md"),
            Map.entry("org.jeton.ui.kernelSource", "devices.md"),
            Map.entry("org.jeton.ui.verification", "verifying.md"),
            Map.entry("org.jeton.ui.monitorEditor", "monitoring.md"),
            Map.entry("org.jeton.ui.sequenceEditor", "debugging.md"),
            Map.entry("org.jeton.ui.executions", "ide.md#running"),
            Map.entry("org.jeton.ui.navigator", "ide.md#projects"),
            Map.entry("org.eclipse.jdt.ui.CompilationUnitEditor", "ide.md#projects"),
            Map.entry("org.eclipse.debug.ui.DebugView", "ide.md#the-debugger"),
            Map.entry("org.eclipse.debug.ui.VariableView", "ide.md#the-debugger"));

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        if (event.getCommand().getId().equals("org.jeton.ui.preferences")) {
            var pages = new PreferenceManager();
            pages.addToRoot(new PreferenceNode("jeton", new ToolPreferences()));
            var dialog = new PreferenceDialog(Ui.shell(), pages);
            dialog.setHelpAvailable(false);
            dialog.open();
        } else {
            var part = Ui.page().getActivePart();
            ManualView.open(
                    part instanceof ShowsNet net && net.playerPage().isPresent()
                            ? "ide.md#simulating"
                            : part instanceof ShowsNet net && net.showsText()
                                    ? "language.md"
                                    : PAGES.getOrDefault(
                                            part == null ? "" : part.getSite().getId(), "tutorial.md"));
        }
        return null;
    }
}
