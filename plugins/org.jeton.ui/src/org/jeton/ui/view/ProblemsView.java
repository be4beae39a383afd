package org.jeton.ui.view;

import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.jeton.language.model.Problem;
import org.jeton.ui.Look;

/** Lists the net's errors and warnings. Opening one shows it in the text. */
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
            }
        });
    }

    @Override
    protected void refresh() {
        var problems = editor().map(editor -> editor.document().problems()).orElse(List.of());
        setPartName(problems.isEmpty() ? "Problems" : "Problems (" + problems.size() + ")");
        table.removeAll();
        if (problems.isEmpty()) {
            new TableItem(table, SWT.NONE).setText(editor().isPresent() ? "No problems." : "No net is in front.");
            return;
        }
        var lines = new Document(editor().orElseThrow().document().latest().text());
        for (var problem : problems.subList(0, Math.min(MAX_ROWS, problems.size()))) {
            var row = new TableItem(table, SWT.NONE);
            row.setImage(Look.image(problem.isError() ? "error" : "warning"));
            row.setText("Line " + lineOf(lines, problem) + ": " + problem.message());
            row.setData(problem);
        }
    }

    private static int lineOf(Document lines, Problem problem) {
        try {
            return lines.getLineOfOffset(problem.span().start()) + 1;
        } catch (BadLocationException _) {
            return lines.getNumberOfLines();
        }
    }
}
