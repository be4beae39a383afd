package org.jeton.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.diagram.change.AddNode;
import org.jeton.diagram.change.Connect;
import org.jeton.diagram.change.Rename;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.sheet.PropertySheet;
import org.jeton.resolver.ModuleFiles;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.NetCanvas;
import org.jeton.ui.canvas.scene.Scene;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.inspector.PropertyInspector;
import org.jeton.ui.workbench.Notices;
import org.jspecify.annotations.Nullable;

/** Keeps the canvas and the inspector in step with the document and with each other. */
public final class CanvasPage implements Scene.Host, PropertyInspector.Host {
    /** A net opens no smaller than this, so that its inscriptions can be read. */
    private static final double LEGIBLE = 0.6;

    private final NetDocument document;
    private final Notices notices;
    private final Runnable onDraft;
    private final Consumer<Id.Shape> enter;
    private final SashForm sash;
    private final NetCanvas canvas;
    private final PropertyInspector inspector;
    private String module = "";
    private boolean fitted;
    private boolean refreshing;

    CanvasPage(Composite parent, NetDocument document, Notices notices, Runnable onDraft, Consumer<Id.Shape> enter) {
        this.enter = enter;
        this.document = document;
        this.notices = notices;
        this.onDraft = onDraft;
        sash = new SashForm(parent, SWT.HORIZONTAL);
        canvas = NetCanvas.create(sash, this);
        inspector = new PropertyInspector(sash, document, this);
        sash.setWeights(75, 25);
        canvas.viewer().addSelectionChangedListener(_ -> selectionChanged());
        canvas.control().addListener(SWT.Resize, _ -> Ui.later(this::fitOnce));
        document.addListener(this::refresh);
        fitted = document.text().isBlank();
        refresh();
    }

    public NetCanvas canvas() {
        return canvas;
    }

    public PropertyInspector inspector() {
        return inspector;
    }

    Control control() {
        return sash;
    }

    @Override
    public void submit(Change change) {
        inspector.commit();
        document.submit(
                change,
                outcome -> {
                    notices.clear(Notices.Topic.REFUSAL);
                    if (outcome.selection().size() == 1) {
                        canvas.reveal(outcome.selection().getFirst());
                    } else if (!outcome.selection().isEmpty()) {
                        canvas.select(outcome.selection());
                    }
                    // What was just drawn has a made-up name or inscription, which is the next thing to type.
                    if (change instanceof AddNode || change instanceof Connect) {
                        inspector.edit(
                                outcome.selection().getFirst(), change instanceof AddNode ? PropertySheet.NAME : null);
                    }
                },
                refusal -> notices.showRefusal(refusal.reason()));
    }

    @Override
    public void submit(Change change, Runnable done, Consumer<String> refused) {
        var selection = canvas.selection();
        // A renamed element is a new one to GEF, but the form must stay as it is while the user types on in it.
        boolean renames = change instanceof Rename;
        refreshing = renames;
        document.submit(
                change,
                outcome -> {
                    if (renames) {
                        inspector.follow(outcome.selection().getFirst());
                        canvas.select(
                                selection.equals(canvas.selection())
                                                || canvas.selection().isEmpty()
                                        ? outcome.selection()
                                        : canvas.selection());
                        refreshing = false;
                        inspector.refresh();
                    }
                    done.run();
                    selectionChanged();
                },
                refusal -> {
                    refreshing = false;
                    refused.accept(refusal.reason());
                });
        if (renames) {
            document.settle();
        }
    }

    @Override
    public void edit(Id element, @Nullable String key) {
        if (key == null && element instanceof Id.Shape shape && shape.isSubnet()) {
            Ui.later(() -> enter.accept(shape));
        } else if (key == null && isEditedInPlace(element)) {
            var diagram = canvas.scene().diagram();
            var shown = diagram.find(new Id.Label(element, Id.Role.INSCRIPTION)).or(() -> diagram.find(element));
            var at = canvas.scene().toViewer(shown.orElseThrow().bounds().centre());
            inspector.editInPlace(element, canvas.control(), new Point(at.x, at.y));
        } else {
            inspector.edit(element, key);
        }
    }

    private static boolean isEditedInPlace(Id element) {
        return element.subject() instanceof Id.Arc
                || (element instanceof Id.Label label
                        && label.role() == Id.Role.GUARD
                        && label.owner() instanceof Id.Shape shape
                        && shape.isTransition());
    }

    @Override
    public void showParked(Optional<PropertyInspector.Parked> text) {
        notices.clear(Notices.Topic.DRAFT);
        text.ifPresent(parked -> notices.show(
                Notices.Topic.DRAFT,
                "Not in the net: " + Captions.oneLine(parked.text()).replaceFirst("(.{60}).+", "$1…") + " – "
                        + parked.reason(),
                List.of(
                        Map.entry("Correct it", () -> {
                            canvas.select(Stream.ofNullable(parked.element()).toList());
                            inspector.control(parked.key()).ifPresent(Control::setFocus);
                        }),
                        Map.entry("Drop it", () -> inspector.drop(parked)))));
    }

    @Override
    public List<String> modules() {
        return document.good().net() == null
                ? ModuleFiles.STANDARD
                : EditableNet.of(document.good()).moduleNames().stream()
                        .filter(name -> !name.equals(module))
                        .toList();
    }

    @Override
    public void settle() {
        inspector.commit();
    }

    @Override
    public void draftChanged() {
        onDraft.run();
    }

    @Override
    public void focusCanvas() {
        canvas.control().forceFocus();
    }

    private void refresh() {
        boolean wasRefreshing = refreshing;
        refreshing = true;
        if (!module.equals(document.good().module())) {
            module = document.good().module();
            fitted = false;
            canvas.select(List.of());
        }
        var latest = document.latest();
        var hint = !latest.parses()
                ? "The net will be drawn here once its text parses."
                : latest.text().equals(document.text())
                        ? "Pick Place or Transition above, then click here."
                        : "Reading the net…";
        canvas.show(document.good().diagram(), latest.parses() ? document.problems() : List.of(), hint);
        refreshing = wasRefreshing;
        if (!wasRefreshing) {
            inspector.refresh();
            // Later, because turning to another element commits drafts, and this may be the middle of a commit.
            Ui.later(this::selectionChanged);
        }
        fitOnce();
    }

    private void selectionChanged() {
        if (!refreshing && !sash.isDisposed()) {
            var subjects = canvas.selection().stream().map(Id::subject).toList();
            inspector.show(subjects.isEmpty() ? null : subjects.getLast());
            Ui.updateCommands();
        }
    }

    private void fitOnce() {
        if (!fitted
                && !sash.isDisposed()
                && document.good().net() != null
                && canvas.control().isVisible()
                && canvas.control().getSize().x > 100) {
            fitted = true;
            canvas.fit(LEGIBLE);
        }
    }
}
