package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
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
        return type().isPrimitive();
    }

    /** That of the field, which leaves a token unboxed if there must be one. */
    TypeName heldType() {
        return isSource || line.isBulk() || line.wanted != null
                ? type()
                : line.place().type();
    }

    /** As {@link #type}, for use in another file. */
    TypeName canonicalType() {
        TypeName token = line.place().canonicalType();
        return isSource
                ? type()
                : line.isBulk()
                        ? ParameterizedTypeName.get(
                                ClassName.get(List.class), token.isPrimitive() ? token.box() : token)
                        : token;
    }

    TypeName type() {
        if (isSource) {
            return line.isBulk() ? ParameterizedTypeName.get(List.class, Integer.class) : TypeName.INT;
        }
        return line.isBulk() ? line.place().typeIn(List.class) : line.place().variableType();
    }
}
