package org.jeton.diagram.edit;

import java.util.ArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.model.Span;
import org.jeton.language.text.JavaScanner;

/** Edits that respect a text's lines, indentation and line endings. New text is given with plain line feeds. */
public final class TextLines {
    public static final String INDENT = "    ";
    private static final Pattern BREAK = Pattern.compile("\r\n|\r|\n");

    private final String text;
    private final String newline;

    public TextLines(String text) {
        this.text = text;
        this.newline = newline(text);
    }

    /** The text's first line ending. */
    public static String newline(String text) {
        var found = BREAK.matcher(text);
        return found.find() ? found.group() : "\n";
    }

    /** A block's inside as one would type it: without its common indentation and the blank lines round it. */
    public static String dedent(String inside) {
        var lines = new ArrayList<>(inside.stripTrailing().lines().toList());
        // What follows the brace on its own line says nothing about the indentation.
        var first = lines.isEmpty() ? "" : lines.removeFirst().strip();
        int margin = lines.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return Stream.concat(Stream.of(first), lines.stream().map(line -> line.isBlank() ? "" : line.substring(margin)))
                .dropWhile(String::isEmpty)
                .collect(Collectors.joining("\n"));
    }

    /** Statements between braces, on lines of their own. */
    public static String block(String head, String inside) {
        return head + " {\n"
                + inside.stripTrailing()
                        .lines()
                        .map(line -> line.isBlank() ? "\n" : INDENT + line + "\n")
                        .collect(Collectors.joining())
                + "}";
    }

    public String slice(Span span) {
        return text.substring(span.start(), span.end());
    }

    /** The span as {@link #replace} would take it: with line feeds, and without the indentation of its first line. */
    public String extract(Span span) {
        return BREAK.matcher(slice(span)).replaceAll("\n").replace("\n" + indentAt(span.start()), "\n");
    }

    public TextEdit replace(Span span, String content) {
        return new TextEdit(span, indented(content, indentAt(span.start())));
    }

    /** Adds a sibling after an element, past any comment that ends the element's line. */
    public TextEdit insertAfter(Span element, String content) {
        int end = lineEnd(element.end());
        var rest = text.substring(element.end(), end);
        boolean last = JavaScanner.scan(rest).stream()
                .allMatch(token -> token.kind() == JavaScanner.Kind.COMMENT
                        && JavaScanner.isClosed(rest, token)
                        && !rest.startsWith("/**", token.start()));
        var indent = indentAt(element.start());
        return last
                ? TextEdit.insert(end, indented("\n" + content, indent))
                : TextEdit.insert(element.end(), " " + indented(content.strip(), indent));
    }

    /** Adds a sibling before an element, and before the line comments straight above it. */
    public TextEdit insertBefore(Span element, String content) {
        var indent = indentAt(element.start());
        int start = lineStart(element.start());
        if (start + indent.length() < element.start()) {
            return TextEdit.insert(element.start(), indented(content, indent) + " ");
        }
        while (start > 0 && isLineComment(lineAbove(start), start)) {
            start = lineAbove(start);
        }
        return TextEdit.insert(start, indent + indented(content, indent) + newline);
    }

    /** Adds to the end of an element that ends with a brace. */
    public TextEdit insertInto(Span block, String content) {
        int brace = block.end() - 1;
        var outer = indentAt(block.start());
        var inner = outer + INDENT;
        if (text.substring(lineStart(brace), brace).isBlank()) {
            return TextEdit.insert(
                    lineStart(brace), (content.startsWith("\n") ? "" : inner) + indented(content, inner) + newline);
        }
        return new TextEdit(new Span(blanksBefore(brace), brace), indented("\n" + content, inner) + newline + outer);
    }

    /** Adds a paragraph at the very end. */
    public TextEdit append(String content) {
        var gap = text.endsWith(newline + newline) ? "" : lineStart(text.length()) == text.length() ? "\n" : "\n\n";
        return TextEdit.insert(text.length(), indented(gap + content + "\n", ""));
    }

    /** Removes an element, with its line if nothing else is on that, and then with one of two blank lines round it. */
    public TextEdit remove(Span element) {
        int start = lineStart(element.start());
        int end = lineEnd(element.end());
        if (blanksBefore(element.start()) > start) {
            return TextEdit.delete(blanksBefore(element.start()), element.end());
        }
        var rest = text.substring(element.end(), end);
        if (!rest.isBlank()) {
            return TextEdit.delete(element.start(), end - rest.stripLeading().length());
        }
        int next = pastBreak(end);
        boolean blankAbove =
                start > 0 && text.substring(lineAbove(start), start).isBlank();
        if (blankAbove && text.substring(next, lineEnd(next)).isBlank()) {
            return TextEdit.delete(lineAbove(start), next);
        }
        return TextEdit.delete(start, next);
    }

    private boolean isLineComment(int start, int end) {
        var line = text.substring(start, end).strip();
        return line.startsWith("//") && !line.contains("*/");
    }

    private String indented(String content, String indent) {
        return BREAK.matcher(content)
                .replaceAll("\n")
                .replaceAll("\n(?!\n|\\z)", "\n" + indent)
                .replace("\n", newline);
    }

    private String indentAt(int offset) {
        int start = lineStart(offset);
        int end = start;
        while (end < offset && isBlank(end)) {
            end++;
        }
        return text.substring(start, end);
    }

    private int blanksBefore(int offset) {
        int start = offset;
        while (start > 0 && isBlank(start - 1)) {
            start--;
        }
        return start;
    }

    private int lineAbove(int lineStart) {
        return lineStart(text.startsWith("\r\n", lineStart - 2) ? lineStart - 2 : lineStart - 1);
    }

    private int pastBreak(int lineEnd) {
        return Math.min(text.length(), lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1));
    }

    private int lineStart(int offset) {
        int start = offset;
        while (start > 0 && !isBreak(start - 1)) {
            start--;
        }
        return start;
    }

    private int lineEnd(int offset) {
        int end = offset;
        while (end < text.length() && !isBreak(end)) {
            end++;
        }
        return end;
    }

    private boolean isBlank(int offset) {
        return text.charAt(offset) == ' ' || text.charAt(offset) == '\t';
    }

    private boolean isBreak(int offset) {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }
}
