package org.jeton.runtime.jvm;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Has Jeton's command line do a job whose libraries must stay out of this JVM. */
public final class CommandLine {
    /** What a command has printed, and its exit code. */
    public record Result(int code, String output) {}

    private CommandLine() {}

    /** The script that has started this JVM, or else the one on the PATH. */
    public static String launcher() {
        return Objects.requireNonNullElse(
                System.getProperty("jeton.launcher", System.getenv("JETON_LAUNCHER")), "jeton");
    }

    /** Runs a command to its end. An interrupt ends it. */
    public static Result run(ProcessBuilder command) throws IOException, InterruptedException {
        Path output = Files.createTempFile("jeton", ".txt");
        try {
            Process process = command.redirectOutput(output.toFile()).start();
            try {
                process.getOutputStream().close();
                return new Result(process.waitFor(), new String(Files.readAllBytes(output), StandardCharsets.UTF_8));
            } finally {
                process.destroy();
            }
        } finally {
            Files.deleteIfExists(output);
        }
    }
}
