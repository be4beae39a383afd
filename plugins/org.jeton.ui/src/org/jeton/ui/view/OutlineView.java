package org.jeton.ui.view;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.ui.Look;
import org.jeton.ui.stepping.ShowsNet;

/** Lists the net's areas, places and transitions, beside an overview of the canvas. */
@SuppressWarnings("NullAway.Init") // The workbench calls create before anything else.
public final class OutlineView extends NetView {
    public static final String ID = "org.jeton.ui.outline";

    private Table table;
    private Overview overview;
    private List<Id.Shape> shapes = List.of();

    @Override
    public void setFocus() {
        table.setFocus();
    }

    @Override
    protected void create(Composite parent) {
        var sash = new SashForm(parent, SWT.HORIZONTAL);
        table = Look.paper(new Table(sash, SWT.VIRTUAL | SWT.FULL_SELECTION));
        table.addListener(SWT.SetData, event -> {
            var shape = shapes.get(event.index);
            ((TableItem) event.item).setText(shape.name());
            ((TableItem) event.item).setImage(Look.image(shape.keyword()));
        });
        table.addListener(SWT.Selection, _ -> {
            if (table.getSelectionIndex() >= 0) {
                editor().ifPresent(editor -> editor.reveal(shapes.get(table.getSelectionIndex())));
            }
        });
        overview = new Overview(sash);
        sash.setWeights(40, 60);
    }

    @Override
    protected void refresh() {
        var next = editor()
                .map(editor -> editor.document().good().diagram())
                .orElse(Diagram.EMPTY)
                .all(Element.Shape.class)
                .stream()
                .map(Element.Shape::id)
                .toList();
        if (!next.equals(shapes)) {
            table.deselectAll();
            // From the end: GTK moves its cursor off a row that goes, and SWT would make an item for a row that is
            // gone.
            for (int row = shapes.size() - 1; row >= next.size(); row--) {
                table.remove(row);
            }
            shapes = next;
            table.setItemCount(next.size());
            table.clearAll();
        }
        overview.show(editor().map(ShowsNet::frontCanvas).orElse(null));
    }
}
