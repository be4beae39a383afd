package org.jeton.generator.javac;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.model.Text;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.Context;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.Group;
import org.jeton.runtime.Work;

/**
 * What a net's Java declares, and the types of its places. The compiler finds them in an outline of the net's class,
 * without looking into any method.
 */
public final class Declarations {
    /** A field of a {@code java} block. */
    public record Field(String name, boolean isConstant) {}

    private final Javac.Task task;
    private final GeneratedSource source;
    private final JavaSource file;
    private final CompilationUnitTree unit;
    private final String className;
    private final Map<Integer, Fragments.Edit> statics = new HashMap<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Set<String> typeNames = new HashSet<>();
    private final Set<String> memberNames = new LinkedHashSet<>();
    private final Map<Text, String> placeFields = new HashMap<>();
    private final Map<String, TypeMirror> fieldTypes = new HashMap<>();
    private final List<ExecutableElement> methods = new ArrayList<>();
    private boolean declaresRange;

    /** Parses the outline; unless that has {@link #syntaxErrors}, {@link #resolve} is next. */
    public Declarations(Javac javac, ResolvedNet net, String className, FreshNames names, List<JavaSource> sources)
            throws IOException {
        this.className = className;
        Fragments fragments = new Fragments();
        StringBuilder outline = new StringBuilder(imports(net, fragments));
        for (String automatic : automaticImports(net)) {
            outline.append("import ").append(automatic).append(";\n");
        }
        outline.append("public final class ").append(className).append(" {\n");
        for (ResolvedPlace.Declared place : net.declaredPlaces().toList()) {
            placeFields.put(place.name(), names.fresh("typeOf" + placeFields.size()));
            outline.append(fragments.at(place.type().span()))
                    .append(fragments.copy(place.type()))
                    .append(' ')
                    .append(placeFields.get(place.name()))
                    .append(";\n");
        }
        for (JavaBlock block : net.javaBlocks()) {
            outline.append(fragments.at(block.origin().span()))
                    .append(fragments.block(block.java(), Map.of()))
                    .append('\n');
        }
        source = fragments.fill(outline + "}\n");
        file = new JavaSource(className + ".java", source.text());
        task = javac.task(file, sources);
        unit = task.parse();
    }

    /** The net's import statements, after the one that every net has. */
    public static String imports(ResolvedNet net, Fragments fragments) {
        StringBuilder imports = new StringBuilder("import java.util.*;\n");
        for (Text target : net.imports()) {
            imports.append(fragments.at(target.span()))
                    .append("import ")
                    .append(fragments.copy(target))
                    .append(";\n");
        }
        return imports + fragments.nowhere();
    }

    /** The classes that the language promises by their simple names, less those whose names the net imports itself. */
    public static List<String> automaticImports(ResolvedNet net) {
        Set<String> own = importedNames(net);
        Stream<String> preview = net.previews().stream().limit(1).map(_ -> "java.awt.Graphics2D");
        Stream<String> devices =
                net.onDevice().limit(1).flatMap(_ -> Stream.of(Work.class.getName(), DeviceArray.class.getName()));
        Stream<String> groups = net.groups().stream().limit(1).map(_ -> Group.class.getName());
        return Stream.concat(
                        Stream.of(List.class.getName(), Context.class.getName(), BadInputException.class.getName()),
                        Stream.of(preview, devices, groups).flatMap(names -> names))
                .filter(name -> !own.contains(name.substring(name.lastIndexOf('.') + 1)))
                .toList();
    }

    /** The last word of each import. */
    public static Set<String> importedNames(ResolvedNet net) {
        return net.imports().stream()
                .map(target -> target.value().replaceAll("(?s).*\\.\\s*", ""))
                .collect(Collectors.toSet());
    }

    public List<JavaError> syntaxErrors() {
        return new ErrorWording(task, file, source, className).errors(_ -> List.of());
    }

    public void resolve() {
        TypeElement outline = Objects.requireNonNull(elements().getTypeElement(className));
        methods.addAll(ElementFilter.methodsIn(outline.getEnclosedElements()));
        Set<String> constants = new HashSet<>();
        for (VariableElement field : ElementFilter.fieldsIn(outline.getEnclosedElements())) {
            fieldTypes.put(field.getSimpleName().toString(), field.asType());
            if (field.getConstantValue() != null) {
                constants.add(field.getSimpleName().toString());
            }
        }
        SourcePositions positions = trees().getSourcePositions();
        Set<String> generated = new HashSet<>(placeFields.values());
        for (Tree member : trees().getTree(outline).getMembers()) {
            int start = (int) positions.getStartPosition(unit, member);
            boolean ours = member instanceof VariableTree field
                    && generated.contains(field.getName().toString());
            if (!ours && start >= 0 && source.isCopied(start) && !note(member, constants)) {
                statics.put(source.origin(start), new Fragments.Edit(0, "static "));
            }
        }
    }

    /** Takes note of a member, and tells whether it is static as it stands. */
    private boolean note(Tree member, Set<String> constants) {
        switch (member) {
            case VariableTree field -> {
                String name = field.getName().toString();
                Set<Modifier> flags = field.getModifiers().getFlags();
                fields.put(name, new Field(name, constants.contains(name)));
                memberNames.add(name);
                return flags.contains(Modifier.STATIC);
            }
            case MethodTree method -> {
                memberNames.add(method.getName().toString());
                declaresRange |= method.getName().contentEquals("range")
                        && method.getParameters().stream()
                                .map(parameter -> parameter.getType().toString())
                                .toList()
                                .equals(List.of("int", "int"));
                return method.getModifiers().getFlags().contains(Modifier.STATIC);
            }
            case ClassTree type -> {
                typeNames.add(type.getSimpleName().toString());
                memberNames.add(type.getSimpleName().toString());
                return type.getKind() != Tree.Kind.CLASS
                        || type.getModifiers().getFlags().contains(Modifier.STATIC);
            }
            default -> {
                return !(member instanceof BlockTree block) || block.isStatic();
            }
        }
    }

    /** Where a member lacks {@code static}, which all of a {@code java} block's are. */
    public Map<Integer, Fragments.Edit> missingStatics() {
        return statics;
    }

    public Map<String, Field> fields() {
        return fields;
    }

    public List<ExecutableElement> methods() {
        return methods;
    }

    public Set<String> typeNames() {
        return typeNames;
    }

    public Set<String> memberNames() {
        return memberNames;
    }

    public boolean declaresRange() {
        return declaresRange;
    }

    /** Whether a type is declared in a {@code java} block. */
    public boolean isOfNet(Element type) {
        TypeElement outermost = elements().getOutermostTypeElement(type);
        return outermost != null && outermost.getQualifiedName().contentEquals(className);
    }

    public TypeMirror typeOf(ResolvedPlace place) {
        ResolvedPlace.Declared declared = place.declaration();
        return fieldTypes.getOrDefault(
                declared == null ? "" : placeFields.get(declared.name()), types().getNoType(TypeKind.NONE));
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
