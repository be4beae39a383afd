package org.jeton.ui.editor;

import java.nio.file.Path;
import java.util.Optional;
import org.jeton.ui.Ui;
import org.jeton.ui.workbench.Editors;

/** Opens nets and finds the open ones. */
public final class Nets {
    private Nets() {}

    /** As {@link Editors#openNet}. */
    public static Optional<NetEditor> open(Path path) {
        return Editors.openNet(path).filter(NetEditor.class::isInstance).map(NetEditor.class::cast);
    }

    /** A file's editor, if it is open. */
    public static Optional<NetEditor> find(Path path) {
        return Ui.page().findEditor(Editors.inputFor(path)) instanceof NetEditor editor
                ? Optional.of(editor)
                : Optional.empty();
    }

    public static Optional<NetEditor> active() {
        return Ui.page().getActiveEditor() instanceof NetEditor editor ? Optional.of(editor) : Optional.empty();
    }
}
