package org.jeton.ui.app;

import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.jeton.ui.view.OutlineView;
import org.jeton.ui.view.ProblemsView;

/** The editor above; the Console, Problems and the Outline in a strip below, so that the canvas has the full width. */
public final class Perspective implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.8f, layout.getEditorArea());
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addView(ProblemsView.ID);
        layout.addView(OutlineView.ID, IPageLayout.RIGHT, 0.7f, "output");
    }
}
