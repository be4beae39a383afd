package org.jeton.generator.javac;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.JavaBlock;
import org.jspecify.annotations.Nullable;

/** What the {@code java} blocks of one file, or of one subnet, declare. */
public final class JavaMembers {
    /** A field of a {@code java} block. */
    public record Field(String name, boolean isConstant) {}

    private static final Pattern PRIVATE_TYPE = Pattern.compile(
            "private\\s+(?:(?:static|final|abstract|sealed|non-sealed)\\s+)*(?:class|record|enum|interface)\\s");

    private final GeneratedSource source;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Map<Integer, Fragments.Edit> edits = new HashMap<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Set<String> typeNames = new HashSet<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final List<ExecutableElement> methods;
    /** For each name of a method, the names from outside it that it uses. */
    private final Map<String, Set<String>> uses = new HashMap<>();

    private boolean declaresRange;

    /** {@code parameters} are those of a subnet, which differ from rank to rank. */
    JavaMembers(
            TypeElement outline,
            CompilationUnitTree unit,
            Trees trees,
            GeneratedSource source,
            List<JavaBlock> blocks,
            Set<String> parameters) {
        blocks.forEach(block -> edits.putAll(withoutPrivateTypes(block.java())));
        this.source = source;
        this.unit = unit;
        positions = trees.getSourcePositions();
        methods = ElementFilter.methodsIn(outline.getEnclosedElements());
        Set<String> constants = ElementFilter.fieldsIn(outline.getEnclosedElements()).stream()
                .filter(field -> field.getConstantValue() != null)
                .map(field -> field.getSimpleName().toString())
                .collect(Collectors.toSet());
        // The outline's own fields start with the user's text too.
        List<? extends Tree> written = trees.getTree(outline).getMembers().stream()
                .filter(member -> end(member) > 0 && source.isCopied(end(member) - 1))
                .toList();
        written.forEach(member -> note(member, constants));
        for (Tree member : written) {
            if (member instanceof MethodTree method
                    && !Collections.disjoint(reachedFrom(Set.of(method.getName().toString())), parameters)) {
                drop("static", method.getModifiers());
            } else if (!isStatic(member)) {
                edits.merge(
                        source.originOfWord(start(member)),
                        new Fragments.Edit(0, "static "),
                        (dropped, _) -> new Fragments.Edit(dropped.length(), "static "));
            }
        }
    }

    /** Edits that open a block's private types to the other files, whose modules may get them as type arguments. */
    static Map<Integer, Fragments.Edit> withoutPrivateTypes(Text block) {
        Map<Integer, Fragments.Edit> edits = new HashMap<>();
        Matcher type = PRIVATE_TYPE.matcher(block.value());
        int depth = 0;
        for (JavaScanner.Token token : JavaWords.code(block.value())) {
            char first = block.value().charAt(token.start());
            depth += first == '{' ? 1 : first == '}' ? -1 : 0;
            if (depth == 0 && type.region(token.start(), block.value().length()).lookingAt()) {
                edits.put(block.offset() + token.start(), new Fragments.Edit("private".length(), ""));
            }
        }
        return edits;
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private void note(Tree member, Set<String> constants) {
        switch (member) {
            case VariableTree field -> {
                String name = field.getName().toString();
                fields.put(name, new Field(name, constants.contains(name)));
                names.add(name);
            }
            case MethodTree method -> {
                names.add(method.getName().toString());
                uses.computeIfAbsent(method.getName().toString(), _ -> new HashSet<>())
                        .addAll(freeNames(method));
                declaresRange |= method.getName().contentEquals("range")
                        && method.getParameters().stream()
                                .map(parameter -> parameter.getType().toString())
                                .toList()
                                .equals(List.of("int", "int"));
            }
            case ClassTree type -> {
                typeNames.add(type.getSimpleName().toString());
                names.add(type.getSimpleName().toString());
            }
            default -> {}
        }
    }

    private static boolean isStatic(Tree member) {
        return switch (member) {
            case VariableTree field -> field.getModifiers().getFlags().contains(Modifier.STATIC);
            case MethodTree method -> method.getModifiers().getFlags().contains(Modifier.STATIC);
            case ClassTree type ->
                type.getKind() != Tree.Kind.CLASS
                        || type.getModifiers().getFlags().contains(Modifier.STATIC);
            default -> !(member instanceof BlockTree block) || block.isStatic();
        };
    }

    private void drop(String modifier, Tree modifiers) {
        int start = start(modifiers);
        String text = start < 0 || end(modifiers) < start ? "" : source.text().substring(start, end(modifiers));
        JavaWords.code(text).stream()
                .filter(token -> text.substring(token.start(), token.end()).equals(modifier))
                .forEach(token ->
                        edits.put(source.origin(start + token.start()), new Fragments.Edit(modifier.length(), "")));
    }

    private static Set<String> freeNames(MethodTree method) {
        Set<String> used = new HashSet<>();
        Set<String> declared = new HashSet<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree instanceof IdentifierTree name) {
                    used.add(name.getName().toString());
                } else if (tree instanceof VariableTree variable) {
                    declared.add(variable.getName().toString());
                }
                return super.scan(tree, null);
            }
        }.scan(method, null);
        used.removeAll(declared);
        return used;
    }

    /** Some names, and all that the methods among them use, directly or not. */
    public Set<String> reachedFrom(Set<String> words) {
        Set<String> reached = new LinkedHashSet<>(words);
        Deque<String> open = new ArrayDeque<>(words);
        while (!open.isEmpty()) {
            uses.getOrDefault(open.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(open::push);
        }
        return reached;
    }

    /** Makes the members static, but for the methods that use a subnet's parameters. */
    public Map<Integer, Fragments.Edit> edits() {
        return edits;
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

    public Set<String> names() {
        return names;
    }

    public boolean declaresRange() {
        return declaresRange;
    }
}
