package org.jeton.ui.stepping;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.StateWording;
import org.jeton.diagram.state.VisibleState;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.jeton.ui.Columns;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.player.Frame;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.player.TracePlayer;
import org.jspecify.annotations.Nullable;

/** Lists a state's queues, firings and channels. A token's parts are fetched when its row is opened, a page at a time. */
final class StateTree {
    private static final int MOST_ROOTS = 300;
    private static final int COLUMNS = 200;

    /** A row with parts that are yet to be fetched, or a row that stands for their next page. */
    private record Node(TokenRow.Address address, long children, int from) {}

    private final Player player;
    private final Tree tree;

    /** Rows stay open from step to step. */
    private final Set<TokenRow.Address> open = new HashSet<>();

    private @Nullable Frame frame;
    private @Nullable VisibleState visibleState;
    private boolean wasPlaying;

    StateTree(Composite parent, Player player) {
        this.player = player;
        tree = Columns.tree(parent, "Tokens", "Value");
        tree.addListener(SWT.Expand, event -> opened((TreeItem) event.item));
        tree.addListener(SWT.Collapse, event -> {
            if (event.item.getData() instanceof Node node) {
                open.remove(node.address());
            }
        });
        tree.addListener(SWT.Selection, event -> {
            if (event.item instanceof TreeItem more && more.getData() instanceof Node node && node.from() > 0) {
                fetch(more.getParentItem(), more, node);
            }
        });
    }

    void show(Frame next, VisibleState nextState) {
        frame = next;
        if (nextState.equals(visibleState) && wasPlaying == player.isPlaying()) {
            return;
        }
        visibleState = nextState;
        wasPlaying = player.isPlaying();
        tree.setRedraw(false);
        tree.removeAll();
        for (var queue : nextState.queues().stream().limit(MOST_ROOTS).toList()) {
            var row = root(
                    "place",
                    queue.place() + " @" + queue.rank(),
                    StateWording.tokens(queue.size(), queue.tokens(), COLUMNS),
                    Id.place(queue.place()));
            branch(row, TokenRow.Address.ofPlace(queue.rank(), queue.place()), queue.size(), queue.tokens());
        }
        for (var firing : nextState.running().stream().limit(MOST_ROOTS).toList()) {
            var who = firing.rank()
                    + (nextState.state().workers() > 1 || firing.worker() > 0
                            ? "." + Step.workerName(firing.worker())
                            : "");
            var row = root(
                    "transition",
                    firing.transition() + " @" + who,
                    firing.variables().isEmpty()
                            ? "running"
                            : StateWording.cut(StateWording.variables(firing), COLUMNS),
                    Id.transition(firing.transition()));
            firing.variables().forEach(variable -> child(row, variable.name(), variable.text()));
        }
        nextState.packets().stream()
                .collect(Collectors.groupingBy(
                        each -> TokenRow.Address.ofChannel(each.from(), each.to()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .limit(MOST_ROOTS)
                .forEach(channel -> channel(channel.getKey(), channel.getValue()));
        if (tree.getItemCount() == 0) {
            new TreeItem(tree, SWT.NONE).setText("None");
        }
        tree.setRedraw(true);
    }

    /** Opens the rows of a place, or of the channels with packets on an arc. */
    void reveal(Id id) {
        var rows = Arrays.stream(tree.getItems())
                .filter(row -> row.getData(Id.class.getName()) instanceof List<?> ids && ids.contains(id))
                .toList();
        for (var row : rows) {
            row.setExpanded(true);
            opened(row);
        }
        if (!rows.isEmpty()) {
            tree.setSelection(rows.getFirst());
            tree.setTopItem(rows.getFirst());
        }
    }

    private void channel(TokenRow.Address address, List<NetState.Packets> packets) {
        var texts = packets.stream()
                .map(each -> each.place() + ": " + StateWording.tokens(each.size(), each.tokens(), COLUMNS))
                .toList();
        var row = root(
                "packet",
                address.source() + " → " + address.rank(),
                StateWording.cut(String.join("; ", texts), COLUMNS),
                VisibleState.arcOf(packets.getFirst()));
        row.setData(
                Id.class.getName(), packets.stream().map(VisibleState::arcOf).toList());
        branch(row, address, packets.stream().mapToLong(NetState.Packets::count).sum(), texts);
    }

    private TreeItem root(String icon, String name, String text, Id id) {
        var row = new TreeItem(tree, SWT.NONE);
        row.setImage(Look.image(icon));
        row.setText(new String[] {name, text});
        row.setData(Id.class.getName(), List.of(id));
        return row;
    }

    /** A trace has no tokens to ask for parts, only the texts that it has recorded. */
    private void branch(TreeItem row, TokenRow.Address address, long children, List<String> texts) {
        row.setData(new Node(address, children, 0));
        if (player instanceof TracePlayer) {
            IntStream.range(0, texts.size()).forEach(i -> child(row, "[" + i + "]", texts.get(i)));
        } else if (children > 0) {
            child(row, "…", "").setData(new Node(address, children, 0));
        }
        if (open.contains(address) && !player.isPlaying()) {
            row.setExpanded(true);
            opened(row);
        }
    }

    private void opened(TreeItem row) {
        if (row.getData() instanceof Node node) {
            open.add(node.address());
            if (row.getItemCount() == 1 && node.equals(row.getItem(0).getData())) {
                fetch(row, row.getItem(0), node);
            }
        }
    }

    private void fetch(TreeItem row, TreeItem placeholder, Node node) {
        var asked = frame;
        placeholder.setData(null);
        // Later, because this may be the middle of showing a frame.
        Ui.later(() -> {
            if (player instanceof Simulator simulator && asked != null && !placeholder.isDisposed()) {
                simulator.parts(asked, node.address(), node.from(), parts -> {
                    if (!placeholder.isDisposed()) {
                        fill(row, node, parts);
                        placeholder.dispose();
                    }
                });
            }
        });
    }

    private void fill(TreeItem row, Node node, List<TokenRow> parts) {
        int index = node.from();
        for (var part : parts) {
            branch(child(row, part.name(), part.text()), node.address().child(index++), part.children(), List.of());
        }
        if (!parts.isEmpty() && index < node.children()) {
            child(row, "More…", StateWording.number(node.children() - index) + " left")
                    .setData(new Node(node.address(), node.children(), index));
        }
    }

    private static TreeItem child(TreeItem parent, String name, String text) {
        var row = new TreeItem(parent, SWT.NONE);
        row.setText(new String[] {name, StateWording.cut(text, COLUMNS)});
        return row;
    }
}
