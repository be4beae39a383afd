package org.jeton.runtime.jvm;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Finds and asks the programs that are installed. */
public final class ExternalCommands {
    public static final boolean ON_WINDOWS = File.separatorChar == '\\';

    private ExternalCommands() {}

    /** The first program of this name on the PATH. */
    public static Optional<Path> find(String name) {
        return Stream.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new File(folder.replace("\"", ""), ON_WINDOWS ? name + ".exe" : name))
                .filter(File::isFile)
                .map(file -> file.toPath().toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** What a quick command prints, if it succeeds. */
    public static Optional<String> output(String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            if (!process.waitFor(20, TimeUnit.SECONDS)) {
                process.destroyForcibly();
                return Optional.empty();
            }
            String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.exitValue() == 0 ? Optional.of(text) : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
