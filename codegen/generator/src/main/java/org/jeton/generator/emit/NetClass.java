package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.model.Problem;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.Context;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.CollectiveOutput;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.Outbox;
import org.jeton.runtime.place.Tokens;

/**
 * The generated class of a net, and what was found wrong on the way to it.
 *
 * @param firingClasses the simple names of the transitions' classes
 * @param arrayPlaces the indexes of the places whose arrays its firings can reuse, if nothing escapes
 */
public record NetClass(
        GeneratedSource source,
        List<Problem> problems,
        String unknownType,
        List<String> firingClasses,
        Set<Integer> arrayPlaces) {
    /** Keeps each method that lists places or transitions far below Java's 64 KiB. */
    private static final int STATEMENTS_PER_METHOD = 400;

    private static final Set<String> EVERYDAY_NAMES = Set.of(
            "List",
            "Map",
            "Set",
            "Optional",
            "Object",
            "String",
            "Exception",
            "Override",
            "Boolean",
            "Byte",
            "Short",
            "Character",
            "Integer",
            "Long",
            "Float",
            "Double",
            "Context",
            "Graphics2D");

    /**
     * Generates the class.
     *
     * @param words all identifiers in the net's text
     * @param endless each {@link #block} that cannot complete, so that Java would not let outputs follow it
     */
    public static NetClass generate(
            ResolvedNet net, Declarations declarations, String className, Set<String> words, Set<String> endless) {
        FreshNames names = new FreshNames(words);
        names.fresh(className);
        GenerationContext context = new GenerationContext(net, declarations, className, names);
        TypeSpec.Builder type = TypeSpec.classBuilder(className)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(NetCopy.class);
        type.addJavadoc("One rank's copy of the net.\n");
        type.alwaysQualify(ambiguous(context, words));
        type.addField(
                FieldSpec.builder(boolean.class, context.traced, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.isTraced()", Arguments.class)
                        .build());
        type.addField(
                FieldSpec.builder(boolean.class, context.watched, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.isWatched()", Arguments.class)
                        .build());
        GroupFields groups = new GroupFields(context);
        String javaBlocks = new Constants(context).addTo(type) + groups.declarations();
        type.addMethod(MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Context.class, "ctx")
                .addCode(context.fragments.nowhere())
                .addStatement("super(ctx)")
                .build());
        groups.addTo(type);
        new PlaceMethods(context).addTo(type);
        String outbox = names.fresh("outbox");
        List<CodeBlock> creations = new ArrayList<>();
        List<String> firingClasses = new ArrayList<>();
        for (ResolvedTransition transition : net.transitions()) {
            TypeSpec firing = new FiringClass(context, transition, outbox).generate(endless);
            type.addType(firing);
            firingClasses.add(firing.name());
            creations.add(CodeBlock.of("firings.add(new $N($L));\n", firing, outbox));
        }
        addListing(
                context,
                type,
                context.override("createFirings")
                        .addParameter(Outbox.class, outbox)
                        .addParameter(ParameterizedTypeName.get(List.class, Firing.class), "firings")
                        .build(),
                creations);
        new LabelsClass(context).addTo(type);
        context.codecs.generate(context.fragments.nowhere()).ifPresent(type::addType);
        String rendered = JavaFile.builder("", type.build())
                .skipJavaLangImports(true)
                .indent("    ")
                .build()
                .toString();

        return new NetClass(
                context.fragments.fill(header(context, rendered, words) + withJavaBlocks(rendered, javaBlocks)),
                context.problems,
                context.unknownType,
                firingClasses,
                context.arrayPlaces);
    }

    /** A name for a transition's code block or its device block. */
    public static String block(ResolvedTransition transition, boolean device) {
        return transition.name() + (device ? " device" : "");
    }

    /** JavaPoet can write neither a wildcard import nor members given as text, so both are put in afterwards. */
    private static String header(GenerationContext context, String rendered, Set<String> words) {
        StringBuilder header = new StringBuilder("// Generated by Jeton. Edit the net, not this file.\n");
        header.append(Declarations.imports(context.net, context.fragments));
        for (String name : Declarations.automaticImports(context.net)) {
            if (words.contains(name.substring(name.lastIndexOf('.') + 1))
                    && !rendered.contains("import " + name + ";")) {
                header.append("import ").append(name).append(";\n");
            }
        }
        return header.toString();
    }

    private static String withJavaBlocks(String rendered, String javaBlocks) {
        int body = rendered.indexOf("{\n", rendered.indexOf("public final class ")) + 2;
        return rendered.substring(0, body) + javaBlocks + rendered.substring(body);
    }

    /** The simple names that may mean something else in the net, so that generated code must qualify them. */
    private static String[] ambiguous(GenerationContext context, Set<String> words) {
        Set<String> imported = Declarations.importedNames(context.net);
        // JavaPoet imports an outer class for the sake of a nested one, unless that too must be qualified.
        Stream<String> nested = Stream.of(CollectiveOutput.class, Tokens.class)
                .filter(outer -> words.contains(outer.getSimpleName()))
                .flatMap(outer -> Stream.of(outer.getClasses()))
                .map(Class::getSimpleName);
        return Stream.concat(words.stream(), nested)
                .filter(word -> !EVERYDAY_NAMES.contains(word)
                        || imported.contains(word)
                        || context.declarations.typeNames().contains(word))
                .toArray(String[]::new);
    }

    /** Adds a method with these statements, spread over helpers of the same signature if they are many. */
    static void addListing(
            GenerationContext context, TypeSpec.Builder type, MethodSpec signature, List<CodeBlock> statements) {
        MethodSpec.Builder method = signature.toBuilder().addCode(context.fragments.nowhere());
        if (statements.size() <= STATEMENTS_PER_METHOD) {
            statements.forEach(method::addCode);
            type.addMethod(method.addCode(statements.isEmpty() ? "// The net has none.\n" : "")
                    .build());
            return;
        }
        String arguments = signature.parameters().stream()
                .map(parameter -> parameter.name())
                .collect(Collectors.joining(", "));
        for (int from = 0; from < statements.size(); from += STATEMENTS_PER_METHOD) {
            MethodSpec.Builder helper = MethodSpec.methodBuilder(context.names.fresh(signature.name() + "From" + from))
                    .addModifiers(Modifier.PRIVATE)
                    .addParameters(signature.parameters())
                    .addExceptions(signature.exceptions());
            statements
                    .subList(from, Math.min(statements.size(), from + STATEMENTS_PER_METHOD))
                    .forEach(helper::addCode);
            type.addMethod(helper.build());
            method.addStatement("$N($L)", helper.build(), arguments);
        }
        type.addMethod(method.build());
    }
}
