package org.jeton.diagram.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.layout.WrittenLayout;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Collects changes of the layout block. It also writes down what was laid out automatically, since otherwise the rest
 * of the net would jump with every change of one part.
 */
public final class LayoutEdits {
    private final EditableNet source;
    private final WrittenLayout written;
    private final Map<Id, String> wanted;

    public LayoutEdits(EditableNet source) {
        this.source = source;
        this.written = WrittenLayout.of(source.net());
        this.wanted = entries(source.diagram().layout());
    }

    /** A layout's lines. A straight arc needs none. */
    public static Map<Id, String> entries(Layout layout) {
        var entries = new LinkedHashMap<Id, String>();
        layout.shapes().forEach((id, placement) -> entries.put(id, entry(id, placement)));
        layout.routes().forEach((id, route) -> {
            if (!route.equals(Layout.Route.STRAIGHT)) {
                entries.put(id, entry(id, route));
            }
        });
        return entries;
    }

    public LayoutEdits put(Id.Shape id, Layout.Placement placement) {
        wanted.put(id, entry(id, placement));
        return this;
    }

    public LayoutEdits put(Id.Arc id, Layout.Route route) {
        if (route.equals(Layout.Route.STRAIGHT)) {
            return remove(id);
        }
        wanted.put(id, entry(id, route));
        return this;
    }

    public LayoutEdits remove(Id id) {
        wanted.put(id, "");
        return this;
    }

    public List<TextEdit> edits() {
        var edits = new ArrayList<TextEdit>();
        var added = new ArrayList<String>();
        var old = entries(written.values());
        wanted.forEach((id, line) -> {
            var entry = written.entries().get(id);
            if (entry == null) {
                if (!line.isEmpty()) {
                    added.add(line);
                }
            } else if (line.isEmpty()) {
                edits.add(source.lines().remove(entry.span()));
            } else if (!line.equals(old.get(id))) {
                edits.add(new TextEdit(entry.span(), line));
            }
        });
        if (!added.isEmpty()) {
            var content = String.join("\n", added);
            var blocks = source.net().statements(Statement.Layout.class);
            edits.add(
                    blocks.isEmpty()
                            ? source.module()
                                    .map(module -> source.lines()
                                            .insertInto(module.span(), "\n" + TextLines.block("layout", content)))
                                    .orElseGet(() -> source.lines().append(TextLines.block("layout", content)))
                            : source.lines().insertInto(blocks.getLast().span(), content));
        }
        return edits;
    }

    private static String entry(Id.Shape id, Layout.Placement placement) {
        var size = placement.size();
        return id.keyword() + " " + id.name() + pair("at", placement.at())
                + pair("size", size == null ? null : new Point(size.width(), size.height()))
                + pair("label", placement.label())
                + (placement.note().isBlank() ? "" : " note " + Captions.quoted(placement.note())) + ";";
    }

    private static String entry(Id.Arc id, Layout.Route route) {
        return "arc " + id.source().name() + " -> " + id.target().name()
                + route.bends().stream().map(bend -> pair("via", bend)).collect(Collectors.joining())
                + pair("label", route.label()) + ";";
    }

    private static String pair(String keyword, @Nullable Point point) {
        return point == null ? "" : " " + keyword + " " + point.x() + ", " + point.y();
    }
}
