package org.jeton.ui.stepping;

import java.util.regex.Pattern;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.state.StateWording;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.player.Note;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.TracePlayer;

/** The slider over all steps, and a field that jumps to a step or a time. */
final class StepSlider {
    /** A slider counts in ints, so with more steps than this a notch is several. */
    private static final int NOTCHES = 1_000_000;

    private static final Pattern TIME = Pattern.compile("(\\d{1,15}(?:\\.\\d+)?)\\s*(s|ms|us|µs|ns)");

    private final Player player;
    private final Scale slider;
    private final Label position;
    private final Text jump;
    private long length;
    private boolean held;

    StepSlider(Composite parent, Player player) {
        this.player = player;
        var row = GridCells.wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(8, 8, 4, 0)
                .spacing(10, 0)
                .applyTo(row);
        slider = new Scale(row, SWT.HORIZONTAL);
        Look.slider(slider);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(slider);
        slider.addListener(
                SWT.Selection,
                _ -> player.goTo(Math.round((double) slider.getSelection() / slider.getMaximum() * length)));
        slider.addListener(SWT.MouseDown, _ -> held = true);
        slider.addListener(SWT.MouseUp, _ -> held = false);
        position = new Label(row, SWT.RIGHT);
        GridDataFactory.swtDefaults().hint(130, SWT.DEFAULT).applyTo(position);
        jump = Look.paper(new Text(row, SWT.BORDER));
        boolean timed = player instanceof TracePlayer;
        jump.setMessage(timed ? "Go to step or time" : "Go to step");
        jump.setToolTipText(
                timed ? "A step's number, or a time such as 1.5 ms; then Enter" : "A step's number; then Enter");
        GridDataFactory.swtDefaults().hint(timed ? 140 : 90, SWT.DEFAULT).applyTo(jump);
        jump.addListener(SWT.DefaultSelection, _ -> jump());
    }

    void refresh() {
        var frame = player.frame().orElse(null);
        length = frame == null ? 0 : frame.length();
        slider.setEnabled(length > 0 && player.canGoBack());
        jump.setEnabled(slider.getEnabled());
        if (!held && !player.isBusy()) {
            slider.setMaximum(Math.clamp(length, 1, NOTCHES));
            slider.setPageIncrement(Math.max(1, slider.getMaximum() / 20));
            slider.setSelection(
                    frame == null || length == 0
                            ? 0
                            : (int) Math.round((double) frame.position() / length * slider.getMaximum()));
        }
        var text = frame == null
                ? ""
                : "Step " + StateWording.number(frame.position()) + " of " + StateWording.number(length)
                        + (frame.time().isEmpty() ? "" : ", at " + frame.time());
        if (!text.equals(position.getText())) {
            position.setText(text);
            // It never shrinks, or the slider would move under the mouse.
            var data = (GridData) position.getLayoutData();
            int needed = position.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
            if (needed > data.widthHint) {
                data.widthHint = needed + 40;
                position.requestLayout();
            }
        }
    }

    private void jump() {
        var text = jump.getText().replace(",", "").strip();
        var time = TIME.matcher(text);
        if (text.matches("\\d{1,18}")) {
            player.goTo(Long.parseLong(text));
        } else if (time.matches() && player instanceof TracePlayer trace) {
            double unit =
                    switch (time.group(2)) {
                        case "s" -> 1e9;
                        case "ms" -> 1e6;
                        case "ns" -> 1;
                        default -> 1e3;
                    };
            trace.goToTime(Math.round(Double.parseDouble(time.group(1)) * unit));
        } else {
            player.say(Note.error(
                    player instanceof TracePlayer
                            ? "Type a step's number, or a time with its unit: s, ms, us or ns."
                            : "Type a step's number."));
        }
        jump.selectAll();
    }
}
