package org.jeton.assist;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import org.jeton.generator.EditorCompilation;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * The symbols in a net's Java. The generated class declares an input variable several times, but always as a copy of
 * the same word of the net, and that word is what identifies it.
 */
final class JavaSymbols extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final EditorCompilation compilation;
    private final JavacTask compiler;
    private final Trees trees;
    private final Map<String, String> otherSources;
    private final Map<Element, Span> declarations = new HashMap<>();
    private final Map<Element, Set<Span>> mentions = new LinkedHashMap<>();

    private JavaSymbols(EditorCompilation compilation) throws IOException {
        this.compilation = compilation;
        compiler = compilation.resolve();
        trees = Trees.instance(compiler);
        otherSources = compilation.otherSources();
    }

    static List<Symbol> of(EditorCompilation compilation) throws IOException {
        JavaSymbols scanner = new JavaSymbols(compilation);
        compilation.units().forEach(unit -> scanner.scan(new TreePath(unit), null));
        return scanner.symbols();
    }

    private List<Symbol> symbols() {
        Map<Object, List<Element>> same = new LinkedHashMap<>();
        for (Element element : mentions.keySet()) {
            Span declaration = declarations.get(element);
            same.computeIfAbsent(declaration == null ? element : declaration, _ -> new ArrayList<>())
                    .add(element);
        }
        return same.values().stream()
                .map(elements -> {
                    Element last = elements.getLast();
                    return new Symbol(
                            last.getSimpleName().toString(),
                            declarations.get(last),
                            elements.stream()
                                    .flatMap(element -> mentions.getOrDefault(element, Set.of()).stream())
                                    .distinct()
                                    .sorted(Comparator.comparingInt(Span::start))
                                    .toList(),
                            JavaSignatures.of(last, last.asType()),
                            Objects.requireNonNullElse(compiler.getElements().getDocComment(last), "")
                                    .strip(),
                            declarations.containsKey(last) ? null : inJava(last));
                })
                .toList();
    }

    private @Nullable FileSpan inJava(Element element) {
        TreePath path = trees.getPath(element);
        String file =
                path == null ? "" : path.getCompilationUnit().getSourceFile().getName();
        String text = otherSources.get(file);
        if (path == null || text == null || !new File(file).isFile()) {
            return null;
        }
        Tree before =
                switch (path.getLeaf()) {
                    case VariableTree variable -> variable.getType();
                    case MethodTree method -> method.getReturnType();
                    case ClassTree type -> type.getModifiers();
                    default -> null;
                };
        long from = Math.max(
                trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf()),
                trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), before));
        Matcher name = wholeWord(element.getSimpleName().toString()).matcher(text);
        return from >= 0 && name.find((int) from)
                ? new FileSpan(Path.of(file).normalize(), text, new Span(name.start(), name.end()))
                : null;
    }

    private static Pattern wholeWord(String word) {
        return Pattern.compile(
                "(?<!\\p{javaJavaIdentifierPart})" + Pattern.quote(word) + "(?!\\p{javaJavaIdentifierPart})");
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null && getCurrentPath() != null) {
            switch (tree) {
                case IdentifierTree name -> note(tree, start(tree), name.getName(), false);
                case MemberSelectTree member ->
                    note(tree, end(tree) - member.getIdentifier().length(), member.getIdentifier(), false);
                case MemberReferenceTree member ->
                    note(tree, end(tree) - member.getName().length(), member.getName(), false);
                case VariableTree variable ->
                    declare(tree, variable.getName(), variable.getType(), variable.getModifiers());
                case MethodTree method ->
                    declare(tree, method.getName(), method.getReturnType(), method.getModifiers());
                case ClassTree type -> declare(tree, type.getSimpleName(), null, type.getModifiers());
                default -> {}
            }
        }
        return super.scan(tree, null);
    }

    private int start(@Nullable Tree tree) {
        return (int)
                trees.getSourcePositions().getStartPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    private int end(@Nullable Tree tree) {
        return tree == null
                ? -1
                : (int) trees.getSourcePositions()
                        .getEndPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    /** A tree does not tell where its name is, but that is the first such word after its modifiers and type. */
    private void declare(Tree tree, CharSequence name, @Nullable Tree type, Tree modifiers) {
        Element element = trees.getElement(new TreePath(getCurrentPath(), tree));
        boolean constructor = element != null && element.getKind() == ElementKind.CONSTRUCTOR;
        String word = constructor && element != null
                ? JavaSignatures.ownerOf(element).getSimpleName().toString()
                : name.toString();
        int from = Math.max(start(tree), end(modifiers));
        // In int x[], the type ends after the name.
        from = type == null || compilation.source().text().startsWith("]", end(type) - 1)
                ? from
                : Math.max(from, end(type));
        Matcher found = wholeWord(word).matcher(compilation.source().text());
        if (!word.isEmpty()
                && from >= 0
                && end(tree) > from
                && found.region(from, end(tree)).useTransparentBounds(true).find()) {
            note(tree, found.start(), word, !constructor);
        }
    }

    private void note(Tree tree, int position, CharSequence name, boolean declares) {
        GeneratedSource source = compilation.source();
        int origin = position < 0 ? -1 : source.originOfWord(position);
        if (origin < 0
                || !source.text().startsWith(name.toString(), position)
                || !(source.isCopied(position)
                        || (source.isReplaced(position)
                                && compilation.netText().startsWith(name.toString(), origin)))) {
            return;
        }
        Element element = trees.getElement(new TreePath(getCurrentPath(), tree));
        if (element == null
                || element.asType().getKind() == TypeKind.ERROR
                || element.getKind() == ElementKind.PACKAGE) {
            return;
        }
        element = named(element);
        Span span = new Span(origin, origin + name.length());
        mentions.computeIfAbsent(element, _ -> new HashSet<>()).add(span);
        if (declares) {
            declarations.putIfAbsent(element, span);
        }
    }

    /** A constructor goes by the name of its class, and all that a record has for a component by that of its field. */
    private static Element named(Element element) {
        Element owner = JavaSignatures.ownerOf(element);
        if (element.getKind() == ElementKind.CONSTRUCTOR) {
            return owner;
        }
        boolean accessor = element instanceof ExecutableElement method
                && method.getParameters().isEmpty();
        boolean parameter = element.getKind() == ElementKind.PARAMETER && owner.getKind() == ElementKind.CONSTRUCTOR;
        Element record = parameter ? JavaSignatures.ownerOf(owner) : owner;
        if ((accessor || parameter) && record.getKind() == ElementKind.RECORD) {
            for (Element field : record.getEnclosedElements()) {
                if (field.getKind() == ElementKind.FIELD
                        && field.getSimpleName().equals(element.getSimpleName())) {
                    return field;
                }
            }
        }
        return element;
    }
}
