package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.Context;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Outbox;

/**
 * The generated classes of a net, and what was found wrong on the way to them.
 *
 * @param problems for each subnet
 * @param firingClasses the simple names of the transitions' classes
 * @param arrayPlaces the indexes of the places whose arrays its firings can reuse, if nothing escapes
 */
public record NetClass(
        GeneratedSource source,
        List<List<Problem>> problems,
        String unknownType,
        List<String> firingClasses,
        Set<Integer> arrayPlaces) {
    /** Keeps each method that lists places or transitions far below Java's 64 KiB. */
    private static final int STATEMENTS_PER_METHOD = 400;

    /**
     * Generates the classes.
     *
     * @param words all identifiers in the net's files
     * @param endless each {@link #block} that cannot complete, so that Java would not let outputs follow it
     */
    public static NetClass generate(
            ResolvedNet net, Declarations declarations, Set<String> words, Set<String> endless) {
        List<GenerationContext> contexts = new ArrayList<>();
        net.subnets()
                .forEach(subnet -> contexts.add(new GenerationContext(
                        net, subnet, declarations, subnet.index() == 0 ? null : contexts.get(subnet.parent()))));
        GenerationContext root = contexts.getFirst();
        CompilationUnits units = new CompilationUnits(root, words);
        String[] firingClasses = new String[net.transitions().size()];
        for (GenerationContext context : contexts) {
            GroupFields groups = new GroupFields(context);
            units.begin(
                    context.className,
                    (context.parent == null ? begin(context) : new SubnetLinks(context, context.parent).add())
                            + groups.declarations());
            groups.addTo(context.type);
            LabelsClass labels = new LabelsClass(context).generate();
            new PlaceMethods(context).addTo(context.type);
            addFirings(context, endless, firingClasses);
            labels.addTo(context.type);
            SubnetLinks.addListings(context);
        }
        root.codecs.generate(root.fragments.nowhere()).ifPresent(root.type::addType);
        return new NetClass(
                units.render(contexts),
                contexts.stream().map(context -> context.problems).toList(),
                root.unknownType,
                List.of(firingClasses),
                root.arrayPlaces);
    }

    /** Adds what only the net's own class has, and gives the text that starts its body. */
    private static String begin(GenerationContext context) {
        context.type
                .addJavadoc("One rank's copy of the net.\n")
                .addField(FieldSpec.builder(boolean.class, context.traced, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.isTraced()", Arguments.class)
                        .build())
                .addField(FieldSpec.builder(boolean.class, context.watched, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.isWatched()", Arguments.class)
                        .build());
        String constants = new Constants(context).addTo(context.type);
        context.type.addMethod(MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Context.class, "ctx")
                .addCode(context.fragments.nowhere())
                .addStatement("super(ctx)")
                .build());
        return constants;
    }

    /** A subnet's firings are created where its statement stands. */
    private static void addFirings(GenerationContext context, Set<String> endless, String[] firingClasses) {
        String outbox = context.names.fresh("outbox");
        SortedMap<Integer, CodeBlock> creations = new TreeMap<>();
        for (ResolvedTransition transition : context.own(context.net.transitions(), ResolvedTransition::origin)) {
            TypeSpec firing = new FiringClass(context, transition, outbox).generate(endless);
            context.type.addType(firing);
            firingClasses[transition.index()] = firing.name();
            creations.put(
                    transition.origin().span().start(), CodeBlock.of("firings.add(new $N($L));\n", firing, outbox));
        }
        for (GenerationContext child : context.children) {
            Span statement = child.subnet.statement();
            if (statement != null) {
                creations.put(statement.start(), CodeBlock.of("$L.createFirings($L, firings);\n", child.field, outbox));
            }
        }
        addListing(
                context,
                context.type,
                context.override("createFirings")
                        .addParameter(Outbox.class, outbox)
                        .addParameter(ParameterizedTypeName.get(List.class, Firing.class), "firings")
                        .build(),
                List.copyOf(creations.values()));
    }

    /** A name for a transition's code block or its device block. */
    public static String block(ResolvedTransition transition, boolean device) {
        return transition.name() + (device ? " device" : "");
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
