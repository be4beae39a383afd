package org.jeton.ui.simulate;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jeton.generator.NetFile;
import org.jeton.language.model.Statement;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.simulator.SimulationSetup;
import org.jeton.ui.Dialogs;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.configure.RunDialog;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.Handlers;
import org.jeton.ui.workbench.Pages;

/** Simulates the text of a net's editor, saved or not. */
public final class Simulations {
    private final SimulatedEditor editor;
    private final SimulatorTab tab;

    public Simulations(SimulatedEditor editor, Pages pages) {
        this.editor = editor;
        tab = new SimulatorTab(editor, pages, editor.file(), this::play, this::addTools);
        editor.document().addListener(this::warn);
    }

    /** The Simulator page, in front or not. */
    public Optional<PlayerPage> playerPage() {
        return tab.playerPage();
    }

    public void activate(Handlers handlers) {
        handlers.on("org.jeton.ui.simulate", this::ask);
        handlers.on("org.jeton.ui.simulateAgain", this::again);
        handlers.on("org.jeton.ui.sequence", () -> Editors.chooseSequence().ifPresent(this::play));
    }

    /** Simulates the text as it is now, and takes a sequence's steps. */
    public void play(Path sequence) {
        play(sequence, RunConfiguration.recall(editor.file(), parameters()));
    }

    /** The same with these options where the sequence has no setting of its own. */
    public void play(Path sequence, RunConfiguration options) {
        editor.getSite().getPage().activate(editor);
        editor.catchUp();
        setup(options)
                .ifPresent(
                        setup -> open().play(sequence, setup, editor.document().latest()));
    }

    private void ask() {
        var declared = parameters();
        RunDialog.toSimulate(editor.getTitle(), editor.file(), declared).ask().ifPresent(options -> {
            options.remember(editor.file(), declared);
            setup(options)
                    .ifPresent(setup -> open().simulate(setup, editor.document().latest()));
        });
    }

    private void again() {
        if (playerPage().isEmpty() && !RunConfiguration.areKnown(editor.file())) {
            ask();
        } else {
            var declared = parameters();
            setup(RunConfiguration.recall(editor.file(), declared))
                    .ifPresent(setup -> open().restart(setup, editor.document().latest()));
        }
    }

    private Simulator open() {
        editor.postponeCheck();
        return tab.open(editor.getTitle());
    }

    /** The net's parameters, once the drafts in the form are written to it. */
    private List<Statement.Parameter> parameters() {
        editor.catchUp();
        return editor.document().parameters();
    }

    /** Nothing, after a complaint, if the devices are misspelt. */
    private Optional<SimulationSetup> setup(RunConfiguration options) {
        try {
            return Optional.of(
                    plainSetup(options).on(options.devices().isEmpty() ? null : new DeviceChoice(options.devices())));
        } catch (BadInputException e) {
            Dialogs.complain("Simulate", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private SimulationSetup plainSetup(RunConfiguration options) {
        return new SimulationSetup(
                        new NetFile(editor.file(), editor.document().text()),
                        options.ranks(),
                        options.workers(),
                        options.parameters())
                .leavingOutErrors(true)
                .in(Objects.requireNonNull(editor.file().getParent()));
    }

    private void addTools(PlayerPage page) {
        page.controls()
                .addTool(
                        "restart",
                        "Restart",
                        "Simulate the net as it is now, and take the same steps again (Ctrl+F6)",
                        () -> true,
                        this::again);
        page.player().addListener(this::warn);
    }

    private void warn() {
        playerPage()
                .ifPresent(page -> page.status()
                        .setWarning(
                                tab.isStale()
                                        ? "The net has been edited since. Restart (Ctrl+F6) takes the same steps on the new one."
                                        : ""));
    }
}
