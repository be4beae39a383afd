package org.jeton.generator.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedTransition;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler has proved of a net's Java, so that a run can save copies and messages.
 *
 * @param owningPlaces the places whose arrays no code can reach once a firing has taken and used them
 * @param pureReductions the transitions whose operators use nothing but their operands
 */
public record Proofs(List<String> owningPlaces, List<String> pureReductions) {
    /**
     * The net's units must be analysed and not yet generated.
     *
     * @param firingClasses the simple names of the transitions' classes
     * @param arrayPlaces the indexes of the places that own their arrays unless a variable escapes
     */
    public static Proofs of(
            Javac.Task task,
            List<CompilationUnitTree> units,
            GeneratedSource source,
            ResolvedNet net,
            List<String> firingClasses,
            Set<Integer> arrayPlaces) {
        Trees trees = Trees.instance(task.javac());
        ClassTree netClass = (ClassTree) units.getFirst().getTypeDecls().getFirst();
        Map<String, TreePath> classes = new HashMap<>();
        units.forEach(unit -> addClasses(new TreePath(unit), unit.getTypeDecls(), classes));
        Set<String> parameters = net.parameters().stream()
                .map(parameter ->
                        netClass.getSimpleName() + "." + parameter.name().value())
                .collect(Collectors.toSet());
        Set<Integer> owning = new TreeSet<>(arrayPlaces);
        List<String> pure = new ArrayList<>();
        for (ResolvedTransition transition : net.transitions()) {
            FiringSource firing = new FiringSource(
                    trees,
                    source,
                    Objects.requireNonNull(classes.get(firingClasses.get(transition.index()))),
                    transition);
            for (ResolvedLine.Input line : transition.lines(ResolvedLine.Input.class)) {
                if (line.binds()
                        && owning.contains(line.place().index())
                        && !firing.confines(line.pattern().value())) {
                    owning.remove(line.place().index());
                }
            }
            if (transition.isCollective() && firing.hasPureOperators(parameters)) {
                pure.add(transition.name());
            }
        }
        return new Proofs(
                owning.stream().map(index -> net.places().get(index).name()).toList(), pure);
    }

    private static void addClasses(TreePath owner, List<? extends Tree> members, Map<String, TreePath> classes) {
        for (Tree member : members) {
            if (member instanceof ClassTree type) {
                TreePath path = new TreePath(owner, type);
                classes.put(type.getSimpleName().toString(), path);
                addClasses(path, type.getMembers(), classes);
            }
        }
    }

    /** The class that fires one transition. */
    private record FiringSource(Trees trees, GeneratedSource source, TreePath type, ResolvedTransition transition) {
        /** Each method declares the variable again. Generated code keeps none, and an output that copies is harmless. */
        boolean confines(String variable) {
            Set<Integer> copied = transition.lines(ResolvedLine.Output.class).stream()
                    .filter(line -> line.copies() && line.expression().value().equals(variable))
                    .map(line -> line.expression().offset())
                    .collect(Collectors.toSet());
            EscapeCheck check = new EscapeCheck(trees);
            return find(tree -> tree instanceof VariableTree local
                            && local.getName().contentEquals(variable))
                    .stream()
                    .allMatch(declaration -> check.isConfined(
                            declaration, use -> !isCopied(use) || copied.contains(source.origin(start(use)))));
        }

        boolean hasPureOperators(Set<String> parameters) {
            return find(tree -> tree instanceof MethodInvocationTree call
                            && call.getMethodSelect() instanceof MemberSelectTree method
                            && method.getIdentifier().contentEquals("combineBy"))
                    .stream()
                    .filter(call -> !isCopied(call))
                    .map(call -> new TreePath(
                            call,
                            ((MethodInvocationTree) call.getLeaf())
                                    .getArguments()
                                    .getFirst()))
                    .allMatch(operator -> PurityCheck.holds(trees, operator, parameters));
        }

        private int start(TreePath path) {
            return (int) trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
        }

        private boolean isCopied(TreePath path) {
            return source.isCopied(start(path));
        }

        private List<TreePath> find(Predicate<Tree> wanted) {
            List<TreePath> found = new ArrayList<>();
            new TreePathScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                    if (tree != null && wanted.test(tree)) {
                        found.add(new TreePath(getCurrentPath(), tree));
                    }
                    return super.scan(tree, null);
                }
            }.scan(type, null);
            return found;
        }
    }
}
