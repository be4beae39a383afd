package org.jeton.ui.editor;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.gef.editparts.ZoomManager;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.IHandlerService;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Gives an editor's commands their handlers, for as long as one of its controls lives. */
final class Handlers {
    /** What a command does. */
    interface Action {
        void run() throws ExecutionException;
    }

    private final IEditorPart editor;
    private final Control life;

    Handlers(IEditorPart editor, Control life) {
        this.editor = editor;
        this.life = life;
    }

    void zoom(ShowsNet shown) {
        BooleanSupplier drawn = () -> !shown.showsText();
        Supplier<ZoomManager> zoom = () -> shown.frontCanvas().zoom();
        on(
                "org.jeton.ui.zoomIn",
                () -> drawn.getAsBoolean() && zoom.get().canZoomIn(),
                () -> zoom.get().zoomIn());
        on(
                "org.jeton.ui.zoomOut",
                () -> drawn.getAsBoolean() && zoom.get().canZoomOut(),
                () -> zoom.get().zoomOut());
        on("org.jeton.ui.zoomReset", drawn, () -> zoom.get().setZoom(1));
        on("org.jeton.ui.fit", drawn, () -> shown.frontCanvas().fit(zoom.get().getMinZoom()));
    }

    /** Active for as long as this is the front editor, even while a view has the keyboard; but that view gets to edit its own text. */
    void on(String command, BooleanSupplier enabled, Action action) {
        var handler = new AbstractHandler() {
            @Override
            public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
                action.run();
                Ui.updateCommands();
                return null;
            }

            @Override
            public boolean isEnabled() {
                return !life.isDisposed() && enabled.getAsBoolean();
            }
        };
        if (command.startsWith("org.jeton.")) {
            var service = editor.getSite().getWorkbenchWindow().getService(IHandlerService.class);
            var activation = service.activateHandler(command, handler, new InFront(editor));
            life.addDisposeListener(_ -> service.deactivateHandler(activation));
        } else {
            editor.getSite().getService(IHandlerService.class).activateHandler(command, handler);
        }
    }
}
