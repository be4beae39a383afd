package org.jeton.ui.app;

import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.wizard.NetPicture;

/** An example's picture, title and summary, as one button. */
final class ExampleCard {
    private static final int PADDING = 12;

    private final Example example;
    private final Canvas canvas;
    private final int line;
    private boolean pointedAt;

    /** The parent has a row layout. */
    ExampleCard(Composite parent, Example example) {
        this.example = example;
        canvas = Look.paper(new Canvas(parent, SWT.DOUBLE_BUFFERED));
        var gc = new GC(canvas);
        line = gc.getFontMetrics().getHeight();
        gc.dispose();
        canvas.setLayoutData(new RowData(20 * line, 13 * line + 2 * PADDING));
        canvas.setData(example);
        canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = example.title() + ". " + example.summary()));
        canvas.addPaintListener(event -> paint(event.gc));
        listen();
    }

    private void listen() {
        for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit}) {
            canvas.addListener(type, _ -> {
                pointedAt = type == SWT.MouseEnter;
                canvas.redraw();
            });
        }
        canvas.addListener(SWT.FocusIn, _ -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, _ -> canvas.redraw());
        canvas.addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR || event.character == SWT.SPACE) {
                ExampleOpener.open(example);
            }
        });
        canvas.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && canvas.getClientArea().contains(event.x, event.y)) {
                ExampleOpener.open(example);
            }
        });
    }

    private void paint(GC gc) {
        var area = canvas.getClientArea();
        int width = area.width - 2 * PADDING;
        int top = PADDING + 9 * line + line / 2;
        boolean lit = pointedAt || canvas.isFocusControl();
        gc.setAntialias(SWT.ON);
        gc.setLineWidth(lit ? 2 : 1);
        gc.setForeground(Look.colour(lit ? Ink.SELECTION : Ink.HINT));
        gc.drawRoundRectangle(1, 1, area.width - 3, area.height - 3, 12, 12);
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        gc.setForeground(Look.colour(Ink.SELECTION));
        gc.drawString(example.title(), PADDING, top, true);
        var summary = new TextLayout(canvas.getDisplay());
        summary.setFont(canvas.getFont());
        summary.setText(example.summary());
        summary.setWidth(width);
        gc.setForeground(Look.colour(Ink.TEXT));
        summary.draw(gc, PADDING, top + line + 4);
        summary.dispose();
        NetPicture.paint(gc, example.diagram(), new Rectangle(PADDING, PADDING, width, 9 * line));
    }
}
