package org.jeton.ui.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The views, one below the other. Only those in sight are drawn. */
public final class BoardPanel {
    private static final int GAP = 3;

    /** Below the last view, so that there is always somewhere to drop. */
    private static final int ROOM = 56;

    private final SharedBoardState shared;
    private final Map<Option, List<String>> choices;
    private final List<Kind> kinds;
    private final ScrolledComposite scroller;
    private final Composite content;
    private final List<ViewCard> cards = new ArrayList<>();
    private @Nullable ChartCanvas pointed;
    private @Nullable ViewCard newest;
    private Runnable adding = () -> {};
    private int markedGap = -1;

    BoardPanel(Composite parent, SharedBoardState shared, OpenedRun opened) {
        this.shared = shared;
        choices = opened.choices();
        kinds = opened.kinds();
        scroller = Look.paper(new ScrolledComposite(parent, SWT.V_SCROLL));
        scroller.setAlwaysShowScrollBars(true);
        scroller.setScrollbarsMode(SWT.NONE);
        scroller.getVerticalBar().setIncrement(20);
        content = Look.paper(new Composite(scroller, SWT.NONE));
        scroller.setContent(content);
        scroller.addListener(SWT.Resize, _ -> arrange());
        scroller.getVerticalBar().addListener(SWT.Selection, _ -> {
            newest = null;
            refresh();
        });
        content.addListener(SWT.Paint, event -> paint(event.gc));
        new BoardDrop(this, content).listen();
        shared.focus().addListener(this::refresh);
    }

    public Control control() {
        return scroller;
    }

    public List<ViewCard> cards() {
        return Collections.unmodifiableList(cards);
    }

    public List<View> views() {
        return cards.stream().map(ViewCard::view).toList();
    }

    /** The charts of which some part is on the screen. */
    public List<ChartCanvas> inSight() {
        return cards.stream()
                .map(ViewCard::chart)
                .filter(chart -> isInSight(chart.control()))
                .toList();
    }

    /** The kinds of chart that the run has data for. */
    List<Kind> kinds() {
        return kinds;
    }

    List<String> choices(Option option) {
        return choices.getOrDefault(option, List.of());
    }

    /** Tells of a view that is about to be added. */
    void onAdding(Runnable listener) {
        adding = listener;
    }

    void setViews(List<View> views) {
        cards.forEach(card -> card.control().dispose());
        cards.clear();
        newest = null;
        views.forEach(view -> cards.add(new ViewCard(content, shared, this, view)));
        scroller.setOrigin(0, 0);
        arrange();
    }

    /** The view that fits a selection, or a Gantt chart if the run has no data for that. */
    View viewOf(Selection selection) {
        var view = View.of(selection);
        return kinds.contains(view.kind()) ? view : view.as(Kind.WORKERS);
    }

    void add(View view) {
        add(cards.size(), view);
    }

    void addAfter(ViewCard card, View view) {
        add(cards.contains(card) ? cards.indexOf(card) + 1 : cards.size(), view);
    }

    void add(int index, View view) {
        adding.run();
        var card = new ViewCard(content, shared, this, view);
        cards.add(index, card);
        newest = card;
        arrange();
    }

    void move(ViewCard card, int by) {
        int index = cards.indexOf(card);
        Collections.swap(cards, index, Math.clamp(index + (long) by, 0, cards.size() - 1));
        newest = card;
        arrange();
    }

    void remove(ViewCard card) {
        if (!scroller.isDisposed() && cards.remove(card)) {
            card.control().dispose();
            newest = null;
            arrange();
            setFocus();
        }
    }

    void setFocus() {
        inSight().stream().map(ChartCanvas::control).findFirst().orElse(content).forceFocus();
    }

    void setPointed(ChartCanvas chart) {
        pointed = chart;
    }

    void scroll(int pixels) {
        newest = null;
        scroller.setOrigin(0, scroller.getOrigin().y + pixels);
        refresh();
    }

    /** Marks the gap above the view of that index, or with -1 none. */
    void markGap(int index) {
        if (markedGap != index) {
            markedGap = index;
            content.redraw();
        }
    }

    boolean isInSight(Control chart) {
        int top = content.getLocation().y + chart.getParent().getLocation().y + chart.getLocation().y;
        return chart.isVisible() && top < scroller.getClientArea().height && top + chart.getSize().y > 0;
    }

    /** Gives each view its place, and keeps one that was just added or moved in sight while it finds its height. */
    void arrange() {
        var area = scroller.getClientArea();
        int y = GAP;
        for (var card : cards) {
            int height = card.height(area.width);
            card.control().setBounds(0, y, area.width, height);
            card.layOut();
            y += height + GAP;
        }
        content.setSize(area.width, Math.max(area.height, y + ROOM));
        content.setTabList(cards.stream().map(ViewCard::control).toArray(Control[]::new));
        scroller.layout(false);
        scroller.getVerticalBar().setPageIncrement(area.height);
        if (newest != null) {
            var bounds = newest.control().getBounds();
            int least = Math.min(bounds.y, bounds.y + bounds.height - area.height);
            scroller.setOrigin(0, Math.clamp(scroller.getOrigin().y, least, bounds.y));
        }
        content.redraw();
        refresh();
    }

    private void refresh() {
        cards.forEach(ViewCard::enableTools);
        inSight().stream()
                .sorted(Comparator.comparing(chart -> !chart.equals(pointed)))
                .forEach(ChartCanvas::refresh);
    }

    private void paint(GC gc) {
        int width = content.getSize().x;
        var hint = Widgets.fit(
                gc,
                "Drag a row of the tree here to see it in a new view, or onto a view's header to narrow that.",
                width);
        gc.setForeground(Look.colour(Ink.FAINT));
        gc.drawString(hint, (width - gc.stringExtent(hint).x) / 2, gapAbove(cards.size()) + ROOM / 3, true);
        if (markedGap >= 0) {
            gc.setBackground(Look.colour(Ink.SELECTION));
            gc.fillRectangle(0, gapAbove(Math.min(markedGap, cards.size())), width, GAP);
        }
    }

    private int gapAbove(int index) {
        var before = index == 0
                ? new Rectangle(0, 0, 0, 0)
                : cards.get(index - 1).control().getBounds();
        return before.y + before.height;
    }
}
