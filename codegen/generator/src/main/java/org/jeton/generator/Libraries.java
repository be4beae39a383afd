package org.jeton.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.model.LibraryName;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Quoted;
import org.jeton.runtime.file.FileException;

/** The jars that a net's {@code library} statements stand for: files, files by a pattern, and Maven's coordinates. */
public final class Libraries {
    /** {@code name} is its path from the net's folder, or for one from Maven {@link #MAVEN} and its file's name. */
    public record Jar(String name, Path path) {}

    static final String MAVEN = "maven:";

    private Libraries() {}

    private static boolean isPattern(String written) {
        return written.substring(written.lastIndexOf('/') + 1).contains("*");
    }

    /** Those from Maven come last. */
    static List<Jar> of(List<String> written, NetFile file) {
        List<Jar> recorded = file.jars();
        if (recorded != null) {
            return recorded;
        }
        List<Jar> jars = new ArrayList<>();
        List<String> coordinates = new ArrayList<>();
        for (String library : written) {
            if (LibraryName.isCoordinate(library)) {
                coordinates.add(library);
            } else {
                jars.addAll(
                        isPattern(library)
                                ? matching(library, file)
                                : List.of(new Jar(library, file.resolve(library))));
            }
        }
        if (!coordinates.isEmpty()) {
            for (Path jar : MavenLibraries.resolve(coordinates)) {
                jars.add(new Jar(MAVEN + jar.getFileName(), jar));
            }
        }
        return jars;
    }

    private static List<Jar> matching(String pattern, NetFile file) {
        String folder = pattern.substring(0, pattern.lastIndexOf('/') + 1);
        Pattern names =
                Pattern.compile(Stream.of(pattern.substring(folder.length()).split("\\*", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*")));
        return Stream.of(Objects.requireNonNullElse(
                        file.resolve(folder + ".").toFile().list(), new String[0]))
                .filter(name -> name.endsWith(".jar")
                        && !name.startsWith(".")
                        && names.matcher(name).matches())
                .sorted()
                .map(name -> new Jar(folder + name, file.resolve(folder + name)))
                .toList();
    }

    /** What is wrong with each statement. */
    static List<Problem> problems(List<Quoted> written, NetFile file) {
        List<Problem> problems = new ArrayList<>();
        List<Quoted> coordinates = written.stream()
                .filter(library -> LibraryName.isCoordinate(library.value()))
                .toList();
        if (file.jars() != null) {
            return problems;
        }
        for (Quoted library :
                written.stream().filter(one -> !coordinates.contains(one)).toList()) {
            try {
                List<Jar> jars = of(List.of(library.value()), file);
                if (jars.isEmpty()) {
                    problems.add(Problem.error(library.span(), "no jar matches " + library.value() + "."));
                }
                jars.stream()
                        .map(Jar::path)
                        .filter(path -> !isJar(path))
                        .forEach(path -> problems.add(Problem.error(
                                library.span(),
                                Files.exists(path) ? path + " is not a jar." : "there is no jar " + path + ".")));
            } catch (InvalidPathException e) {
                problems.add(Problem.error(library.span(), "this is not a path: " + e.getReason() + "."));
            }
        }
        try {
            of(coordinates.stream().map(Quoted::value).distinct().toList(), file);
        } catch (FileException e) {
            String cause = String.valueOf(e.getMessage());
            problems.add(Problem.error(
                    coordinates.stream()
                            .filter(one -> cause.startsWith(one.value() + " "))
                            .findFirst()
                            .orElse(coordinates.getFirst())
                            .span(),
                    cause));
        }
        return problems;
    }

    private static boolean isJar(Path path) {
        try (JarFile _ = new JarFile(path.toFile())) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
