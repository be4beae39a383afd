package org.jeton.generator.javac;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import org.jeton.generator.text.GeneratedSource;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether ranks could tell that they share a net's classes. They cannot if every static field is a final
 * value or a table that is only read, worked out from constants. Anything else counts as state, which errs only on the
 * side of loading the classes more often than needed.
 */
public final class StaticStateCheck extends TreePathScanner<@Nullable Void, @Nullable Void> {
    /** The methods whose results are immutable and depend on their arguments alone. */
    private static final Pattern PURE = Pattern.compile("java\\.lang\\.(Strict)?Math\\.(?!random).*"
            + "|java\\.lang\\.(Integer|Long|Double|Float|Character)\\.(?!get).*"
            + "|java\\.lang\\.String\\.(length|isEmpty|equals|valueOf|repeat|substring|strip|trim)"
            + "|java\\.util\\.(List|Set|Map)\\.of|java\\.util\\.regex\\.Pattern\\.compile"
            + "|java\\.time\\.Duration\\.of.*|java\\.math\\.Big(Integer|Decimal)\\.valueOf");

    private static final Set<Tree.Kind> STEPS = Set.of(
            Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT,
            Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.POSTFIX_DECREMENT);

    private final Trees trees;

    private final List<CompilationUnitTree> generated;
    private final GeneratedSource source;
    private boolean initialising;
    private boolean found;

    private StaticStateCheck(Trees trees, List<CompilationUnitTree> generated, GeneratedSource source) {
        this.generated = generated;
        this.trees = trees;

        this.source = source;
    }

    /** The units must be analysed and not yet generated. The first are those of the net's files, whose text is {@code source}. */
    public static boolean isIn(Javac.Task task, List<CompilationUnitTree> units, int files, GeneratedSource source) {
        StaticStateCheck search = new StaticStateCheck(Trees.instance(task.javac()), units.subList(0, files), source);
        units.forEach(unit -> search.scan(unit, null));
        return search.found;
    }

    @Override
    public @Nullable Void visitBlock(BlockTree block, @Nullable Void unused) {
        found |= block.isStatic();
        return super.visitBlock(block, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        Element field = trees.getElement(getCurrentPath());
        if (field == null || field.getKind() != ElementKind.FIELD || !isWrittenByUser(variable)) {
            return super.visitVariable(variable, null);
        }
        boolean ofEnum = isOfEnum(field);
        if (!ofEnum && !field.getModifiers().contains(Modifier.STATIC)) {
            return super.visitVariable(variable, null);
        }
        boolean isValue = field.asType().getKind().isPrimitive() || isText(field);
        found |= !field.getModifiers().contains(Modifier.FINAL) || (ofEnum && !isValue);
        initialising = true;
        super.visitVariable(variable, null);
        initialising = false;
        return null;
    }

    private static boolean isOfEnum(Element member) {
        Element owner = member.getEnclosingElement();
        return owner != null && owner.getKind() == ElementKind.ENUM;
    }

    private static boolean isText(Element field) {
        return field.asType().toString().equals("java.lang.String");
    }

    /** A parameter's field has the user's name in it, but ends in generated text. */
    private boolean isWrittenByUser(VariableTree variable) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        return !generated.contains(unit)
                || source.isCopied((int) trees.getSourcePositions().getEndPosition(unit, variable) - 1);
    }

    /** An enum's constants are made by its class's initialiser too, and their arguments must be as harmless. */
    @Override
    public @Nullable Void visitNewClass(NewClassTree creation, @Nullable Void unused) {
        Element made = trees.getElement(getCurrentPath().getParentPath());
        if (made == null || made.getKind() != ElementKind.ENUM_CONSTANT) {
            found |= initialising;
            return super.visitNewClass(creation, null);
        }
        initialising = true;
        scan(creation.getArguments(), null);
        initialising = false;
        ClassTree body = creation.getClassBody();
        found |= body != null && body.getMembers().stream().anyMatch(VariableTree.class::isInstance);
        return scan(body, null);
    }

    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree lambda, @Nullable Void unused) {
        boolean outside = initialising;
        initialising = false;
        super.visitLambdaExpression(lambda, null);
        initialising = outside;
        return null;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        if (initialising) {
            Element method = trees.getElement(getCurrentPath());
            found |= method == null
                    || !PURE.matcher(method.getEnclosingElement() + "." + method.getSimpleName())
                            .matches();
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public @Nullable Void visitNewArray(NewArrayTree creation, @Nullable Void unused) {
        // Only an array that the field's own type shows is watched for writes.
        TreePath holder = getCurrentPath().getParentPath();
        Element field = holder.getLeaf() instanceof VariableTree ? trees.getElement(holder) : null;
        found |= initialising
                && !(holder.getLeaf() instanceof NewArrayTree)
                && (field == null || field.asType().getKind() != TypeKind.ARRAY || hasOpenElements(field));
        return super.visitNewArray(creation, null);
    }

    private static boolean hasOpenElements(Element table) {
        return !table.asType().toString().matches("([a-z]+|java\\.lang\\.String)(\\[])+");
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        noteUse();
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void unused) {
        noteUse();
        return super.visitMemberSelect(name, null);
    }

    private void noteUse() {
        Element field = trees.getElement(getCurrentPath());
        if (field != null
                && field.getKind() == ElementKind.FIELD
                && field.getModifiers().contains(Modifier.STATIC)
                && field.asType().getKind() == TypeKind.ARRAY) {
            found |= !isOnlyRead(getCurrentPath());
        }
    }

    /** Whether an expression for an array yields no more than its length or its innermost elements. */
    private boolean isOnlyRead(TreePath array) {
        TreePath user = array.getParentPath();
        return switch (user.getLeaf()) {
            case MemberSelectTree member -> member.getIdentifier().contentEquals("length");
            case EnhancedForLoopTree _ ->
                !String.valueOf(trees.getTypeMirror(array)).endsWith("[][]");
            case ArrayAccessTree _ ->
                String.valueOf(trees.getTypeMirror(user)).endsWith("[]") ? isOnlyRead(user) : !isAssigned(user);
            default -> false;
        };
    }

    private static boolean isAssigned(TreePath element) {
        return switch (element.getParentPath().getLeaf()) {
            case ParenthesizedTree _ -> isAssigned(element.getParentPath());
            case AssignmentTree assignment -> assignment.getVariable().equals(element.getLeaf());
            case CompoundAssignmentTree assignment -> assignment.getVariable().equals(element.getLeaf());
            case UnaryTree operation -> STEPS.contains(operation.getKind());
            default -> false;
        };
    }
}
