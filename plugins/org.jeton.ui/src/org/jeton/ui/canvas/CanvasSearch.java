package org.jeton.ui.canvas;

import java.util.Comparator;
import java.util.Locale;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.model.Element;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;

/** The bar that finds elements by the texts that a canvas shows. */
public final class CanvasSearch {
    private final DiagramCanvas canvas;
    private final Composite bar;
    private final Text field;
    private final Label count;
    private int index;

    CanvasSearch(Composite panel, DiagramCanvas canvas) {
        this.canvas = canvas;
        bar = GridCells.wide(new Composite(panel, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 3).applyTo(bar);
        field = Forms.field(bar, "Find", 100);
        field.setMessage("Enter goes to the next, Shift+Enter to the one before, Esc closes");
        count = new Label(bar, SWT.NONE);
        GridDataFactory.swtDefaults().hint(110, SWT.DEFAULT).applyTo(count);
        GridCells.setShown(bar, false);
        field.addListener(SWT.Modify, _ -> go(-index));
        field.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                go((event.stateMask & SWT.SHIFT) == 0 ? 1 : -1);
            } else if (event.character == SWT.ESC) {
                setShown(false);
                canvas.control().forceFocus();
            }
        });
    }

    public void open() {
        setShown(true);
        field.selectAll();
        field.setFocus();
    }

    private void setShown(boolean shown) {
        GridCells.setShown(bar, shown);
        bar.getParent().layout(true, true);
    }

    private void go(int by) {
        var wanted = field.getText().strip().toLowerCase(Locale.ROOT);
        var found = canvas.scene().diagram().elements().values().stream()
                .filter(element -> !wanted.isEmpty()
                        && textOf(element).toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Comparator.comparing(element -> !textOf(element).strip().equalsIgnoreCase(wanted)))
                .map(element -> element.id().subject())
                .distinct()
                .toList();
        index = found.isEmpty() ? 0 : Math.floorMod(index + by, found.size());
        count.setText(found.isEmpty() ? wanted.isEmpty() ? "" : "Not found" : (index + 1) + " of " + found.size());
        if (!found.isEmpty()) {
            canvas.reveal(found.get(index));
        }
    }

    private static String textOf(Element element) {
        return switch (element) {
            case Element.Label label -> String.join(" ", label.lines());
            case Element.Transition box
            when !box.caption().equals(box.id().name()) -> box.id().name() + " " + box.caption();
            case Element.Shape shape -> shape.id().name();
            case Element.Arc _ -> "";
        };
    }
}
