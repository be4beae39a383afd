package org.jeton.ui.editor;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jeton.ui.Look;
import org.jeton.ui.session.SessionConsole;
import org.jeton.ui.session.Simulator;
import org.jeton.ui.stage.BreakpointList;
import org.jeton.ui.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Steps a run that listens. Closing it releases the run. */
public final class AttachEditor extends WatchEditor {
    private static final String ID = "org.jeton.ui.attached";

    /** The secret is in no text that is shown. */
    private record Address(String text) implements IEditorInput {
        @Override
        public boolean exists() {
            return false;
        }

        @Override
        public ImageDescriptor getImageDescriptor() {
            return Look.icon("attach");
        }

        @Override
        public String getName() {
            return text.replaceFirst("/.*", "");
        }

        @Override
        public @Nullable IPersistableElement getPersistable() {
            return null;
        }

        @Override
        public String getToolTipText() {
            return "The program at " + getName();
        }

        @Override
        public <T> @Nullable T getAdapter(Class<T> type) {
            return null;
        }
    }

    /** The address is {@code HOST:PORT/SECRET}. */
    public static void open(String address) {
        Documents.open(new Address(address), ID);
    }

    @Override
    Stage createStage(Pages pages) {
        var address = (Address) getEditorInput();
        var console = new SessionConsole("The program at " + address.getName(), Documents.links(".jeton", this));
        var simulator = new Simulator(console, true);
        var stage = new Stage(pages.folder(), simulator, this::reveal);
        stage.addPanel("Breakpoints", new BreakpointList(stage.panels(), simulator).control());
        stage.controls()
                .addTool(
                        "release",
                        "Release",
                        "Let the program go on by itself",
                        () -> true,
                        () -> getSite().getPage().closeEditor(this, false));
        simulator.attach(address.text());
        return stage;
    }

    @Override
    String pageName() {
        return "Program";
    }
}
