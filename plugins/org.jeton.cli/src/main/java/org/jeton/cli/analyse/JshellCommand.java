package org.jeton.cli.analyse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jeton.runtime.file.FileException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code jeton jshell}. */
@Command(name = "jshell", description = "Starts the JDK's JShell with the API for analysing traces.")
public final class JshellCommand implements Callable<Integer> {
    private static final String IMPORTS = """
            import org.jeton.analysis.Analysis;
            import org.jeton.analysis.board.*;
            """;

    @Parameters(
            paramLabel = "SCRIPT",
            arity = "0..1",
            description = "Snippets to run first; /exit in them ends JShell.")
    private @Nullable Path script;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (script != null && !Files.isRegularFile(script)) {
            throw new FileException(script + ": error: there is no such file");
        }
        Path imports = Files.writeString(Files.createTempFile("jeton-", ".jsh"), IMPORTS);
        imports.toFile().deleteOnExit();
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "jshell").toString(),
                "--class-path",
                System.getProperty("java.class.path"),
                // Another process would need a port.
                "--execution",
                "local",
                "-J-Djava.awt.headless=true",
                "-J--sun-misc-unsafe-memory-access=allow",
                "--startup",
                "DEFAULT",
                "--startup",
                imports.toString()));
        if (script != null) {
            words.add(script.toAbsolutePath().toString());
        }
        try {
            return new ProcessBuilder(words).inheritIO().start().waitFor();
        } finally {
            Files.deleteIfExists(imports);
        }
    }
}
