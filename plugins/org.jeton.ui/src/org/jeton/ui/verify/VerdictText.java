package org.jeton.ui.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** A verdict's findings and facts as text, in which witnesses and positions in the net are links. */
final class VerdictText {
    private static final int HEADING_CHARACTERS = 14;

    /** The widget lays out every line that wraps on the UI thread. */
    private static final int MOST_FACTS = 500;

    private enum Style {
        HEADING,
        FAINT,
        CODE,
        LINK,
        CODE_LINK
    }

    private record Run(
            int start, int length, Style style, @Nullable Runnable action) {}

    private final StyledText widget;
    private final List<Run> runs = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    VerdictText(Composite parent) {
        widget = Look.paper(new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL));
        widget.setMargins(16, 6, 16, 12);
        widget.setLineSpacing(3);
        widget.setCaret(null);
        widget.setAlwaysShowScrollBars(false);
        widget.setTabs(2 * HEADING_CHARACTERS);
        Look.paint(widget, this::restyle);
        widget.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && widget.getSelectionCount() == 0) {
                linkAt(event.x, event.y).ifPresent(Runnable::run);
            }
        });
        widget.addListener(
                SWT.MouseMove,
                event -> widget.setCursor(
                        linkAt(event.x, event.y).isEmpty()
                                ? null
                                : widget.getDisplay().getSystemCursor(SWT.CURSOR_HAND)));
    }

    StyledText control() {
        return widget;
    }

    private Optional<Runnable> linkAt(int x, int y) {
        int offset = widget.getOffsetAtPoint(new Point(x, y));
        return runs.stream()
                .filter(run -> offset >= run.start && offset < run.start + run.length)
                .flatMap(run -> Stream.ofNullable(run.action))
                .findFirst();
    }

    void clear() {
        runs.clear();
        text.setLength(0);
        widget.setText("");
    }

    void show(VerifyOutput outcome, Path net, Consumer<VerifyOutput.Finding> simulate) {
        clear();
        if (outcome.facts().isEmpty()) {
            addMessage(outcome.detail(), net);
        } else if (!outcome.detail().isEmpty()) {
            text.append(outcome.detail()).append("\n\n");
        }
        for (var finding : outcome.findings()) {
            int steps = finding.witness().size();
            add(finding.title(), Style.HEADING, null);
            text.append("    ");
            add(
                    "Show it in the simulator (" + steps + (steps == 1 ? " step)" : " steps)"),
                    Style.LINK,
                    () -> simulate.accept(finding));
            text.append('\n');
            addMessage(finding.message(), net);
            text.append("\n\n");
        }
        for (var fact : outcome.facts().stream().limit(MOST_FACTS).toList()) {
            add(fact.getKey(), Style.FAINT, null);
            text.append('\t').append(fact.getValue()).append('\n');
        }
        text.append(outcome.facts().size() > MOST_FACTS ? "\t… jeton verify --json lists all" : "");
        widget.setText(text.toString());
        restyle();
    }

    private void addMessage(String message, Path net) {
        var plain = message.replace("\t", "    ");
        var position = Pattern.compile(Pattern.quote(String.valueOf(net.getFileName())) + ":(\\d{1,9}):(\\d{1,9})")
                .matcher(plain);
        int done = 0;
        while (position.find()) {
            int line = Integer.parseInt(position.group(1));
            int column = Integer.parseInt(position.group(2));
            add(plain.substring(done, position.start()), Style.CODE, null);
            add(position.group(), Style.CODE_LINK, () -> Editors.openAt(net, line, column));
            done = position.end();
        }
        add(plain.substring(done), Style.CODE, null);
    }

    private void add(String part, Style style, @Nullable Runnable action) {
        if (!part.isEmpty()) {
            runs.add(new Run(text.length(), part.length(), style, action));
            text.append(part);
        }
    }

    private void restyle() {
        widget.setStyleRanges(runs.stream().map(VerdictText::styleOf).toArray(StyleRange[]::new));
    }

    private static StyleRange styleOf(Run run) {
        var range =
                new StyleRange(run.start, run.length, null, null, run.style == Style.HEADING ? SWT.BOLD : SWT.NORMAL);
        range.underline = run.action != null;
        range.foreground =
                Look.colour(range.underline ? Ink.SELECTION : run.style == Style.FAINT ? Ink.FAINT : Ink.TEXT);
        range.font = run.style == Style.CODE || run.style == Style.CODE_LINK ? JFaceResources.getTextFont() : null;
        return range;
    }
}
