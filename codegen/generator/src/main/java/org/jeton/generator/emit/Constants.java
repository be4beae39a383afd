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
import javax.lang.model.element.Modifier;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.JavaBlock;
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
        for (JavaBlock block : context.net.javaBlocks()) {
            early.append("    ")
                    .append(context.at(block.origin().span()))
                    .append(context.fragments.block(block.java(), context.declarations.missingStatics()))
                    .append("\n\n");
        }
        if (!context.declarations.declaresRange()
                && !Declarations.importedNames(context.net).contains("range")) {
            type.addMethod(MethodSpec.methodBuilder("range")
                    .addModifiers(Modifier.STATIC)
                    .returns(ParameterizedTypeName.get(List.class, Integer.class))
                    .addParameter(int.class, "from")
                    .addParameter(int.class, "to")
                    .addStatement("$Lreturn $T.range(from, to)", context.fragments.nowhere(), Tokens.class)
                    .build());
        }
        return early.append(late).append(context.fragments.nowhere()).toString();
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
            Declarations.Field field = context.declarations.fields().get(word);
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
