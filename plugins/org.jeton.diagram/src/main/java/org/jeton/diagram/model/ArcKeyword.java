package org.jeton.diagram.model;

import java.util.Locale;
import org.jeton.language.model.Line;

/** The word that starts a line of an arc. */
public enum ArcKeyword {
    IN,
    INOUT,
    READ,
    TEST,
    OUT;

    public static ArcKeyword of(Line.Arc line) {
        return switch (line) {
            case Line.Input input -> valueOf(input.mode().name());
            case Line.Test _ -> TEST;
            case Line.Output _ -> OUT;
        };
    }

    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
