package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Runs the real {@code jeton} script, or any other command, as a user would. */
final class Shell {
    static final Path ROOT =
            Path.of(System.getProperty("jeton.root")).toAbsolutePath().normalize();
    static final String JETON = ROOT.resolve("jeton").toString();

    /** Only a guard against hanging; no test judges speed. */
    private static final Duration LIMIT = Duration.ofMinutes(4);

    private final ProcessBuilder builder;
    private final Path out;
    private final Path err;
    private Process process;
    private String typed = "";
    private boolean typesOn;

    record Result(int exit, String out, String err) {
        List<String> lines() {
            return out.lines().toList();
        }
    }

    Shell(Object... words) throws IOException {
        Path scratch = Files.createDirectories(Path.of("target", "shell").toAbsolutePath());
        out = Files.createTempFile(scratch, "out", ".txt");
        err = Files.createTempFile(scratch, "err", ".txt");
        builder = new ProcessBuilder(Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(Object::toString)
                .toList());
        builder.directory(ROOT.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().put("JETON_CACHE", scratch.resolve("cache").toString());
    }

    static Result jeton(Object... words) throws IOException, InterruptedException {
        return new Shell(Stream.concat(Stream.of(JETON), Stream.of(words)).toArray()).run();
    }

    /** A built program under the user's own mpirun. */
    static Shell mpirun(int ranks, Object... words) throws IOException {
        List<String> flags = List.of("--oversubscribe", "--allow-run-as-root", "--bind-to", "none");
        return new Shell("mpirun", "-n", ranks, flags, List.of(words))
                .with("OMPI_MCA_pml", "ob1")
                .with("OMPI_MCA_btl", "self,vader")
                .with("HWLOC_COMPONENTS", "-gl,-opencl");
    }

    /** One of the nets among the tests' resources. */
    static Path net(String name) {
        return Path.of("src/test/resources/nets", name + ".jeton").toAbsolutePath();
    }

    Shell with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    Shell typing(String... lines) {
        typed = String.join("\n", lines) + "\n";
        return this;
    }

    /** The same, and standard input stays open. */
    Shell typingOn(String... lines) {
        typesOn = true;
        return typing(lines);
    }

    String output() {
        return read(out);
    }

    String errors() {
        return read(err);
    }

    /** Skips a test, and says so, on a system that refuses user namespaces or these further kinds. */
    static void assumeNamespaces(String... more) throws IOException, InterruptedException {
        Result probe = new Shell(
                        "unshare",
                        "--user",
                        "--map-root-user",
                        "--net",
                        "--mount",
                        "--pid",
                        "--fork",
                        "--mount-proc",
                        List.of(more),
                        "true")
                .run();
        if (probe.exit() != 0) {
            System.err.println("SKIPPED: a two-host test needs namespaces that this system refuses: " + probe.err());
        }
        org.junit.jupiter.api.Assumptions.assumeTrue(probe.exit() == 0, probe.err());
    }

    Shell in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    Process start() throws IOException {
        process = builder.start();
        process.getOutputStream().write(typed.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        if (!typesOn) {
            process.getOutputStream().close();
        }
        return process;
    }

    Result run() throws IOException, InterruptedException {
        start();
        return finish();
    }

    String firstLine() throws IOException, InterruptedException {
        await(() -> !process.isAlive() || read(out).contains("\n"));
        return read(out).lines().findFirst().orElseThrow(() -> new AssertionError(read(err)));
    }

    Result finish() throws IOException, InterruptedException {
        if (!process.waitFor(LIMIT)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError(builder.command() + " hangs: " + read(err));
        }
        return new Result(process.exitValue(), read(out), read(err));
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline).as("time left").isNegative();
            Thread.sleep(20);
        }
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
