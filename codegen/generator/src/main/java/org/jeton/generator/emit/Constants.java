package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jeton.generator.javac.Imports;
import org.jeton.generator.javac.JavaMembers;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.ResolvedFile;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.place.Tokens;

/** The static part of a net's class: its parameters, its {@code java} blocks and {@code range}. */
final class Constants {
    private final GenerationContext context;
    private final Map<String, ResolvedNet.Parameter> parameters = new LinkedHashMap<>();

    /** In the order of initialisation, each with whether it has to wait for the {@code java} blocks' fields. */
    private final Map<String, Boolean> ordered = new LinkedHashMap<>();

    private final Set<String> entered = new HashSet<>();

    Constants(GenerationContext context) {
        this.context = context;
        context.net
                .parameters()
                .forEach(parameter -> parameters.put(parameter.name().value(), parameter));
    }

    /** Adds the methods, and gives the text that starts the class's body. */
    String addTo(TypeSpec.Builder type) {
        parameters.values().forEach(this::order);
        StringBuilder early = new StringBuilder();
        StringBuilder late = new StringBuilder();
        ordered.forEach((name, waits) ->
                (waits ? late : early).append(field(Objects.requireNonNull(parameters.get(name)), type)));
        if (!early.isEmpty()) {
            early.append('\n');
        }
        early.append(fileMembers(context, context.net.files().getFirst(), type));
        return early.append(late).append(context.fragments.nowhere()).toString();
    }

    /** Adds {@code range} to a file's class, and gives the text of its {@code java} blocks. */
    static String fileMembers(GenerationContext context, ResolvedFile file, TypeSpec.Builder type) {
        JavaMembers members = context.declarations.ofFile(file.index());
        if (!members.declaresRange() && !new Imports(file).names().contains("range")) {
            type.addMethod(MethodSpec.methodBuilder("range")
                    .addModifiers(Modifier.STATIC)
                    .returns(ParameterizedTypeName.get(List.class, Integer.class))
                    .addParameter(int.class, "from")
                    .addParameter(int.class, "to")
                    .addStatement("$Lreturn $T.range(from, to)", context.fragments.nowhere(), Tokens.class)
                    .build());
        }
        return blocks(
                file.javaBlocks(),
                members,
                context.fragments.in(0, context.declarations.scopes().ofFile(file.index())));
    }

    static String blocks(List<JavaBlock> blocks, JavaMembers members, Fragments fragments) {
        return blocks.stream()
                .map(block -> "    " + fragments.at(block.origin().span())
                        + fragments.block(block.java(), members.edits()) + "\n\n")
                .collect(Collectors.joining());
    }

    /** Puts a parameter after those that its default uses, and tells whether it has to wait. */
    private boolean order(ResolvedNet.Parameter parameter) {
        String name = parameter.name().value();
        if (ordered.containsKey(name)) {
            return ordered.get(name);
        }
        if (!entered.add(name)) {
            context.problems.add(
                    Problem.error(parameter.name().span(), "the default of '" + name + "' depends on itself."));
            return false;
        }
        boolean waits = false;
        Text value = parameter.defaultValue();
        for (String word : value == null ? Set.<String>of() : JavaWords.variables(value.value())) {
            JavaMembers.Field field = context.declarations.ofFile(0).fields().get(word);
            waits |= parameters.containsKey(word) ? order(parameters.get(word)) : field != null && !field.isConstant();
        }
        ordered.put(name, waits);
        return waits;
    }

    private String field(ResolvedNet.Parameter parameter, TypeSpec.Builder type) {
        String name = parameter.name().value();
        TypeName javaType =
                switch (parameter.type().value()) {
                    case "int" -> TypeName.INT;
                    case "long" -> TypeName.LONG;
                    case "double" -> TypeName.DOUBLE;
                    case "boolean" -> TypeName.BOOLEAN;
                    default -> ClassName.get(String.class);
                };
        MethodSpec.Builder method = MethodSpec.methodBuilder(
                        context.names.fresh("valueOf" + FreshNames.capitalised(name)))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(javaType)
                .addCode(context.at(parameter.origin().span()));
        CodeBlock given = CodeBlock.of("return $T.get($S, $T.class);\n", Arguments.class, name, javaType.box());
        Text value = parameter.defaultValue();
        if (value == null) {
            method.addCode(given);
        } else {
            method.beginControlFlow("if ($T.has($S))", Arguments.class, name)
                    .addCode(given)
                    .endControlFlow();
            method.addStatement("return $L", context.expression(value));
        }
        type.addMethod(method.build());
        return "    " + context.at(parameter.origin().span()) + "static final "
                + parameter.type().value() + " " + context.fragments.copy(parameter.name()) + " = "
                + method.build().name() + "();\n";
    }
}
