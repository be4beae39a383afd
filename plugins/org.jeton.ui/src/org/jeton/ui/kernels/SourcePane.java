package org.jeton.ui.kernels;

import java.util.function.Consumer;
import org.eclipse.jface.text.Document;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.SourceLocation;
import org.jeton.language.model.Problem;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Widgets;
import org.jeton.ui.text.CodeViewer;
import org.jeton.ui.text.LineSpans;
import org.jeton.ui.text.TextPage;

/** The kernels as they were inspected, one piece at a time, with the findings marked. */
final class SourcePane {
    private final InspectionReport report;
    private final Label name;
    private final Document document = new Document();
    private final TextPage page;
    private int piece = -1;

    SourcePane(Composite parent, InspectionReport report, Consumer<SourceLocation> onChoose) {
        this.report = report;
        var pane = Look.paper(Panels.column(parent, 4));
        name = KernelsPage.label(pane, SWT.NONE);
        page = new TextPage(pane, document, CodeViewer.Content.JAVA);
        page.viewer().setEditable(false);
        GridCells.fill(page.viewer().getControl());
        var text = page.viewer().getTextWidget();
        // With a top margin, JFace's rulers take the first line for line -1.
        text.setMargins(4, 0, 4, 0);
        text.addListener(
                SWT.MouseUp,
                _ -> onChoose.accept(new SourceLocation(piece, text.getLineAtOffset(text.getCaretOffset()) + 1, 1)));
    }

    void show(SourceLocation location) {
        // A kernel's own #line can name a piece that does not exist.
        int wanted = Math.clamp(location.piece(), 0, report.sources().size() - 1);
        if (wanted != piece) {
            piece = wanted;
            var source = report.sources().get(piece);
            // Empty lines before it give the ruler the numbers of the user's file.
            var text = "\n".repeat(source.line() - 1) + source.text();
            name.setText(Widgets.plain(source.file()));
            document.set(text);
            page.mark(
                    text,
                    report.findings().stream()
                            .filter(finding -> report.pieceOf(finding) == piece)
                            .map(finding -> Problem.error(
                                    LineSpans.word(text, finding.line(), finding.column()), finding.text()))
                            .toList());
            page.viewer().setTopIndex(source.line() - 1);
        }
        page.reveal(LineSpans.whole(document.get(), location.line()));
        page.viewer().getTextWidget().setHorizontalPixel(0);
    }

    String selection() {
        return page.viewer().getTextWidget().getSelectionText();
    }
}
