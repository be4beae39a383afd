package org.jeton.generator.javac;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Elements;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.program.SavedShape;
import org.jspecify.annotations.Nullable;

/** Lists the static fields, records and enums that the user has written, on which a saved state depends. */
public final class StateScan extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Elements elements;
    private final List<CompilationUnitTree> generated;
    private final GeneratedSource source;
    private final List<String> finalFields = new ArrayList<>();
    private final List<String> otherFields = new ArrayList<>();
    private final Set<String> assigned = new HashSet<>();
    private final Map<String, String> types = new TreeMap<>();

    /** The arguments are as for {@link StaticStateCheck#isIn}. */
    public StateScan(Javac.Task task, List<CompilationUnitTree> units, int files, GeneratedSource source) {
        trees = Trees.instance(task.javac());
        elements = task.javac().getElements();
        generated = units.subList(0, files);
        this.source = source;
        units.forEach(unit -> scan(unit, null));
    }

    public SavedShape layout(ResolvedNet net, Map<String, byte[]> entries) {
        CRC32C code = new CRC32C();
        entries.values().forEach(code::update);
        return new SavedShape(
                Stream.of(
                                finalFields.stream(),
                                otherFields.stream()
                                        .filter(field -> !assigned.contains(field))
                                        .map(field -> SavedShape.UNASSIGNED + field),
                                otherFields.stream().filter(assigned::contains))
                        .flatMap(fields -> fields)
                        .toList(),
                Stream.concat(
                                net.places().stream()
                                        .map(place -> "place " + place.name() + ": "
                                                + Objects.requireNonNull(place.declaration())
                                                        .type()
                                                        .value()
                                                        .replaceAll("\\s", "")),
                                net.transitions().stream().map(transition -> "transition " + transition.name()))
                        .toList(),
                types,
                Long.toHexString(code.getValue()));
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof TypeElement type
                && (type.getKind() == ElementKind.RECORD || type.getKind() == ElementKind.ENUM)) {
            types.put(
                    elements.getBinaryName(type).toString(),
                    type.getEnclosedElements().stream()
                            .filter(member -> member.getKind() == ElementKind.RECORD_COMPONENT
                                    || member.getKind() == ElementKind.ENUM_CONSTANT)
                            .map(member -> (type.getKind() == ElementKind.ENUM ? "" : member.asType() + " ")
                                    + member.getSimpleName())
                            .collect(Collectors.joining(", ", "(", ")")));
        }
        return super.visitClass(tree, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof VariableElement field
                && field.getEnclosingElement() instanceof TypeElement owner
                && field.getModifiers().contains(Modifier.STATIC)
                && !field.getModifiers().contains(Modifier.TRANSIENT)
                && field.getConstantValue() == null
                && isWrittenByUser(variable)) {
            (field.getModifiers().contains(Modifier.FINAL) ? finalFields : otherFields).add(nameOf(owner, field));
        }
        return super.visitVariable(variable, null);
    }

    /** Steps and compound assignments are of numbers and texts, for which it makes no difference. */
    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
        ExpressionTree target = assignment.getVariable();
        while (target instanceof ParenthesizedTree brackets) {
            target = brackets.getExpression();
        }
        if (trees.getElement(new TreePath(getCurrentPath(), target)) instanceof VariableElement field
                && field.getEnclosingElement() instanceof TypeElement owner) {
            assigned.add(nameOf(owner, field));
        }
        return super.visitAssignment(assignment, null);
    }

    private String nameOf(TypeElement owner, VariableElement field) {
        return elements.getBinaryName(owner) + "#" + field.getSimpleName();
    }

    private boolean isWrittenByUser(VariableTree variable) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        return !generated.contains(unit)
                || source.isCopied((int) trees.getSourcePositions().getEndPosition(unit, variable) - 1);
    }
}
