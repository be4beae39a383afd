package org.jeton.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jeton.assist.FileSpan;
import org.jeton.assist.RenameSymbol;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.sheet.PropertySheet;
import org.jeton.generator.ProgramCache;
import org.jeton.language.model.Span;
import org.jeton.ui.assist.Assistance;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.project.ProjectFiles;
import org.jeton.ui.workbench.Handlers;
import org.jeton.ui.workbench.Notices;

/** Joins the help with typing to an editor: to its text, the fields of its form, and its commands. */
record EditorHelp(NetEditor editor) implements Assistance.Host {
    private static final int PASSING_MILLIS = 4000;

    void activate(Handlers handlers) {
        Assistance.add(this, editor.textPage().viewer());
        editor.canvasPage().inspector().helpWith(this);
        Map.<String, Consumer<Assistance>>of(
                        "complete",
                        Assistance::complete,
                        "fix",
                        Assistance::fix,
                        "references",
                        Assistance::findReferences,
                        "parameters",
                        Assistance::showParameters,
                        "definition",
                        Assistance::goToDefinition)
                .forEach((name, action) -> handlers.on(
                        "org.jeton.ui." + name,
                        () -> Assistance.focused().isPresent(),
                        () -> Assistance.focused().ifPresent(action)));
    }

    @Override
    public Path file() {
        return editor.file();
    }

    @Override
    public NetDocument document() {
        return editor.document();
    }

    @Override
    public void submit(Change change) {
        document()
                .submit(
                        change,
                        _ -> editor.notices().clear(Notices.Topic.REFUSAL),
                        refusal -> editor.notices().showRefusal(refusal.reason()));
    }

    /** Stays on the canvas if that is in front and shows what the span declares; else turns to the text. */
    @Override
    public void show(Span span) {
        var selected = editor.canvas().selection();
        document()
                .latest()
                .diagram()
                .writtenAt(span.start())
                .filter(id -> editor.showsCanvas() && !selected.contains(id))
                .ifPresentOrElse(
                        id -> {
                            editor.reveal(id);
                            editor.canvasPage()
                                    .edit(
                                            id,
                                            id instanceof Id.Shape shape && shape.isSubnet()
                                                    ? PropertySheet.NAME
                                                    : null);
                        },
                        () -> editor.reveal(span));
    }

    @Override
    public void open(FileSpan span) {
        ProjectFiles.openAt(span);
    }

    @Override
    public void renameIn(FileSpan declaration, String name) {
        if (declaration.file().startsWith(ProgramCache.home())) {
            say("A standard module's names cannot be changed.");
            return;
        }
        Nets.open(declaration.file())
                .ifPresent(other -> new EditorHelp(other)
                        .submit(new RenameSymbol(
                                other.file(),
                                source -> {
                                    if (!source.text().equals(declaration.text())) {
                                        throw new Refusal("Save this file first.");
                                    }
                                    return declaration.span().start();
                                },
                                name)));
    }

    @Override
    public void say(String message) {
        var notices = editor.notices();
        notices.show(Notices.Topic.REFUSAL, message, List.of());
        editor.getSite().getShell().getDisplay().timerExec(PASSING_MILLIS, () -> {
            if (editor.textPage().viewer().getTextWidget() != null
                    && notices.text(Notices.Topic.REFUSAL)
                            .filter(message::equals)
                            .isPresent()) {
                notices.clear(Notices.Topic.REFUSAL);
            }
        });
    }

    @Override
    public void check() {
        editor.checker().check();
    }
}
