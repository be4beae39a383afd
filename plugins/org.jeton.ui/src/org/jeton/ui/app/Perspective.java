package org.jeton.ui.app;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.jeton.ui.debug.DebugViews;
import org.jeton.ui.help.ManualView;
import org.jeton.ui.monitor.ExecutionsView;
import org.jeton.ui.navigator.NavigatorView;
import org.jeton.ui.view.JavaView;
import org.jeton.ui.view.OutlineView;
import org.jeton.ui.view.ProblemsView;

/** The window's layouts: for drawing, for writing code, for running and for debugging. Each has a place for every view. */
public final class Perspective implements IPerspectiveFactory {
    public static final String DRAW = "org.jeton.ui.perspective";
    public static final String CODE = "org.jeton.ui.perspective.code";
    public static final String RUN = "org.jeton.ui.perspective.run";
    static final List<String> ALL = List.of(DRAW, CODE, RUN, DebugViews.PERSPECTIVE);

    @Override
    public void createInitialLayout(IPageLayout layout) {
        switch (layout.getDescriptor().getId()) {
            case CODE -> code(layout);
            case RUN -> run(layout);
            case DebugViews.PERSPECTIVE -> debug(layout);
            default -> draw(layout);
        }
        layout.addPlaceholder(ManualView.ID, IPageLayout.RIGHT, 0.6f, layout.getEditorArea());
    }

    /** The views are in a strip below, so that the canvas has the full width. */
    private static void draw(IPageLayout layout) {
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.8f, layout.getEditorArea());
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addView(ProblemsView.ID);
        output.addView(ExecutionsView.ID);
        output.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);
        var side = layout.createFolder("side", IPageLayout.RIGHT, 0.7f, "output");
        side.addView(OutlineView.ID);
        side.addView(NavigatorView.ID);
        layout.addPlaceholder(JavaView.ID, IPageLayout.RIGHT, 0.58f, layout.getEditorArea());
    }

    /** The editor has the full height, for text. */
    private static void code(IPageLayout layout) {
        layout.addView(NavigatorView.ID, IPageLayout.LEFT, 0.15f, layout.getEditorArea());
        var side = layout.createFolder("side", IPageLayout.RIGHT, 0.62f, layout.getEditorArea());
        side.addView(JavaView.ID);
        side.addView(OutlineView.ID);
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.7f, "side");
        output.addView(ProblemsView.ID);
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addPlaceholder(ExecutionsView.ID);
        output.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);
    }

    /** The Console has the full width and room for a stack trace. */
    private static void run(IPageLayout layout) {
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.64f, layout.getEditorArea());
        output.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        output.addView(ProblemsView.ID);
        output.addView(ExecutionsView.ID);
        Stream.of(OutlineView.ID, NavigatorView.ID, NewSearchUI.SEARCH_VIEW_ID).forEach(output::addPlaceholder);
        layout.addPlaceholder(JavaView.ID, IPageLayout.RIGHT, 0.58f, layout.getEditorArea());
    }

    /** The threads stand above the variables of the chosen one. */
    private static void debug(IPageLayout layout) {
        layout.createFolder("threads", IPageLayout.RIGHT, 0.64f, layout.getEditorArea())
                .addView(IDebugUIConstants.ID_DEBUG_VIEW);
        layout.createFolder("variables", IPageLayout.BOTTOM, 0.34f, "threads")
                .addView(IDebugUIConstants.ID_VARIABLE_VIEW);
        var lists = layout.createFolder("lists", IPageLayout.BOTTOM, 0.58f, "variables");
        lists.addView(IDebugUIConstants.ID_EXPRESSION_VIEW);
        lists.addView(IDebugUIConstants.ID_BREAKPOINT_VIEW);
        var output = layout.createFolder("output", IPageLayout.BOTTOM, 0.76f, layout.getEditorArea());
        Stream.of(IConsoleConstants.ID_CONSOLE_VIEW, ProblemsView.ID, NavigatorView.ID)
                .forEach(output::addView);
        Stream.of(ExecutionsView.ID, OutlineView.ID, JavaView.ID, NewSearchUI.SEARCH_VIEW_ID)
                .forEach(output::addPlaceholder);
    }
}
