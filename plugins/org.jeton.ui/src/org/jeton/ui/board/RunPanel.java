package org.jeton.ui.board;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.graphics.Ink;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.ui.Background;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The page once its run is open: the tools, the diagnosis, the tree, and the board or the tables. */
public final class RunPanel {

    private final SharedBoardState shared;
    private final OpenedRun opened;
    private final Composite panel;
    private final Composite row;
    private final CLabel statusLine;
    private final ToolBar selectionTools;
    private final BoardPanel board;
    private final PartsTree tree;
    private final Composite stack;
    private final Composite charts;
    private final StackLayout front = new StackLayout();
    private final List<ToolItem> needSelection = new ArrayList<>();
    private @Nullable Control tables;
    private @Nullable ToolItem tablesButton;
    private @Nullable ToolItem replayButton;
    private Selection described = Selection.ALL;

    RunPanel(Composite parent, Path path, OpenedRun opened, Background background, Optional<ReplayLink> replay) {
        this.opened = opened;
        panel = Look.paper(Panels.column(parent, 0));
        var focus = new BoardFocus(opened.charts().wholeRange());
        shared = new SharedBoardState(path, opened.charts(), focus, background, replay, panel, this::say);
        row = GridCells.wide(Look.paper(new Composite(panel, SWT.NONE)));
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        var pageTools = Widgets.bar(row, Ink.PAPER);
        statusLine = GridCells.wide(Look.paper(new CLabel(row, SWT.RIGHT)), 10);
        selectionTools = Widgets.bar(row, Ink.PAPER);
        rule();
        new DiagnosisPanel(panel, opened, focus);
        rule();
        var sash = GridCells.fill(Look.tinted(new SashForm(panel, SWT.HORIZONTAL), Ink.GRID), 100, 100);
        stack = new Composite(sash, SWT.NONE);
        stack.setLayout(front);
        charts = Look.paper(Panels.column(stack, 0));
        front.topControl = charts;
        GridDataFactory.fillDefaults().hint(100, RangeBar.HEIGHT).applyTo(new RangeBar(charts, focus).control());
        board = new BoardPanel(charts, shared, opened);
        GridCells.fill(board.control(), 100, 100);
        tree = new PartsTree(sash, focus, board, opened.subjects());
        tree.control().moveAbove(stack);
        sash.setWeights(16, 84);
        addPageTools(pageTools);
        addSelectionTools();
        board.setViews(opened.board().views());
        var kept = KeptBoard.of(path);
        kept.read().ifPresent(this::apply);
        panel.addDisposeListener(_ -> kept.write(asBoard(), opened.board()));
        board.onAdding(() -> showTables(false));
        focus.addListener(() -> {
            if (!focus.selection().equals(described)) {
                say("");
            }
        });
        say("");
    }

    public BoardFocus focus() {
        return shared.focus();
    }

    public BoardPanel board() {
        return board;
    }

    public Run run() {
        return shared.charts().run();
    }

    /** The status line: the last message, or else what is selected. */
    public String status() {
        return statusLine.getText();
    }

    Control control() {
        return panel;
    }

    void setFocus() {
        if (charts.equals(front.topControl)) {
            board.setFocus();
        } else {
            front.topControl.setFocus();
        }
    }

    void showReplayAt(long step, long nanos) {
        shared.focus().setNow(nanos);
        var text = "Replay: step " + Units.count(step);
        if (replayButton != null && !replayButton.getText().equals(text)) {
            replayButton.setText(text);
            row.layout();
        }
    }

    private void addPageTools(ToolBar bar) {
        var files = new BoardFiles(shared);
        Widgets.dropDown(bar, "add", "Add a View", "Add a chart of the whole run to the board", menu -> {
            for (var kind : Kind.values()) {
                Widgets.entry(menu, kind.title(), () -> board.add(View.of(kind)))
                        .setEnabled(board.kinds().contains(kind));
            }
        });
        new ToolItem(bar, SWT.SEPARATOR);
        Widgets.dropDown(bar, "board", "Board", "Save these views, or apply saved ones to this trace", menu -> {
            Widgets.entry(menu, "Save the Board…", () -> files.saveBoard(asBoard()));
            Widgets.entry(menu, "Apply a Saved Board…", () -> files.applyBoard(this::apply));
            Widgets.entry(menu, "Back to the First Views", () -> apply(opened.board()));
        });
        new ToolItem(bar, SWT.SEPARATOR);
        var toggle = Widgets.button(bar, SWT.CHECK, "table", "Statistics", "Show the tables in place of the board");
        toggle.addListener(SWT.Selection, _ -> showTables(toggle.getSelection()));
        tablesButton = toggle;
        new ToolItem(bar, SWT.SEPARATOR);
        Widgets.button(
                bar,
                "export",
                "Export…",
                "Write CSV tables, a Paje file or one for Perfetto",
                () -> ExportWizard.open(shared));
        new ToolItem(bar, SWT.SEPARATOR);
        Widgets.button(
                bar,
                "report",
                "Write a Report…",
                "Write the diagnosis and the board's views as one HTML page",
                () -> files.writeReport(asBoard()));
    }

    private void addSelectionTools() {
        var focus = shared.focus();
        var bar = selectionTools;
        needSelection.add(
                Widgets.button(bar, "zoom-in", "", "Zoom to the selection (Z)", () -> shared.zoomToSelection()));
        needSelection.add(Widgets.button(
                bar, "keep", "", "Keep the selection in the tree", () -> tree.keep(List.of(focus.selection()))));
        needSelection.add(
                Widgets.button(bar, "deselect", "", "Select nothing (Esc)", () -> focus.select(Selection.ALL)));
        shared.replay().ifPresent(replay -> {
            new ToolItem(bar, SWT.SEPARATOR);
            replayButton = Widgets.button(
                    bar, "trace", "Replay", "Turn to the replay, whose time is the line on the charts", replay::show);
        });
    }

    private Board asBoard() {
        return new Board(board.views(), tree.kept());
    }

    private void apply(Board saved) {
        showTables(false);
        board.setViews(saved.views());
        tree.keep(saved.selections());
    }

    private void showTables(boolean wanted) {
        if (wanted && tables == null) {
            tables = StatisticsTables.create(stack, opened, shared.focus());
        }
        front.topControl = wanted ? tables : charts;
        if (tablesButton != null) {
            tablesButton.setSelection(wanted);
        }
        stack.layout();
    }

    private void say(String message) {
        if (statusLine.isDisposed()) {
            return;
        }
        described = shared.focus().selection();
        var selected = described.isAll()
                ? "Ctrl+wheel zooms, dragging pans, Shift+drag selects"
                : "Selected: " + described.label();
        statusLine.setText(Widgets.plain(message.isEmpty() ? selected : message));
        needSelection.forEach(item -> item.setEnabled(!described.isAll()));
    }

    private void rule() {
        var rule = Look.tinted(new Composite(panel, SWT.NO_FOCUS), Ink.GRID);
        GridDataFactory.fillDefaults().hint(1, 1).applyTo(rule);
    }
}
