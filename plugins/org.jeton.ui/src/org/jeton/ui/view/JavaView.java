package org.jeton.ui.view;

import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.ui.Background;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.text.CodeViewer;
import org.jspecify.annotations.Nullable;

/** The Java that the front net compiles to, saved or not. It follows the edits while it is in sight. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before anything else.
public final class JavaView extends ViewPart implements IPartListener2 {
    public static final String ID = "org.jeton.ui.generated";
    private static final int PAUSE_MILLIS = 700;
    private static final ExecutorService GENERATOR = Background.serialThread("Jeton generated Java");

    private final Runnable refresh = this::refresh;
    private final Runnable edited = this::refreshSoon;
    private Label status;
    private CodeViewer viewer;
    private @Nullable NetEditor editor;
    private @Nullable GeneratedJava shown;
    private @Nullable Id wanted;
    private boolean generating;

    /** Opens the view at what is selected on the editor's canvas, or has the caret in its text. */
    public static void show(NetEditor editor) {
        editor.canvasPage().settle();
        editor.document().catchUp();
        var selected = editor.showsText()
                ? editor.document()
                        .latest()
                        .diagram()
                        .writtenAt(editor.textPage().viewer().getSelectedRange().x)
                : editor.canvas().selection().stream().map(Id::subject).findFirst();
        Ui.showView(ID, IWorkbenchPage.VIEW_VISIBLE);
        if (Ui.page().findView(ID) instanceof JavaView view) {
            view.follow(editor);
            view.wanted = selected.map(id -> id instanceof Id.Arc arc ? arc.box() : id)
                    .orElse(null);
            view.refresh();
        }
    }

    public CodeViewer viewer() {
        return viewer;
    }

    @Override
    public void createPartControl(Composite parent) {
        var page = Look.paper(Panels.column(parent, 4));
        status = Look.tinted(new Label(page, SWT.WRAP), Ink.PAPER, Ink.FAINT);
        GridDataFactory.fillDefaults().grab(true, false).indent(8, 4).applyTo(status);
        var numbers = new LineNumberRulerColumn();
        var ruler = new CompositeRuler();
        ruler.addDecorator(0, numbers);
        viewer = new CodeViewer(page, ruler, SWT.V_SCROLL | SWT.H_SCROLL | SWT.MULTI);
        viewer.show(new Document(), CodeViewer.Content.JAVA);
        viewer.setEditable(false);
        // With a top margin, JFace's rulers take the first line for line -1.
        viewer.getTextWidget().setMargins(8, 0, 4, 0);
        GridCells.fill(viewer.getControl());
        Look.paper(ruler.getControl());
        CodeViewer.paintLineNumbers(numbers);
        addFind();
        getSite().getPage().addPartListener(this);
        follow(getSite().getPage().getActiveEditor());
        Ui.later(refresh);
    }

    @Override
    public void setFocus() {
        viewer.getTextWidget().setFocus();
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        Ui.later(status, () -> {
            follow(getSite().getPage().getActiveEditor());
            refresh();
        });
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        partVisible(part);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        if (editor != null && editor.equals(part.getPart(false))) {
            follow(null);
        }
        partVisible(part);
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(this);
        Optional.ofNullable(editor).ifPresent(old -> old.document().removeListener(edited));
        super.dispose();
    }

    private void addFind() {
        var handler = new AbstractHandler() {
            @Override
            public @Nullable Object execute(ExecutionEvent event) {
                viewer.openFindDialog();
                return null;
            }
        };
        getSite()
                .getService(IHandlerService.class)
                .activateHandler(IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE, handler);
    }

    private void follow(@Nullable IEditorPart front) {
        var next = front instanceof NetEditor net ? net : null;
        if (next == null || !next.equals(editor)) {
            Optional.ofNullable(editor).ifPresent(old -> old.document().removeListener(edited));
            Optional.ofNullable(next).ifPresent(net -> net.document().addListener(edited));
            editor = next;
            shown = null;
            wanted = null;
            viewer.getDocument().set("");
        }
    }

    private void refreshSoon() {
        Ui.shell().getDisplay().timerExec(PAUSE_MILLIS, refresh);
    }

    /** At most one text is compiled at a time, and the newest after it. */
    private void refresh() {
        if (status.isDisposed() || !getSite().getPage().isPartVisible(this)) {
            return;
        }
        var source = editor;
        if (source == null) {
            say("The Java that a net compiles to is shown here while its editor is in front.");
        } else if (shown != null && shown.net().equals(source.document().text())) {
            say(
                    shown.whyNone().isEmpty()
                            ? "Generated from " + source.getPartName() + "; read-only."
                            : shown.whyNone());
            reveal(source, shown);
        } else if (!generating) {
            generating = true;
            say("Generating…");
            var file = source.file();
            var text = source.document().text();
            GENERATOR.execute(() -> {
                var result = GeneratedJava.of(file, text);
                Ui.later(() -> generated(source, result));
            });
        }
    }

    private void generated(NetEditor source, GeneratedJava result) {
        generating = false;
        if (!status.isDisposed() && source.equals(editor)) {
            shown = result;
            int top = viewer.getTopIndex();
            viewer.getDocument().set(result.java());
            viewer.setTopIndex(top);
        }
        refresh();
    }

    private void reveal(NetEditor source, GeneratedJava java) {
        var widget = viewer.getTextWidget();
        Optional.ofNullable(wanted)
                .flatMap(source.document().latest().diagram()::spanOf)
                .flatMap(java::lineFor)
                .ifPresent(line -> {
                    viewer.setSelectedRange(
                            widget.getOffsetAtLine(line), widget.getLine(line).length());
                    viewer.setTopIndex(Math.max(0, line - 4));
                    widget.setHorizontalPixel(0);
                });
        wanted = null;
    }

    private void say(String text) {
        status.setText(Widgets.plain(text));
        status.requestLayout();
    }
}
