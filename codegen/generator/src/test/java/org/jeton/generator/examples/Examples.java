package org.jeton.generator.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeton.generator.Nets;

/** Runs the nets under {@code examples}. */
final class Examples {
    private Examples() {}

    static String text(String name) throws IOException {
        return Files.readString(folder(name).resolve(name + ".jeton"));
    }

    /** Each parameter is {@code NAME=VALUE}. */
    static Nets.Result run(String name, int ranks, String... parameters) throws IOException {
        var options = new ArrayList<>(List.of("-n", Integer.toString(ranks)));
        for (String parameter : parameters) {
            options.addAll(List.of("-p", parameter));
        }
        String sources = folder(name).resolve("src").toString().replace('\\', '/');
        return Nets.run(
                text(name).replace("sources \"src\"", "sources \"" + sources + "\""), options.toArray(String[]::new));
    }

    static List<String> output(String name, int ranks, String... parameters) throws IOException {
        Nets.Result result = run(name, ranks, parameters);
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out().lines().toList();
    }

    private static Path folder(String name) {
        return Path.of(System.getProperty("jeton.root"), "examples", name).toAbsolutePath();
    }
}
