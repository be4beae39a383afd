package org.jeton.tracelog.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The real programs that judge an export. */
final class Tools {
    private Tools() {}

    static List<String> run(Path folder, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines().map(String::strip).toList();
    }

    /** Runs R in a folder of tables, which it has loaded as {@code run}. A warning is a failure. */
    static List<String> r(Path tables, String code) throws IOException, InterruptedException {
        Path script = Files.writeString(tables.resolve("check.R"), """
                options(warn = 2)
                source("jeton.R")
                run <- jeton_load()
                say <- function(...) cat(..., "\\n")
                """ + code);
        return run(tables, "Rscript", script.toString());
    }
}
