package org.jeton.generator.javac;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jeton.generator.text.ClassNames;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.model.Text;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.ResolvedFile;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedSubnet;

/**
 * What a net's Java declares, and the types that its statements name. The compiler finds them in an outline of the net's classes,
 * without looking into any method.
 */
public final class Declarations {
    /** A type as one subnet has it. */
    private record Written(int subnet, Text type) {}

    private final ResolvedNet net;
    private final ClassNames classes;
    private final TypeScopes scopes;
    private final Javac.Task task;
    private final GeneratedSource source;
    private final Map<Written, String> fieldNames = new HashMap<>();
    private final Map<String, TypeMirror> fieldTypes = new HashMap<>();
    private final Map<ClassName, JavaMembers> members = new HashMap<>();
    private final List<JavaError> syntaxErrors;

    /** A subnet's outline needs its type arguments, so there is a round for each level of those. */
    public static Declarations of(Javac javac, ResolvedNet net, ClassNames classes, List<JavaSource> sources)
            throws IOException {
        TypeScopes scopes = new TypeScopes(net, classes);
        while (true) {
            Declarations found = new Declarations(javac, net, classes, scopes, sources);
            List<ResolvedSubnet> next = scopes.nextToLearn();
            if (next.isEmpty() || !found.syntaxErrors.isEmpty()) {
                return found;
            }
            next.forEach(subnet -> scopes.learn(
                    subnet,
                    subnet.typeArguments().stream()
                            .map(type -> found.typeOf(subnet.parent(), type))
                            .toList()));
        }
    }

    private Declarations(Javac javac, ResolvedNet net, ClassNames classes, TypeScopes scopes, List<JavaSource> sources)
            throws IOException {
        this.net = net;
        this.classes = classes;
        this.scopes = scopes;
        source = outline();
        task = javac.task(JavaSource.unitsOf(source, classes.net()), sources);
        List<CompilationUnitTree> units = task.parseAll();
        syntaxErrors = new ErrorWording(task, source, classes).errors(_ -> List.of());
        if (syntaxErrors.isEmpty()) {
            net.files()
                    .forEach(file ->
                            read(classes.ofFile(file.index()), units.get(file.index()), file.javaBlocks(), List.of()));
            net.subnets().stream()
                    .skip(1)
                    .forEach(subnet -> read(
                            classes.ofSubnet(subnet.index()),
                            units.get(subnet.file()),
                            subnet.javaBlocks(),
                            subnet.parameters()));
        }
    }

    private Stream<Written> writtenTypes() {
        return Stream.concat(
                net.places().stream()
                        .flatMap(place -> Stream.ofNullable(place.declaration())
                                .map(declared -> new Written(place.origin().subnet(), declared.type()))),
                net.subnets().stream()
                        .flatMap(subnet -> Stream.concat(
                                subnet.typeArguments().stream().map(type -> new Written(subnet.parent(), type)),
                                Stream.concat(
                                                subnet.ports().stream().map(ResolvedSubnet.Port::type),
                                                subnet.parameters().stream().map(ResolvedSubnet.Parameter::type))
                                        .map(type -> new Written(subnet.index(), type)))));
    }

    private GeneratedSource outline() {
        Fragments all = new Fragments();
        FreshNames names = classes.others();
        Map<Integer, List<Written>> types = writtenTypes().collect(Collectors.groupingBy(Written::subnet));
        StringBuilder outline = new StringBuilder();
        for (ResolvedFile file : net.files()) {
            Imports imports = new Imports(file);
            outline.append(imports.written(all));
            imports.automatic()
                    .forEach(automatic ->
                            outline.append("import ").append(automatic).append(";\n"));
            outline.append("final class ").append(classes.ofFile(file.index())).append(" {\n");
            for (ResolvedSubnet subnet : net.subnets().stream()
                    .filter(it -> it.file() == file.index())
                    .toList()) {
                Fragments fragments = all.in(subnet.index(), scopes.of(subnet));
                if (subnet.index() > 0) {
                    outline.append("static final class ")
                            .append(classes.ofSubnet(subnet.index()).simpleName())
                            .append(" {\n")
                            .append(scopes.unknownTypes(subnet, fragments));
                }
                for (Written written : types.getOrDefault(subnet.index(), List.of())) {
                    fieldNames.put(written, names.fresh("typeOf" + fieldNames.size()));
                    outline.append(fragments.at(written.type().span()))
                            .append(fragments.copy(written.type()))
                            .append(' ')
                            .append(fieldNames.get(written))
                            .append(";\n");
                }
                outline.append(subnet.index() > 0 ? blocks(subnet.javaBlocks(), fragments) + "}\n" : "");
            }
            outline.append(blocks(file.javaBlocks(), all.in(0, scopes.ofFile(file.index()))))
                    .append("}\n")
                    .append(all.nextUnit());
        }
        return all.fill(outline.toString());
    }

    private static String blocks(List<JavaBlock> blocks, Fragments fragments) {
        return blocks.stream()
                .map(block -> fragments.at(block.origin().span())
                        + fragments.block(block.java(), JavaMembers.withoutPrivateTypes(block.java())) + "\n")
                .collect(Collectors.joining());
    }

    private void read(
            ClassName name,
            CompilationUnitTree unit,
            List<JavaBlock> blocks,
            List<ResolvedSubnet.Parameter> parameters) {
        TypeElement outline = Objects.requireNonNull(elements().getTypeElement(name.canonicalName()));
        ElementFilter.fieldsIn(outline.getEnclosedElements())
                .forEach(field -> fieldTypes.put(field.getSimpleName().toString(), field.asType()));
        members.put(
                name,
                new JavaMembers(
                        outline,
                        unit,
                        trees(),
                        source,
                        blocks,
                        parameters.stream()
                                .map(parameter -> parameter.name().value())
                                .collect(Collectors.toSet())));
    }

    /** If there are any, nothing else is known. */
    public List<JavaError> syntaxErrors() {
        return syntaxErrors;
    }

    public ClassNames classes() {
        return classes;
    }

    public TypeScopes scopes() {
        return scopes;
    }

    public JavaMembers ofFile(int index) {
        return Objects.requireNonNull(members.get(classes.ofFile(index)));
    }

    /** For the net, those of its file. */
    public JavaMembers ofSubnet(int index) {
        return Objects.requireNonNull(members.get(classes.ofSubnet(index)));
    }

    public Stream<JavaMembers> allMembers() {
        return members.values().stream();
    }

    /** Whether a type is declared in a {@code java} block of the net's own file. */
    public boolean isOfNet(Element type) {
        TypeElement outermost = elements().getOutermostTypeElement(type);
        return outermost != null && outermost.getQualifiedName().contentEquals(classes.net());
    }

    public TypeMirror typeOf(ResolvedPlace place) {
        ResolvedPlace.Declared declared = place.declaration();
        return declared == null
                ? types().getNoType(TypeKind.NONE)
                : typeOf(place.origin().subnet(), declared.type());
    }

    /** That of a subnet's place, port or parameter, or of a type argument that it gives. */
    public TypeMirror typeOf(int subnet, Text type) {
        return fieldTypes.getOrDefault(fieldNames.get(new Written(subnet, type)), types().getNoType(TypeKind.NONE));
    }

    public Types types() {
        return task.javac().getTypes();
    }

    public Elements elements() {
        return task.javac().getElements();
    }

    public Trees trees() {
        return Trees.instance(task.javac());
    }
}
