package org.jeton.generator.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jeton.generator.text.FreshNames;
import org.jeton.runtime.codec.Codec;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Scalar;

/** Generates the nested class that holds a codec for each type that the net sends. */
public final class CodecTable {
    private final TypeFacts facts;
    private final ClassName holder;
    private final FreshNames names;
    private final Map<String, String> fieldsByType = new HashMap<>();

    /** Codecs with methods of their own. These name other codecs only when called, so they may be recursive. */
    private final List<FieldSpec> written = new ArrayList<>();

    /** Codecs put together from others, each after its parts. */
    private final List<FieldSpec> combined = new ArrayList<>();

    private final Deque<Runnable> toWrite = new ArrayDeque<>();

    public CodecTable(TypeFacts facts, ClassName netClass, FreshNames names) {
        this.facts = facts;
        this.names = names;
        holder = netClass.nestedClass(names.fresh("TokenCodecs"));
    }

    /** An expression for the codec of a reference type. */
    public CodeBlock codecOf(TypeMirror type) {
        CodeBlock codec = codecOf(type, 0);
        while (!toWrite.isEmpty()) {
            toWrite.removeFirst().run();
        }
        return codec;
    }

    /** {@code mark} goes before the class, to set it apart from what it follows. */
    public Optional<TypeSpec> generate(String mark) {
        if (fieldsByType.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(TypeSpec.classBuilder(holder)
                .addJavadoc("$LHow the tokens that are sent or copied become bytes.\n", mark)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addFields(written)
                .addFields(combined)
                .build());
    }

    private CodeBlock codecOf(TypeMirror type, int depth) {
        if (!facts.isNameable(type)) {
            return CodeBlock.of("$T.open($T.class)", Codecs.class, Object.class);
        }
        WireForm wire = WireForm.of(type, facts);
        if (wire instanceof WireForm.Characters) {
            return CodeBlock.of("$T.STRING", Codecs.class);
        }
        String field = fieldsByType.get(type.toString());
        if (field == null) {
            field = define(type, wire, depth);
        }
        return CodeBlock.of("$T.$L", holder, field);
    }

    private String define(TypeMirror type, WireForm wire, int depth) {
        String words = type.toString()
                .replaceAll("[\\w$]+\\.", "")
                .replace("[]", "_ARRAY")
                .replaceAll("(?<=[a-z])(?=[A-Z])|\\W+", "_");
        String name = names.fresh((words + "_CODEC").replace("__", "_").toUpperCase(Locale.ROOT));
        fieldsByType.put(type.toString(), name);
        FieldSpec.Builder field = FieldSpec.builder(codecType(type), name, Modifier.STATIC, Modifier.FINAL);
        boolean spelledOut = (wire instanceof WireForm.Components || wire instanceof WireForm.Choice)
                && (depth < TypeFacts.DEEPEST
                        || ((DeclaredType) type).getTypeArguments().isEmpty())
                && wire.parts().values().stream().allMatch(facts::isNameable);
        if (spelledOut) {
            toWrite.add(() -> written.add(
                    field.initializer("$L", spellOut(type, wire, depth + 1)).build()));
        } else {
            CodeBlock combination = combine(type, wire, depth + 1);
            combined.add(field.initializer(combination).build());
        }
        return name;
    }

    private CodeBlock combine(TypeMirror type, WireForm wire, int depth) {
        return switch (wire) {
            case WireForm.Primitive primitive ->
                CodeBlock.of("$T.box($T.$L)", Codecs.class, Scalar.class, primitive.kind());
            case WireForm.Constant _ -> CodeBlock.of("$T.enumeration($L)", Codecs.class, literal(type));
            case WireForm.Array array
            when array.component().getKind().isPrimitive() ->
                CodeBlock.of(
                        "$T.array($T.$L)",
                        Codecs.class,
                        Scalar.class,
                        array.component().getKind());
            case WireForm.Array array ->
                CodeBlock.of(
                        "$T.array($L, $L)",
                        Codecs.class,
                        literal(array.component()),
                        codecOf(array.component(), depth));
            case WireForm.Container container -> {
                List<CodeBlock> arguments =
                        new ArrayList<>(container.factory().equals("optional") ? List.of() : List.of(literal(type)));
                container.parts().values().forEach(part -> arguments.add(codecOf(part, depth)));
                yield CodeBlock.of("$T.$L($L)", Codecs.class, container.factory(), CodeBlock.join(arguments, ", "));
            }
            default ->
                CodeBlock.of(
                        "$T.open($L)",
                        Codecs.class,
                        classesIn(type).map(this::literal).distinct().collect(CodeBlock.joining(", ")));
        };
    }

    private Stream<TypeMirror> classesIn(TypeMirror type) {
        int arguments = type.getKind() == TypeKind.DECLARED
                ? ((DeclaredType) type).getTypeArguments().size()
                : 0;
        return Stream.concat(
                Stream.of(type),
                IntStream.range(0, arguments)
                        .mapToObj(i -> facts.argument((DeclaredType) type, i))
                        .flatMap(this::classesIn));
    }

    private CodeBlock literal(TypeMirror type) {
        return CodeBlock.of("$T.class", facts.erasure(type));
    }

    private static TypeName codecType(TypeMirror type) {
        return ParameterizedTypeName.get(ClassName.get(Codec.class), TypeName.get(type));
    }

    private TypeSpec spellOut(TypeMirror type, WireForm wire, int depth) {
        MethodSpec.Builder write = MethodSpec.methodBuilder("write")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Encoder.class, "out")
                .addParameter(TypeName.get(type), "value");
        MethodSpec.Builder read = MethodSpec.methodBuilder("read")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Decoder.class, "in")
                .returns(TypeName.get(type));
        if (wire instanceof WireForm.Choice) {
            choose(List.copyOf(wire.parts().values()), write, read, depth);
        } else {
            List<CodeBlock> arguments = new ArrayList<>();
            wire.parts().forEach((name, part) -> {
                if (part.getKind().isPrimitive()) {
                    String kind = FreshNames.capitalised(part.getKind().name().toLowerCase(Locale.ROOT));
                    write.addStatement("out.write$L(value.$L())", kind, name);
                    arguments.add(CodeBlock.of("in.read$L()", kind));
                } else {
                    write.addStatement("out.write($L, value.$L())", codecOf(part, depth), name);
                    arguments.add(CodeBlock.of("in.read($L)", codecOf(part, depth)));
                }
            });
            read.addStatement("return new $T($L)", type, CodeBlock.join(arguments, ",$W"));
        }
        return TypeSpec.anonymousClassBuilder("")
                .addSuperinterface(codecType(type))
                .addMethod(write.build())
                .addMethod(read.build())
                .build();
    }

    private void choose(List<TypeMirror> subtypes, MethodSpec.Builder write, MethodSpec.Builder read, int depth) {
        read.addCode("return switch (in.readIndex($L)) {\n$>", subtypes.size());
        for (int i = 0; i < subtypes.size(); i++) {
            TypeMirror subtype = subtypes.get(i);
            boolean last = i == subtypes.size() - 1;
            write.beginControlFlow("if (value instanceof $T chosen)", subtype)
                    .addStatement("out.writeInt($L)", i)
                    .addStatement("$L.write(out, chosen)", codecOf(subtype, depth))
                    .addCode(last ? "" : "return;\n")
                    .endControlFlow();
            read.addStatement("$L -> $L.read(in)", last ? "default" : "case " + i, codecOf(subtype, depth));
        }
        read.addCode("$<};\n");
    }
}
