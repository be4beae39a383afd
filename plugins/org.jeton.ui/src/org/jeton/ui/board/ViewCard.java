package org.jeton.ui.board;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Relation;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.charts.PartBrowser;
import org.jeton.diagram.state.StateWording;
import org.jeton.graphics.Ink;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;

/** A view on the board: its chart, below a header that changes it. */
public final class ViewCard {
    private static final Ink HEADER = Ink.FINE_GRID;
    private static final int GAP = 6;
    private static final int LEAST_TITLE = 160;

    private final SharedBoardState shared;
    private final BoardPanel board;
    private final Composite card;
    private final ToolBar kinds;
    private final CLabel scope;
    private final ToolBar options;
    private final ToolBar tools;
    private final ChartCanvas chart;
    private final ToolItem narrow;
    private final ToolItem widen;
    private final ToolItem up;
    private final ToolItem down;

    ViewCard(Composite parent, SharedBoardState shared, BoardPanel board, View view) {
        this.shared = shared;
        this.board = board;
        card = Look.tinted(new Composite(parent, SWT.NONE), HEADER);
        kinds = Widgets.bar(card, HEADER);
        kinds.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        scope = Look.tinted(new CLabel(card, SWT.NONE), HEADER);
        options = Widgets.bar(card, HEADER);
        tools = Widgets.bar(card, HEADER);
        chart = new ChartCanvas(card, shared, board, view);
        narrow = tool(
                "narrow",
                "Narrow to the selection",
                () -> narrowTo(shared.focus().selection()));
        widen = tool("widen", "Widen again", this::widen);
        Widgets.dropDown(tools, "follow", "", "Follow a relation to a new view", this::addRelations);
        tool("duplicate", "Duplicate", () -> board.addAfter(this, view()));
        up = tool("raise", "Move up", () -> board.move(this, -1));
        down = tool("lower", "Move down", () -> board.move(this, 1));
        tool("picture", "Save as a picture…", () -> new BoardFiles(shared).savePicture(chart.inputs()));
        tool("close", "Close the view", () -> Ui.later(() -> board.remove(this)));
        card.addListener(SWT.Resize, _ -> layOut());
        fillHeader();
    }

    public View view() {
        return chart.view();
    }

    public ChartCanvas chart() {
        return chart;
    }

    public Composite control() {
        return card;
    }

    int height(int width) {
        return headerHeight(width) + chart.height();
    }

    int headerHeight(int width) {
        return size(tools).y * (wraps(width) ? 2 : 1);
    }

    void narrowTo(Selection selection) {
        change(view().narrowedTo(selection));
    }

    /** Shows what a drop on the header would do, or with nothing to drop the view's scope again. */
    void previewDrop(Optional<Selection> dropped) {
        var names = view().scope().stream().map(Selection::label).collect(Collectors.joining("; "));
        scope.setText(Widgets.plain(
                dropped.map(selection -> "Narrow to " + selection.label()).orElse(names)));
        scope.setBackground(Look.colour(dropped.isPresent() ? Ink.RUNNING_FILL : HEADER));
    }

    void enableTools() {
        var selection = shared.focus().selection();
        narrow.setEnabled(!selection.isAll() && !view().scope().contains(selection));
        widen.setEnabled(!view().scope().isEmpty());
        up.setEnabled(board.cards().indexOf(this) > 0);
        down.setEnabled(board.cards().indexOf(this) < board.cards().size() - 1);
    }

    /** The options take a row of their own where one is too short for everything. */
    void layOut() {
        var area = card.getClientArea();
        int row = size(tools).y;
        int left = size(kinds).x;
        int right = area.width - size(tools).x;
        int choices = size(options).x;
        boolean wraps = wraps(area.width);
        kinds.setBounds(0, (row - size(kinds).y) / 2, left, size(kinds).y);
        scope.setBounds(left + GAP, 0, Math.max(0, right - left - 2 * GAP - (wraps ? 0 : choices)), row);
        options.setBounds(
                wraps ? 0 : right - choices - GAP,
                (wraps ? row : 0) + (row - size(options).y) / 2,
                choices,
                size(options).y);
        tools.setBounds(right, 0, size(tools).x, row);
        int header = headerHeight(area.width);
        chart.control().setBounds(0, header, area.width, area.height - header);
    }

    private boolean wraps(int width) {
        int title = view().scope().isEmpty() ? 2 * GAP : LEAST_TITLE;
        return options.getItemCount() > 0 && size(kinds).x + title + size(options).x + size(tools).x > width;
    }

    private static Point size(ToolBar bar) {
        return bar.getItemCount() == 0 ? new Point(0, 0) : bar.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    }

    private ToolItem tool(String icon, String tip, Runnable action) {
        return Widgets.button(tools, icon, "", tip, action);
    }

    private void change(View next) {
        if (!card.isDisposed()) {
            chart.setView(next);
            fillHeader();
            board.arrange();
            chart.control().forceFocus();
        }
    }

    private void widen() {
        var view = view();
        change(new View(view.kind(), view.scope().subList(0, view.scope().size() - 1), view.options()));
    }

    private void fillHeader() {
        Stream.of(kinds.getItems(), options.getItems()).flatMap(Arrays::stream).forEach(ToolItem::dispose);
        var view = view();
        Widgets.dropDown(kinds, "", view.kind().title(), "Show the same firings in another kind of chart", menu -> {
            for (var kind : board.kinds()) {
                Widgets.choice(menu, kind.title(), kind == view.kind(), () -> change(view.as(kind)));
            }
        });
        for (var option : view.kind().options()) {
            var choices = board.choices(option);
            if (!choices.isEmpty()) {
                boolean fits = choices.contains(view.get(option)) || option == Option.THRESHOLD;
                var chosen = fits ? view.get(option) : choices.getFirst();
                var text = option.title() + ": " + StateWording.cut(chosen, 30);
                Widgets.separate(options);
                Widgets.dropDown(options, "", text, option.title(), menu -> addChoices(menu, option, chosen));
            }
        }
        options.setVisible(options.getItemCount() > 0);
        previewDrop(Optional.empty());
    }

    private void addChoices(Menu menu, Option option, String chosen) {
        for (var choice : board.choices(option)) {
            Widgets.choice(menu, choice, choice.equals(chosen), () -> change(view().with(option, choice)));
        }
        if (option == Option.THRESHOLD) {
            Widgets.entry(menu, "Another number…", this::askThreshold);
        }
    }

    private void askThreshold() {
        Dialogs.askText(
                        "Lack of Work",
                        "A rank lacks work while fewer firings than this are ready:",
                        "2",
                        text -> text.matches("\\d{1,9}(\\.\\d{1,9})?") ? null : "Enter a number, such as 8 or 0.5.")
                .ifPresent(number -> change(view().with(Option.THRESHOLD, number)));
    }

    /** From the view's selected firings, or from all of its firings while nothing is selected. */
    private void addRelations(Menu menu) {
        var from = view().narrowedTo(shared.focus().selection()).scope();
        var names = from.stream().map(Selection::label).collect(Collectors.joining("; "));
        Widgets.entry(menu, from.isEmpty() ? "From all firings" : "From " + StateWording.cut(names, 60), () -> {})
                .setEnabled(false);
        for (var relation : Relation.values()) {
            Widgets.entry(
                    menu,
                    relation.title(),
                    () -> shared.work(
                            "Following the relation",
                            () -> new PartBrowser(shared.charts()).follow(from, relation),
                            found -> found.ifPresentOrElse(
                                    view -> board.addAfter(this, view),
                                    () -> shared.say(relation.title() + ": there are none."))));
        }
    }
}
