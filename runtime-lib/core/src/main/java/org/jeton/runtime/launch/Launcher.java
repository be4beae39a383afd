package org.jeton.runtime.launch;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.engine.SingleThreadDriver;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.transport.MemoryTransport;
import org.jeton.runtime.watch.Hub;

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
            code = run(new Program(paths(words[0]), null), options, "run", terminal);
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

    static List<Path> paths(String pathList) {
        return Stream.of(pathList.split(File.pathSeparator, -1)).map(Path::of).toList();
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
            plain.print(false, Help.of(net, command));
            return Outcome.DONE;
        }
        Map<String, Object> arguments = options.arguments(net);
        RankDevices.requireWorkers(net, options.devicesOrAll());
        BackEnd backEnd =
                Objects.requireNonNullElse(options.backEnd(), MpiRank.isUnderMpirun() ? BackEnd.MPI : BackEnd.THREADS);
        ConsoleViewer consoleViewer = new ConsoleViewer(options.watching(), options.force(), program, plain);
        Terminal terminal = consoleViewer.terminal;
        if (backEnd == BackEnd.MPI && MpiRank.isUnderMpirun()) {
            return MpiRank.run(program, options, consoleViewer);
        }
        int ranks = Objects.requireNonNullElse(options.ranks(), 1);
        boolean inProcesses = backEnd == BackEnd.MPJ || backEnd == BackEnd.MPI;
        if (!inProcesses) {
            requireLocal(options, ranks);
        }
        Placement placement = Placement.of(options.hostFile(), ranks);
        Hub hub = !options.watching().isWatched()
                ? null
                : new Hub(
                        options.watching(),
                        program,
                        options.parameters(),
                        backEnd.toString(),
                        placement.hosts(),
                        options.workers(),
                        text -> terminal.print(true, text));
        if (hub != null) {
            consoleViewer.watch(hub);
        }
        Consumer<Outcome> report = outcome -> {
            if (hub != null) {
                hub.end(outcome.code(), outcome.report(), !outcome.isWhole());
            }
            consoleViewer.end(outcome);
        };
        Outcome outcome;
        if (inProcesses) {
            InetAddress own = placement.launcherAddress();
            String hubAddress = hub == null ? "" : hub.admitRanks(own, own.getHostAddress());
            outcome = new ClusterLauncher(placement, terminal)
                    .run(new RankCommand(program, options, backEnd, hubAddress), report);
        } else {
            outcome = new LocalRanks(
                            program,
                            MemoryTransport.connect(ranks),
                            ranks,
                            options.devicesOrAll(),
                            terminal,
                            hub == null ? null : hub.localProcessRecorder())
                    .run(
                            arguments,
                            options.workers(),
                            backEnd == BackEnd.SEQUENTIAL ? SingleThreadDriver::inOrder : null,
                            report);
        }
        report.accept(outcome);
        return consoleViewer.exitCode();
    }

    /** Refuses options that one JVM cannot follow. */
    public static void requireLocal(RunOptions options, int ranks) {
        if (options.hostFile() != null) {
            throw new BadInputException("--hosts needs --on mpj or --on mpi");
        }
        if (ranks * options.workers() > RunOptions.MOST) {
            throw new BadInputException("one JVM runs at most " + RunOptions.MOST + " workers, not " + ranks
                    + " ranks of " + options.workers());
        }
    }
}
