package org.jeton.runtime.launch;

import java.io.File;
import java.net.InetSocketAddress;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jeton.runtime.program.Program;

/** The command line of a rank's JVM, which {@link RankProcess} reads. */
record RankCommand(Program program, RunOptions options, BackEnd backEnd, String hubAddress) {
    private static final long YOUNG_BYTES = 512L << 20;

    /** What every JVM that runs a net is started with. The scripts that start the first one repeat these. */
    private static final List<String> JVM_FLAGS = List.of(
            "-XX:+UseParallelGC",
            // A young generation that holds large tokens reuses their memory; fresh pages cost more than a copy.
            "-XX:InitialRAMPercentage=6",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED");

    /**
     * The words.
     *
     * @param rank the rank, or -1 where MPI decides it
     */
    List<String> words(InetSocketAddress launcher, int rank, int ranks, int ranksOnHost) {
        List<String> words = java(runtimeJar(), ranksOnHost, List.of());
        words.add(RankProcess.class.getName());
        words.addAll(List.of(launcher.getAddress().getHostAddress(), String.valueOf(launcher.getPort())));
        words.addAll(List.of(String.valueOf(rank), String.valueOf(ranks), String.valueOf(ranksOnHost)));
        return words;
    }

    /** A JVM with the runtime on its class path, up to its main class. */
    static List<String> java(Path runtime, int ranksOnHost, List<String> moreFlags) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        List<String> own = List.of(Objects.requireNonNullElse(System.getenv("JETON_JAVA_OPTS"), "")
                .strip()
                .split("\\s+", -1));
        boolean ownCollector = own.stream().anyMatch(flag -> flag.matches("-XX:\\+Use\\w+GC"));
        JVM_FLAGS.stream()
                .filter(flag -> !(ownCollector && flag.endsWith("GC")))
                .forEach(words::add);
        if (Files.isDirectory(Path.of("/sys/kernel/mm/transparent_hugepage"))) {
            words.add("-XX:+UseTransparentHugePages");
        }
        // The default of a quarter of the memory each would oversubscribe a host with more than three ranks.
        int percentage = Math.max(1, 75 / Math.max(2, ranksOnHost));
        words.add("-XX:MaxRAMPercentage=" + percentage);
        // Left to grow, the young generation would go on to fresh pages. This JVM's own heap is a quarter of the
        // memory.
        if (own.stream().allMatch(String::isEmpty)
                && Runtime.getRuntime().maxMemory() / 25 * percentage > 4 * YOUNG_BYTES) {
            words.add("-XX:MaxNewSize=" + YOUNG_BYTES);
        }
        // A debugger's agent and the ahead-of-time cache do not go together.
        Path archive = runtime.resolveSibling(runtime.getFileName() + ".aot");
        if (moreFlags.isEmpty() && Files.isRegularFile(archive)) {
            words.add("-XX:AOTCache=" + archive);
        }
        words.addAll(moreFlags);
        own.stream().filter(flag -> !flag.isEmpty()).forEach(words::add);
        words.addAll(List.of("-cp", runtime.toString()));
        return words;
    }

    /** The rest of a rank's orders. They go over the control connection, out of reach of shells and locales. */
    List<String> orders() {
        List<String> orders = new ArrayList<>();
        orders.add(program.classPath().stream()
                .map(path -> path.toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator)));
        orders.addAll(List.of(
                program.shownName(), hubAddress, "--on", backEnd.toString(), "-t", String.valueOf(options.workers())));
        orders.addAll(List.of("--devices", options.devicesOrAll().text()));
        orders.addAll(options.watching().words());
        options.parameters().forEach((name, value) -> orders.addAll(List.of("-p", name + "=" + value)));
        return orders;
    }

    static Path runtimeJar() {
        try {
            return Path.of(RankCommand.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
