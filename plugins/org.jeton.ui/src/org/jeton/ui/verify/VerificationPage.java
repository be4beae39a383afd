package org.jeton.ui.verify;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.graphics.Ink;
import org.jeton.simulator.Sequence;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Folders;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jspecify.annotations.Nullable;

/** Shows a verification of a net while it runs, and then its verdict. */
public final class VerificationPage {
    private static final int REFRESH_MILLIS = 250;

    private final Background background = new Background();
    private final Composite page;
    private final CLabel headline;
    private final CLabel command;
    private final ToolItem stop;
    private final ToolItem witness;
    private final VerdictText text;
    private @Nullable VerifyRequest request;
    private @Nullable VerifyProcess search;
    private @Nullable VerifyOutput outcome;

    /** The text that was verified, if the net was open. */
    private Optional<String> verified = Optional.empty();

    public VerificationPage(Composite parent) {
        page = Look.paper(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 4).applyTo(page);
        var bar = Widgets.bar(page, Ink.PAPER);
        GridDataFactory.swtDefaults().indent(6, 4).applyTo(bar);
        Widgets.button(bar, "again", "Verify Again", "Save the net, and verify it with the same options", this::again);
        stop = Widgets.button(bar, "stop", "Stop", "End the search with what it knows", this::stop);
        witness = Widgets.button(
                bar,
                "simulate",
                "Show the Witness",
                "Take the steps to the first finding in the simulator",
                () -> outcome().ifPresent(shown -> simulate(shown.findings().getFirst())));
        command = Look.tinted(new CLabel(page, SWT.RIGHT), Ink.PAPER, Ink.FAINT);
        command.setRightMargin(12);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(50, SWT.DEFAULT)
                .indent(0, 4)
                .applyTo(command);
        headline = Look.paper(new CLabel(page, SWT.NONE));
        headline.setMargins(16, 8, 16, 4);
        headline.setFont(JFaceResources.getBannerFont());
        headline.setText(" ");
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(headline);
        text = new VerdictText(page);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(50, 50).applyTo(text.control());
        Ui.whileVisible(page, REFRESH_MILLIS, this::refresh);
        page.addDisposeListener(_ -> {
            stop();
            background.close();
        });
    }

    public StyledText text() {
        return text.control();
    }

    public String headline() {
        return headline.getText();
    }

    /** Empty while a search runs. */
    public Optional<VerifyOutput> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Takes the place of the search before. */
    public void start(VerifyRequest current) {
        stop();
        var started = new VerifyProcess();
        request = current;
        verified = textOf(current);
        search = started;
        outcome = null;
        text.clear();
        command.setText(
                Widgets.plain("jeton verify " + current.net().getFileName() + " " + String.join(" ", current.words())));
        refresh();
        background.run(
                page,
                () -> started.run(current),
                result -> end(started, current, result),
                why -> end(started, current, VerifyOutput.refused(why)));
    }

    private void end(VerifyProcess ended, VerifyRequest current, VerifyOutput result) {
        if (ended.equals(search)) {
            search = null;
            outcome = result;
            text.show(result, current.net(), this::simulate);
            refresh();
        }
    }

    private static Optional<String> textOf(VerifyRequest request) {
        return Nets.find(request.net()).map(editor -> editor.document().text());
    }

    private void refresh() {
        var shown = outcome;
        boolean outdated = request != null
                && verified.isPresent()
                && textOf(request).filter(now -> !now.equals(verified.get())).isPresent();
        var progress = search == null ? "" : search.progress();
        stop.setEnabled(search != null);
        witness.setEnabled(shown != null && !shown.findings().isEmpty());
        headline.setText(
                shown != null
                        ? (outdated ? "Before the net was edited: " : "") + shown.summary()
                        : progress.isEmpty() ? "Verifying…" : "Verifying: " + progress);
        headline.setImage(Look.image(
                shown == null
                        ? "verify"
                        : outdated
                                ? "warning"
                                : switch (shown.mood()) {
                                    case GOOD -> "done";
                                    case OPEN -> "warning";
                                    case BAD -> "error";
                                }));
    }

    private void stop() {
        if (search != null) {
            search.stop();
        }
    }

    private void again() {
        var current = request;
        if (current != null && Nets.find(current.net()).map(NetEditor::save).orElse(true)) {
            start(current);
        }
    }

    private void simulate(VerifyOutput.Finding finding) {
        var current = Objects.requireNonNull(request);
        var options = current.options();
        var file = Folders.data()
                .resolve("witnesses")
                .resolve(Folders.nameFor(current.net().toString()))
                .resolve("witness.seq");
        background.run(
                page,
                () -> {
                    Sequence.write(
                            file, options.ranks(), options.workers(), options.parameters(), finding.witness().stream());
                    return file;
                },
                written -> Nets.open(current.net())
                        .ifPresent(editor -> editor.simulations().play(written, options)),
                why -> Dialogs.complain("Simulate", why));
    }
}
