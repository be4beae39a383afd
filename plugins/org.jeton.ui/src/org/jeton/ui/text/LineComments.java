package org.jeton.ui.text;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;

/** Makes comments of the selected lines, or code again if they all are. */
public final class LineComments {
    private static final String MARK = "//";

    private LineComments() {}

    public static void toggle(ITextViewer viewer) {
        var document = viewer.getDocument();
        var selection = viewer.getSelectedRange();
        try {
            var first = document.getLineInformationOfOffset(selection.x);
            var last = document.getLineInformationOfOffset(selection.x + Math.max(0, selection.y - 1));
            int length = last.getOffset() + last.getLength() - first.getOffset();
            var old = document.get(first.getOffset(), length);
            var lines = old.lines().filter(line -> !line.isBlank()).toList();
            int indent = lines.stream()
                    .mapToInt(line -> line.length() - line.stripLeading().length())
                    .min()
                    .orElse(0);
            var toggled = lines.stream().allMatch(line -> line.stripLeading().startsWith(MARK))
                    ? old.replaceAll("(?m)^(\\h*)" + MARK + " ?", "$1")
                    : old.replaceAll("(?m)^(\\h{" + indent + "})(?=.*\\S)", "$1" + MARK + " ");
            document.replace(first.getOffset(), length, toggled);
            viewer.setSelectedRange(
                    selection.y == 0
                            ? Math.max(first.getOffset(), selection.x + toggled.length() - length)
                            : first.getOffset(),
                    selection.y == 0 ? 0 : toggled.length());
        } catch (BadLocationException e) {
            throw new IllegalStateException("The selection lies outside the text", e);
        }
    }
}
