package org.jeton.runtime.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Runs a net whose ranks are threads in a JVM of its own, which can have a debugger, and be started again if it dies. */
public final class Supervisor {
    private final List<String> command;
    private @Nullable Process running;
    private boolean stops;

    private Supervisor(List<String> command) {
        this.command = command;
    }

    /** The other JVM, which ends with this one. */
    public static void main(String[] words) throws InterruptedException {
        ProcessHandle.current().parent().ifPresent(parent -> {
            CompletableFuture<Void> _ =
                    parent.onExit().thenRun(() -> Runtime.getRuntime().halt(Outcome.FAILED));
        });
        Launcher.main(words);
    }

    static int run(Program program, RunOptions options, Terminal terminal) throws IOException, InterruptedException {
        List<String> command = JavaCommand.forNet(1)
                .debuggedAt(options.debugger(), true)
                .words(System.getProperty("java.class.path"), Supervisor.class.getName());
        command.add(program.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        command.addAll(options.words());
        command.add("--restarts=0");
        Supervisor supervisor = new Supervisor(command);
        Interrupts.onCheckpointSignals(supervisor::passOn);
        for (int restart = 1; ; restart++) {
            int code = supervisor.start().waitFor();
            if (!isDeath(code)) {
                return code;
            }
            terminal.print(true, Outcome.death("the run").report());
            if (restart > options.checkpoints().restarts() || supervisor.stops()) {
                return Outcome.FAILED;
            }
            terminal.print(true, Launcher.restarting(restart, options));
            command.add("--resume");
        }
    }

    /** A shell's way to tell a signal, other than those that the run answers itself. */
    private static boolean isDeath(int code) {
        return code > 128
                && !Set.of(Outcome.INTERRUPTED, Outcome.CLOSED_PIPE, 129, 143).contains(code);
    }

    private synchronized Process start() throws IOException {
        running = new ProcessBuilder(command).inheritIO().start();
        return running;
    }

    private synchronized boolean stops() {
        return stops;
    }

    private synchronized void passOn(boolean isLast) {
        stops |= isLast;
        if (running != null) {
            ExternalCommands.output("/bin/sh", "-c", "kill -" + (isLast ? "TERM " : "USR1 ") + running.pid());
        }
    }
}
