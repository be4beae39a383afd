package org.jeton.assist;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Scope;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jeton.generator.EditorCompilation;
import org.jeton.generator.NetFile;
import org.jeton.language.NetParser;
import org.jeton.language.model.Span;
import org.jeton.language.text.JavaWords;
import org.jspecify.annotations.Nullable;

/** Completes Java: a marker goes in for the word at the cursor, and the compiler says what is visible there. */
final class JavaCompletion {
    private static final String MARKER = "Jeton$Cursor";

    /** What may be missing after a word that is being typed. */
    private static final List<String> ENDINGS =
            List.of("", ";", "()", "();", ");", ")", "));", " x;", ");}", "();}", ")] _;");

    /** The names that the language gives to the net's Java. */
    private static final Set<String> GIVEN =
            Set.of("ctx", "kernels", "range", "token", "tokens", "g", "width", "height");

    private static final List<String> KEYWORDS = List.of(
            "var",
            "new",
            "int",
            "long",
            "double",
            "boolean",
            "true",
            "false",
            "null",
            "if",
            "else",
            "for",
            "while",
            "switch",
            "try",
            "throw",
            "instanceof");

    private final Span typed;
    private final Set<String> written;
    private final JavacTask compiler;
    private final Trees trees;
    private final EditorCompilation compilation;
    private final List<Proposal> proposals = new ArrayList<>();

    private JavaCompletion(EditorCompilation compilation, Span typed, Set<String> written) throws IOException {
        this.compilation = compilation;
        this.typed = typed;
        this.written = written;
        compiler = compilation.resolve();
        trees = Trees.instance(compiler);
    }

    /** What matches the typed word, the likeliest first. {@code wordEnd} is where the word under the cursor ends. */
    static List<Proposal> at(NetFile file, Span typed, int wordEnd, JavaEngine engine) throws IOException {
        // A syntax error elsewhere leaves no ending well formed, and then the first that the net's parser takes will
        // do.
        for (boolean strict : List.of(true, false)) {
            for (String ending : ENDINGS) {
                NetFile marked = file.withText(file.text().substring(0, typed.start())
                        + MARKER
                        + ending
                        + file.text().substring(wordEnd));
                Optional<EditorCompilation> found = EditorCompilation.of(marked, NetParser.parse(marked.text()));
                if (found.isEmpty()) {
                    continue;
                }
                try (EditorCompilation compilation = found.get()) {
                    if (compilation.unitText().contains(MARKER) && (compilation.isWellFormed() || !strict)) {
                        Set<String> written = JavaWords.all(marked.text());
                        String word = file.text().substring(typed.start(), typed.end());
                        Optional<List<Proposal>> better = engine.complete(site(compilation, typed, word, written));
                        return better.isPresent()
                                ? better.get()
                                : Proposal.matching(word, new JavaCompletion(compilation, typed, written).proposals());
                    }
                }
            }
        }
        return List.of();
    }

    private static JavaEngine.Site site(EditorCompilation compilation, Span typed, String word, Set<String> written) {
        String source = compilation.unitText();
        Set<String> names = new HashSet<>(written);
        names.addAll(GIVEN);
        return new JavaEngine.Site(
                compilation.className(),
                source.replace(MARKER, word),
                source.indexOf(MARKER) + word.length(),
                typed,
                compilation.otherSources(),
                compilation.classPath(),
                names);
    }

    private List<Proposal> proposals() {
        List<TreePath> marked = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                CharSequence name =
                        switch (tree) {
                            case IdentifierTree identifier -> identifier.getName();
                            case MemberSelectTree member -> member.getIdentifier();
                            case MemberReferenceTree member -> member.getName();
                            case null, default -> "";
                        };
                if (MARKER.contentEquals(name)) {
                    marked.add(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }
        }.scan(compilation.unit(), null);
        if (!marked.isEmpty()) {
            TreePath path = marked.getFirst();
            switch (path.getLeaf()) {
                case MemberSelectTree member -> addMembers(path, member.getExpression(), false);
                case MemberReferenceTree member -> addMembers(path, member.getQualifierExpression(), true);
                default -> addVisible(trees.getScope(path));
            }
        }
        return proposals;
    }

    private void addVisible(Scope innermost) {
        for (Scope scope = innermost; scope != null; scope = scope.getEnclosingScope()) {
            scope.getLocalElements().forEach(this::addIfOwn);
        }
        for (Element type = innermost.getEnclosingClass();
                type instanceof TypeElement enclosing;
                type = type.getEnclosingElement()) {
            compiler.getElements().getAllMembers(enclosing).stream()
                    .filter(member -> !JavaSignatures.ownerOf(member).toString().equals("java.lang.Object"))
                    .forEach(this::addIfOwn);
        }
        KEYWORDS.forEach(word -> proposals.add(new Proposal(typed, word, Proposal.Kind.KEYWORD, "")));
    }

    /** Leaves out what the generator has named, and the runtime's insides. */
    private void addIfOwn(Element element) {
        String name = element.getSimpleName().toString();
        String home =
                compiler.getElements().getPackageOf(element).getQualifiedName().toString();
        boolean hidden = home.isEmpty()
                ? trees.getPath(element) == null
                        || compilation.units().contains(trees.getPath(element).getCompilationUnit())
                : home.startsWith("org.jeton.runtime.");
        if (GIVEN.contains(name)
                || (home.isEmpty() && written.contains(name))
                || (!hidden && element.getModifiers().contains(Modifier.PUBLIC))) {
            add(element, element.asType());
        }
    }

    private void addMembers(TreePath path, ExpressionTree receiver, boolean reference) {
        TreePath receiverPath = new TreePath(path, receiver);
        Element named = trees.getElement(receiverPath);
        TypeMirror type = trees.getTypeMirror(receiverPath);
        if (named instanceof PackageElement || (type != null && type.getKind() == TypeKind.ERROR)) {
            addInPackage(receiver.toString());
            return;
        }
        while (type instanceof TypeVariable variable) {
            type = variable.getUpperBound();
        }
        if (type instanceof ArrayType) {
            proposals.add(new Proposal(typed, "length", Proposal.Kind.FIELD, "int length"));
            proposals.add(new Proposal(typed, "clone", Proposal.Kind.METHOD, JavaSignatures.simple(type) + " clone()"));
        } else if (type instanceof DeclaredType owner) {
            Scope scope = trees.getScope(path);
            for (Element member : compiler.getElements().getAllMembers((TypeElement) owner.asElement())) {
                boolean ofClass = member.getModifiers().contains(Modifier.STATIC) || member instanceof TypeElement;
                // A record's field is within reach, but only because the net's Java shares one class.
                boolean component = member.getKind() == ElementKind.FIELD
                        && !ofClass
                        && JavaSignatures.ownerOf(member).getKind() == ElementKind.RECORD;
                if (member.getKind() != ElementKind.RECORD_COMPONENT
                        && !component
                        && trees.isAccessible(scope, member, owner)
                        && (reference
                                ? member.getKind() == ElementKind.METHOD
                                : ofClass == named instanceof TypeElement)) {
                    add(
                            member,
                            member instanceof TypeElement
                                    ? member.asType()
                                    : compiler.getTypes().asMemberOf(owner, member));
                }
            }
        }
    }

    private void addInPackage(String name) {
        PackageElement found = compiler.getElements().getPackageElement(name);
        if (found != null) {
            found.getEnclosedElements().stream()
                    .filter(type -> type.getModifiers().contains(Modifier.PUBLIC))
                    .forEach(type -> add(type, type.asType()));
        }
        ModuleLayer.boot().modules().stream()
                .flatMap(module -> module.getPackages().stream().filter(module::isExported))
                .filter(inner -> inner.startsWith(name + "."))
                .forEach(inner -> proposals.add(new Proposal(
                        typed,
                        inner.substring(name.length() + 1).replaceFirst("\\..*", ""),
                        Proposal.Kind.PACKAGE,
                        "")));
    }

    private void add(Element element, TypeMirror type) {
        Proposal.Kind kind = element instanceof TypeElement
                ? Proposal.Kind.TYPE
                : element.getKind() == ElementKind.METHOD
                        ? Proposal.Kind.METHOD
                        : element.getKind().isField() ? Proposal.Kind.FIELD : Proposal.Kind.VARIABLE;
        String name = element.getSimpleName().toString();
        if (javax.lang.model.SourceVersion.isName(name) && !name.equals(MARKER)) {
            proposals.add(new Proposal(typed, name, kind, JavaSignatures.of(element, type)));
        }
    }
}
