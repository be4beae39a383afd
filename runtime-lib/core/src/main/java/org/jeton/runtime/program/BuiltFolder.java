package org.jeton.runtime.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.jvm.CommandLine;

/** Finds the parts of what {@code jeton build} has written. */
public record BuiltFolder(Path folder) {
    /** Holds the path of the script that has built it. */
    public static final String BUILDER = "lib/built-by.txt";

    public boolean exists() {
        return Files.isRegularFile(folder.resolve("lib/program.jar"));
    }

    /** The program's, and then its libraries, which are numbered from 1. */
    public List<Path> jars() throws IOException {
        if (!exists()) {
            throw new BadInputException(folder + " holds no built net; write one with: jeton build NET -o " + folder);
        }
        try (Stream<Path> files = Files.list(folder.resolve("lib"))) {
            return Stream.concat(
                            Stream.of(folder.resolve("lib/program.jar")),
                            files.filter(file ->
                                            String.valueOf(file.getFileName()).matches("\\d{1,9}-.*"))
                                    .sorted(Comparator.comparingInt(file -> Integer.parseInt(
                                            String.valueOf(file.getFileName()).replaceFirst("-.*", "")))))
                    .toList();
        }
    }

    /** The script that has built it, if that is still there; else the usual one. */
    public String launcher() throws IOException {
        String builder = Files.isRegularFile(folder.resolve(BUILDER)) ? Files.readString(folder.resolve(BUILDER)) : "";
        return Files.isRegularFile(Path.of(builder)) ? builder : CommandLine.launcher();
    }
}
