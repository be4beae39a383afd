package org.jeton.generator.emit;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jeton.language.model.Text;

/**
 * A variable that an input line binds.
 *
 * @param isSource whether it is bound by {@code source(s)} rather than by the pattern
 * @param held the field that keeps it from the start of a firing to its body
 */
record Variable(Text name, Condition line, boolean isSource, String held) {
    boolean isPrimitive() {
        return !line.isBulk() && (isSource || line.place().isPrimitive());
    }

    TypeName type() {
        if (isSource) {
            return line.isBulk() ? ParameterizedTypeName.get(List.class, Integer.class) : TypeName.INT;
        }
        return line.isBulk() ? line.place().typeIn(List.class) : line.place().type();
    }
}
