package org.jeton.generator.javac;

import com.sun.source.tree.DeconstructionPatternTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Proves that an operator works on its operands and on constants alone. Then every rank gets the same bits from it, and it can
 * keep no array. It follows static methods whose source it has; whatever else it does not know fails the proof.
 */
final class PurityCheck extends TreePathScanner<@Nullable Void, @Nullable Void> {
    /** Functions such as {@code Math.sin} are missing, since their last bit may depend on the processor and the JIT. */
    private static final Pattern KNOWN = Pattern.compile(
            "java\\.lang\\.Math\\.(min|max|abs|sqrt|fma|floor.*|ceil.*|rint|round|signum|clamp|copySign|\\w+Exact)"
                    + "|java\\.lang\\.StrictMath\\.(?!random).*"
                    + "|java\\.lang\\.(Integer|Long|Double|Float|Boolean)\\.(sum|min|max|compare|logical.*|is(NaN|Finite))"
                    + "|java\\.lang\\.String\\.concat|java\\.lang\\.System\\.arraycopy"
                    + "|java\\.util\\.Arrays\\.(fill|copyOf|copyOfRange)|Array\\.(length|clone)");

    private static final Pattern VALUES = Pattern.compile("java\\.lang\\.(String|Integer|Long|Double|Float)");

    private final Trees trees;
    private final Set<String> parameters;
    private final Set<Element> own = new HashSet<>();
    private boolean pure = true;

    private PurityCheck(Trees trees, Set<String> parameters) {
        this.trees = trees;
        this.parameters = parameters;
    }

    /** {@code parameters} are the net's, each after its class's name and a dot. */
    static boolean holds(Trees trees, TreePath operator, Set<String> parameters) {
        PurityCheck check = new PurityCheck(trees, parameters);
        if (operator.getLeaf() instanceof MemberReferenceTree reference) {
            check.scan(new TreePath(operator, reference.getQualifierExpression()), null);
            check.use(trees.getElement(operator));
        } else if (operator.getLeaf() instanceof LambdaExpressionTree lambda) {
            lambda.getParameters().forEach(operand -> check.scan(new TreePath(operator, operand), null));
            check.scan(new TreePath(operator, lambda.getBody()), null);
        } else {
            return false;
        }
        return check.pure;
    }

    private void use(@Nullable Element element) {
        if (element == null
                || own.contains(element)
                || element.getKind() == ElementKind.PACKAGE
                || element instanceof TypeElement) {
            return;
        }
        String name = element.getEnclosingElement() + "." + element.getSimpleName();
        if (KNOWN.matcher(name).matches()) {
            return;
        }
        TreePath source = trees.getPath(element);
        if (element instanceof VariableElement variable) {
            pure &= variable.getConstantValue() != null || parameters.contains(name);
        } else if (element.getModifiers().contains(Modifier.STATIC)
                && !element.getModifiers().contains(Modifier.NATIVE)
                && source != null) {
            own.add(element);
            PurityCheck callee = new PurityCheck(trees, parameters);
            callee.own.addAll(own);
            callee.scan(source, null);
            own.addAll(callee.own);
            pure &= callee.pure;
        } else {
            pure = false;
        }
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        own.add(trees.getElement(getCurrentPath()));
        return scan(variable.getInitializer(), null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        use(trees.getElement(getCurrentPath()));
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree member, @Nullable Void unused) {
        use(trees.getElement(getCurrentPath()));
        return scan(member.getExpression(), null);
    }

    /** Only a run that is about to fail makes an exception. */
    @Override
    public @Nullable Void visitNewClass(NewClassTree creation, @Nullable Void unused) {
        pure &= getCurrentPath().getParentPath().getLeaf() instanceof ThrowTree;
        return null;
    }

    @Override
    public @Nullable Void visitTry(TryTree attempt, @Nullable Void unused) {
        pure = false;
        return null;
    }

    /** It calls a record's accessors. */
    @Override
    public @Nullable Void visitDeconstructionPattern(DeconstructionPatternTree pattern, @Nullable Void unused) {
        pure = false;
        return null;
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
        pure = false;
        return null;
    }

    /** Appending an object to a string, or walking an {@code Iterable}, calls methods that the source does not show. */
    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ExpressionTree && getCurrentPath() != null) {
            Tree user = getCurrentPath().getLeaf();
            TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
            if (user instanceof EnhancedForLoopTree) {
                pure &= type.getKind() == TypeKind.ARRAY;
            } else if (user.getKind() == Tree.Kind.PLUS || user.getKind() == Tree.Kind.PLUS_ASSIGNMENT) {
                pure &= type.getKind().isPrimitive()
                        || VALUES.matcher(type.toString()).matches();
            }
        }
        return super.scan(tree, null);
    }
}
