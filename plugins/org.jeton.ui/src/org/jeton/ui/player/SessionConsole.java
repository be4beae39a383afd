package org.jeton.ui.player;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.jeton.graphics.Ink;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.console.NetLinks;

/** The Console's page for a simulation or an attached run. Any thread may write to it. */
public final class SessionConsole implements Terminal {
    private static final int KEPT_CHARACTERS = 1_000_000;

    private final MessageConsole page;
    private final MessageConsoleStream out;
    private final MessageConsoleStream err;
    private final MessageConsoleStream notes;
    private final Set<Path> linked = new HashSet<>();
    private final AtomicBoolean shown = new AtomicBoolean();
    private boolean added;
    private boolean removed;

    public SessionConsole(String title, NetLinks links) {
        page = new MessageConsole(title, null, Look.icon("simulate"), StandardCharsets.UTF_8.name(), true);
        page.setWaterMarks(KEPT_CHARACTERS, KEPT_CHARACTERS + KEPT_CHARACTERS / 4);
        page.addPatternMatchListener(links);
        out = page.newMessageStream();
        err = Look.inkedStream(page.newMessageStream(), Ink.ERROR);
        notes = Look.inkedStream(page.newMessageStream(), Ink.FAINT);
    }

    @Override
    public void write(boolean error, byte[] bytes, int offset, int length) {
        if (!shown.getAndSet(true)) {
            Ui.later(this::show);
        }
        append(error ? err : out, Arrays.copyOfRange(bytes, offset, offset + length));
    }

    /** Empties the page for a new session. */
    void restart() {
        page.clearConsole();
        shown.set(false);
        Ui.later(this::show);
        append(notes, "The net's output appears here.\n".getBytes(StandardCharsets.UTF_8));
    }

    /** Has the next output bring the page to the front, where another may be by now. */
    void expect() {
        shown.set(false);
    }

    /** Links the lines of one more file. */
    void link(Path sequence) {
        Ui.later(() -> {
            if (!removed && linked.add(sequence)) {
                page.addPatternMatchListener(NetLinks.to(sequence));
            }
        });
    }

    /** For the UI thread. */
    void remove() {
        removed = true;
        if (added) {
            ConsolePlugin.getDefault().getConsoleManager().removeConsoles(new IConsole[] {page});
        }
    }

    private void show() {
        if (!removed) {
            var manager = ConsolePlugin.getDefault().getConsoleManager();
            manager.addConsoles(new IConsole[] {page});
            added = true;
            manager.showConsoleView(page);
        }
    }

    private static void append(MessageConsoleStream stream, byte[] bytes) {
        try {
            stream.write(bytes);
        } catch (IOException e) {
            // A page is closed with its simulation, whose last output may still be on its way.
            if (!stream.isClosed()) {
                ILog.get().warn("Some of a simulation's output is lost", e);
            }
        }
    }
}
