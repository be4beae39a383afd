package org.jeton.generator.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jeton.runtime.BadInputException;

/** The JDK's compiler, reading sources from memory and writing classes to it. Its tasks share one class path. */
public final class Javac implements AutoCloseable {
    private static final List<String> OPTIONS = List.of(
            "-g",
            "-proc:none",
            "-implicit:none",
            "-nowarn",
            "-Xlint:none",
            "-Xmaxerrs",
            "1000",
            // An error of one kind must not hide those of the next.
            "-XDshould-stop.ifError=FLOW",
            // Linking a concatenation at run time would take longer than many programs run.
            "-XDstringConcat=inline");

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;

    /** One use of the compiler; {@code classes} fills by binary name when the task generates. */
    public record Task(
            JavacTask javac,
            DiagnosticCollector<JavaFileObject> diagnostics,
            SortedMap<String, ByteArrayOutputStream> classes) {

        /** Parses all sources, and gives their trees in order. A task parses once. */
        public List<CompilationUnitTree> parseAll() throws IOException {
            List<CompilationUnitTree> units = new ArrayList<>();
            javac.parse().forEach(units::add);
            return units;
        }

        public List<Diagnostic<? extends JavaFileObject>> errors() {
            return diagnostics.getDiagnostics().stream()
                    .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                    .toList();
        }
    }

    public Javac(List<Path> classPath) throws IOException {
        JavaCompiler found = ToolProvider.getSystemJavaCompiler();
        if (found == null) {
            throw new BadInputException(
                    "compiling a net needs a JDK, and " + System.getProperty("java.home") + " has no compiler");
        }
        compiler = found;
        files = compiler.getStandardFileManager(_ -> {}, Locale.ROOT, StandardCharsets.UTF_8);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    public Task task(List<JavaSource> first, List<JavaSource> others) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        SortedMap<String, ByteArrayOutputStream> classes = new TreeMap<>();
        JavaFileManager output = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, _ -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<JavaSource> sources =
                Stream.concat(first.stream(), others.stream()).toList();
        JavacTask task =
                (JavacTask) compiler.getTask(java.io.Writer.nullWriter(), output, diagnostics, OPTIONS, null, sources);
        return new Task(task, diagnostics, classes);
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
