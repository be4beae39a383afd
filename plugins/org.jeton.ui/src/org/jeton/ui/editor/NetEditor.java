package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.IFindReplaceTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.EditorPart;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Dialogs;
import org.jeton.ui.GridCells;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.canvas.NetCanvas;
import org.jeton.ui.configure.Configurations;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.document.NetStore;
import org.jeton.ui.player.Player;
import org.jeton.ui.project.ProjectChecker;
import org.jeton.ui.project.ProjectFiles;
import org.jeton.ui.simulate.SimulatedEditor;
import org.jeton.ui.simulate.Simulations;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.text.TextPage;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.FileInput;
import org.jeton.ui.workbench.Handlers;
import org.jeton.ui.workbench.Notices;
import org.jeton.ui.workbench.Pages;
import org.jspecify.annotations.Nullable;

/** Edits one net, on a canvas or as text, and simulates it. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class NetEditor extends EditorPart implements SimulatedEditor {
    public static final String ID = Editors.NET;

    private NetStore store;
    private JavaChecker checker;
    private Notices notices;
    private Pages pages;
    private Simulations simulations;
    private CanvasPage canvasPage;
    private TextPage textPage;
    private CanvasLevels levels;
    private boolean created;
    private boolean dirty;

    @Override
    public void init(IEditorSite site, IEditorInput given) throws PartInitException {
        var input = NetMatcher.own(given);
        setSite(site);
        setInput(input);
        setPartName(input.getName());
        try {
            store = new NetStore(((FileInput) input).file(), new FileEvents());
        } catch (IOException e) {
            throw new PartInitException("Cannot read " + input.getName() + ": " + FileException.reason(e), e);
        }
        checker = new JavaChecker(file(), document());
        ProjectChecker.leaveToEditor(file(), this::readUsedFilesAgain);
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        pages = new Pages(parent, document(), this::turned);
        GridCells.fill(pages.folder());
        notices = new Notices(parent);
        var _ = new LayoutBar(parent, document());
        levels = new CanvasLevels(this);
        canvasPage = new CanvasPage(pages.folder(), document(), notices, this::updateDirty, levels::enter);
        textPage = pages.text();
        pages.add("Canvas", canvasPage.control());
        pages.add("Text", pages.textSash());
        simulations = new Simulations(this, pages);
        var menu = new MenuManager();
        canvas().viewer().setContextMenu(menu);
        getEditorSite().registerContextMenu("org.jeton.ui.canvas", menu, canvas().viewer(), false);
        var textMenu = new MenuManager();
        var widget = textPage.viewer().getTextWidget();
        widget.setMenu(textMenu.createContextMenu(widget));
        getEditorSite().registerContextMenu("org.jeton.ui.text", textMenu, textPage.viewer(), false);
        var handlers = new Handlers(this, pages.folder());
        new EditorCommands(this, handlers).activate();
        new EditorHelp(this).activate(handlers);
        simulations.activate(handlers);
        var _ = new DebugMarks(this, handlers);
        document().addListener(this::parsed);
        document().addListener(levels::refresh);
        document().setOtherFiles(new RenameAcrossFiles(this));
        created = true;
        if (store.isRecovered()) {
            notices.show(
                    Notices.Topic.FILE,
                    "This is unsaved work from the last time that Jeton ran.",
                    List.of(Map.entry("Keep it", () -> {}), Map.entry("Go back to the file", store::revert)));
        }
        checker.check();
        updateDirty();
    }

    @Override
    public Path file() {
        return store.file();
    }

    @Override
    public NetDocument document() {
        return store.document();
    }

    public CanvasPage canvasPage() {
        return canvasPage;
    }

    CanvasLevels levels() {
        return levels;
    }

    public NetCanvas canvas() {
        return canvasPage.canvas();
    }

    @Override
    public Pages pages() {
        return pages;
    }

    public Notices notices() {
        return notices;
    }

    @Override
    public void catchUp() {
        canvasPage().settle();
        document().catchUp();
        saveUsedFiles();
        document().catchUp();
    }

    private boolean uses(NetEditor other) {
        return !other.equals(this)
                && document().good().used().stream()
                        .anyMatch(used -> Editors.inputFor(
                                        file().resolveSibling(used.name().replace(':', '_')))
                                .file()
                                .equals(other.file()));
    }

    /** A net runs with the files that are on the disk. */
    private void saveUsedFiles() {
        ProjectFiles.saveBeside(file());
        Editors.all(NetEditor.class).stream()
                .filter(other -> other.isDirty() && uses(other))
                .forEach(NetEditor::save);
    }

    private void readUsedFilesAgain() {
        document().show(document().good().module());
        checker.check();
    }

    @Override
    public void postponeCheck() {
        checker.postpone();
    }

    public JavaChecker checker() {
        return checker;
    }

    public Simulations simulations() {
        return simulations;
    }

    @Override
    public Optional<PlayerPage> playerPage() {
        return simulations.playerPage().filter(page -> pages.shows(page.control()));
    }

    @Override
    public Stream<Player> players() {
        return created ? simulations.playerPage().map(PlayerPage::player).stream() : Stream.empty();
    }

    @Override
    public DiagramCanvas frontCanvas() {
        return playerPage().<DiagramCanvas>map(PlayerPage::canvas).orElse(canvas());
    }

    public boolean showsCanvas() {
        return pages.shows(canvasPage.control());
    }

    /** Turns to the text or to the canvas, at the element that the other was at. */
    public void showText(boolean text) {
        pages.turnTo(text ? pages.textSash() : canvasPage.control());
    }

    @Override
    public void reveal(Id id) {
        frontCanvas().reveal(id);
        if (showsText()) {
            revealInText(id);
        }
    }

    @Override
    public void setFocus() {
        Nets.noteInFront(this);
        (showsText() ? textPage.viewer().getTextWidget() : frontCanvas().control()).forceFocus();
    }

    @Override
    public boolean isDirty() {
        return dirty;
    }

    boolean hasUnsavedText() {
        return store.isEdited() || canvasPage.inspector().hasDraft();
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        if (save()) {
            checker.check();
        } else {
            monitor.setCanceled(true);
        }
    }

    /** False if the user called it off or it failed, in which case the user has been told. */
    public boolean save() {
        if (!commitDrafts()) {
            return false;
        }
        if (store.isChangedOnDisk() && !Dialogs.mayOverwriteChanged(getPartName())) {
            return false;
        }
        try {
            store.save();
            notices.clear(Notices.Topic.FILE);
            saveUsedFiles();
            Editors.all(NetEditor.class).stream()
                    .filter(other -> other.uses(this))
                    .forEach(NetEditor::readUsedFilesAgain);
            return true;
        } catch (IOException e) {
            Dialogs.complain("Save", "Cannot save " + file() + ": " + FileException.reason(e) + ".");
            return false;
        }
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSaveAs() {
        var target = Editors.choose("Save As", SWT.SAVE, getPartName()).orElse(null);
        if (target == null) {
            return;
        }
        if (target.equals(file())) {
            save();
        } else if (Dialogs.mayReplace("Save As", target) && commitDrafts()) {
            try {
                store.content().write(target);
                Configurations.follow(file(), target);
                Nets.open(target)
                        .filter(other -> !other.equals(this))
                        .ifPresent(_ -> getSite().getPage().closeEditor(this, false));
            } catch (IOException e) {
                Dialogs.complain("Save As", "Cannot save " + target + ": " + FileException.reason(e) + ".");
            }
        }
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        if (type == IGotoMarker.class) {
            return type.cast((IGotoMarker) marker -> reveal(new Span(
                    Math.max(0, marker.getAttribute(IMarker.CHAR_START, 0)),
                    Math.max(0, marker.getAttribute(IMarker.CHAR_END, 0)))));
        }
        return type == IFindReplaceTarget.class && created
                ? type.cast(textPage.viewer().getFindReplaceTarget())
                : super.getAdapter(type);
    }

    @Override
    public void dispose() {
        if (store != null) {
            checker.cancel();
            ProjectChecker.takeBack(file());
            store.close();
        }
        super.dispose();
    }

    private boolean commitDrafts() {
        var inspector = canvasPage.inspector();
        inspector.commit();
        var refused = inspector.refusedTexts();
        if (!refused.isEmpty()
                && !Dialogs.confirm(
                        "Save",
                        "The net could not take this text. Save without it?\n\n" + String.join("\n\n", refused))) {
            return false;
        }
        inspector.dropDrafts();
        return true;
    }

    private void turned() {
        canvasPage.settle();
        int caret = textPage.viewer().getSelectedRange().x;
        var atCaret = document().isCurrent() ? document().latest().diagram().writtenAt(caret) : Optional.<Id>empty();
        if (showsCanvas()) {
            atCaret.ifPresent(canvas()::reveal);
        } else if (showsText()) {
            canvas().selection().stream()
                    .map(Id::subject)
                    .filter(id -> !atCaret.equals(Optional.of(id)))
                    .findFirst()
                    .ifPresent(this::revealInText);
        }
        setFocus();
        Ui.updateCommands();
    }

    private void revealInText(Id id) {
        textPage.reveal(document().latest().diagram(), id);
    }

    private void parsed() {
        if (document().latest().parses()) {
            notices.clear(Notices.Topic.SYNTAX);
            return;
        }
        boolean drawn = document().good().net() != null;
        notices.show(
                Notices.Topic.SYNTAX,
                drawn
                        ? "The text has syntax errors. The canvas shows the last net that had none."
                        : "The text has syntax errors, so the net cannot be drawn yet.",
                List.of(Map.entry("Show the first", this::revealFirstError)));
        if (!drawn && !showsText()) {
            revealFirstError();
        }
    }

    private void revealFirstError() {
        showText(true);
        document().problems().stream()
                .filter(Problem::isError)
                .findFirst()
                .ifPresent(problem -> textPage.reveal(problem.span()));
    }

    private void updateDirty() {
        if (created) {
            boolean was = dirty;
            dirty = store.isDirty() || canvasPage.inspector().hasDraft();
            if (was != dirty) {
                firePropertyChange(PROP_DIRTY);
            }
            Ui.updateCommands();
        }
    }

    private final class FileEvents implements NetStore.Listener {
        @Override
        public void stateChanged() {
            updateDirty();
        }

        @Override
        public void conflicted(Runnable load) {
            notices.show(
                    Notices.Topic.FILE,
                    "The file has changed on disk, and there are unsaved changes here.",
                    List.of(Map.entry("Load the file", load), Map.entry("Keep my version", () -> {})));
        }
    }
}
