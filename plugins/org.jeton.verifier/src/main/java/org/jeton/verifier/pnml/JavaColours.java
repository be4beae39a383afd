package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.NotSymmetricException.require;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.resolver.JavaBlock;
import org.jspecify.annotations.Nullable;

/** Reads enums and records as sorts, and knows the methods that {@link ColourJava} writes for them by their bodies. */
final class JavaColours {
    private static final Pattern NEXT =
            Pattern.compile("\\{returnvalue==(?<to>-?\\d{1,9})\\?(?<from>-?\\d{1,9}):value\\+1;}");
    private static final Pattern PREVIOUS =
            Pattern.compile("\\{returnvalue==(?<from>-?\\d{1,9})\\?(?<to>-?\\d{1,9}):value-1;}");

    private final JavaTrees trees;
    private final NumberRanges ranges;
    private final Map<String, ClassTree> types = new HashMap<>();
    private final Map<String, MethodTree> methods = new HashMap<>();
    private final Map<String, Sort> sorts = new HashMap<>();
    private final Set<String> begun = new HashSet<>();

    JavaColours(List<JavaBlock> blocks, JavaTrees trees, NumberRanges ranges) {
        this.trees = trees;
        this.ranges = ranges;
        for (JavaBlock block : blocks) {
            for (Tree member : trees.members(block.java().value())) {
                switch (member) {
                    case ClassTree type -> types.put(type.getSimpleName().toString(), type);
                    case MethodTree method ->
                        require(methods.put(method.getName().toString(), method) == null);
                    default -> throw new NotSymmetricException();
                }
            }
        }
        require(Stream.of("List", "Collections").noneMatch(types::containsKey) && !methods.containsKey("range"));
    }

    /** {@code owner} names what has the type, for the range of an {@code int}. */
    Sort sort(String type, String owner) {
        if (type.equals("int")) {
            return ranges.of(owner);
        } else if (type.equals("boolean")) {
            return Sort.Plain.BOOLEAN;
        }
        Sort sort = sorts.get(type);
        if (sort == null) {
            require(begun.add(type));
            sort = declared(type).getKind() == Tree.Kind.ENUM ? enumeration(type) : product(type);
            sorts.put(type, sort);
        }
        return sort;
    }

    private ClassTree declared(String type) {
        ClassTree tree = types.get(type);
        if (tree == null) {
            throw new NotSymmetricException();
        }
        return tree;
    }

    private <T> Stream<T> members(String type, Class<T> kind) {
        return declared(type).getMembers().stream().filter(kind::isInstance).map(kind::cast);
    }

    /** An enum's constants, or a record's components. */
    List<String> fields(String type) {
        return members(type, VariableTree.class)
                .map(field -> field.getName().toString())
                .toList();
    }

    private Sort enumeration(String type) {
        require(members(type, VariableTree.class)
                .allMatch(field -> field.getInitializer() instanceof NewClassTree made
                        && made.getIdentifier().toString().equals(type)
                        && made.getClassBody() == null));
        int size = fields(type).size();
        require(size > 0);
        requireOnly(
                type,
                Map.of(
                        "next", "{returnvalues()[(ordinal()+1)%" + size + "];}",
                        "previous", "{returnvalues()[(ordinal()+" + size + "-1)%" + size + "];}"));
        return new Sort.Enumeration(type, type, fields(type));
    }

    private Sort product(String type) {
        require(declared(type).getKind() == Tree.Kind.RECORD && fields(type).size() > 1);
        requireOnly(
                type,
                Map.of(
                        "compareTo",
                        fields(type).stream()
                                .map(field -> type + "::" + field)
                                .collect(Collectors.joining(
                                        ").thenComparing(",
                                        "{returnComparator.comparing(",
                                        ").compare(this,other);}"))));
        require(members(type, VariableTree.class).allMatch(field -> field.getInitializer() == null));
        return new Sort.Product(
                type,
                members(type, VariableTree.class)
                        .map(field -> sort(field.getType().toString(), type + "." + field.getName()))
                        .toList());
    }

    /** A type may have no methods but these, by their names and bodies. */
    private void requireOnly(String type, Map<String, String> bodies) {
        require(members(type, MethodTree.class)
                .allMatch(method ->
                        body(method).equals(bodies.get(method.getName().toString()))));
    }

    private static String body(@Nullable MethodTree method) {
        return method == null || method.getBody() == null ? "" : JavaTrees.compact(method.getBody());
    }

    /** Whether a method is one of {@link ColourJava#HELPERS}. */
    boolean isHelper(String name) {
        String text = ColourJava.HELPERS.get(name);
        MethodTree method = methods.get(name);
        return text != null
                && method != null
                && JavaTrees.compact(method)
                        .equals(JavaTrees.compact(trees.members(text).getFirst()));
    }

    /** What a method gives for a number, if it steps through a range. */
    Term shifted(String method, Term number) {
        Matcher next = NEXT.matcher(body(methods.get(method)));
        Matcher step = next.matches() ? next : PREVIOUS.matcher(body(methods.get(method)));
        if (!step.matches() || !(number.sort() instanceof Sort.Range range)) {
            throw new NotSymmetricException();
        }
        ranges.exactly(range.name(), Integer.parseInt(step.group("from")), Integer.parseInt(step.group("to")));
        return new Term.Shift(number, next.matches());
    }

    /** The record whose tuples a method makes. */
    Sort.Product tupled(String method) {
        String type = method.substring("tuplesOf".length());
        if (!(sort(type, type) instanceof Sort.Product product)) {
            throw new NotSymmetricException();
        }
        String loops = members(type, VariableTree.class)
                .map(field -> "for(" + field.getType() + field.getName() + ":" + field.getName() + "Values)")
                .collect(Collectors.joining());
        MethodTree tree = methods.get(method);
        require(tree != null
                && body(tree)
                        .equals("{List<" + type + ">all=newArrayList<>();" + loops + "all.add(new" + type + "("
                                + String.join(",", fields(type)) + "));returnall;}")
                && tree.getParameters().stream()
                        .map(parameter -> parameter.getName().toString())
                        .toList()
                        .equals(fields(type).stream()
                                .map(field -> field + "Values")
                                .toList()));
        return product;
    }
}
