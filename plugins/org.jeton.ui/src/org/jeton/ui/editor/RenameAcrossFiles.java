package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.eclipse.core.commands.ExecutionException;
import org.jeton.assist.DependentFiles;
import org.jeton.assist.FileSpan;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.edit.AppliedChange;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.Renaming;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Span;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Ui;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.workbench.Editors;

/** Carries a renaming into the files that use an editor's. All are saved, and undoing or redoing it in one does so in all. */
record RenameAcrossFiles(NetEditor editor) implements NetDocument.OtherFiles {
    private record Step(NetEditor editor, String before, String after) {}

    @Override
    public BiFunction<NetSnapshot, AppliedChange, Runnable> planner(Change change) {
        if (!(change instanceof Renaming renaming)) {
            return (_, _) -> () -> {};
        }
        var open = Editors.all(NetEditor.class).stream()
                .collect(Collectors.toMap(
                        NetEditor::file, other -> other.document().text(), (first, _) -> first));
        return (before, outcome) -> {
            var spans = mentions(before, renaming, outcome, open);
            return () -> carryOut(before.text(), spans, renaming.name().strip());
        };
    }

    private Map<Path, List<FileSpan>> mentions(
            NetSnapshot before, Renaming renaming, AppliedChange outcome, Map<Path, String> open) {
        var net = before.net();
        if (net == null
                || outcome.edits().isEmpty()
                || (!net.isModuleFile() && net.modules().isEmpty())) {
            return Map.of();
        }
        int start = renaming.offsetIn(EditableNet.of(before));
        try {
            return new DependentFiles(editor.file(), before.text(), open)
                    .toRename(
                            new Span(start, JavaText.wordEnd(before.text(), start)),
                            renaming.name().strip(),
                            outcome.snapshot().text());
        } catch (IOException | FileException e) {
            throw new Refusal("The files that use this one cannot be read: " + e.getMessage());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Refusal("The renaming was called off.");
        }
    }

    private void carryOut(String before, Map<Path, List<FileSpan>> spans, String name) {
        if (spans.isEmpty()) {
            return;
        }
        var front = Ui.page().getActiveEditor();
        var steps = new ArrayList<>(
                List.of(new Step(editor, before, editor.document().text())));
        spans.forEach((file, mentions) -> Nets.open(file).ifPresent(other -> {
            var text = mentions.getFirst().text();
            if (other.document().text().equals(text)) {
                other.document()
                        .replace(TextEdit.apply(
                                text,
                                TextEdit.inSequence(mentions.stream()
                                        .map(at -> new TextEdit(at.span(), name))
                                        .toList())));
                steps.add(new Step(other, text, other.document().text()));
            } else {
                other.notices()
                        .showRefusal("This text has changed meanwhile, so the new name " + name + " is not in it yet.");
            }
        }));
        Ui.page().activate(front);
        steps.forEach(step -> step.editor().document().onUndoOrRedo(old -> follow(step, old, steps)));
        Ui.later(() -> save(steps));
    }

    private static void follow(Step taken, String old, List<Step> steps) {
        var now = taken.editor().document().text();
        boolean undone = old.equals(taken.after()) && now.equals(taken.before());
        if (!undone && !(old.equals(taken.before()) && now.equals(taken.after()))) {
            return;
        }
        for (var step : steps) {
            var document = step.editor().document();
            try {
                if (isOpen(step) && document.text().equals(undone ? step.after() : step.before())) {
                    if (undone) {
                        document.undo();
                    } else {
                        document.redo();
                    }
                }
            } catch (ExecutionException e) {
                step.editor().notices().showRefusal("The renaming cannot be taken back here: " + e.getMessage());
            }
        }
        Ui.later(() -> save(steps));
    }

    private static boolean isOpen(Step step) {
        return Editors.all(NetEditor.class).contains(step.editor());
    }

    /** A net reads the files that it uses from the disk. */
    private static void save(List<Step> steps) {
        var editors = steps.stream()
                .filter(RenameAcrossFiles::isOpen)
                .map(Step::editor)
                .toList();
        editors.stream().filter(NetEditor::isDirty).forEach(NetEditor::save);
    }
}
