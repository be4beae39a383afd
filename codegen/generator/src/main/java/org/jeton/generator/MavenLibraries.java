package org.jeton.generator;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.jvm.CommandLine;

/** Has {@code jeton fetch} resolve coordinates, and remembers the answer. So the next run needs neither a network nor the resolver. */
final class MavenLibraries {
    /** What a snapshot or a range stands for changes, so it is asked for again after this. */
    private static final Duration FRESH = Duration.ofMinutes(1);

    private MavenLibraries() {}

    /**
     * The jars of some libraries and of all that they need.
     *
     * @throws FileException with a message that starts with the coordinate at fault, if there is one
     */
    static List<Path> resolve(List<String> coordinates) {
        String asked = String.join(" ", coordinates);
        Path list = ProgramCache.home()
                .resolve("libraries")
                .resolve(ProgramCache.digest(List.of(asked.getBytes(StandardCharsets.UTF_8))));
        try {
            boolean changes =
                    asked.contains("SNAPSHOT") || asked.contains(",") || asked.matches(".*:(LATEST|RELEASE)( .*)?");
            if (Files.isRegularFile(list)
                    && (!changes
                            || System.currentTimeMillis()
                                            - Files.getLastModifiedTime(list).toMillis()
                                    < FRESH.toMillis())) {
                List<Path> known =
                        Files.readAllLines(list).stream().map(Path::of).toList();
                if (!known.isEmpty() && known.stream().allMatch(Files::isRegularFile)) {
                    return known;
                }
            }
            CommandLine.Result fetched = CommandLine.run(new ProcessBuilder(
                            Stream.concat(Stream.of(CommandLine.launcher(), "fetch", "--"), coordinates.stream())
                                    .toList())
                    .redirectError(ProcessBuilder.Redirect.INHERIT));
            if (fetched.code() != 0) {
                throw new FileException(
                        fetched.output().isBlank()
                                ? "the libraries cannot be fetched"
                                : fetched.output().strip());
            }
            remember(list, fetched.output());
            return fetched.output().lines().map(Path::of).toList();
        } catch (IOException e) {
            throw new FileException("the libraries cannot be fetched: " + e.getMessage());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new FileException("fetching the libraries was called off");
        }
    }

    private static void remember(Path list, String jars) {
        try {
            AtomicFiles.write(list, jars.getBytes(StandardCharsets.UTF_8));
        } catch (IOException | FileException _) {
            // A read-only home costs speed, not the run.
        }
    }
}
