package org.jeton.ui.board;

import java.util.Optional;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.widgets.Composite;
import org.jeton.analysis.board.Selection;

/** Takes the tree's rows: on a view's header they narrow it, and anywhere else they make a new view. */
final class BoardDrop extends DropTargetAdapter {
    private final BoardPanel board;
    private final Composite content;

    BoardDrop(BoardPanel board, Composite content) {
        this.board = board;
        this.content = content;
    }

    void listen() {
        var target = new DropTarget(content, DND.DROP_COPY);
        target.setTransfer(LocalSelectionTransfer.getTransfer());
        target.addDropListener(this);
    }

    @Override
    public void dragEnter(DropTargetEvent event) {
        dragOver(event);
    }

    @Override
    public void dragOver(DropTargetEvent event) {
        var dragged = dragged();
        event.detail = dragged.isPresent() ? DND.DROP_COPY : DND.DROP_NONE;
        var header = headerAt(event);
        board.cards()
                .forEach(card -> card.previewDrop(header.filter(card::equals).flatMap(_ -> dragged)));
        board.markGap(header.isPresent() || dragged.isEmpty() ? -1 : gapAt(event));
    }

    @Override
    public void dragLeave(DropTargetEvent event) {
        board.cards().forEach(card -> card.previewDrop(Optional.empty()));
        board.markGap(-1);
    }

    @Override
    public void drop(DropTargetEvent event) {
        dragLeave(event);
        dragged()
                .ifPresent(selection -> headerAt(event)
                        .ifPresentOrElse(
                                card -> card.narrowTo(selection),
                                () -> board.add(gapAt(event), board.viewOf(selection))));
    }

    private static Optional<Selection> dragged() {
        return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection rows
                        && rows.getFirstElement() instanceof Selection selection
                ? Optional.of(selection)
                : Optional.empty();
    }

    private Optional<ViewCard> headerAt(DropTargetEvent event) {
        int y = content.toControl(event.x, event.y).y;
        return board.cards().stream()
                .filter(card -> {
                    var bounds = card.control().getBounds();
                    return y >= bounds.y && y < bounds.y + card.headerHeight(bounds.width);
                })
                .findFirst();
    }

    private int gapAt(DropTargetEvent event) {
        int y = content.toControl(event.x, event.y).y;
        return (int) board.cards().stream()
                .map(card -> card.control().getBounds())
                .filter(bounds -> bounds.y + bounds.height / 2 < y)
                .count();
    }
}
