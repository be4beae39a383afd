package org.jeton.ui.board;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.charts.PartBrowser;
import org.jeton.diagram.state.StateWording;
import org.jeton.tracelog.run.Units;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Lists the run's parts and the kept selections, a page at a time, below a field that finds one by its name. */
final class PartsTree {
    private static final int PAGE = 200;

    /** A group of at most so many starts open. */
    private static final int FEW = 8;

    private record Group(Subject.Type type, String title, String icon) {}

    private static final List<Group> GROUPS = List.of(
            new Group(Subject.Type.SUBNET, "Subnets", "subnet"),
            new Group(Subject.Type.TRANSITION, "Transitions", "transition"),
            new Group(Subject.Type.PLACE, "Places", "place"),
            new Group(Subject.Type.ARC, "Arcs", "arc"),
            new Group(Subject.Type.RANK, "Ranks", "rank"),
            new Group(Subject.Type.WORKER, "Workers", "worker"),
            new Group(Subject.Type.TASK, "Tasks, slowest first", "task"));

    /** The row that stands for those of a group that are not listed yet. */
    private record More(List<Selection> rest) {}

    private final Composite panel;
    private final Text search;
    private final Tree tree;
    private final BoardFocus focus;
    private final BoardPanel board;
    private final List<Subject> subjects;
    private final Set<Selection> kept = new LinkedHashSet<>();
    private Selection shown = Selection.ALL;

    PartsTree(Composite parent, BoardFocus focus, BoardPanel board, List<Subject> subjects) {
        this.focus = focus;
        this.board = board;
        this.subjects = subjects;
        panel = Look.paper(Panels.column(parent, 2));
        search = GridCells.wide(Look.paper(new Text(panel, SWT.BORDER)));
        search.setMessage("Find by name");
        tree = GridCells.fill(Look.paper(new Tree(panel, SWT.MULTI)), 50, 50);
        search.addListener(SWT.Modify, _ -> fill());
        search.addListener(SWT.DefaultSelection, _ -> selectFound());
        tree.addListener(SWT.Selection, event -> choose((TreeItem) event.item));
        tree.addListener(SWT.DefaultSelection, event -> {
            if (event.item instanceof TreeItem row && row.getItemCount() > 0) {
                row.setExpanded(!row.getExpanded());
            } else {
                addView();
            }
        });
        tree.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.DEL) {
                forget();
            }
        });
        addMenu();
        addDragSource();
        focus.addListener(() -> {
            if (!focus.selection().equals(shown)) {
                markSelection();
            }
        });
        fill();
    }

    Control control() {
        return panel;
    }

    List<Selection> kept() {
        return List.copyOf(kept);
    }

    void keep(List<Selection> selections) {
        selections.stream().filter(selection -> !selection.isAll()).forEach(kept::add);
        fill();
    }

    private void fill() {
        var folded =
                Arrays.stream(tree.getItems()).collect(Collectors.toMap(TreeItem::getImage, row -> !row.getExpanded()));
        var wanted = search.getText().strip();
        var lower = wanted.toLowerCase(Locale.ROOT);
        tree.setRedraw(false);
        tree.removeAll();
        addGroup("Kept selections", "keep", List.copyOf(kept), false);
        for (var group : GROUPS) {
            var all = subjects.stream()
                    .filter(subject -> subject.type() == group.type())
                    .toList();
            // The list of tasks may end before the run's do, so any name may be one.
            var typed = Stream.of(wanted)
                    .filter(name -> group.type() == Subject.Type.TASK
                            && !name.isEmpty()
                            && all.size() >= PartBrowser.MOST_SUBJECTS)
                    .map(name -> new Subject(Subject.Type.TASK, name));
            var found = Stream.concat(
                            all.stream()
                                    .filter(each -> each.label()
                                            .toLowerCase(Locale.ROOT)
                                            .contains(lower)),
                            typed)
                    .distinct()
                    .sorted(Comparator.comparing(subject -> !subject.name().equals(wanted)))
                    .map(subject -> Selection.of(subject))
                    .toList();
            boolean closed = folded.getOrDefault(Look.image(group.icon()), false) || found.size() > FEW;
            addGroup(group.title(), group.icon(), found, wanted.isEmpty() && closed);
        }
        markSelection();
        tree.setRedraw(true);
    }

    private void addGroup(String title, String icon, List<Selection> rows, boolean closed) {
        if (!rows.isEmpty()) {
            var group = new TreeItem(tree, SWT.NONE);
            group.setText(title + " (" + Units.count(rows.size()) + ")");
            group.setImage(Look.image(icon));
            addPage(group, rows);
            group.setExpanded(!closed);
        }
    }

    private static void addPage(TreeItem group, List<Selection> rows) {
        for (var selection : rows.subList(0, Math.min(PAGE, rows.size()))) {
            var row = new TreeItem(group, SWT.NONE);
            row.setText(StateWording.cut(selection.label(), 200));
            row.setData(selection);
        }
        if (rows.size() > PAGE) {
            var row = new TreeItem(group, SWT.NONE);
            row.setText(Units.count(rows.size() - PAGE) + " more…");
            row.setData(new More(rows.subList(PAGE, rows.size())));
        }
    }

    private void choose(@Nullable TreeItem row) {
        if (row != null && row.getData() instanceof More(List<Selection> rest)) {
            // GTK is still working on the row.
            Ui.later(row, () -> {
                addPage(row.getParentItem(), rest);
                row.dispose();
                markSelection();
            });
        } else if (!chosen().isAll()) {
            shown = chosen();
            focus.select(shown);
        }
    }

    private Selection chosen() {
        return new Selection(Arrays.stream(tree.getSelection())
                .flatMap(row ->
                        row.getData() instanceof Selection selection ? selection.subjects().stream() : Stream.empty())
                .distinct()
                .toList());
    }

    private Stream<TreeItem> rows() {
        return Arrays.stream(tree.getItems()).flatMap(group -> Arrays.stream(group.getItems()));
    }

    private void markSelection() {
        shown = focus.selection();
        var selected = Set.copyOf(shown.subjects());
        tree.deselectAll();
        rows().filter(row -> row.getData() instanceof Selection selection && selected.containsAll(selection.subjects()))
                .forEach(tree::select);
    }

    /** Selects the row of just that name, or else the first, and hands the keyboard to the tree. */
    private void selectFound() {
        var wanted = search.getText().strip();
        rows().filter(row -> row.getData() instanceof Selection)
                .min(Comparator.comparing(row -> !row.getText().equals(wanted)
                        && !((Selection) row.getData())
                                .subjects()
                                .getFirst()
                                .name()
                                .equals(wanted)))
                .ifPresent(row -> {
                    tree.setFocus();
                    tree.setSelection(row);
                    choose(row);
                });
    }

    private void addView() {
        if (!chosen().isAll()) {
            board.add(board.viewOf(chosen()));
        }
    }

    private List<Selection> chosenKept() {
        return Arrays.stream(tree.getSelection())
                .filter(row -> row.getParentItem() != null && tree.indexOf(row.getParentItem()) == 0)
                .flatMap(row -> kept.stream().filter(selection -> selection.equals(row.getData())))
                .toList();
    }

    private void forget() {
        if (kept.removeAll(Set.copyOf(chosenKept()))) {
            fill();
        }
    }

    private void addMenu() {
        var menu = new Menu(tree);
        var add = Widgets.entry(menu, "Add a View", this::addView);
        var forget = Widgets.entry(menu, "Forget the Kept Selection", this::forget);
        menu.addListener(SWT.Show, _ -> {
            add.setEnabled(!chosen().isAll());
            forget.setEnabled(!chosenKept().isEmpty());
        });
        tree.setMenu(menu);
    }

    private void addDragSource() {
        var transfer = LocalSelectionTransfer.getTransfer();
        var source = new DragSource(tree, DND.DROP_COPY);
        source.setTransfer(transfer);
        source.addListener(DND.DragStart, event -> {
            event.doit = !chosen().isAll();
            transfer.setSelection(event.doit ? new StructuredSelection(chosen()) : null);
        });
        source.addListener(DND.DragSetData, event -> event.data = transfer.getSelection());
        source.addListener(DND.DragEnd, _ -> transfer.setSelection(null));
    }
}
