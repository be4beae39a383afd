package org.jeton.ui.execution;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.ui.Ui;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.ViewerConnection;
import org.jspecify.annotations.Nullable;

/** One run, present or past: one that the IDE has started, or one that it monitors by its address. For the UI thread. */
public final class Execution {
    private final long startNanos = System.nanoTime();
    private @Nullable RunRecord record;
    private @Nullable RunConsole console;
    private @Nullable ViewerConnection viewer;
    private String address = "";
    private String connectError = "";
    private boolean connecting;
    private boolean monitorDropped;

    private Execution(@Nullable RunRecord record) {
        this.record = record;
    }

    static Execution past(RunRecord record) {
        return new Execution(record);
    }

    static Execution at(String address) {
        var execution = new Execution(null);
        execution.connect(address);
        return execution;
    }

    /** {@code ended} hears of the record when it is complete. */
    static Execution start(RunRecord begun, Consumer<RunRecord> ended) {
        var execution = new Execution(begun);
        execution.console = RunConsole.start(
                "run", begun.net(), begun.options(), found -> Ui.later(() -> execution.connect(found)), exit -> {
                    var whole = begun.ended(exit);
                    execution.record = whole;
                    ended.accept(whole);
                });
        return execution;
    }

    private void connect(String found) {
        address = found;
        connecting = true;
        Thread.ofVirtual().name("Jeton monitor").start(() -> {
            try {
                var connected = ViewerConnection.connect(ListenAddress.parse(found));
                Ui.later(() -> {
                    connecting = false;
                    viewer = connected;
                    if (monitorDropped) {
                        dropMonitor();
                    }
                });
            } catch (BadInputException e) {
                Ui.later(() -> {
                    connecting = false;
                    connectError = String.valueOf(e.getMessage());
                });
            }
        });
    }

    public Optional<RunRecord> record() {
        return Optional.ofNullable(record);
    }

    public Optional<LiveRun> live() {
        return Optional.ofNullable(viewer).map(ViewerConnection::run);
    }

    /** Whether its monitor has something to show, or is about to. */
    public boolean hasMonitor() {
        return viewer != null || connecting || isRunning();
    }

    /** Why its monitor shows nothing. */
    public String whyNoMonitor() {
        if (!connectError.isEmpty()) {
            return "Jeton " + connectError;
        }
        return hasMonitor()
                ? "Starting…"
                : monitorDropped
                        ? "Only the newest runs keep their monitors."
                        : "The program did not start. Its output says why.";
    }

    public boolean isRunning() {
        return record != null
                ? console != null && console.isRunning()
                : live().filter(run -> run.ending().isEmpty()).isPresent();
    }

    /** The address at which it listens; empty once it has ended. */
    public Optional<String> address() {
        return Optional.of(address).filter(text -> !text.isEmpty() && isRunning());
    }

    public String name() {
        return record().map(own -> String.valueOf(own.net().getFileName()))
                .or(() -> live().map(run -> run.greeting().subject().fileName()))
                .orElse(address.replaceFirst("/.*", ""));
    }

    public String state() {
        if (isRunning()) {
            return viewer == null ? "Starting" : "Running";
        }
        if (record != null) {
            return record.state();
        }
        return live().flatMap(LiveRun::ending)
                .map(end ->
                        end.exitCode() == LiveRun.Ending.LOST ? "Connection lost" : RunConsole.verdict(end.exitCode()))
                .orElse(connecting ? "Connecting" : monitorDropped ? "Not followed" : "Not reached");
    }

    public Optional<Instant> started() {
        return record().map(RunRecord::started)
                .or(() -> live().map(run -> run.greeting().started()))
                .map(Instant::ofEpochMilli);
    }

    public long nanos() {
        return record == null
                ? live().map(LiveRun::nanos).orElse(0L)
                : isRunning() ? System.nanoTime() - startNanos : record.nanos();
    }

    /** Its options, as on its command line. */
    public String options() {
        return record().map(own -> String.join(" ", own.options()))
                .or(() -> live().map(LiveRun::greeting)
                        .map(introduction -> "-n " + introduction.hosts().size() + " -t "
                                + introduction.subject().workers() + " --on " + introduction.backEnd()
                                + introduction.paints().parameters().stream()
                                        .map(given -> " -p " + given)
                                        .collect(Collectors.joining())))
                .orElse("");
    }

    /** Its trace, once it has ended, unless another run has replaced that since. */
    public Optional<Path> trace() {
        if (record != null) {
            var file = new File(record.trace());
            return record.traced() != 0 && file.lastModified() == record.traced()
                    ? Optional.of(file.toPath())
                    : Optional.empty();
        }
        return live().filter(_ -> !isRunning())
                .map(run -> new File(run.greeting().trace()))
                .filter(File::isFile)
                .map(File::toPath);
    }

    /** Whether the IDE has started it, and so can stop it, repeat it and show its output. */
    public boolean isOwn() {
        return record != null;
    }

    /** The result says when it has ended. */
    public CompletableFuture<Void> stop() {
        return console == null ? CompletableFuture.completedFuture(null) : console.stop();
    }

    public void showOutput() {
        if (console != null && console.isOpen()) {
            console.show();
        } else if (record != null) {
            RunConsole.showPast("jeton run " + name() + " " + options(), record.net(), record.output());
        }
    }

    /** Frees what its monitor holds. */
    void dropMonitor() {
        monitorDropped = true;
        if (viewer != null) {
            Thread.startVirtualThread(viewer::close);
            viewer = null;
        }
    }
}
