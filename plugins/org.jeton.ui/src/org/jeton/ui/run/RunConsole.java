package org.jeton.ui.run;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.jeton.diagram.picture.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.launch.Launcher;
import org.jspecify.annotations.Nullable;

/** The Console's page for the newest run. Starting another stops it. */
public final class RunConsole extends MessageConsole {
    private static final int KEPT_CHARACTERS = 1_000_000;
    private static @Nullable RunConsole current;

    private final CompletableFuture<Process> process = new CompletableFuture<>();
    private final MessageConsoleStream notes = stream(Ink.FAINT);
    private final AttachLinks attachLinks = new AttachLinks();
    private volatile boolean running;
    private volatile boolean stopped;

    private RunConsole(String name) {
        super(name, null, Look.icon("run"), StandardCharsets.UTF_8.name(), true);
        setWaterMarks(KEPT_CHARACTERS, KEPT_CHARACTERS + KEPT_CHARACTERS / 4);
    }

    public static Optional<RunConsole> current() {
        return Optional.ofNullable(current);
    }

    /** Fills the Console before the first run. */
    public static void showIdle() {
        open("No run yet").notes.println("Run (F5) saves the net, starts it, and shows its output here.");
    }

    /** Runs a verb of the command line on a net; {@code ended} gets the exit code on the UI thread. */
    static void start(String verb, Path net, List<String> options, IntConsumer ended) {
        var builder = Launcher.builder(verb, net, options);
        var words = builder.command();
        var console = open("jeton " + String.join(" ", words.subList(1, words.size())));
        console.addPatternMatchListener(NetLinks.to(net));
        if (options.contains("--listen")) {
            console.addPatternMatchListener(console.attachLinks);
        }
        console.running = true;
        var out = console.stream(Ink.TEXT);
        var err = console.stream(Ink.ERROR);
        Thread.ofPlatform().name("jeton " + verb).daemon().start(() -> {
            int code = console.follow(builder, out, err);
            console.running = false;
            Ui.later(() -> {
                Ui.updateCommands();
                ended.accept(code);
            });
        });
        ConsolePlugin.getDefault().getConsoleManager().showConsoleView(console);
        Ui.updateCommands();
    }

    public boolean isRunning() {
        return running;
    }

    /** Where the program listens, while it does. */
    public Optional<String> address() {
        return attachLinks.address().filter(_ -> running);
    }

    /** Ends the program and all its ranks; the result says when they are gone. */
    public CompletableFuture<Void> stop() {
        stopped = true;
        return running
                ? process.thenAcceptAsync(Launcher::stop, Thread::startVirtualThread)
                        .exceptionally(_ -> null)
                : CompletableFuture.completedFuture(null);
    }

    private static RunConsole open(String name) {
        var manager = ConsolePlugin.getDefault().getConsoleManager();
        var console = new RunConsole(name);
        manager.addConsoles(new IConsole[] {console});
        current().ifPresent(old -> {
            var _ = old.stop();
            manager.removeConsoles(new IConsole[] {old});
        });
        current = console;
        return console;
    }

    private MessageConsoleStream stream(Ink ink) {
        var stream = newMessageStream();
        // Plain output has no colour of its own, so that it follows the theme.
        stream.setColor(ink == Ink.TEXT ? null : Look.colour(ink));
        return stream;
    }

    private int follow(ProcessBuilder builder, MessageConsoleStream out, MessageConsoleStream err) {
        long start = System.nanoTime();
        try {
            var started = builder.start();
            process.complete(started);
            var errors =
                    CompletableFuture.runAsync(() -> copy(started.getErrorStream(), err), Thread::startVirtualThread);
            copy(started.getInputStream(), out);
            errors.join();
            int code = started.onExit().join().exitValue();
            note(String.format(Locale.ROOT, "%s after %.1f s.", verdict(code), (System.nanoTime() - start) / 1e9));
            return code;
        } catch (IOException e) {
            process.completeExceptionally(e);
            note("Cannot start " + Launcher.command() + ": " + e.getMessage());
            return -1;
        }
    }

    private String verdict(int code) {
        return stopped
                ? "Stopped"
                : switch (code) {
                    case 0 -> "Finished";
                    case 2 -> "Not started (exit code 2)";
                    case 3 -> "Ended in a deadlock or another finding (exit code 3)";
                    default -> "Failed (exit code " + code + ")";
                };
    }

    private void note(String line) {
        copy(new ByteArrayInputStream((line + "\n").getBytes(StandardCharsets.UTF_8)), notes);
    }

    private static void copy(InputStream from, MessageConsoleStream to) {
        try (from) {
            from.transferTo(to);
        } catch (IOException e) {
            // A console is closed when the next run replaces it, and its process is being stopped by then.
            if (!to.isClosed()) {
                ILog.get().warn("Some of a program's output is lost", e);
            }
        }
    }
}
