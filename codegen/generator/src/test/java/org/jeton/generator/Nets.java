package org.jeton.generator;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;

/** Checks and runs nets in the tests' own JVM. */
public final class Nets {
    private static final Path FOLDER = scratch();

    /** What a command gave. The net's file is called {@code test.jeton} in it. */
    public record Result(int exit, String out, String err) {
        public List<String> lines() {
            return out.lines().toList();
        }
    }

    private Nets() {}

    private static Path scratch() {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target", "nets")), "run");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Like {@code jeton run}. The same text is compiled once. */
    public static synchronized Result run(String netText, String... runOptions) {
        PrintStream oldOut = System.out;
        PrintStream oldErr = System.err;
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        try {
            Path file = Files.writeString(FOLDER.resolve("test.jeton"), netText);
            int exit = NetRunner.run(
                    file, RunOptions.parse(List.of(runOptions)), FOLDER.resolve("cache"), Terminal.of(out, err));
            return new Result(
                    exit,
                    out.toString(StandardCharsets.UTF_8),
                    err.toString(StandardCharsets.UTF_8).replace(FOLDER + File.separator, ""));
        } catch (BadInputException e) {
            return new Result(Outcome.BAD_INPUT, "", "error: " + e.getMessage());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        } finally {
            System.setOut(oldOut);
            System.setErr(oldErr);
        }
    }

    /** Like {@code jeton check}: the first line of each error and warning. */
    public static List<String> problems(String netText) throws InterruptedException {
        String report = NetCompiler.compile(new NetFile(Path.of("test.jeton"), netText))
                .report()
                .text();
        return report.lines()
                .filter(line -> line.startsWith("test.jeton:"))
                .map(line -> line.substring("test.jeton:".length()))
                .toList();
    }
}
