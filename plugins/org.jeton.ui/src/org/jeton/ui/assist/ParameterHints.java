package org.jeton.ui.assist;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.jeton.assist.OpenCall;
import org.jeton.graphics.Ink;
import org.jeton.ui.Forms;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows a method's parameters above the cursor, from a pause in the typing of its arguments until the call is left. */
final class ParameterHints {
    private static final int PAUSE_MILLIS = 400;
    private static final int MOST_SIGNATURES = 8;

    private final AssistedViewer assisted;
    private final Runnable afterPause = this::offer;
    private @Nullable Shell hint;
    private int bracket;

    ParameterHints(AssistedViewer assisted) {
        this.assisted = assisted;
        var widget = assisted.viewer().getTextWidget();
        widget.addListener(SWT.KeyDown, event -> {
            if (event.character == '(' || event.character == ',') {
                widget.getDisplay().timerExec(PAUSE_MILLIS, afterPause);
            } else if (event.character == SWT.ESC) {
                hide();
            }
        });
        widget.addCaretListener(_ -> Ui.later(widget, () -> {
            if (hint != null && openBracket() != bracket) {
                hide();
            }
        }));
        widget.addListener(SWT.FocusOut, _ -> hide());
        widget.addDisposeListener(_ -> hide());
    }

    void offer() {
        int asked = assisted.isOpen() ? openBracket() : -1;
        if (asked >= 0) {
            int caret = assisted.caret();
            assisted.ask(
                    (excerpt, assistant) ->
                            assistant.signaturesAt(excerpt.span().start() + caret),
                    found -> {
                        if (!found.isEmpty()
                                && openBracket() == asked
                                && assisted.viewer().getTextWidget().isFocusControl()) {
                            bracket = asked;
                            show(found);
                        }
                    });
        }
    }

    private int openBracket() {
        return OpenCall.at(assisted.text(), assisted.caret())
                .map(call -> call.arguments().start())
                .orElse(-1);
    }

    private void show(List<String> signatures) {
        hide();
        var widget = assisted.viewer().getTextWidget();
        var shell =
                Look.tinted(new Shell(widget.getShell(), SWT.ON_TOP | SWT.TOOL | SWT.NO_FOCUS), Ink.TRANSITION_FILL);
        GridLayoutFactory.fillDefaults().margins(5, 3).applyTo(shell);
        var label = Forms.label(
                shell, Widgets.plain(signatures.stream().limit(MOST_SIGNATURES).collect(Collectors.joining("\n"))));
        Look.tinted(label, Ink.TRANSITION_FILL).setFont(widget.getFont());
        shell.pack();
        var at = widget.toDisplay(widget.getLocationAtOffset(widget.getCaretOffset()));
        shell.setLocation(at.x, at.y - shell.getSize().y - 2);
        shell.setVisible(true);
        hint = shell;
    }

    private void hide() {
        if (hint != null) {
            hint.dispose();
            hint = null;
        }
    }
}
