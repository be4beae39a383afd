package org.jeton.ui.app;

import java.util.List;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.jeton.ui.monitor.ExecutionsView;
import org.jeton.ui.view.JavaView;
import org.jeton.ui.view.OutlineView;
import org.jeton.ui.view.ProblemsView;

/** The window's layouts: for drawing, for writing code, and for running. Each has a place for every view. */
public final class Perspective implements IPerspectiveFactory {
    public static final String DRAW = "org.jeton.ui.perspective";
    public static final String CODE = "org.jeton.ui.perspective.code";
    public static final String RUN = "org.jeton.ui.perspective.run";
    static final List<String> ALL = List.of(DRAW, CODE, RUN);

    @Override
    public void createInitialLayout(IPageLayout layout) {
        switch (layout.getDescriptor().getId()) {
            case CODE -> code(layout);
            case RUN -> run(layout);
            default -> draw(layout);
        }
    }

    /** The views are in a strip below, so that the canvas has the full width. */
    private static void draw(IPageLayout layout) {
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.8f, layout.getEditorArea());
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addView(ProblemsView.ID);
        output.addView(ExecutionsView.ID);
        layout.addView(OutlineView.ID, IPageLayout.RIGHT, 0.7f, "output");
        layout.addPlaceholder(JavaView.ID, IPageLayout.RIGHT, 0.58f, layout.getEditorArea());
    }

    /** The editor has the full height, for text. */
    private static void code(IPageLayout layout) {
        var side = layout.createFolder("side", IPageLayout.RIGHT, 0.62f, layout.getEditorArea());
        side.addView(JavaView.ID);
        side.addView(OutlineView.ID);
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.7f, "side");
        output.addView(ProblemsView.ID);
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addPlaceholder(ExecutionsView.ID);
    }

    /** The Console has the full width and room for a stack trace. */
    private static void run(IPageLayout layout) {
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.64f, layout.getEditorArea());
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addView(ProblemsView.ID);
        output.addView(ExecutionsView.ID);
        output.addPlaceholder(OutlineView.ID);
        layout.addPlaceholder(JavaView.ID, IPageLayout.RIGHT, 0.58f, layout.getEditorArea());
    }
}
