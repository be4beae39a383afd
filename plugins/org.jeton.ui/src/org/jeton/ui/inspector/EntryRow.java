package org.jeton.ui.inspector;

import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.text.Document;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.events.VerifyEvent;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.sheet.Property;
import org.jeton.graphics.Ink;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.assist.Assistance;
import org.jeton.ui.text.CodeViewer;

/** Text that is written to the net on Enter or when the focus leaves. What the net refuses stays here, with the reason. */
final class EntryRow implements PropertyRow, Assistance.Field {
    private static final int SPARE_LINES = 2;

    private final Sink sink;
    private final CodeViewer viewer;
    private final StyledText widget;
    private final Label reason;
    private Property.Entry entry;
    /** The text as last shown or handed over; anything else in the widget is a draft. */
    private String known;

    private boolean refused;

    EntryRow(Composite parent, Property.Entry entry, Sink sink) {
        this.sink = sink;
        this.entry = entry;
        known = entry.value();
        boolean block = entry.syntax() == Property.Syntax.STATEMENTS;
        viewer = new CodeViewer(parent, null, SWT.BORDER | SWT.MULTI | SWT.WRAP);
        viewer.show(
                new Document(known),
                entry.syntax() == Property.Syntax.WORDS ? CodeViewer.Content.WORDS : CodeViewer.Content.JAVA);
        widget = viewer.getTextWidget();
        widget.setWrapIndent(block ? 48 : 0);
        GridCells.wide(viewer.getControl(), 50);
        reason = Look.inked(new Label(parent, SWT.WRAP), Ink.ERROR);
        GridDataFactory.fillDefaults().hint(50, SWT.DEFAULT).exclude(true).applyTo(reason);
        // Room below the last line shows that the field takes several.
        if (block) {
            widget.setBottomMargin(SPARE_LINES * widget.getLineHeight());
        }
        viewer.addTextListener(event -> {
            if (event.getDocumentEvent() != null) {
                widget.redraw();
                sink.edited();
            }
        });
        viewer.prependVerifyKeyListener(event -> pressed(event, block));
        widget.addTraverseListener(event -> {
            boolean tab = event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
            event.doit |= tab && !block;
        });
        widget.addListener(SWT.FocusOut, _ -> {
            if (isOffering()) {
                return;
            }
            widget.setSelection(widget.getCaretOffset());
            // Later, because committing may rebuild the form, and with it the widget that is about to get the focus.
            Ui.later(this::commit);
        });
        widget.addListener(SWT.FocusIn, _ -> {
            if (!block && !isOffering()) {
                widget.selectAll();
            }
        });
        widget.addPaintListener(this::paintHint);
    }

    @Override
    public Control control() {
        return widget;
    }

    @Override
    public void show(Property property) {
        boolean changed = !((Property.Entry) property).value().equals(entry.value());
        entry = (Property.Entry) property;
        if (changed && !hasDraft()) {
            reset();
        }
    }

    @Override
    public CodeViewer viewer() {
        return viewer;
    }

    @Override
    public Function<String, Change> change() {
        return entry.change();
    }

    @Override
    public boolean hasDraft() {
        return !widget.isDisposed() && (refused || !text().equals(known));
    }

    String text() {
        return viewer.getDocument().get();
    }

    void restore(String draft, String why) {
        viewer.getDocument().set(draft);
        known = draft;
        showReason(why);
    }

    @Override
    public void commit() {
        if (widget.isDisposed() || text().equals(known)) {
            return;
        }
        var text = text();
        known = text;
        // A rename that is under way changes what this row's change must name.
        sink.settle();
        sink.submit(
                entry.change().apply(text),
                () -> {
                    if (!widget.isDisposed() && text().equals(text)) {
                        reset();
                    }
                },
                this::showReason);
    }

    Property.Entry entry() {
        return entry;
    }

    String reason() {
        return reason.getText();
    }

    /** Drops any draft. */
    void reset() {
        known = entry.value();
        if (!text().equals(known)) {
            viewer.getDocument().set(known);
            viewer.getUndoManager().reset();
        }
        showReason("");
    }

    /** A click on the list of completions takes the keyboard for a moment. */
    boolean isOffering() {
        return Assistance.of(viewer).filter(Assistance::isOffering).isPresent();
    }

    private void pressed(VerifyEvent event, boolean block) {
        boolean enter = event.character == SWT.CR || event.character == SWT.LF;
        if (enter && (block ? event.stateMask == SWT.MOD1 : (event.stateMask & SWT.SHIFT) == 0)) {
            event.doit = false;
            Ui.later(() -> {
                commit();
                sink.settle();
                if (!hasDraft()) {
                    sink.leave();
                }
            });
        } else if (event.character == SWT.ESC) {
            event.doit = false;
            // Code is too much work to lose to one key.
            if (!block) {
                reset();
            }
            sink.leave();
        }
    }

    private void showReason(String why) {
        if (!widget.isDisposed() && !why.equals(reason.getText())) {
            refused = !why.isEmpty();
            reason.setText(why);
            GridCells.setShown(reason, refused);
            sink.edited();
            if (refused && widget.getParent().getParent() instanceof ScrolledComposite form) {
                form.showControl(reason);
            }
        }
    }

    private void paintHint(PaintEvent event) {
        if (widget.getCharCount() == 0) {
            event.gc.setForeground(Look.colour(Ink.HINT));
            event.gc.drawString(entry.hint(), widget.getLeftMargin() + 2, widget.getTopMargin(), true);
        }
    }
}
