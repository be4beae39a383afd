package org.jeton.generator.javac;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a variable's array, or its list of arrays, is out of the code's reach once the variable's method has returned.
 * It follows local variables, and the parameters of methods whose source it has and that nothing can override. Any use that it does not know counts as
 * an escape.
 */
final class EscapeCheck {
    /** They keep no array of numbers that they are given. */
    private static final Pattern KNOWN = Pattern.compile(
            "java\\.lang\\.System\\.arraycopy"
                    + "|java\\.util\\.Arrays\\.(fill|sort|copyOf|copyOfRange|equals|hashCode|toString|binarySearch|mismatch|compare)");

    private static final Set<String> HARMLESS_MEMBERS = Set.of("length", "clone", "size", "isEmpty");
    private static final Set<String> ELEMENT_GETTERS = Set.of("get", "getFirst", "getLast");

    private final Trees trees;

    /** Those that are proved or being proved. One failure ends the whole proof, so assuming them is sound. */
    private final Set<Element> assumed = new HashSet<>();

    EscapeCheck(Trees trees) {
        this.trees = trees;
    }

    /** {@code trusted} tells the uses of this very variable that are known to be harmless. */
    boolean isConfined(TreePath declaration, Predicate<TreePath> trusted) {
        Element variable = trees.getElement(declaration);
        if (!assumed.add(variable)) {
            return true;
        }
        TreePath body = bodyAround(declaration);
        List<TreePath> uses = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
                if (variable.equals(trees.getElement(getCurrentPath()))) {
                    uses.add(getCurrentPath());
                }
                return null;
            }
        }.scan(body, null);
        return body.getLeaf() instanceof MethodTree
                && uses.stream()
                        .allMatch(use -> bodyAround(use).getLeaf().equals(body.getLeaf())
                                && (trusted.test(use) || isHarmless(use)));
    }

    private boolean isConfined(TreePath declaration) {
        return isConfined(declaration, _ -> false);
    }

    /** The nearest method, lambda or class. */
    private static TreePath bodyAround(TreePath path) {
        Tree tree = path.getLeaf();
        return tree instanceof MethodTree || tree instanceof LambdaExpressionTree || tree instanceof ClassTree
                ? path
                : bodyAround(path.getParentPath());
    }

    private boolean isHarmless(TreePath value) {
        TreePath user = value.getParentPath();
        return switch (user.getLeaf()) {
            case ParenthesizedTree _ -> isHarmless(user);
            case ArrayAccessTree _ -> true;
            case BinaryTree comparison ->
                comparison.getKind() == Tree.Kind.EQUAL_TO || comparison.getKind() == Tree.Kind.NOT_EQUAL_TO;
            case VariableTree _ -> isConfined(user);
            case EnhancedForLoopTree loop ->
                trees.getTypeMirror(value).getKind() == TypeKind.ARRAY
                        || isConfined(new TreePath(user, loop.getVariable()));
            case MemberSelectTree member ->
                HARMLESS_MEMBERS.contains(member.getIdentifier().toString())
                        || (ELEMENT_GETTERS.contains(member.getIdentifier().toString())
                                && isHarmless(user.getParentPath()));
            case MethodInvocationTree call ->
                isHarmlessArgument(user, call.getArguments().indexOf(value.getLeaf()), value);
            default -> false;
        };
    }

    private boolean isHarmlessArgument(TreePath call, int index, TreePath value) {
        if (!(trees.getElement(call) instanceof ExecutableElement method) || method.isVarArgs()) {
            return false;
        }
        if (KNOWN.matcher(method.getEnclosingElement() + "." + method.getSimpleName())
                .matches()) {
            // An overload for objects could store the array in another.
            return trees.getTypeMirror(value).getKind() == TypeKind.ARRAY
                    && (method.getSimpleName().contentEquals("arraycopy")
                            || method.getParameters().get(index).asType().getKind() == TypeKind.ARRAY);
        }
        TreePath source = trees.getPath(method);
        Set<Modifier> flags = method.getModifiers();
        boolean fixed = flags.contains(Modifier.STATIC)
                || flags.contains(Modifier.PRIVATE)
                || flags.contains(Modifier.FINAL)
                || Objects.requireNonNull(method.getEnclosingElement())
                        .getModifiers()
                        .contains(Modifier.FINAL);
        return fixed
                && source != null
                && source.getLeaf() instanceof MethodTree declared
                && declared.getBody() != null
                && isConfined(new TreePath(source, declared.getParameters().get(index)));
    }
}
