package org.jeton.ui.editor;

import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_COPY;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_CUT;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_DELETE;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_PASTE;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_REDO;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_SELECT_ALL;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_UNDO;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.change.Align;
import org.jeton.diagram.change.Arrange;
import org.jeton.diagram.change.Clip;
import org.jeton.diagram.change.ExtractModule;
import org.jeton.diagram.change.InlineSubnet;
import org.jeton.diagram.change.Paste;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.sheet.PropertySheet;
import org.jeton.language.NetFormatter;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.assist.Assistance;
import org.jeton.ui.canvas.NetCanvas;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.stepping.CanvasZoom;
import org.jeton.ui.text.CodeViewer;
import org.jeton.ui.text.LineComments;
import org.jeton.ui.workbench.Handlers;

/** The handlers of an editor's commands. The editing ones go to whichever text or canvas has the keyboard. */
final class EditorCommands {
    private final NetEditor editor;
    private final Handlers handlers;
    private final NetCanvas canvas;
    private final NetDocument document;

    EditorCommands(NetEditor editor, Handlers handlers) {
        this.handlers = handlers;
        this.editor = editor;
        this.canvas = editor.canvas();
        this.document = editor.document();
    }

    void activate() {
        handlers.on(
                EDIT_UNDO,
                () -> document.canUndo() || editor.isDirty(),
                () -> step(ITextOperationTarget.UNDO, document::undo));
        handlers.on(
                EDIT_REDO,
                () -> document.canRedo() || field(ITextOperationTarget.REDO).isPresent(),
                () -> step(ITextOperationTarget.REDO, document::redo));
        editing(EDIT_COPY, ITextOperationTarget.COPY, this::hasShapes, this::copy);
        editing(EDIT_CUT, ITextOperationTarget.CUT, this::hasShapes, () -> {
            copy();
            canvas.deleteSelection();
        });
        editing(EDIT_PASTE, ITextOperationTarget.PASTE, () -> true, this::paste);
        editing(
                EDIT_DELETE,
                ITextOperationTarget.DELETE,
                () -> !canvas.selection().isEmpty(),
                canvas::deleteSelection);
        editing(
                EDIT_SELECT_ALL,
                ITextOperationTarget.SELECT_ALL,
                () -> true,
                () -> canvas.select(canvas.scene().diagram().all(Element.Shape.class).stream()
                        .map(Element::id)
                        .toList()));
        handlers.on(EDIT_FIND_AND_REPLACE, this::find);
        handlers.on("org.jeton.ui.format", () -> document.latest().net() != null, this::format);
        handlers.on(
                "org.jeton.ui.comment",
                () -> CodeViewer.focused().filter(CodeViewer::isEditable).isPresent(),
                () -> CodeViewer.focused().ifPresent(LineComments::toggle));
        handlers.on("org.jeton.ui.dim", editor::showsCanvas, canvas::toggleDimming);
        handlers.on("org.jeton.ui.turn", () -> editor.showText(!editor.showsText()));
        handlers.on(
                "org.jeton.ui.export",
                () -> !canvas.scene().diagram().elements().isEmpty(),
                () -> PictureExport.ask(editor));
        handlers.on(
                "org.jeton.ui.exportPnml",
                () -> !canvas.scene().diagram().elements().isEmpty(),
                () -> NetExport.ask(editor));
        handlers.on(
                "org.jeton.ui.rename",
                () -> Assistance.focused().isPresent() || (editor.showsCanvas() && hasShapes()),
                () -> Assistance.focused()
                        .ifPresentOrElse(
                                Assistance::rename,
                                () -> editor.canvasPage()
                                        .edit(canvas.selectedShapes().getLast(), PropertySheet.NAME)));
        handlers.zoom(() -> CanvasZoom.of(editor));
        onCanvas(
                "arrange",
                () -> !canvas.scene().diagram().elements().isEmpty(),
                () -> editor.canvasPage().submit(new Arrange()));
        onCanvas(
                "extract",
                this::hasShapes,
                () -> Dialogs.askText(
                                "Extract Module",
                                "The new module's name:",
                                "Part",
                                name -> SourceVersion.isName(name.strip()) ? null : "A name is a Java identifier.")
                        .ifPresent(
                                name -> editor.canvasPage().submit(new ExtractModule(canvas.selectedShapes(), name))));
        onCanvas(
                "inline",
                () -> canvas.selectedShapes().size() == 1
                        && canvas.selectedShapes().getFirst().isSubnet(),
                () -> editor.canvasPage()
                        .submit(new InlineSubnet(
                                canvas.selectedShapes().getFirst().name())));
        align("row", Align.Way.ROW, 2);
        align("column", Align.Way.COLUMN, 2);
        align("evenlyAcross", Align.Way.EVENLY_ACROSS, 3);
        align("evenlyDown", Align.Way.EVENLY_DOWN, 3);
    }

    /** A field's own history comes first while it holds a draft. */
    private void step(int operation, Handlers.Action onDocument) throws ExecutionException {
        var field = field(operation)
                .filter(_ -> operation == ITextOperationTarget.REDO
                        || editor.canvasPage().inspector().hasDraft());
        if (field.isPresent()) {
            field.get().doOperation(operation);
        } else {
            editor.canvasPage().settle();
            onDocument.run();
        }
    }

    private Optional<CodeViewer> field(int operation) {
        return CodeViewer.focused().filter(viewer -> !editor.showsText() && viewer.canDoOperation(operation));
    }

    private boolean hasShapes() {
        return !canvas.selectedShapes().isEmpty();
    }

    private void copy() {
        Ui.copy(Clip.of(EditableNet.of(document.good()), canvas.selectedShapes()));
    }

    private void paste() {
        var clipboard = new Clipboard(Display.getCurrent());
        var text = (String) clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        editor.canvasPage().submit(new Paste(Objects.requireNonNullElse(text, "")));
    }

    private void format() {
        editor.canvasPage()
                .submit(source -> Plan.of(TextEdit.between(source.text(), NetFormatter.format(source.text()))));
    }

    private void find() {
        if (editor.showsText()) {
            editor.textPage().viewer().openFindDialog();
        } else {
            editor.frontCanvas().search().open();
        }
    }

    private void align(String name, Align.Way way, int least) {
        onCanvas(
                name,
                () -> canvas.selectedShapes().size() >= least,
                () -> editor.canvasPage().submit(new Align(canvas.selectedShapes(), way)));
    }

    private void editing(String command, int operation, BooleanSupplier enabledOnCanvas, Runnable onCanvas) {
        Supplier<Optional<CodeViewer>> text =
                () -> editor.showsText() ? Optional.of(editor.textPage().viewer()) : CodeViewer.focused();
        handlers.on(
                command,
                () -> Display.getCurrent().getFocusControl() instanceof Text
                        || text.get()
                                .map(viewer -> viewer.canDoOperation(operation))
                                .orElseGet(() -> editor.showsCanvas() && enabledOnCanvas.getAsBoolean()),
                () -> {
                    if (Display.getCurrent().getFocusControl() instanceof Text plain) {
                        edit(plain, operation);
                    } else {
                        text.get().ifPresentOrElse(viewer -> viewer.doOperation(operation), onCanvas);
                    }
                });
    }

    private static void edit(Text plain, int operation) {
        switch (operation) {
            case ITextOperationTarget.COPY -> plain.copy();
            case ITextOperationTarget.CUT -> plain.cut();
            case ITextOperationTarget.PASTE -> plain.paste();
            case ITextOperationTarget.SELECT_ALL -> plain.selectAll();
            default -> plain.insert("");
        }
    }

    private void onCanvas(String name, BooleanSupplier enabled, Handlers.Action action) {
        handlers.on("org.jeton.ui." + name, () -> editor.showsCanvas() && enabled.getAsBoolean(), action);
    }
}
