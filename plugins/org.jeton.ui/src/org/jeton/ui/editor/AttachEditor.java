package org.jeton.ui.editor;

import org.jeton.ui.session.SessionConsole;
import org.jeton.ui.session.Simulator;
import org.jeton.ui.stage.BreakpointList;
import org.jeton.ui.stage.PlayerPage;

/** Steps a run that listens. Closing it releases the run. */
public final class AttachEditor extends WatchEditor {
    private static final String ID = "org.jeton.ui.attached";

    /** The address is {@code HOST:PORT/SECRET}, whose secret is in no text that is shown. */
    public static void open(String address) {
        var where = address.replaceFirst("/.*", "");
        DocumentOpener.open(new TransientInput(address, where, "The program at " + where), ID);
    }

    @Override
    PlayerPage createStage(Pages pages) {
        var address = (TransientInput) getEditorInput();
        var console = new SessionConsole(address.tip(), DocumentOpener.links(".jeton", this));
        var simulator = new Simulator(console, true);
        var stage = new PlayerPage(pages.folder(), simulator, this::reveal);
        stage.addPanel("Breakpoints", new BreakpointList(stage.panels(), simulator).control());
        stage.controls()
                .addTool(
                        "release",
                        "Release",
                        "Let the program go on by itself",
                        () -> true,
                        () -> getSite().getPage().closeEditor(this, false));
        simulator.attach((String) address.subject());
        return stage;
    }

    @Override
    String pageName() {
        return "Program";
    }
}
