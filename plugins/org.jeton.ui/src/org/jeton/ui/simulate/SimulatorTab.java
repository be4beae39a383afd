package org.jeton.ui.simulate;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.jeton.ui.console.NetLinks;
import org.jeton.ui.player.SessionConsole;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.preview.PreviewPanel;
import org.jeton.ui.stepping.BreakpointList;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.stepping.SequenceList;
import org.jeton.ui.stepping.ShowsNet;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.Pages;
import org.jspecify.annotations.Nullable;

/** An editor's Simulator page, which is there from the first simulation until the user ends it. */
public final class SimulatorTab {
    private final ShowsNet editor;
    private final Pages pages;
    private final Path file;
    private final Consumer<Path> playSequence;
    private final Consumer<PlayerPage> addTools;
    private @Nullable PlayerPage playerPage;
    private boolean drawn;
    private boolean previews;

    /** The page lists the sequences beside the file. {@code addTools} adds the editor's own tools to a new page. */
    public SimulatorTab(
            ShowsNet editor, Pages pages, Path file, Consumer<Path> playSequence, Consumer<PlayerPage> addTools) {
        this.editor = editor;
        this.pages = pages;
        this.file = file;
        this.playSequence = playSequence;
        this.addTools = addTools;
    }

    public Optional<PlayerPage> playerPage() {
        return Optional.ofNullable(playerPage);
    }

    /** Brings the page to the front; {@code netName} is the file name by which the net's failures give their lines. */
    public Simulator open(String netName) {
        if (playerPage == null) {
            var simulator = new Simulator(
                    new SessionConsole("Simulation of " + netName, NetLinks.to(file, editor::reveal)), false);
            var made = new PlayerPage(pages.folder(), simulator, editor::reveal);
            made.addPanel("Breakpoints", new BreakpointList(made.panels(), simulator).control());
            made.addPanel(
                    "Sequences",
                    new SequenceList(
                                    made.panels(),
                                    file,
                                    simulator,
                                    playSequence,
                                    sequence -> Editors.open(sequence, Editors.SEQUENCE))
                            .control());
            addTools.accept(made);
            made.controls().addTool("close", "End", "End the simulation", () -> true, this::close);
            simulator.addListener(() -> follow(made, simulator));
            pages.add("Simulator", made.control());
            playerPage = made;
        }
        var front = playerPage;
        pages.turnTo(front.control());
        return (Simulator) front.player();
    }

    /** Whether the editor's text is no longer the one that is simulated. */
    boolean isStale() {
        return playerPage()
                .flatMap(open -> ((Simulator) open.player()).source())
                .filter(text -> !text.equals(editor.document().text()))
                .isPresent();
    }

    private void close() {
        var last = playerPage;
        playerPage = null;
        drawn = false;
        previews = false;
        if (last != null) {
            pages.remove(last.control());
        }
    }

    /** Adds the preview once there is one, and comes back to the front when the Java debugger has let a step go. */
    private void follow(PlayerPage page, Simulator simulator) {
        if (!drawn && simulator.frame().isPresent()) {
            drawn = true;
            editor.document().announce();
        }
        if (!previews && simulator.previewStore().isPresent()) {
            previews = true;
            var panel = new PreviewPanel(
                    page.panels(),
                    simulator::previewStore,
                    () -> simulator.unpreviewed() == 0
                            ? ""
                            : simulator.unpreviewed() + " tokens were too many for the preview.");
            panel.control().addListener(SWT.Show, _ -> simulator.setPreviewing(true));
            panel.control().addListener(SWT.Hide, _ -> simulator.setPreviewing(false));
            page.addFrontPanel("Preview", panel.control());
        }
        if (!simulator.isBusy() && simulator.wasHalted()) {
            editor.getSite().getPage().activate(editor);
            pages.turnTo(page.control());
        }
    }
}
