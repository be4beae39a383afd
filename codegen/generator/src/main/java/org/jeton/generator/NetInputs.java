package org.jeton.generator;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jeton.generator.javac.JavaSource;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Quoted;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.state.UsedFile;
import org.jeton.runtime.trace.TraceFormat;

/**
 * The folders, jars, files of kernels and files of modules that a net names, by their paths from its folder.
 *
 * @param headers where those of its kernels were sought, with or without success
 */
record NetInputs(
        List<String> folders,
        List<String> libraries,
        List<String> kernels,
        List<String> modules,
        List<String> headers) {
    private static final int MOST_FILES = 20_000;

    /** Without the headers, which only reading the kernels finds. */
    static NetInputs of(ResolvedNet net) {
        return new NetInputs(
                net.folders().stream().map(Quoted::value).distinct().toList(),
                net.libraries().stream().map(Quoted::value).distinct().toList(),
                net.kernelFiles().stream().map(Quoted::value).distinct().toList(),
                net.used().stream().map(UsedFile::name).toList(),
                List.of());
    }

    NetInputs with(List<String> sought) {
        return new NetInputs(folders, libraries, kernels, modules, sought);
    }

    /** What the net names and does not have. */
    static List<Problem> missing(ResolvedNet net, NetFile file) {
        List<Problem> problems = new ArrayList<>();
        net.folders().forEach(name -> require(file, name, "folder", Files::isDirectory, problems));
        problems.addAll(Libraries.problems(net.libraries(), file));
        net.kernelFiles().forEach(name -> require(file, name, "file", Files::isRegularFile, problems));
        return problems;
    }

    private static void require(NetFile file, Quoted name, String kind, Predicate<Path> test, List<Problem> problems) {
        try {
            Path path = file.resolve(name.value());
            if (!test.test(path)) {
                problems.add(Problem.error(
                        name.span(),
                        Files.exists(path)
                                ? path + " is not a " + kind + "."
                                : "there is no " + kind + " " + path + "."));
            }
        } catch (InvalidPathException e) {
            problems.add(Problem.error(name.span(), "this is not a path: " + e.getReason() + "."));
        }
    }

    List<Path> jars(NetFile file) {
        List<Path> jars = new ArrayList<>();
        for (Libraries.Jar jar : Libraries.of(libraries, file)) {
            jars.add(jar.path());
        }
        return jars;
    }

    /** What the net is compiled against. */
    List<Path> classPath(NetFile file) {
        List<Path> classPath = jars(file);
        // The OpenCL part has JOCL in it, which must not hide the user's.
        classPath.addFirst(Installation.runtime().getFirst());
        classPath.add(Installation.runtime().getLast());
        return classPath;
    }

    /** The Java files in the folders. Their classes' names are added to the words that generated names avoid. */
    List<JavaSource> javaSources(NetFile file, Set<String> words) throws IOException {
        List<JavaSource> sources = new ArrayList<>();
        files(file).forEach((name, path) -> {
            if (name.endsWith(".java")) {
                sources.add(new JavaSource(
                        path.toString(), TextFile.readOrRefuse(path).text()));
                words.add(name.replaceFirst("\\.java$", ""));
            }
        });
        return sources;
    }

    /** The files in the folders by their paths within them, without hidden ones, traces and what {@code jeton build} wrote. */
    SortedMap<String, Path> files(NetFile file) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        for (String name : folders) {
            Path folder = file.resolve(name);
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                            boolean skip = !path.equals(folder)
                                    && (isHidden(path) || Files.exists(path.resolve(BuildFolder.MANIFEST)));
                            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) throws IOException {
                            if (attributes.isRegularFile() && !isHidden(path) && !isTrace(path)) {
                                add(folder.relativize(path).toString().replace(File.separatorChar, '/'), path, files);
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        }
        return files;
    }

    private static void add(String name, Path path, Map<String, Path> files) {
        Path other = files.put(name, path);
        if (other != null && name.endsWith(".java") && !other.normalize().equals(path.normalize())) {
            throw new FileException(path + ": error: " + other + " has the same name in another sources folder");
        }
        if (files.size() > MOST_FILES) {
            throw new FileException(
                    path + ": error: the sources folders hold more than the limit of " + MOST_FILES + " files");
        }
    }

    /** Else every traced run would change the program, and pack the last trace into it. */
    private static boolean isTrace(Path path) throws IOException {
        byte[] magic = TraceFormat.MAGIC.getBytes(StandardCharsets.US_ASCII);
        try (InputStream in = Files.newInputStream(path)) {
            return Arrays.equals(in.readNBytes(magic.length), magic);
        }
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
