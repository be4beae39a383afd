package org.jeton.ui.workbench;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.IHandlerService;
import org.jeton.ui.Ui;
import org.jeton.ui.Zoom;
import org.jspecify.annotations.Nullable;

/** Gives an editor's commands their handlers, for as long as one of its controls lives. */
public final class Handlers {
    /** What a command does. */
    public interface Action {
        void run() throws ExecutionException;
    }

    private final IEditorPart editor;
    private final Control owner;

    public Handlers(IEditorPart editor, Control owner) {
        this.editor = editor;
        this.owner = owner;
    }

    /** {@code front} is what can be zoomed on the page in front. */
    public void zoom(Supplier<Optional<Zoom>> front) {
        for (boolean in : List.of(true, false)) {
            on(
                    in ? "org.jeton.ui.zoomIn" : "org.jeton.ui.zoomOut",
                    () -> front.get().filter(zoom -> zoom.canZoom(in)).isPresent(),
                    () -> front.get().ifPresent(zoom -> zoom.zoom(in)));
        }
        on(
                "org.jeton.ui.zoomReset",
                () -> front.get().isPresent(),
                () -> front.get().ifPresent(Zoom::reset));
        on("org.jeton.ui.fit", () -> front.get().isPresent(), () -> front.get().ifPresent(Zoom::fit));
    }

    /** For a command that is always enabled. */
    public void on(String command, Action action) {
        on(command, () -> true, action);
    }

    /** Active for as long as this is the front editor, even while a view has the keyboard; but that view gets to edit its own text. */
    public void on(String command, BooleanSupplier enabled, Action action) {
        var handler = new AbstractHandler() {
            @Override
            public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
                action.run();
                Ui.updateCommands();
                return null;
            }

            @Override
            public boolean isEnabled() {
                return !owner.isDisposed() && enabled.getAsBoolean();
            }
        };
        if (command.startsWith("org.jeton.")) {
            var service = editor.getSite().getWorkbenchWindow().getService(IHandlerService.class);
            var activation = service.activateHandler(command, handler, new WhileInFront(editor));
            owner.addDisposeListener(_ -> service.deactivateHandler(activation));
        } else {
            editor.getSite().getService(IHandlerService.class).activateHandler(command, handler);
        }
    }
}
