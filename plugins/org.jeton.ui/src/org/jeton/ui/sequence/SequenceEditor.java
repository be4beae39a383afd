package org.jeton.ui.sequence;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.part.EditorPart;
import org.jeton.language.model.Problem;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Dialogs;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.text.CodeViewer;
import org.jeton.ui.text.LineSpans;
import org.jeton.ui.text.TextPage;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.FileInput;
import org.jeton.ui.workbench.Handlers;
import org.jspecify.annotations.Nullable;

/** Edits a control sequence as text, with its errors marked. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class SequenceEditor extends EditorPart implements Editors.WithLines {
    public static final String ID = Editors.SEQUENCE;

    /** The text widget lays out every line on the UI thread. */
    private static final long MOST_BYTES = 2 << 20;

    private static final int TYPING_PAUSE_MILLIS = 200;

    private final IDocument document = new Document();
    private final Runnable check = this::check;
    private Path file;
    private TextPage page;
    private CLabel status;
    private ToolItem play;
    private List<Problem> problems = List.of();
    private boolean dirty;
    private int wantedLine;

    /** What the file held when it was last read or written; null while it is not loaded. */
    private @Nullable TextFile saved;

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
        setPartName(input.getName());
        file = ((FileInput) input).file();
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 2).applyTo(parent);
        var bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
        GridDataFactory.swtDefaults().indent(4, 2).applyTo(bar);
        play = new ToolItem(bar, SWT.PUSH);
        play.setImage(Look.image("run"));
        play.setText("Play on the Net");
        play.setToolTipText("Save, and take these steps in the simulator of an open net (Ctrl+F6)");
        play.addListener(SWT.Selection, _ -> play());
        status = GridCells.wide(new CLabel(parent, SWT.NONE));
        page = new TextPage(parent, document, CodeViewer.Content.SEQUENCE);
        var viewer = page.viewer();
        viewer.setEditable(false);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(viewer.getControl());
        viewer.addTextListener(event -> {
            if (event.getDocumentEvent() != null) {
                changed();
            }
        });
        var handlers = new Handlers(this, parent);
        handlers.on("org.jeton.ui.simulateAgain", this::play);
        Map.of(
                        IWorkbenchCommandConstants.EDIT_UNDO,
                        ITextOperationTarget.UNDO,
                        IWorkbenchCommandConstants.EDIT_REDO,
                        ITextOperationTarget.REDO)
                .forEach((command, operation) -> handlers.on(
                        command, () -> viewer.canDoOperation(operation), () -> viewer.doOperation(operation)));
        Thread.startVirtualThread(this::load);
    }

    public TextPage page() {
        return page;
    }

    public List<Problem> problems() {
        return problems;
    }

    @Override
    public void reveal(int line, int column) {
        wantedLine = line;
        if (saved != null) {
            page.reveal(LineSpans.whole(document.get(), line));
        }
    }

    @Override
    public void setFocus() {
        page.viewer().getTextWidget().forceFocus();
        if (saved != null) {
            // The simulator may have saved over the file.
            Thread.startVirtualThread(this::load);
        }
    }

    @Override
    public boolean isDirty() {
        return dirty;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        monitor.setCanceled(!save());
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSaveAs() {}

    private boolean save() {
        if (saved == null || !dirty) {
            return true;
        }
        try {
            if (Files.exists(file)
                    && (Files.size(file) > MOST_BYTES || !TextFile.read(file).equals(saved))
                    && !Dialogs.mayOverwriteChanged(getPartName())) {
                return false;
            }
            var content = saved.with(document.get());
            content.write(file);
            saved = content;
            changed();
            return true;
        } catch (IOException e) {
            Dialogs.complain("Save", "Cannot save " + file + ": " + FileException.reason(e) + ".");
            return false;
        }
    }

    /** Off the UI thread. Unsaved work stays. */
    private void load() {
        try {
            if (Files.exists(file) && Files.size(file) > MOST_BYTES) {
                Ui.later(status, () -> say("warning", "This sequence is too long to edit here, but it can be played."));
                return;
            }
            var content = Files.exists(file) ? TextFile.read(file) : TextFile.EMPTY;
            Ui.later(status, () -> {
                if (dirty || content.equals(saved)) {
                    return;
                }
                saved = content;
                document.set(content.text());
                page.viewer().getUndoManager().reset();
                page.viewer().setEditable(true);
                if (wantedLine > 0) {
                    reveal(wantedLine, 1);
                }
            });
        } catch (IOException e) {
            Ui.later(status, () -> say("error", "Cannot read " + file + ": " + FileException.reason(e) + "."));
        }
    }

    private void changed() {
        dirty = saved != null && !saved.text().equals(document.get());
        firePropertyChange(PROP_DIRTY);
        Ui.updateCommands();
        status.getDisplay().timerExec(TYPING_PAUSE_MILLIS, check);
    }

    private void check() {
        var text = document.get();
        Thread.startVirtualThread(() -> {
            var found = SequenceCheck.of(text);
            Ui.later(status, () -> {
                if (text.equals(document.get())) {
                    problems = found.problems();
                    page.mark(text, problems);
                    say(problems.isEmpty() ? "sequence" : "error", found.summary());
                }
            });
        });
    }

    private void say(String icon, String text) {
        status.setImage(Look.image(icon));
        status.setText(Widgets.plain(text));
    }

    /** Plays on the open net in the same folder, or on the only open one; where that is not clear, the user picks. */
    private void play() {
        if (!save()) {
            return;
        }
        var open = Editors.all(NetEditor.class);
        var beside = open.stream()
                .filter(net -> Objects.equals(net.file().getParent(), file.getParent()))
                .toList();
        var nets = beside.isEmpty() ? open : beside;
        (nets.size() == 1
                        ? Optional.of(nets.getFirst())
                        : Editors.choose("The Net to Play " + getPartName() + " On", SWT.OPEN, "")
                                .flatMap(Nets::open))
                .ifPresent(net -> net.simulations().play(file));
    }
}
