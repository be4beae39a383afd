package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.runtime.place.DeepEquality;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.IndexedPlace;
import org.jeton.runtime.place.TokenType;
import org.jeton.runtime.place.Tokens;
import org.jspecify.annotations.Nullable;

/** A place as generated code uses it: its field, the kind of queue that its lines need, and its tokens' type. */
final class PlaceField {

    /** Such as {@code List.of()} or {@code new ArrayList<>()}, whose elements get their type only from outside. */
    private static final Pattern UNTYPED_EMPTY = Pattern.compile("(new\\s+[\\w.]+<>|[\\w.]+\\.(of|empty\\w*))\\(\\)");

    final ResolvedPlace resolved;
    final String name;
    final String field;

    /** Null for a place that the net uses but lacks, so that its transitions can be checked all the same. */
    final ResolvedPlace.@Nullable Declared declaration;

    private final GenerationContext context;
    private final TypeMirror mirror;

    PlaceField(GenerationContext context, ResolvedPlace resolved) {
        this.context = context;
        this.resolved = resolved;
        name = resolved.name();
        declaration = resolved.declaration();
        field = context.names.fresh(name + "Place");
        mirror = context.declarations.typeOf(resolved);
    }

    TypeMirror mirror() {
        return mirror;
    }

    boolean isIndexed() {
        return resolved.is(ResolvedPlace.Use.INDEXED);
    }

    boolean isPrimitive() {
        return mirror.getKind().isPrimitive();
    }

    /** The tokens' type as the user wrote it. */
    TypeName type() {
        if (isPrimitive()) {
            return TypeName.get(mirror);
        }
        return TypeVariableName.get(declaration == null ? context.unknownType : typeText());
    }

    TypeName typeIn(Class<?> generic) {
        return ParameterizedTypeName.get(ClassName.get(generic), isPrimitive() ? type().box() : type());
    }

    /** The type of the place's field: the one use of the tokens' type at which the compiler's errors are reported. */
    TypeName declaredType() {
        if (isPrimitive() || declaration == null) {
            return queueType();
        }
        return ParameterizedTypeName.get(
                ClassName.get(isIndexed() ? IndexedPlace.class : Fifo.class),
                TypeVariableName.get(context.fragments.copy(declaration.type())));
    }

    private TypeName queueType() {
        return typeIn(isIndexed() ? IndexedPlace.class : Fifo.class);
    }

    /** The expression that makes the queue. */
    CodeBlock creation() {
        CodeBlock.Builder code = CodeBlock.builder();
        if (isPrimitive()) {
            code.add("new $T($S, $T.$L)", queueType(), name, TokenType.class, mirror.getKind());
        } else if (resolved.is(ResolvedPlace.Use.ENCODED)) {
            code.add("new $T($S, $T.of($L))", queueType(), name, TokenType.class, context.codecs.codecOf(mirror));
        } else {
            code.add("new $T($S, $T.local())", queueType(), name, TokenType.class);
        }
        return code.add(resolved.is(ResolvedPlace.Use.PICKED_BY_SOURCE) ? ".indexedBySource()" : "")
                .build();
    }

    CodeBlock get(String slot) {
        return CodeBlock.of(
                "$L.get$L($L)", field, isPrimitive() ? FreshNames.capitalised(mirror.toString()) : "", slot);
    }

    /** The name of the method that appends one of these tokens to a queue. */
    String adder() {
        return switch (mirror.getKind()) {
            case BYTE, SHORT, CHAR, INT, LONG -> "addWhole";
            case BOOLEAN -> "addBoolean";
            case FLOAT -> "addFloat";
            case DOUBLE -> "addDouble";
            default -> "add";
        };
    }

    /** The value of a variable whose line took nothing. */
    String absent() {
        return mirror.getKind() == TypeKind.BOOLEAN ? "false" : isPrimitive() ? "0" : "null";
    }

    /** Whether two of these tokens differ, by the language's equality. */
    CodeBlock differs(CodeBlock token, String expected) {
        if (mirror.getKind() == TypeKind.DOUBLE || mirror.getKind() == TypeKind.FLOAT) {
            return CodeBlock.of("$T.compare($L, $L) != 0", Double.class, token, expected);
        }
        if (isPrimitive()) {
            return CodeBlock.of("$L != $L", token, expected);
        }
        return context.facts.hasDeepEquals(mirror)
                ? CodeBlock.of("!$L.equals($L)", token, expected)
                : CodeBlock.of("!$T.equal($L, $L)", DeepEquality.class, token, expected);
    }

    /** The head of a loop over the tokens in an array, {@code Iterable} or stream. */
    CodeBlock forEach(String variable, Text expression) {
        String tokens = context.expression(expression);
        // A primitive place also takes narrower numbers, which a type argument would refuse.
        if (isPrimitive() && !UNTYPED_EMPTY.matcher(expression.value()).matches()) {
            return CodeBlock.of("for ($T $L : $T.each($L))", type(), variable, Tokens.class, tokens);
        }
        // The type argument lets a lambda or a diamond inside the expression know its target.
        boolean inferred = declaration != null && mirror.getKind() != TypeKind.ERROR;
        return CodeBlock.of(
                "for ($T $L : $T.$Leach($L))",
                type(),
                variable,
                Tokens.class,
                inferred ? CodeBlock.of("<$T>", isPrimitive() ? type().box() : type()) : "",
                tokens);
    }

    /** The type without comments, and as generated text, so that an error on a line points at its expression. */
    private String typeText() {
        String written = Objects.requireNonNull(declaration).type().value();
        return JavaWords.code(written).stream()
                .map(token -> written.substring(token.start(), token.end()))
                .collect(Collectors.joining(" "))
                .replaceAll(" ?([^\\w\\s?\\P{ASCII}$]) ?", "$1");
    }
}
