package org.jeton.ui.help;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;

/**
 * Markdown as styled text, since SWT's browser needs a WebKit that many machines lack. A table's row is a paragraph, which suits a
 * narrow view. A link's style has its target as data.
 */
record ManualPage(String text, List<StyleRange> styles, Map<String, Integer> headings) {
    static final ManualPage EMPTY = new ManualPage("", List.of(), Map.of());

    static ManualPage of(String markdown) {
        var writer = new Writer();
        writer.write(
                Parser.builder()
                        .extensions(List.of(TablesExtension.create()))
                        .build()
                        .parse(markdown),
                new StyleRange());
        return new ManualPage(writer.text.toString(), writer.styles, writer.headings);
    }

    private static final class Writer {
        private final StringBuilder text = new StringBuilder();
        private final List<StyleRange> styles = new ArrayList<>();
        private final Map<String, Integer> headings = new HashMap<>();
        private final List<String> columns = new ArrayList<>();

        void write(Node node, StyleRange outer) {
            var style = (StyleRange) outer.clone();
            switch (node) {
                case Text words -> add(words.getLiteral(), style);
                case SoftLineBreak _ -> add(" ", style);
                case Code code -> add(code.getLiteral(), asCode(style));
                case FencedCodeBlock block -> add("\n" + block.getLiteral(), asCode(style));
                case Heading _ -> {
                    headings.put(
                            plain(node)
                                    .toLowerCase(Locale.ROOT)
                                    .replaceAll("[^\\w -]", "")
                                    .replace(' ', '-'),
                            text.length());
                    style.font = JFaceResources.getHeaderFont();
                    block(node, style, "\n");
                }
                case Paragraph _ ->
                    block(node, style, node.getParent() instanceof ListItem && node.getPrevious() == null ? "" : "\n");
                case ListItem _ -> {
                    add(node.getParent() instanceof OrderedList ? "\n" + (indexOf(node) + 1) + ". " : "\n• ", style);
                    children(node, style);
                }
                case TableHead _ -> {
                    columns.clear();
                    for (var cell = node.getFirstChild().getFirstChild(); cell != null; cell = cell.getNext()) {
                        columns.add(plain(cell));
                    }
                }
                case TableRow _ -> {
                    add("\n", style);
                    children(node, style);
                }
                case TableCell _ -> cell(node, style);
                case Link link -> children(node, asLink(style, link.getDestination()));
                case Image image -> add("Picture: " + plain(node), asLink(style, image.getDestination()));
                case StrongEmphasis _, Emphasis _ -> {
                    style.fontStyle |= node instanceof Emphasis ? SWT.ITALIC : SWT.BOLD;
                    children(node, style);
                }
                default -> children(node, style);
            }
        }

        private void cell(Node cell, StyleRange style) {
            int column = indexOf(cell);
            if (column == 0) {
                style.fontStyle = SWT.BOLD;
                block(cell, style, "");
            } else if (cell.getFirstChild() != null) {
                add(
                        columns.size() > 2 ? columns.get(column) + ": " : "",
                        new StyleRange(0, 0, Look.colour(Ink.FAINT), null));
                block(cell, style, "");
            }
        }

        private void block(Node node, StyleRange style, String before) {
            text.append(before);
            children(node, style);
            text.append('\n');
        }

        private void children(Node node, StyleRange style) {
            for (var child = node.getFirstChild(); child != null; child = child.getNext()) {
                write(child, style);
            }
        }

        private void add(String words, StyleRange style) {
            var range = (StyleRange) style.clone();
            range.start = text.length();
            range.length = words.length();
            styles.add(range);
            text.append(words);
        }

        private static StyleRange asCode(StyleRange style) {
            style.font = JFaceResources.getTextFont();
            style.foreground = style.data == null ? Look.colour(Ink.LITERAL) : style.foreground;
            return style;
        }

        private static StyleRange asLink(StyleRange style, String target) {
            style.underline = true;
            style.underlineStyle = SWT.UNDERLINE_LINK;
            style.foreground = Look.colour(Ink.SELECTION);
            style.data = target;
            return style;
        }

        private static int indexOf(Node node) {
            return node.getPrevious() == null ? 0 : 1 + indexOf(node.getPrevious());
        }

        private static String plain(Node node) {
            var writer = new Writer();
            writer.children(node, new StyleRange());
            return writer.text.toString();
        }
    }
}
