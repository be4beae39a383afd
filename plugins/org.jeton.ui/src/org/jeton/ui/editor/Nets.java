package org.jeton.ui.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.Configurations;
import org.jeton.ui.debug.NetBreakpoints;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Opens nets and finds the open ones. */
public final class Nets {
    private static @Nullable NetEditor lastInFront;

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

    /** The net in front, or while a helper or a file of modules is there, the net that was there last. */
    public static Optional<NetEditor> toRun() {
        var open = Editors.all(NetEditor.class);
        return Stream.of(active().stream(), Stream.ofNullable(lastInFront), open.stream())
                .flatMap(editors -> editors)
                .filter(editor -> open.contains(editor) && !hasOnlyModules(editor))
                .findFirst()
                .or(Nets::active);
    }

    static void noteInFront(NetEditor editor) {
        lastInFront = hasOnlyModules(editor) ? lastInFront : editor;
    }

    private static boolean hasOnlyModules(NetEditor editor) {
        var net = editor.document().good().net();
        return net != null && net.isModuleFile();
    }

    /** Has a net's run configurations and breakpoints follow its file, and its editor unless that has unsaved work. */
    public static void moved(Path from, Path to) {
        if (from.toString().endsWith(".jeton")) {
            Configurations.follow(from, to);
            NetBreakpoints.moved(from, to);
        }
        find(from).filter(editor -> !editor.hasUnsavedText()).ifPresent(editor -> {
            Ui.page().closeEditor(editor, false);
            open(to);
        });
    }
}
