package org.jeton.ui.stepping;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.ui.Columns;
import org.jeton.ui.player.TracePlayer;

/** What a trace says of its run: where it ran, how it ended, and its clocks. */
public final class TraceFacts {
    private final Tree tree;

    public TraceFacts(Composite parent, TracePlayer player) {
        tree = Columns.tree(parent, "Run", "");
        player.addListener(() -> {
            if (tree.getItemCount() == 0) {
                player.facts()
                        .forEach(fact ->
                                new TreeItem(tree, SWT.NONE).setText(new String[] {fact.getKey(), fact.getValue()}));
            }
        });
    }

    public Control control() {
        return tree.getParent();
    }
}
