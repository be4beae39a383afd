package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedSubnet;
import org.jeton.runtime.place.DeepEquality;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.IndexedPlace;
import org.jeton.runtime.place.TokenType;
import org.jeton.runtime.place.Tokens;
import org.jspecify.annotations.Nullable;

/** A place as one class uses it, perhaps through a port: its field, the kind of queue that its lines need, and its tokens' type. */
final class PlaceField {

    /** Such as {@code List.of()} or {@code new ArrayList<>()}, whose elements get their type only from outside. */
    private static final Pattern UNTYPED_EMPTY = Pattern.compile("(new\\s+[\\w.]+<>|[\\w.]+\\.(of|empty\\w*))\\(\\)");

    final ResolvedPlace resolved;
    final String name;
    final String field;

    /** Null for a place that the net uses but lacks, so that its transitions can be checked all the same. */
    final ResolvedPlace.@Nullable Declared declaration;

    private final GenerationContext context;
    /** Primitive if the place's type or the port's is. */
    private final TypeMirror mirror;

    /** The type of the place itself. */
    private final TypeMirror stored;

    /** The type that the net's Java sees here. */
    private final TypeMirror seen;

    /** That type as it is written here; null for a subnet's place, or an unknown one. */
    final @Nullable Text written;

    /** False for a port whose place has another type. */
    final boolean fits;

    /** Whether this class creates the place. */
    final boolean isOwn;

    PlaceField(GenerationContext context, ResolvedPlace resolved, ResolvedSubnet.@Nullable Port port) {
        this.context = context;
        this.resolved = resolved;
        name = port == null ? context.localName(resolved.name()) : port.name().value();
        declaration = resolved.declaration();
        field = context.names.fresh(name + "Place");
        isOwn = resolved.origin().subnet() == context.subnet.index();
        written = port != null ? port.type() : isOwn && declaration != null ? declaration.type() : null;
        TypeMirror ofPlace = context.declarations.typeOf(resolved);
        seen = port == null ? ofPlace : context.declarations.typeOf(context.subnet.index(), port.type());
        fits = context.facts.isSameWhenBoxed(ofPlace, seen);
        stored = fits && declaration != null ? ofPlace : seen;
        mirror = stored.getKind().isPrimitive() ? stored : seen;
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

    /** The type in which tokens are handled: primitive, or as the user wrote it. */
    TypeName type() {
        return isPrimitive()
                ? TypeName.get(mirror)
                : written == null ? context.canonical(mirror) : TypeVariableName.get(typeText(written));
    }

    /** The type of a variable for one token, which a port may box. */
    TypeName variableType() {
        return seen.getKind().isPrimitive() ? type() : boxed();
    }

    /** The same, for use in another file. */
    TypeName canonicalType() {
        return context.canonical(seen);
    }

    private TypeName boxed() {
        return isPrimitive() ? type().box() : type();
    }

    /** For a message. */
    String seenType() {
        return context.declarations
                .classes()
                .withoutThese(seen.toString())
                .replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
    }

    TypeName typeIn(Class<?> generic) {
        return ParameterizedTypeName.get(ClassName.get(generic), boxed());
    }

    /** The type of the place's field: the one use of the tokens' type at which the compiler's errors are reported. */
    TypeName declaredType() {
        if (isPrimitive() || written == null) {
            return queueType();
        }
        return ParameterizedTypeName.get(
                ClassName.get(isIndexed() ? IndexedPlace.class : Fifo.class),
                TypeVariableName.get(context.fragments.copy(written)));
    }

    private TypeName queueType() {
        return typeIn(isIndexed() ? IndexedPlace.class : Fifo.class);
    }

    /** The expression that makes the queue. */
    CodeBlock creation() {
        CodeBlock.Builder code = CodeBlock.builder();
        if (isPrimitive()) {
            code.add("new $T($S, $T.$L)", queueType(), resolved.name(), TokenType.class, mirror.getKind());
        } else if (resolved.is(ResolvedPlace.Use.ENCODED)) {
            code.add(
                    "new $T($S, $T.of($L))",
                    queueType(),
                    resolved.name(),
                    TokenType.class,
                    context.codecs.codecOf(mirror));
        } else {
            code.add("new $T($S, $T.local())", queueType(), resolved.name(), TokenType.class);
        }
        return code.add(resolved.is(ResolvedPlace.Use.PICKED_BY_SOURCE) ? ".indexedBySource()" : "")
                .build();
    }

    CodeBlock get(String slot) {
        return CodeBlock.of(
                "$L.get$L($L)",
                field,
                stored.getKind().isPrimitive() ? FreshNames.capitalised(stored.toString()) : "",
                slot);
    }

    /** The name of the method that appends one of these tokens to a queue. */
    String adder() {
        return switch (stored.getKind()) {
            case BYTE, SHORT, CHAR, INT, LONG -> "addWhole";
            case BOOLEAN -> "addBoolean";
            case FLOAT -> "addFloat";
            case DOUBLE -> "addDouble";
            default -> "add";
        };
    }

    /** The value of a variable whose line took nothing. */
    String absent() {
        return seen.getKind() == TypeKind.BOOLEAN ? "false" : seen.getKind().isPrimitive() ? "0" : "null";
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
                inferred ? CodeBlock.of("<$T>", boxed()) : "",
                tokens);
    }

    /** The type without comments, and as generated text, so that an error on a line points at its expression. */
    private String typeText(Text type) {
        String text = context.aliases.applyTo(type.value());
        return JavaWords.code(text).stream()
                .map(token -> text.substring(token.start(), token.end()))
                .collect(Collectors.joining(" "))
                .replaceAll(" ?([^\\w\\s?\\P{ASCII}$]) ?", "$1");
    }
}
