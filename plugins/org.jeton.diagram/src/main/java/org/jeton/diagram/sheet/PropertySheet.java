package org.jeton.diagram.sheet;

import java.util.List;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.model.Id;
import org.jspecify.annotations.Nullable;

/**
 * The properties of an element or of the net.
 *
 * @param main the key of the row that a double click edits
 */
public record PropertySheet(String heading, List<Property> properties, String main) {
    /** The key of the row that names a shape or the net. */
    public static final String NAME = "name";

    /** The sheet of an element, or that of the net if there is no such element. */
    public static PropertySheet of(EditableNet source, @Nullable Id id) {
        if (id == null || source.diagram().find(id).isEmpty()) {
            return NetSheet.of(source);
        }
        return switch (id) {
            case Id.Shape shape -> ShapeSheet.of(source, shape);
            case Id.Arc arc -> ArcSheet.of(source, arc);
            case Id.Label label -> {
                var owner = of(source, label.owner());
                yield new PropertySheet(
                        owner.heading,
                        owner.properties,
                        switch (label.role()) {
                            case NAME -> NAME;
                            case NOTE -> "note";
                            case TYPE -> "type";
                            case TOKENS -> "tokens";
                            case GUARD -> "guard0";
                            case RANKS, INSCRIPTION -> owner.main;
                        });
            }
        };
    }

    static @Nullable String unlessBlank(String value) {
        return value.isBlank() ? null : value;
    }
}
