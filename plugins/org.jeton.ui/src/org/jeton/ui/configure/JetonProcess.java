package org.jeton.ui.configure;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jeton.runtime.jvm.CommandLine;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.terminal.StopRequests;
import org.jeton.ui.Folders;

/** The {@code jeton} command. Any thread may use it. */
public final class JetonProcess {
    private static final int GRACE_SECONDS = 5;

    private JetonProcess() {}

    public static String command() {
        return CommandLine.launcher();
    }

    /** Runs {@code jeton VERB NET OPTIONS} in the net's folder, with nothing on its standard input. */
    public static ProcessBuilder builder(String verb, Path net, List<String> options) {
        return builder(Stream.concat(Stream.of(verb, nameOf(net)), options.stream())
                        .toList())
                .directory(net.toFile().getParentFile());
    }

    /** With the tools that the preferences name. */
    public static ProcessBuilder builder(List<String> arguments) {
        var words = new ArrayList<>(start());
        words.addAll(arguments);
        var builder =
                new ProcessBuilder(words).redirectInput(Objects.requireNonNull(ProcessBuilder.Redirect.DISCARD.file()));
        ToolSettings.applyTo(builder.environment());
        if (ExternalCommands.ON_WINDOWS) {
            builder.environment().put(StopRequests.FOLDER_VARIABLE, stopFolder().toString());
        }
        return builder;
    }

    /** Windows would let a batch file's shell interpret the users' parameters, so there the JVM is started directly. */
    private static List<String> start() {
        return !command().endsWith(".cmd")
                ? List.of(command())
                : JavaCommand.plain()
                        .words(Path.of(command()).resolveSibling("lib") + File.separator + "*", "org.jeton.cli.Main");
    }

    /** A file of the working directory, as a word that cannot pass for an option. */
    public static String nameOf(Path file) {
        var name = String.valueOf(file.getFileName());
        return name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    }

    private static Path stopFolder() {
        return Folders.data().resolve("stop");
    }

    /** Lets the process have its last word. */
    public static void askToEnd(Process process) {
        try {
            if (ExternalCommands.ON_WINDOWS) {
                StopRequests.send(stopFolder(), process.toHandle());
            } else {
                // Not Process.destroy, which closes the streams and so loses the last of the output.
                process.toHandle().destroy();
            }
        } catch (IOException _) {
            process.toHandle().destroy();
        }
    }

    /** Has a run with checkpoints save one and end, however long that takes. */
    public static void saveAndStop(Process process) {
        askToEnd(process);
        process.onExit().join();
    }

    /** Asks the process to end, and ends it and all that it started if they have not a few seconds later. Waits for that. */
    public static void stop(Process process) {
        if (!process.isAlive()) {
            // Its number may belong to another process by now.
            return;
        }
        var family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        askToEnd(process);
        CompletableFuture.allOf(family.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        Stream.concat(process.isAlive() ? process.descendants() : Stream.empty(), family.stream())
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }
}
