package org.jeton.runtime.launch;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.checkpoint.Checkpoint;
import org.jeton.runtime.checkpoint.CheckpointFolder;
import org.jeton.runtime.checkpoint.Manifest;
import org.jeton.runtime.cluster.Allocation;
import org.jeton.runtime.cluster.ClusterLauncher;
import org.jeton.runtime.cluster.MpiRank;
import org.jeton.runtime.engine.SingleThreadDriver;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.jvm.LaunchedTask;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.CheckpointOptions;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.ProgramHelp;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Interrupts;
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
            DeletedAtExit.halt(code);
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
        boolean isRank = LaunchedTask.THIS.isRank();
        Allocation job =
                isRank || options.hostFile() != null ? new Allocation(List.of()) : Allocation.of(System.getenv());
        BackEnd backEnd = Objects.requireNonNullElse(
                options.backEnd(),
                isRank || (job.hasSeveralHosts() && !Objects.equals(options.ranks(), 1))
                        ? BackEnd.MPI
                        : BackEnd.THREADS);
        boolean underMpirun = backEnd == BackEnd.MPI && isRank;
        requireCompatible(options, underMpirun);
        if (backEnd == BackEnd.MPI && ExternalCommands.ON_WINDOWS) {
            throw new BadInputException("--on mpi is not available on Windows; use --on threads, or run Jeton in WSL");
        }
        RunOptions whole = completed(program, options, job, underMpirun);
        NetSettings settings = whole.settings();
        settings.arguments(net);
        RankDevices.requireWorkers(net, settings.devices());
        if (underMpirun) {
            whole = besideEarlierTrace(whole, plain);
            return MpiRank.run(program, whole, RunWatch.of(program, whole, plain));
        }
        boolean inProcesses = backEnd == BackEnd.MPI || backEnd == BackEnd.MPJ;
        InetSocketAddress debugger = options.debugger();
        if (debugger != null && !JavaCommand.isDebugged()) {
            Program mapped = withSourceMaps(program);
            int code = inProcesses
                    ? runProcesses(mapped, whole, backEnd, job, plain)
                    : Supervisor.run(mapped, options, plain);
            if (code == Outcome.BAD_INPUT) {
                plain.print(
                        true,
                        "A debugger must listen before the run starts, such as: jdb -listen localhost:"
                                + debugger.getPort() + "\n");
            }
            return code;
        }
        if (inProcesses) {
            return runProcesses(program, whole, backEnd, job, plain);
        }
        if (options.checkpoints().restarts() > 0) {
            return Supervisor.run(program, options, plain);
        }
        whole = besideEarlierTrace(whole, plain);
        RunWatch watch = RunWatch.of(program, whole, plain);
        return watch.end(runHere(
                program, whole, backEnd, backEnd == BackEnd.SEQUENTIAL ? SingleThreadDriver::inOrder : null, watch));
    }

    private static Program withSourceMaps(Program program) throws IOException {
        Path jar = DeletedAtExit.add(Files.createTempFile("jeton-debug", ".jar"));
        return new Program(DebugJar.write(program, jar), program.shownName());
    }

    private static void requireCompatible(RunOptions options, boolean underMpirun) {
        if (options.debugger() != null && (underMpirun || options.hostFile() != null)) {
            throw new BadInputException("--debugger is for ranks that Jeton starts on this host");
        }
        if (underMpirun && options.checkpoints().restarts() > 0) {
            throw new BadInputException(
                    "--restarts cannot start your mpirun or srun again; call that in a loop with --resume, or let Jeton start the ranks");
        }
    }

    /** The trace of a resumed run must not replace those of its earlier parts, which may have begun at the same checkpoint. */
    private static RunOptions besideEarlierTrace(RunOptions options, Terminal terminal) throws IOException {
        Path trace = options.watching().trace();
        if (trace == null || !options.checkpoints().resume() || !Files.isRegularFile(trace)) {
            return options;
        }
        CheckpointFolder folder =
                new CheckpointFolder(Path.of(options.checkpoints().folder()));
        Optional<Checkpoint> newest = folder.newest();
        if (newest.isEmpty() || folder.isFinished()) {
            return options;
        }
        String part = "-" + newest.get().path().getFileName();
        Path next = withSuffix(trace, part);
        for (int attempt = 2; Files.exists(next); attempt++) {
            next = withSuffix(trace, part + "-" + attempt);
        }
        if (LaunchedTask.THIS.isFirst()) {
            terminal.print(true, "note: " + trace + " stays, and this part of the run is traced in " + next + "\n");
        }
        return options.tracedIn(next);
    }

    private static Path withSuffix(Path file, String suffix) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(?s)(\\.[^.]*)?$", suffix + "$1"));
    }

    /** What the options leave open comes from the checkpoint to be resumed, or else from the scheduler's job. */
    private static RunOptions completed(Program program, RunOptions options, Allocation job, boolean underMpirun)
            throws IOException {
        CheckpointOptions saving = options.checkpoints();
        Checkpoint newest = saving.resume()
                ? new CheckpointFolder(Path.of(saving.folder())).newest().orElse(null)
                : null;
        Integer ranks = options.ranks();
        if (newest == null) {
            return ranks != null || job.slots().isEmpty()
                    ? options
                    : options.with(job.slots().size(), options.parameters(), saving);
        }
        Manifest manifest = newest.manifest().orElseThrow();
        int wanted = ranks != null ? ranks : manifest.ranks();
        return options.with(
                underMpirun ? ranks : Integer.valueOf(wanted),
                manifest.requireFit(newest.path(), program, wanted, options.parameters()),
                saving);
    }

    private static int runProcesses(Program program, RunOptions first, BackEnd backEnd, Allocation job, Terminal plain)
            throws IOException {
        RunOptions options = first;
        for (int restart = 1; ; restart++) {
            options = besideEarlierTrace(options, plain);
            RunWatch watch = RunWatch.of(program, options, plain);
            Outcome outcome = ClusterLauncher.run(program, options, backEnd, job, watch);
            int code = watch.end(outcome);
            if (!outcome.isDeath() || restart > first.checkpoints().restarts()) {
                return code;
            }
            plain.print(true, restarting(restart, first));
            options = completed(
                    program,
                    first.with(
                            first.ranks(),
                            first.parameters(),
                            first.checkpoints().resuming()),
                    job,
                    false);
        }
    }

    static String restarting(int restart, RunOptions options) {
        return "Starting again (" + restart + " of " + options.checkpoints().restarts() + ").\n";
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
                .run(driver, watch::end, options.checkpoints(), Interrupts::onCheckpointSignals);
    }
}
