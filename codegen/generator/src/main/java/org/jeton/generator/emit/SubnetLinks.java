package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedSubnet;
import org.jeton.runtime.Context;

/** Generates what joins a subnet to the class that uses it: its construction, its parameters and the check of its ports. */
final class SubnetLinks {
    private final GenerationContext context;
    private final GenerationContext parent;
    private final ResolvedSubnet subnet;
    private final Map<String, ResolvedSubnet.Parameter> unassigned = new LinkedHashMap<>();
    private final Set<String> entered = new HashSet<>();
    private final MethodSpec.Builder constructor;

    SubnetLinks(GenerationContext context, GenerationContext parent) {
        this.context = context;
        this.parent = parent;
        subnet = context.subnet;
        subnet.parameters().forEach(parameter -> unassigned.put(parameter.name().value(), parameter));
        constructor = MethodSpec.constructorBuilder()
                .addParameter(Context.class, "ctx")
                .addParameter(parent.className, context.outer)
                .addException(Exception.class)
                .addStatement("$Lsuper(ctx)", context.fragments.nowhere())
                .addStatement("this.$1L = $1L", context.outer);
    }

    /** Adds the members, and gives the text that starts the class's body. */
    String add() {
        context.type.addJavadoc(
                "$LOne rank's copy of {@code $L}.\n",
                context.fragments.nowhere(),
                subnet.statement() == null ? subnet.module().value() : subnet.name());
        context.type.addField(parent.className, context.outer, Modifier.FINAL);
        parent.type.addField(context.className, context.field, Modifier.PRIVATE);
        for (Text argument : subnet.typeArguments()) {
            // The compiler reports here what is wrong with it.
            parent.type.addField(
                    TypeVariableName.get(parent.fragments.copy(argument)),
                    context.names.fresh("typeArgument"),
                    Modifier.PRIVATE);
        }
        subnet.ports().forEach(this::check);
        subnet.parameters().forEach(this::assign);
        context.type.addMethod(constructor.build());
        return context.declarations.scopes().unknownTypes(subnet, context.fragments)
                + Constants.blocks(
                        subnet.javaBlocks(), context.declarations.ofSubnet(subnet.index()), context.fragments)
                + subnet.parameters().stream()
                        .map(parameter -> "    " + context.at(parameter.span()) + "private final "
                                + context.fragments.copy(parameter.type()) + " "
                                + context.fragments.copy(parameter.name()) + ";\n")
                        .collect(Collectors.joining())
                + context.fragments.nowhere();
    }

    private void check(ResolvedSubnet.Port port) {
        PlaceField own = Objects.requireNonNull(context.places.get(port.name().value()));
        if (!own.fits) {
            parent.problems.add(Problem.error(
                    port.boundTo().span(),
                    "the port '" + own.name + "' of " + subnet.module().value() + " is of " + own.seenType() + ", but '"
                            + port.boundTo().value() + "' holds "
                            + parent.placeOf(port.place()).seenType() + "."));
        }
    }

    /** Assigns a parameter after those that its default uses. */
    private void assign(ResolvedSubnet.Parameter parameter) {
        String name = parameter.name().value();
        if (!unassigned.containsKey(name)) {
            return;
        }
        if (!entered.add(name)) {
            context.problems.add(
                    Problem.error(parameter.name().span(), "the default of '" + name + "' depends on itself."));
            return;
        }
        TypeName type = context.canonical(context.declarations.typeOf(subnet.index(), parameter.type()));
        Text fallback = parameter.defaultValue();
        CodeBlock value;
        if (parameter.value() != null) {
            value = CodeBlock.of("$L.$N()", context.outer, evaluation(parent, parameter, type, parameter.value()));
        } else if (fallback != null) {
            for (String word : context.declarations.ofSubnet(subnet.index()).reachedFrom(namesIn(fallback))) {
                Optional.ofNullable(unassigned.get(word)).ifPresent(this::assign);
            }
            value = CodeBlock.of("$N()", evaluation(context, parameter, type, fallback));
        } else {
            value = CodeBlock.of("($T) ($T) null", type, Object.class);
        }
        unassigned.remove(name);
        constructor.addStatement("$Lthis.$L = $L", context.fragments.nowhere(), name, value);
    }

    /** Its variables, and the methods that it calls. */
    private Set<String> namesIn(Text java) {
        Set<String> names = JavaWords.all(java.value());
        names.retainAll(context.declarations.ofSubnet(subnet.index()).names());
        names.addAll(JavaWords.variables(java.value()));
        return names;
    }

    /** Nobody outside can name a module's own interface, so there a variable stands for its method of the same name. */
    private String adapter(ResolvedSubnet.Parameter parameter, Text value) {
        Declarations declarations = context.declarations;
        if (SourceVersion.isName(value.value())
                && declarations
                        .ofSubnet(subnet.index())
                        .typeNames()
                        .contains(parameter.type().value())
                && declarations.types().asElement(declarations.typeOf(subnet.index(), parameter.type()))
                        instanceof TypeElement type
                && declarations.elements().isFunctionalInterface(type)) {
            return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                    .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                    .map(method -> "::" + method.getSimpleName())
                    .findFirst()
                    .orElse("");
        }
        return "";
    }

    private MethodSpec evaluation(
            GenerationContext home, ResolvedSubnet.Parameter parameter, TypeName type, Text value) {
        MethodSpec method = MethodSpec.methodBuilder(home.names.fresh(
                        "valueOf" + FreshNames.capitalised(parameter.name().value())))
                .returns(type)
                .addException(Exception.class)
                .addStatement(
                        "$Lreturn $L$L",
                        home.at(value.span()),
                        home.expression(value),
                        home.equals(parent) ? adapter(parameter, value) : "")
                .build();
        home.type.addMethod(method);
        return method;
    }

    /** Adds to a net or a subnet the methods that create the subnets in it, and that list parameters. */
    static void addListings(GenerationContext context) {
        String groups = context.names.fresh("groups");
        String values = context.names.fresh("parameters");
        List<CodeBlock> creations = new ArrayList<>();
        for (GenerationContext child : context.children) {
            creations.add(CodeBlock.of(
                    "if ($1L == $2L) $3L = new $4T(ctx, this);\nif ($1L >= $2L) $3L.createSubnets($1L);\n",
                    groups,
                    child.subnet.groupsBefore(),
                    child.field,
                    child.className));
        }
        List<CodeBlock> listings = new ArrayList<>(context.forChildren("$L.listParameters(" + values + ");\n"));
        context.subnet
                .parameters()
                .forEach(parameter -> listings.add(CodeBlock.of(
                        "$L.put($S, $L);\n",
                        values,
                        context.subnet.name() + "." + parameter.name().value(),
                        parameter.name().value())));
        if (!creations.isEmpty()) {
            NetClass.addListing(
                    context,
                    context.type,
                    context.override("createSubnets")
                            .addParameter(int.class, groups)
                            .addException(Exception.class)
                            .build(),
                    creations);
        }
        if (!listings.isEmpty()) {
            NetClass.addListing(
                    context,
                    context.type,
                    context.override("listParameters")
                            .addParameter(ParameterizedTypeName.get(Map.class, String.class, Object.class), values)
                            .build(),
                    listings);
        }
    }
}
