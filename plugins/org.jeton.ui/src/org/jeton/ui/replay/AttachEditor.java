package org.jeton.ui.replay;

import org.jeton.ui.console.NetLinks;
import org.jeton.ui.player.SessionConsole;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.stepping.BreakpointList;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.Pages;
import org.jeton.ui.workbench.TransientInput;

/** Steps a run that listens. Closing it releases the run. */
public final class AttachEditor extends ReadOnlyNetEditor {
    private static final String ID = "org.jeton.ui.attached";

    /** The address is {@code HOST:PORT/SECRET}, whose secret is in no text that is shown. */
    public static void open(String address) {
        var where = address.replaceFirst("/.*", "");
        Editors.open(new TransientInput(address, where, "The program at " + where), ID);
    }

    @Override
    PlayerPage createPlayerPage(Pages pages) {
        var address = (TransientInput) getEditorInput();
        var console = new SessionConsole(address.tip(), new NetLinks(".jeton", this::reveal));
        var simulator = new Simulator(console, true);
        var page = new PlayerPage(pages.folder(), simulator, this::reveal);
        page.addPanel("Breakpoints", new BreakpointList(page.panels(), simulator).control());
        page.controls()
                .addTool(
                        "release",
                        "Release",
                        "Let the program go on by itself",
                        () -> true,
                        () -> getSite().getPage().closeEditor(this, false));
        simulator.attach((String) address.subject());
        return page;
    }

    @Override
    String pageName() {
        return "Program";
    }
}
