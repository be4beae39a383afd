package org.jeton.ui.inspector;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.jeton.assist.RenameSymbol;
import org.jeton.diagram.change.SetParameter;
import org.jeton.diagram.change.SetStatement;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.sheet.Property;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Statement;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** The net's parameters, a row for each. A click edits a cell, and a new name goes to every use. */
final class ParameterTable implements PropertyRow {
    private enum Column {
        TYPE("Type", 24),
        NAME("Name", 42),
        DEFAULT("Default", 34);

        private final String title;
        private final int weight;

        Column(String title, int weight) {
            this.title = title;
            this.weight = weight;
        }

        String of(Statement.Parameter parameter) {
            var value = parameter.defaultValue();
            return switch (this) {
                case TYPE -> parameter.type().value().strip();
                case NAME -> parameter.name().value();
                case DEFAULT -> value == null ? "" : value.value().strip();
            };
        }
    }

    private final Sink sink;
    private final TableViewer viewer;
    private final Label reason;
    private final Text descriptionField;
    private List<Statement.Parameter> rows;

    /** The row whose description is shown, or -1. */
    private int described = -1;

    ParameterTable(Composite parent, Property.Parameters first, Sink sink) {
        this.sink = sink;
        rows = first.rows();
        var group = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(group);
        GridDataFactory.fillDefaults().applyTo(group);
        var frame = new Composite(group, SWT.NONE);
        var layout = new TableColumnLayout();
        frame.setLayout(layout);
        viewer = new TableViewer(frame, SWT.BORDER | SWT.FULL_SELECTION | SWT.NO_SCROLL);
        var table = viewer.getTable();
        table.setHeaderVisible(true);
        Look.paper(table);
        for (var column : Column.values()) {
            var shown = new TableViewerColumn(viewer, SWT.NONE);
            shown.getColumn().setText(column.title);
            shown.setLabelProvider(new Cells(column));
            shown.setEditingSupport(new Editing(column));
            layout.setColumnData(shown.getColumn(), new ColumnWeightData(column.weight));
        }
        ColumnViewerToolTipSupport.enableFor(viewer);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setInput(IntStream.range(0, rows.size()).boxed().toList());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(50, (rows.size() + 1) * table.getItemHeight() + 10)
                .applyTo(frame);
        descriptionField = Look.paper(new Text(group, SWT.BORDER | SWT.MULTI | SWT.WRAP));
        descriptionField.setToolTipText("What the selected parameter is for");
        GridDataFactory.fillDefaults().hint(50, SWT.DEFAULT).exclude(true).applyTo(descriptionField);
        descriptionField.setVisible(false);
        descriptionField.addListener(SWT.FocusOut, _ -> submitDescription());
        descriptionField.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                event.doit = false;
                sink.leave();
            }
        });
        table.addListener(SWT.Selection, _ -> Ui.later(this::showDescription));
        reason = Look.inked(new Label(group, SWT.WRAP), Ink.ERROR);
        GridDataFactory.fillDefaults().hint(50, SWT.DEFAULT).exclude(true).applyTo(reason);
        table.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.DEL) {
                removeSelected();
            } else if (event.character == SWT.CR && table.getSelectionIndex() >= 0) {
                viewer.editElement(table.getSelectionIndex(), table.getColumnCount() - 1);
            }
        });
        table.setMenu(new Menu(table));
        var remove = new MenuItem(table.getMenu(), SWT.PUSH);
        remove.setText("Remove the Parameter");
        remove.addListener(SWT.Selection, _ -> removeSelected());
    }

    @Override
    public Control control() {
        return viewer.getTable();
    }

    /** Another number of parameters makes another sheet, and so another table. */
    @Override
    public void show(Property property) {
        rows = ((Property.Parameters) property).rows();
        viewer.update(IntStream.range(0, rows.size()).boxed().toArray(), null);
        if (described >= 0
                && !descriptionField.isFocusControl()
                && !descriptionField.getText().equals(description())) {
            showDescription();
        }
    }

    private String description() {
        return rows.get(described).doc().replace('\n', ' ');
    }

    private void showDescription() {
        if (!descriptionField.isDisposed() && viewer.getTable().getSelectionIndex() >= 0) {
            described = viewer.getTable().getSelectionIndex();
            descriptionField.setText(description());
            GridCells.setShown(descriptionField, true);
            sink.edited();
        }
    }

    private void submitDescription() {
        if (described >= 0 && !descriptionField.getText().strip().equals(description())) {
            submit(new SetParameter(described, SetParameter.Part.DESCRIPTION, descriptionField.getText()));
        }
    }

    private void removeSelected() {
        int index = viewer.getTable().getSelectionIndex();
        if (index >= 0) {
            submit(new SetStatement(SetStatement.Kind.PARAMETER, index, null));
        }
    }

    private void submit(Change change) {
        Ui.later(() -> sink.submit(change, () -> showReason(""), this::showReason));
    }

    private void showReason(String why) {
        if (!reason.isDisposed()) {
            reason.setText(why);
            GridCells.setShown(reason, !why.isEmpty());
            sink.edited();
        }
    }

    private final class Cells extends ColumnLabelProvider {
        private final Column column;

        Cells(Column column) {
            this.column = column;
        }

        @Override
        public String getText(Object index) {
            return column.of(rows.get((Integer) index));
        }

        @Override
        public @Nullable String getToolTipText(Object index) {
            var parameter = rows.get((Integer) index);
            var text = (getText(index) + "\n" + parameter.doc()).strip();
            return text.isEmpty() ? null : text;
        }
    }

    private final class Editing extends EditingSupport {
        private final Column column;
        private final TextCellEditor editor;

        Editing(Column column) {
            super(viewer);
            this.column = column;
            editor = new TextCellEditor(viewer.getTable());
            Look.paper(editor.getControl());
        }

        @Override
        protected CellEditor getCellEditor(Object index) {
            return editor;
        }

        @Override
        protected boolean canEdit(Object index) {
            return true;
        }

        @Override
        protected String getValue(Object index) {
            return column.of(rows.get((Integer) index));
        }

        @Override
        protected void setValue(Object row, Object typed) {
            int index = (Integer) row;
            var value = ((String) typed).strip();
            if (!value.equals(getValue(row))) {
                submit(
                        column == Column.NAME
                                ? new RenameSymbol(
                                        sink.file(),
                                        source -> SetParameter.find(source, index)
                                                .name()
                                                .offset(),
                                        value)
                                : new SetParameter(index, SetParameter.Part.valueOf(column.name()), value));
            }
        }
    }
}
