package org.jeton.ui.execution;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.jeton.generator.NetFile;
import org.jeton.graphics.Ink;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.JetonProcess;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.console.NetLinks;
import org.jeton.ui.console.Transcript;
import org.jeton.ui.debug.DebugSession;

/** The Console's page for a command. It goes when it has ended and another is opened. */
public final class RunConsole extends MessageConsole {
    private static final int KEPT_CHARACTERS = 1_000_000;
    private static final List<RunConsole> OPEN = new ArrayList<>();

    private final CompletableFuture<Process> process = new CompletableFuture<>();
    private final MessageConsoleStream notes = stream(Ink.FAINT);
    private final Transcript transcript = new Transcript();
    private volatile boolean running;
    private volatile boolean stopped;
    private boolean saves;

    private RunConsole(String name) {
        super(name, null, Look.icon("run"), StandardCharsets.UTF_8.name(), true);
        setWaterMarks(KEPT_CHARACTERS, KEPT_CHARACTERS + KEPT_CHARACTERS / 4);
    }

    public static Optional<RunConsole> current() {
        return OPEN.reversed().stream().findFirst();
    }

    /** The consoles whose commands have yet to end. */
    public static List<RunConsole> running() {
        return OPEN.stream().filter(RunConsole::isRunning).toList();
    }

    /** Fills the Console before the first run. */
    public static void showIdle() {
        open("No run yet").notes.println("Run (F5) saves the net, starts it, and shows its output here.");
    }

    /** How a command has ended, and the end of what it printed. */
    public record Exit(String verdict, long nanos, String output) {}

    /**
     * Runs a verb of the command line on a net.
     *
     * @param listening is given the address of a {@code run}, on another thread
     * @param ended is told on the UI thread
     */
    public static RunConsole start(
            String verb, Path net, List<String> options, Consumer<String> listening, Consumer<Exit> ended) {
        var builder = JetonProcess.builder(verb, net, options);
        var words = builder.command();
        var console = open("jeton " + String.join(" ", words.subList(words.indexOf(verb), words.size())));
        console.addPatternMatchListener(NetLinks.to(net));
        if (options.contains("--wait")) {
            console.addPatternMatchListener(new AttachLinks());
        } else if (verb.equals("run")) {
            words.add("--listen");
        }
        builder.environment().put(RunIntroduction.EXPECT_VARIABLE, "1");
        console.running = true;
        console.saves = options.stream().anyMatch(word -> word.startsWith("--checkpoint="));
        var out = console.transcript.copying(console.stream(Ink.TEXT));
        var err = new AddressFilter(console.transcript.copying(console.stream(Ink.ERROR)), listening);
        Thread.ofPlatform().name("jeton " + verb).daemon().start(() -> {
            var exit = options.contains(RunConfiguration.DEBUGGER)
                    ? console.debug(net, builder, out, err)
                    : console.follow(builder, out, err);
            console.running = false;
            Ui.later(() -> {
                Ui.updateCommands();
                ended.accept(exit);
            });
        });
        console.show();
        Ui.updateCommands();
        return console;
    }

    /** Shows what a run printed, when its own page has gone. */
    static void showPast(String name, Path net, String output) {
        var console = open(name);
        console.addPatternMatchListener(NetLinks.to(net));
        console.stream(Ink.TEXT).print(output.isEmpty() ? "It printed nothing." : output);
        console.show();
    }

    private static RunConsole open(String name) {
        var manager = ConsolePlugin.getDefault().getConsoleManager();
        var console = new RunConsole(name);
        manager.addConsoles(new IConsole[] {console});
        var over = OPEN.stream().filter(old -> !old.running).toList();
        manager.removeConsoles(over.toArray(IConsole[]::new));
        OPEN.removeAll(over);
        OPEN.add(console);
        return console;
    }

    boolean isOpen() {
        return OPEN.contains(this);
    }

    void show() {
        ConsolePlugin.getDefault().getConsoleManager().showConsoleView(this);
    }

    public boolean isRunning() {
        return running;
    }

    /** Ends the program and all its ranks; the result says when they are gone. A run with checkpoints saves one, unless it is stopped again. */
    public CompletableFuture<Void> stop() {
        boolean saving = saves && !stopped && running;
        stopped = true;
        if (saving) {
            note("Saving a checkpoint once the present firings have finished. Stop again to end the run without it.");
        }
        return running
                ? process.thenAcceptAsync(
                                saving ? JetonProcess::saveAndStop : JetonProcess::stop, Thread::startVirtualThread)
                        .exceptionally(_ -> null)
                : CompletableFuture.completedFuture(null);
    }

    private MessageConsoleStream stream(Ink ink) {
        var stream = newMessageStream();
        // Plain output has no colour of its own, so that it follows the theme.
        return ink == Ink.TEXT ? stream : Look.inkedStream(stream, ink);
    }

    private Exit debug(Path net, ProcessBuilder builder, OutputStream out, OutputStream err) {
        DebugSession session;
        try {
            var text = new NetFile(net, TextFile.read(net).text());
            session = DebugSession.listen(net, true);
            session.setText(text);
        } catch (IOException e) {
            return notStarted(e, String.valueOf(e.getMessage()));
        }
        try {
            var words = builder.command();
            words.add(
                    words.indexOf(RunConfiguration.DEBUGGER) + 1,
                    String.valueOf(session.address().port().getPort()));
            session.address().tell(builder);
            return follow(builder, out, err);
        } finally {
            session.close();
        }
    }

    private Exit notStarted(IOException cause, String reason) {
        process.completeExceptionally(cause);
        note(reason);
        return new Exit("Not started", 0, reason);
    }

    private Exit follow(ProcessBuilder builder, OutputStream out, OutputStream err) {
        long start = System.nanoTime();
        try {
            var started = builder.start();
            process.complete(started);
            var errors =
                    CompletableFuture.runAsync(() -> copy(started.getErrorStream(), err), Thread::startVirtualThread);
            copy(started.getInputStream(), out);
            errors.join();
            int code = started.onExit().join().exitValue();
            var exit = new Exit(
                    stopped && code != Outcome.SAVED ? "Stopped" : verdict(code),
                    System.nanoTime() - start,
                    transcript.text());
            note(String.format(Locale.ROOT, "%s after %.1f s.", exit.verdict, (double) exit.nanos / 1e9));
            return exit;
        } catch (IOException e) {
            return notStarted(e, "Cannot start " + JetonProcess.command() + ": " + e.getMessage());
        }
    }

    static String verdict(int code) {
        return switch (code) {
            case 0 -> "Finished";
            case 2 -> "Not started (exit code 2)";
            case 3 -> "Ended in a deadlock or another finding (exit code 3)";
            case 4 -> "No verdict (exit code 4)";
            case Outcome.SAVED -> "Saved and stopped";
            case 130, 143 -> "Interrupted";
            default -> "Failed (exit code " + code + ")";
        };
    }

    private void note(String line) {
        copy(new ByteArrayInputStream((line + "\n").getBytes(StandardCharsets.UTF_8)), notes);
    }

    private void copy(InputStream from, OutputStream to) {
        try (from) {
            from.transferTo(to);
            to.flush();
        } catch (IOException e) {
            // A console is closed when another replaces it, or the IDE ends.
            if (!notes.isClosed()) {
                ILog.get().warn("Some of a program's output is lost", e);
            }
        }
    }
}
