package org.jeton.ui.stepping;

import java.util.Locale;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.jeton.diagram.state.StateWording;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Statement;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.player.Frame;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.TracePlayer;

/** Says what the last command led to, or what is taking so long. */
public final class StatusLine {
    /** Work that is quicker than this shows no progress. */
    private static final int POLL_MILLIS = 250;

    private static final int NOTCHES = 1000;
    private static final int MOST_LINES = 3;

    private final Player player;
    private final Label label;
    private final ProgressBar bar;
    private final Runnable poll = this::poll;
    private String warning = "";
    private boolean waiting;
    private boolean stoppable;
    private Ink ink = Ink.FAINT;

    StatusLine(Composite parent, Player player) {
        this.player = player;
        var row = GridCells.wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(10, 8, 2, 6)
                .applyTo(row);
        label = GridCells.wide(new Label(row, SWT.WRAP), 100);
        bar = new ProgressBar(row, SWT.HORIZONTAL);
        bar.setMaximum(NOTCHES);
        GridDataFactory.swtDefaults().hint(150, SWT.DEFAULT).applyTo(bar);
        Look.paint(label, () -> label.setForeground(Look.colour(ink)));
    }

    public String text() {
        return label.getText().replace("&&", "&");
    }

    /** Shows a warning before every message, until it is set to an empty text. */
    public void setWarning(String text) {
        warning = text;
        refresh();
    }

    void refresh() {
        if (player.isBusy() && !waiting) {
            label.getDisplay().timerExec(POLL_MILLIS, poll);
        }
        waiting = player.isBusy();
        if (!waiting) {
            label.getDisplay().timerExec(-1, poll);
            bar.setVisible(false);
            var note = player.note();
            boolean silent = note.text().isEmpty();
            var said = warning.isEmpty() || silent ? note.text() + warning : warning + "\n" + note.text();
            show(
                    said.isEmpty() ? hint() : said,
                    note.isError() ? Ink.ERROR : !warning.isEmpty() ? Ink.WARNING : silent ? Ink.FAINT : Ink.TEXT);
        }
        if (stoppable != (waiting || player.isPlaying())) {
            stoppable = !stoppable;
            Ui.updateCommands();
        }
    }

    private void poll() {
        if (!label.isDisposed() && player.isBusy()) {
            double done = player.progress();
            bar.setVisible(done >= 0);
            bar.setSelection((int) (done * NOTCHES));
            show(player.doing() + "… " + (done < 0 ? "" : (int) (100 * done) + "%. ") + "Stop ends it.", Ink.TEXT);
            label.getDisplay().timerExec(POLL_MILLIS, poll);
        }
    }

    private String hint() {
        var frame = player.frame().orElse(null);
        if (frame == null) {
            return "";
        } else if (player.isPlaying()) {
            return "Playing. Space pauses.";
        } else if (frame.state().quit()) {
            return frame.state().enabled().isEmpty() || player instanceof TracePlayer
                    ? "The net has quit."
                    : "A rank has quit. The others still receive, finish, and may quit too.";
        } else if (player instanceof TracePlayer) {
            return "Click a transition to go to its next firing, and with Shift to its previous one.";
        }
        return frame.state().enabled().isEmpty()
                ? (isDeadlock(frame)
                                ? "This is a deadlock: nothing can happen, and the net has not quit."
                                : "The net is at rest, which ends its run.")
                        + " Point at a transition to see what blocks it."
                : "Click to fire a green transition, finish a blue one, or receive a filled packet. The context menu has more.";
    }

    private static boolean isDeadlock(Frame frame) {
        var net = frame.net().net();
        return !frame.state().running().isEmpty()
                || net == null
                || net.statements(Statement.QuitWhenIdle.class).isEmpty();
    }

    /** A file's name keeps its spelling. */
    private static String capitalised(String text) {
        return text.matches("(?s)\\S+:\\d.*")
                ? text
                : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    private void show(String text, Ink wanted) {
        var brief = text.lines()
                .limit(MOST_LINES)
                .map(line -> StateWording.cut(line.replaceFirst("^/.*/(?=[^/]+\\.jeton:\\d)", ""), 240))
                .collect(Collectors.joining("\n"));
        var escaped = (brief.isEmpty() ? " " : capitalised(brief)).replace("&", "&&");
        if (!escaped.equals(label.getText()) || wanted != ink) {
            ink = wanted;
            label.setForeground(Look.colour(ink));
            label.setText(escaped);
            label.requestLayout();
        }
    }
}
