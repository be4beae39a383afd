package org.jeton.kernels.oclgrind;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.jvm.ExternalCommands;

/** Compiles the plug-in once for each version of its sources and of the libraries. Any number of processes may share it. */
public final class PluginCache {
    private static final List<String> SOURCES = List.of(
            "accesses.h",
            "answer.h",
            "code.cpp",
            "code.h",
            "guesses.h",
            "cycle.h",
            "faults.h",
            "folding.h",
            "group.h",
            "ids.h",
            "inspection.h",
            "job.h",
            "lane.h",
            "plugin.cpp",
            "races.h",
            "region.h",
            "wire.h");

    /** The plug-in needs a few members that Oclgrind's headers make private. */
    private static final List<String> FLAGS = List.of("-std=c++17", "-fno-rtti", "-fno-access-control", "-w");

    private static final int LOG_LINES = 20;

    private final Path folder;
    private final Toolchain tools;

    public PluginCache(Path folder, Toolchain tools) {
        this.folder = folder.toAbsolutePath();
        this.tools = tools;
    }

    /** The plug-in's executable. {@code compiling} is told if it has to be made first. */
    public Path get(Runnable compiling) throws IOException, InterruptedException {
        Path plugin = folder.resolve("plugin-" + key());
        if (isSound(plugin)) {
            return plugin;
        }
        compiling.run();
        try {
            Files.createDirectories(folder);
            compile(plugin, Files.createTempDirectory(folder, "draft"));
            return plugin;
        } catch (java.nio.file.FileSystemException _) {
            // A read-only home costs time, not the inspection.
            Path scratch = DeletedAtExit.add(Files.createTempDirectory("jeton"));
            Path own = DeletedAtExit.add(scratch.resolve("plugin"));
            compile(own, Files.createTempDirectory(scratch, "draft"));
            return own;
        }
    }

    /** A damaged one, or one whose libraries have gone, is a miss. */
    private static boolean isSound(Path plugin) {
        return Files.isExecutable(plugin)
                && ExternalCommands.output(plugin.toString(), "--check")
                        .orElse("")
                        .equals("sound\n");
    }

    private String key() throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (String name : SOURCES) {
                digest.update(source(name));
            }
            for (Path library : List.of(tools.oclgrind(), tools.llvm())) {
                String stamp = library.toRealPath() + " " + Files.size(library) + " "
                        + Files.getLastModifiedTime(library) + FLAGS;
                digest.update(stamp.getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest(), 0, 12);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] source(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(PluginCache.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    /** The result takes its place in one step, so two processes at once only do the work twice. */
    private void compile(Path plugin, Path draft) throws IOException, InterruptedException {
        List<Process> started = new CopyOnWriteArrayList<>();
        Thread tidy = new Thread(() -> tidy(draft, started));
        Runtime.getRuntime().addShutdownHook(tidy);
        try {
            for (String name : SOURCES) {
                Files.write(draft.resolve(name), source(name));
            }
            // What reads LLVM's code runs once, and is not worth optimising.
            started.add(start(draft, List.of("-O0", "-c", "code.cpp")));
            started.add(start(draft, List.of("-O1", "-c", "plugin.cpp")));
            await(started, draft);
            started.add(start(
                    draft,
                    List.of(
                            "code.o",
                            "plugin.o",
                            tools.oclgrind().toString(),
                            tools.llvm().toString(),
                            "-Wl,-rpath," + tools.oclgrind().getParent(),
                            "-Wl,-rpath," + tools.llvm().getParent(),
                            "-o",
                            "plugin")));
            await(started, draft);
            Files.move(draft.resolve("plugin"), plugin, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            tidy(draft, started);
            try {
                Runtime.getRuntime().removeShutdownHook(tidy);
            } catch (IllegalStateException _) {
                // Ctrl-C has ended the compiler, and the JVM is about to halt.
                new Semaphore(0).acquireUninterruptibly();
            }
        }
    }

    private Process start(Path draft, List<String> words) throws IOException {
        List<String> command = new ArrayList<>(List.of(tools.compiler().toString()));
        command.addAll(FLAGS);
        tools.headers().forEach(headers -> command.add("-I" + headers));
        command.addAll(words);
        return new ProcessBuilder(command)
                .directory(draft.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(draft.resolve("log").toFile()))
                .start();
    }

    private void await(List<Process> processes, Path draft) throws IOException, InterruptedException {
        for (Process process : processes) {
            if (process.waitFor() != 0) {
                String log = new String(Files.readAllBytes(draft.resolve("log")), StandardCharsets.UTF_8);
                throw new BadInputException(tools.compiler() + " cannot compile Jeton's plug-in, which is written for"
                        + " Oclgrind 21.10 and needs C++17:\n"
                        + log.lines().limit(LOG_LINES).collect(Collectors.joining("\n")));
            }
        }
    }

    private static void tidy(Path draft, List<Process> processes) {
        for (Process process : processes) {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroy);
                process.destroy();
                var _ = process.onExit().join();
            }
        }
        Stream.of(Objects.requireNonNullElse(draft.toFile().listFiles(), new File[0]))
                .forEach(File::delete);
        var _ = draft.toFile().delete();
    }
}
