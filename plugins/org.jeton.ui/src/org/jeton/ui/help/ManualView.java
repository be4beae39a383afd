package org.jeton.ui.help;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.jeton.graphics.Ink;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;

/** The manual, with links that can be followed. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before anything else.
public final class ManualView extends ViewPart {
    public static final String ID = "org.jeton.ui.manual";

    private final Deque<String> trail = new ArrayDeque<>();
    private StyledText text;
    private ManualPage page = ManualPage.EMPTY;

    /** A page's file, perhaps with {@code #} and a heading. */
    public static void open(String link) {
        Ui.showView(ID, IWorkbenchPage.VIEW_ACTIVATE);
        if (Ui.page().findView(ID) instanceof ManualView view) {
            view.follow(link);
        }
    }

    private static Path folder() {
        return Path.of(System.getProperty("jeton.manual", "docs"));
    }

    @Override
    public void createPartControl(Composite parent) {
        var panel = Panels.column(parent, 0);
        var bar = GridCells.wide(Widgets.bar(panel, Ink.PAPER));
        Widgets.button(bar, "back", "Back", "The page before", this::back);
        Widgets.dropDown(
                bar,
                "outline",
                "Pages",
                "All pages of the manual",
                menu -> Stream.of(Objects.requireNonNullElse(
                                folder().toFile().list((_, name) -> name.endsWith(".md")), new String[0]))
                        .sorted()
                        .forEach(name ->
                                Widgets.entry(menu, name.replace(".md", "").replace('-', ' '), () -> follow(name))));
        text = GridCells.fill(new StyledText(panel, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL));
        text.setMargins(12, 0, 12, 8);
        text.setLineSpacing(2);
        text.addListener(SWT.MouseUp, event -> {
            int offset = text.getOffsetAtPoint(new org.eclipse.swt.graphics.Point(event.x, event.y));
            var style = offset < 0 || offset >= text.getCharCount() ? null : text.getStyleRangeAtOffset(offset);
            if (style != null && style.data instanceof String link && text.getSelectionCount() == 0) {
                follow(link.startsWith("#") ? trail.element().replaceFirst("#.*", "") + link : link);
            }
        });
        trail.push("tutorial.md");
        Look.paint(text, () -> {
            text.setBackground(Look.colour(Ink.PAPER));
            text.setForeground(Look.colour(Ink.TEXT));
            show();
        });
    }

    public String text() {
        return text.getText();
    }

    private void follow(String link) {
        if (link.matches("https?://.*")) {
            org.eclipse.swt.program.Program.launch(link);
        } else if (link.matches("[^#]*\\.md(#.*)?")) {
            trail.push(Path.of(trail.element().replaceFirst("#.*", ""))
                    .resolveSibling(link)
                    .normalize()
                    .toString());
            show();
        } else {
            org.eclipse.swt.program.Program.launch(
                    folder().resolve(trail.element()).resolveSibling(link).toString());
        }
    }

    private void back() {
        if (trail.size() > 1) {
            trail.pop();
            show();
        }
    }

    private void show() {
        var parts = trail.element().split("#", 2);
        var file = folder().resolve(parts[0]);
        try {
            page = ManualPage.of(TextFile.read(file).text());
        } catch (IOException e) {
            page = ManualPage.of("Cannot read `" + file + "`: " + FileException.reason(e) + ".");
        }
        text.setText(page.text());
        text.setStyleRanges(page.styles().toArray(StyleRange[]::new));
        text.setTopIndex(text.getLineAtOffset(page.headings().getOrDefault(parts[parts.length - 1], 0)));
    }

    @Override
    public void setFocus() {
        text.setFocus();
    }
}
