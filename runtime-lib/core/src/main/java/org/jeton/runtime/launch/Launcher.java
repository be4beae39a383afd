package org.jeton.runtime.launch;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.cluster.ClusterLauncher;
import org.jeton.runtime.cluster.MpiRank;
import org.jeton.runtime.engine.SingleThreadDriver;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.ProgramHelp;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.ProcessTerminal;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.transport.MemoryTransport;
import org.jspecify.annotations.Nullable;

/** Runs a program with the options of a run. */
public final class Launcher {
    private Launcher() {}

    /** The entry point of a built program: the program's class path, then the options. */
    public static void main(String[] words) throws InterruptedException {
        Terminal terminal = Terminal.standard();
        int code;
        try {
            RunOptions options = RunOptions.parse(List.of(words).subList(1, words.length));
            if (!options.operands().isEmpty()) {
                throw new BadInputException(
                        "unexpected '" + options.operands().getFirst() + "'; --help lists the options");
            }
            code = run(
                    new Program(
                            Stream.of(words[0].split(File.pathSeparator, -1))
                                    .map(Path::of)
                                    .toList(),
                            null),
                    options,
                    "run",
                    terminal);
        } catch (BadInputException | IOException e) {
            terminal.print(true, "error: " + e.getMessage() + "\n");
            code = Outcome.BAD_INPUT;
        }
        exit(code);
    }

    /** Ends the JVM. After a failure nothing more of the net's code runs, its shutdown hooks included. */
    public static void exit(int wanted) {
        int code = exitCode(wanted);
        if (code == Outcome.FAILED) {
            Runtime.getRuntime().halt(code);
        }
        System.exit(code);
    }

    /** A command's exit code, unless its output could not be written. */
    public static int exitCode(int wanted) {
        return ProcessTerminal.INSTANCE.failure().map(Outcome::code).orElse(wanted);
    }

    /**
     * Runs the program, or prints its help, and gives the exit code.
     *
     * @param command what the help calls the command
     * @throws BadInputException if the options do not suit the program
     */
    public static int run(Program program, RunOptions options, String command, Terminal plain)
            throws IOException, InterruptedException {
        Description net = program.description();
        if (options.help()) {
            plain.print(false, ProgramHelp.of(net, command));
            return Outcome.DONE;
        }
        NetSettings settings = options.settings();
        settings.arguments(net);
        RankDevices.requireWorkers(net, settings.devices());
        BackEnd backEnd =
                Objects.requireNonNullElse(options.backEnd(), MpiRank.isUnderMpirun() ? BackEnd.MPI : BackEnd.THREADS);
        RunWatch watch = RunWatch.of(program, options, plain);
        if (backEnd == BackEnd.MPI && MpiRank.isUnderMpirun()) {
            return MpiRank.run(program, options, watch);
        }
        return watch.end(
                switch (backEnd) {
                    case THREADS -> runHere(program, options, backEnd, null, watch);
                    case SEQUENTIAL -> runHere(program, options, backEnd, SingleThreadDriver::inOrder, watch);
                    case MPJ, MPI -> ClusterLauncher.run(program, options, backEnd, watch);
                });
    }

    private static Outcome runHere(
            Program program, RunOptions options, BackEnd backEnd, @Nullable SingleThreadDriver driver, RunWatch watch)
            throws IOException, InterruptedException {
        if (options.hostFile() != null) {
            throw new BadInputException("--hosts needs --on mpj or --on mpi");
        }
        NetSettings settings = options.settings().requireOneJvm();
        int ranks = settings.ranks();
        ProcessWatch here = watch.beginHere(
                backEnd,
                Collections.nCopies(ranks, InetAddress.getLoopbackAddress().getHostAddress()));
        return new LocalRanks(program, settings, MemoryTransport.connect(ranks), ranks, watch.terminal(), here)
                .run(driver, watch::end);
    }
}
