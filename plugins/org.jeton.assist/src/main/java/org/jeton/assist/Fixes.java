package org.jeton.assist;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.edit.TextLines;
import org.jeton.generator.EditorCompilation;
import org.jeton.generator.NetFile;
import org.jeton.language.NetParser;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jspecify.annotations.Nullable;

/** The quick fixes for a problem. */
final class Fixes {
    private static final Pattern NEAR = Pattern.compile("'([^']+)'.*Did you mean '([^']+)'\\?");
    private static final Pattern IMPORT = Pattern.compile("Did you mean to import ([\\w.]+)\\?");
    private static final Pattern PLACE = Pattern.compile("There is no place named '([^']+)'");

    private final NetFile file;
    private final Net net;
    private final String newline;

    Fixes(NetFile file, Net net) {
        this.file = file;
        this.net = net;
        newline = file.text().contains("\r\n") ? "\r\n" : "\n";
    }

    List<Fix> of(Problem problem) throws IOException {
        List<Fix> fixes = new ArrayList<>();
        int start = problem.span().start();
        Matcher near = NEAR.matcher(problem.message());
        // The compiler points at the dot before a member.
        int word = file.text().startsWith(".", start) ? start + 1 : start;
        if (near.find() && file.text().startsWith(near.group(1), word)) {
            fixes.add(new Fix(
                    "Change to '" + near.group(2) + "'",
                    new TextEdit(new Span(word, word + near.group(1).length()), near.group(2))));
        }
        Matcher type = IMPORT.matcher(problem.message());
        if (type.find()) {
            fixes.add(new Fix("Import " + type.group(1), importing(type.group(1))));
        }
        Matcher place = PLACE.matcher(problem.message());
        if (place.find()) {
            String declaration = "place " + place.group(1) + ": " + typeOf(place.group(1)) + ";";
            TextEdit edit = net.modules().stream()
                    .filter(module -> module.span().contains(start))
                    .findFirst()
                    .map(module -> TextEdit.insert(
                            endOfLine(module.body().statements(Statement.Place.class).stream()
                                    .map(Statement::span)
                                    .reduce(module.body().span(), (_, last) -> last)),
                            newline + TextLines.INDENT + declaration))
                    .orElseGet(() -> append(Statement.Place.class, declaration));
            fixes.add(new Fix("Create " + declaration.replace(";", ""), edit));
        }
        return fixes;
    }

    TextEdit importing(String type) {
        return append(Statement.Import.class, "import " + type + ";");
    }

    /** Adds a statement after the last of its kind, or else as a paragraph after the net's name. */
    private TextEdit append(Class<? extends Statement> kind, String statement) {
        List<? extends Statement> siblings = net.statements(kind);
        Span before = siblings.isEmpty() ? net.span() : siblings.getLast().span();
        if (siblings.isEmpty() && net.isModuleFile()) {
            return TextEdit.insert(0, statement + newline + newline);
        }
        return TextEdit.insert(endOfLine(before), newline.repeat(siblings.isEmpty() ? 2 : 1) + statement);
    }

    /** After a statement, and after a comment that ends its line. */
    private int endOfLine(Span statement) {
        Matcher rest = Pattern.compile("[ \\t]*//[^\\r\\n]*")
                .matcher(file.text())
                .region(statement.end(), file.text().length());
        return rest.lookingAt() ? rest.end() : statement.end();
    }

    /** The type of what the first plain output line puts into a place that does not exist; else {@code int}. */
    private String typeOf(String place) throws IOException {
        Optional<Span> value = net.transitions().stream()
                .flatMap(transition -> transition.lines(Line.Output.class).stream())
                .filter(line -> line.place().value().equals(place)
                        && !line.has(LineOption.Kind.BULK)
                        && line.collective().isEmpty())
                .map(line -> line.expression().span())
                .findFirst();
        NetFile declared = file.withText(file.text().substring(0, net.span().end()) + "place " + place + ": Object;"
                + file.text().substring(net.span().end()));
        Optional<EditorCompilation> found =
                value.isEmpty() ? Optional.empty() : EditorCompilation.of(declared, NetParser.parse(declared.text()));
        if (found.isEmpty()) {
            return "int";
        }
        int offset = value.orElseThrow().start()
                + declared.text().length()
                - file.text().length();
        try (EditorCompilation compilation = found.get()) {
            return typeAt(compilation, offset)
                    .filter(type -> type.getKind() != TypeKind.ERROR && type.getKind() != TypeKind.NULL)
                    .map(JavaSignatures::simple)
                    .filter(type -> !type.matches(".*(capture#|anonymous|&).*"))
                    .orElse("int");
        }
    }

    /** That of the largest expression that starts at an offset of the net. */
    private static Optional<TypeMirror> typeAt(EditorCompilation compilation, int offset) throws IOException {
        Trees trees = Trees.instance(compilation.resolve());
        List<TreePath> starting = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                int start = tree instanceof ExpressionTree
                        ? (int) trees.getSourcePositions().getStartPosition(compilation.unit(), tree)
                        : -1;
                if (compilation.source().isCopied(start) && compilation.source().origin(start) == offset) {
                    starting.add(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }
        }.scan(compilation.unit(), null);
        return starting.stream().findFirst().map(trees::getTypeMirror);
    }
}
