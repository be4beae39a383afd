package org.jeton.ui.view;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.jeton.generator.CompileReport;
import org.jeton.language.model.Problem;
import org.jeton.ui.Look;
import org.jeton.ui.project.ProjectFiles;
import org.jeton.ui.project.ProjectProblems;
import org.jeton.ui.project.Projects;

/** Lists the errors and warnings of the net in front, and then those of the projects' other files. Opening one shows it in the text. */
@SuppressWarnings("NullAway.Init") // The workbench calls create before anything else.
public final class ProblemsView extends NetView {
    public static final String ID = "org.jeton.ui.problems";
    private static final int MAX_ROWS = 500;

    private Table table;

    @Override
    public void setFocus() {
        table.setFocus();
    }

    @Override
    protected void create(Composite parent) {
        table = Look.paper(new Table(parent, SWT.FULL_SELECTION));
        table.addListener(SWT.DefaultSelection, event -> {
            if (event.item != null && event.item.getData() instanceof Problem problem) {
                editor().ifPresent(editor -> editor.reveal(problem.span()));
            } else if (event.item != null && event.item.getData() instanceof CompileReport.Located problem) {
                ProjectFiles.openAt(Path.of(problem.file()), problem.line(), problem.column());
            }
        });
        Runnable listener = this::refresh;
        ProjectProblems.LISTENERS.add(listener);
        table.addDisposeListener(_ -> ProjectProblems.LISTENERS.remove(listener));
    }

    @Override
    protected void refresh() {
        var front = editor().map(IEditorPart::getEditorInput)
                .map(IEditorInput::getToolTipText)
                .orElse("");
        var others = ProjectProblems.all().stream()
                .filter(problem -> !problem.file().equals(front)
                        && Projects.folderOf(Path.of(problem.file())).isPresent())
                .toList();
        // A net also has those of its other files, at its start.
        var own = editor().map(editor -> editor.document().problems()).orElse(List.of()).stream()
                .filter(problem -> problem.span().start() > 0
                        || others.stream().noneMatch(other -> problem.message().endsWith(": " + other.message())))
                .toList();
        int count = own.size() + others.size();
        setPartName(count == 0 ? "Problems" : "Problems (" + count + ")");
        table.removeAll();
        if (count == 0) {
            new TableItem(table, SWT.NONE).setText("No problems.");
        }
        var lines = new Document(
                editor().map(editor -> editor.document().latest().text()).orElse(""));
        own.stream()
                .limit(MAX_ROWS)
                .forEach(problem ->
                        add(problem, problem.isError(), "Line " + lineOf(lines, problem) + ": " + problem.message()));
        others.stream()
                .limit(MAX_ROWS)
                .forEach(problem -> add(
                        problem,
                        problem.isError(),
                        new File(problem.file()).getName() + ", line " + problem.line() + ": " + problem.message()));
    }

    private void add(Object problem, boolean isError, String text) {
        var row = new TableItem(table, SWT.NONE);
        row.setImage(Look.image(isError ? "error" : "warning"));
        row.setText(text);
        row.setData(problem);
    }

    private static int lineOf(Document lines, Problem problem) {
        try {
            return lines.getLineOfOffset(problem.span().start()) + 1;
        } catch (BadLocationException _) {
            return lines.getNumberOfLines();
        }
    }
}
