package org.jeton.ui.board;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.ui.Background;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Reads a trace once it is asked to, shows how far that is or why it failed, and then gives way to the {@link RunPanel}. */
public final class AnalysisPage {
    private static final int TICKS = 100;

    private final Path path;
    private final Optional<ReplayLink> replay;
    private final Background background = new Background();
    private final StackLayout front = new StackLayout();
    private final Composite page;
    private final Composite waiting;
    private final Label message;
    private final ProgressBar progressBar;
    private final Button button;
    private volatile boolean cancelled;
    private boolean started;
    private boolean reading;
    private @Nullable RunPanel runPanel;
    private Consumer<RunPanel> replayPosition = _ -> {};

    /** Another tool's trace has no replay. */
    public AnalysisPage(Composite parent, Path path, Optional<ReplayLink> replay) {
        this.path = path;
        this.replay = replay;
        page = new Composite(parent, SWT.NONE);
        page.setLayout(front);
        waiting = Look.paper(new Composite(page, SWT.NONE));
        GridLayoutFactory.fillDefaults().margins(40, 20).spacing(0, 12).applyTo(waiting);
        message = Look.paper(new Label(waiting, SWT.WRAP | SWT.CENTER));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.END)
                .grab(true, true)
                .hint(100, SWT.DEFAULT)
                .applyTo(message);
        progressBar = new ProgressBar(waiting, SWT.NONE);
        progressBar.setMaximum(TICKS);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .hint(360, SWT.DEFAULT)
                .applyTo(progressBar);
        button = new Button(waiting, SWT.PUSH);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.BEGINNING)
                .grab(false, true)
                .applyTo(button);
        button.addListener(SWT.Selection, _ -> {
            if (reading) {
                cancelled = true;
            } else {
                read();
            }
        });
        front.topControl = waiting;
        page.addDisposeListener(_ -> background.close());
    }

    public Control control() {
        return page;
    }

    /** Empty until the trace is read. */
    public Optional<RunPanel> runPanel() {
        return Optional.ofNullable(runPanel);
    }

    /** Starts reading the trace, the first time it is called. */
    public void open() {
        if (!started) {
            started = true;
            read();
        }
    }

    public void setFocus() {
        runPanel().ifPresentOrElse(RunPanel::setFocus, waiting::forceFocus);
    }

    /** Marks where the replay is. */
    public void showReplayAt(long step, long nanos) {
        replayPosition = open -> open.showReplayAt(step, nanos);
        runPanel().ifPresent(replayPosition);
    }

    private void read() {
        cancelled = false;
        progressBar.setSelection(0);
        tell("Analysing " + path.getFileName() + "…", true);
        var shown = new AtomicInteger();
        var progress = WorkProgress.of(fraction -> {
            int ticks = (int) (fraction * TICKS);
            if (shown.getAndSet(ticks) != ticks) {
                Ui.later(progressBar, () -> progressBar.setSelection(ticks));
            }
            return !cancelled;
        });
        background.run(page, () -> OpenedRun.read(path, progress), this::show, why -> tell(why, false));
    }

    private void tell(String text, boolean busy) {
        reading = busy;
        message.setText(Widgets.plain(text));
        progressBar.setVisible(busy);
        button.setText(busy ? "Cancel" : "Try Again");
        page.layout(true, true);
    }

    private void show(OpenedRun opened) {
        page.addDisposeListener(_ -> opened.dispose());
        boolean focused = waiting.isFocusControl() || button.isFocusControl();
        var made = new RunPanel(page, path, opened, background, replay);
        runPanel = made;
        replayPosition.accept(made);
        front.topControl = made.control();
        page.layout();
        if (focused) {
            made.setFocus();
        }
        Ui.updateCommands();
    }
}
