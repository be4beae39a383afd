package org.jeton.generator;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.generator.emit.NetClass;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.javac.Javac;
import org.jeton.generator.text.ClassNames;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.Parsed;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.state.UsedFile;

/** A net's generated class as the compiler sees it, errors and all, for an editor's questions. One thread may use it. */
public final class EditorCompilation implements AutoCloseable {
    private final Javac javac;
    private final String netText;
    private final GeneratedSource source;
    private final ClassNames classes;
    private final List<JavaSource> others;
    private final List<Path> classPath;
    private final Javac.Task task;
    private final List<CompilationUnitTree> units;
    private final List<JavaSource> generated;
    private final boolean wellFormed;

    private EditorCompilation(
            Javac javac,
            String netText,
            GeneratedSource source,
            ClassNames classes,
            List<JavaSource> others,
            List<Path> jars)
            throws IOException {
        this.javac = javac;
        this.netText = netText;
        this.source = source;
        this.classes = classes;
        this.others = others;
        classPath = jars;
        generated = JavaSource.unitsOf(source, classes.net());
        task = javac.task(generated, others);
        units = task.parseAll().subList(0, generated.size());
        wellFormed = task.errors().isEmpty();
    }

    /** Generates and parses what is sound of a net; nothing if its declarations are not. */
    public static Optional<EditorCompilation> of(NetFile file, Parsed parsed) throws IOException {
        ResolvedNet net = Resolution.of(file.text(), parsed, file.modules())
                .netWithModules()
                .orElse(null);
        if (net == null || !NetInputs.missing(net, file).isEmpty()) {
            return Optional.empty();
        }
        Set<String> words = file.words(net.used());
        NetInputs inputs = NetInputs.of(net);
        List<JavaSource> sources = inputs.javaSources(file, words);
        sources.addAll(new NetKernels(net, file, file.source(net.used())).javaSources(sources, words));
        Javac javac = new Javac(inputs.classPath(file));
        ClassNames classes = new ClassNames(net, words);
        Declarations declarations = Declarations.of(javac, net, classes, sources);
        if (!declarations.syntaxErrors().isEmpty()) {
            javac.close();
            return Optional.empty();
        }

        GeneratedSource source =
                NetClass.generate(net, declarations, words, Set.of()).source();
        return Optional.of(new EditorCompilation(
                javac, UsedFile.joined(file.text(), net.used()), source, classes, sources, inputs.classPath(file)));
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

    /** That of all the net's files. */
    public String netText() {
        return netText;
    }

    public String className() {
        return classes.net();
    }

    /** The text of each Java file in the net's folders by its path, and that of the other units. */
    public Map<String, String> otherSources() {
        Map<String, String> texts = new HashMap<>();
        others.forEach(other -> texts.putIfAbsent(other.getName(), other.getCharContent(true)));
        for (int i = 1; i < generated.size(); i++) {
            texts.put(
                    classes.ofFile(i) + ".java",
                    generated.get(i).getCharContent(true).strip());
        }
        return texts;
    }

    public List<Path> classPath() {
        return classPath;
    }

    /** That of the net's own file. */
    public CompilationUnitTree unit() {
        return units.getFirst();
    }

    /** One for each of the net's files. */
    public List<CompilationUnitTree> units() {
        return units;
    }

    public String unitText() {
        return generated.getFirst().getCharContent(true);
    }

    @Override
    public void close() throws IOException {
        javac.close();
    }
}
