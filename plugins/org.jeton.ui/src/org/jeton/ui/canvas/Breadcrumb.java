package org.jeton.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jspecify.annotations.Nullable;

/** The way from the net to the level that a canvas shows. It is hidden while there is nowhere to go. */
public final class Breadcrumb {
    /** A level; the one that is shown has no action. */
    public record Step(String label, @Nullable Runnable action) {}

    private final Link link;
    private final List<Step> steps = new ArrayList<>();

    Breadcrumb(Composite panel) {
        link = Look.paper(new Link(panel, SWT.NONE));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .indent(8, 4)
                .applyTo(link);
        GridCells.setShown(link, false);
        link.addListener(
                SWT.Selection,
                event -> Optional.ofNullable(
                                steps.get(Integer.parseInt(event.text)).action())
                        .ifPresent(Runnable::run));
    }

    /** {@code modules} are the other levels that can be reached from here. */
    public void show(List<Step> trail, List<Step> modules) {
        steps.clear();
        String text = linked(trail, "  ›  ")
                + (modules.isEmpty()
                        ? ""
                        : (trail.isEmpty() ? "" : "        ") + "Modules:  " + linked(modules, "   "));
        if (!text.equals(link.getText())) {
            link.setText(text);
            GridCells.setShown(link, steps.size() > 1);
            link.getParent().layout();
        }
    }

    private String linked(List<Step> some, String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (Step step : some) {
            String label = step.label().replaceAll("[<&]", "_");
            text.add(step.action() == null ? label : "<a href=\"" + steps.size() + "\">" + label + "</a>");
            steps.add(step);
        }
        return text.toString();
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }
}
