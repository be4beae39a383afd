package org.jeton.generator;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.generator.emit.NetClass;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.javac.Javac;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.Parsed;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;

/** A net's generated class as the compiler sees it, errors and all, for an editor's questions. One thread may use it. */
public final class EditorCompilation implements AutoCloseable {
    private final Javac javac;
    private final GeneratedSource source;
    private final String className;
    private final List<JavaSource> others;
    private final List<Path> classPath;
    private final Javac.Task task;
    private final CompilationUnitTree unit;
    private final boolean wellFormed;

    private EditorCompilation(
            Javac javac, GeneratedSource source, String className, List<JavaSource> others, List<Path> jars)
            throws IOException {
        this.javac = javac;
        this.source = source;
        this.className = className;
        this.others = others;
        classPath = jars;
        task = javac.task(new JavaSource(className + ".java", source.text()), others);
        unit = task.parse();
        wellFormed = task.errors().isEmpty();
    }

    /** Generates and parses what is sound of a net; nothing if its declarations are not. */
    public static Optional<EditorCompilation> of(NetFile file, Parsed parsed) throws IOException {
        ResolvedNet net = Resolution.of(file.path().toString(), parsed).net().orElse(null);
        if (net == null || !NetInputs.missing(net, file).isEmpty()) {
            return Optional.empty();
        }
        Set<String> words = JavaWords.all(file.text());
        NetInputs inputs = NetInputs.of(net);
        List<JavaSource> sources = inputs.javaSources(file, words);
        CompileReport unread = new CompileReport(file.source());
        sources.addAll(new NetKernels(net, file, unread.net()).javaSources(sources, words, unread));
        Javac javac = new Javac(inputs.classPath(file));
        FreshNames names = new FreshNames(words);
        String className = names.freshClass(net.name().value(), "Net");
        Declarations declarations = new Declarations(javac, net, className, names, sources);
        if (!declarations.syntaxErrors().isEmpty()) {
            javac.close();
            return Optional.empty();
        }
        declarations.resolve();
        GeneratedSource source =
                NetClass.generate(net, declarations, className, words, Set.of()).source();
        return Optional.of(new EditorCompilation(javac, source, className, sources, inputs.classPath(file)));
    }

    /** Whether the Java has no syntax errors. */
    public boolean isWellFormed() {
        return wellFormed;
    }

    /** Gives the trees their types, and the compiler that can tell them. */
    public JavacTask resolve() throws IOException {
        task.javac().analyze();
        return task.javac();
    }

    public GeneratedSource source() {
        return source;
    }

    public String className() {
        return className;
    }

    /** The text of each Java file in the net's folders, by its path. */
    public Map<String, String> otherSources() {
        return others.stream()
                .collect(Collectors.toMap(
                        JavaSource::getName, other -> other.getCharContent(true), (first, _) -> first));
    }

    public List<Path> classPath() {
        return classPath;
    }

    public CompilationUnitTree unit() {
        return unit;
    }

    @Override
    public void close() throws IOException {
        javac.close();
    }
}
