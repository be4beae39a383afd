package org.jeton.cli.debug;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.NetOptions;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.ProgressPrinter;
import org.jeton.generator.NetFile;
import org.jeton.generator.ProgramCache;
import org.jeton.kernels.GroupChoice;
import org.jeton.kernels.InspectionSettings;
import org.jeton.kernels.KernelInspector;
import org.jeton.kernels.oclgrind.PluginCache;
import org.jeton.kernels.oclgrind.Toolchain;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.timeline.InspectionPage;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.opencl.DeviceProbe;
import org.jeton.runtime.opencl.OpenCl;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jeton kernels}. */
@Command(
        name = "kernels",
        description =
                "Runs a net with its kernels under inspection, for races, barrier divergence, deadlocks and accesses out of bounds.",
        sortOptions = false,
        footer = "%nExample: jeton kernels examples/faults/faults.jeton -o faults.html%n%n"
                + "Exit codes: 0 nothing found, 1 the run failed, 2 bad input or usage, 3 a finding, 4 no verdict.")
public final class KernelsCommand extends Subcommand {
    @Mixin
    private final NetOptions net = new NetOptions();

    @Option(
            names = {"-n", "--ranks"},
            paramLabel = "RANKS",
            description = "How many ranks (default 1).")
    private String ranks = "1";

    @Option(names = "--devices", paramLabel = "WHICH", description = "The OpenCL devices: all (default), or numbers.")
    private String devices = "all";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.html",
            description = "Writes the timeline as one page.")
    private @Nullable Path page;

    @Option(
            names = "--groups",
            paramLabel = "WHICH",
            description = "The groups to analyse: all, or a list such as 0,17,40-49 (default: first,middle,last).")
    private String groups = InspectionSettings.USUAL.groups().text();

    @Option(
            names = "--warp",
            paramLabel = "WIDTH",
            description = "How many work-items run in lock step (default: ${DEFAULT-VALUE}).")
    private int warp = InspectionSettings.USUAL.warp();

    @Option(
            names = "--budget",
            paramLabel = "STEPS",
            description = "The most instructions of one group (default: ${DEFAULT-VALUE}).")
    private long budget = InspectionSettings.USUAL.budget();

    @Option(
            names = "--launches",
            paramLabel = "COUNT",
            description = "Inspects only the first launches of each kernel.")
    private long launches = InspectionSettings.USUAL.launches();

    @Option(names = "--same-value-races", description = "Counts two writes of one value as a race.")
    private boolean sameValueRaces;

    @Option(
            names = "--run-faulty",
            description = "Runs even those launches on the device that could hang or corrupt it.")
    private boolean runFaulty;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description =
                    "How long the device may take for a launch that was not seen to end (default: ${DEFAULT-VALUE}).")
    private int patience = (int) InspectionSettings.USUAL.patience().toSeconds();

    @Option(names = "--progress", description = "Shows progress on standard error, also if that is no terminal.")
    private boolean progress;

    @Option(names = "--json", description = "Prints one JSON object; all else goes to standard error.")
    private boolean json;

    @Option(
            names = "--save",
            paramLabel = "FILE.json",
            description = "Writes that object with each class's folded instructions, and the sources.")
    private @Nullable Path saved;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        InspectionSettings settings = new InspectionSettings(
                new GroupChoice(groups),
                warp,
                budget,
                launches,
                sameValueRaces,
                runFaulty,
                Duration.ofSeconds(patience));
        RunOptions options = net.with(List.of("-n", ranks, "--devices", devices));
        force.check(page, OutputKind.KERNEL_PAGE);
        force.check(saved, OutputKind.INSPECTION);
        Optional<Program> loaded = NetOptions.compile(NetFile.read(net.path()), terminal);
        if (loaded.isEmpty()) {
            return Outcome.BAD_INPUT;
        }
        Program program = loaded.get();
        var _ = options.settings().arguments(program.description());
        if (program.description().kernels().isEmpty()) {
            return conclude(
                    run(program, options, terminal),
                    InspectionReport.empty(net.path().toString()),
                    false);
        }
        if (options.settings().devices().equals(DeviceChoice.NONE)) {
            throw new BadInputException("with --devices none, no kernel would be launched");
        }
        Path plugin = new PluginCache(ProgramCache.home().resolve("oclgrind"), Toolchain.find())
                .get(() -> terminal.print(true, "Compiling the plug-in for Oclgrind, which is needed only once...\n"));
        return inspect(program, options, plugin, settings);
    }

    private int inspect(Program program, RunOptions options, Path plugin, InspectionSettings settings)
            throws IOException, InterruptedException {
        int run;
        boolean stopped;
        InspectionReport report;
        AtomicReference<String> doing = new AtomicReference<>("");
        try (ProgressPrinter printer =
                        new ProgressPrinter(terminal, progress, () -> Objects.requireNonNull(doing.getAndSet("")));
                KernelInspector inspector = new KernelInspector(
                        plugin,
                        net.path().toString(),
                        program.description().kernels(),
                        settings,
                        phrase -> doing.set("Inspecting " + phrase))) {
            OpenCl.examineWith(inspector);
            run = run(program, options, printer);
            stopped = inspector.hasStoppedTheNet();
            report = inspector.report();
        }
        if (run == Outcome.DONE
                && report.launchCount() == 0
                && DeviceProbe.survey().devices().isEmpty()) {
            throw new BadInputException(
                    "no kernel was launched, because there is no OpenCL device; install your GPU's OpenCL driver, or PoCL (Debian's pocl-opencl-icd)");
        }
        return conclude(run, report, stopped);
    }

    private int run(Program program, RunOptions options, Terminal output) throws IOException, InterruptedException {
        return Launcher.run(
                program,
                options,
                "jeton kernels " + net.path(),
                (error, bytes, offset, length) -> output.write(error || json, bytes, offset, length));
    }

    /** A finding outranks a failure, which it may have caused. {@code stopped} tells that the inspection has made the run fail. */
    private int conclude(int run, InspectionReport found, boolean stopped) throws IOException {
        boolean failed = stopped || run == Outcome.FAILED || run == Outcome.BAD_INPUT;
        if (failed && !stopped && found.findings().isEmpty()) {
            return run;
        }
        InspectionReport report = run == Outcome.DONE || stopped
                ? found
                : found.noting(failed ? "The run failed before its end." : "The net itself ended in a deadlock.");
        terminal.print(true, KernelsText.findings(report));
        if (saved != null) {
            AtomicFiles.write(saved, report.json(true).getBytes(StandardCharsets.UTF_8));
        }
        if (page != null) {
            AtomicFiles.write(page, InspectionPage.of(report).getBytes(StandardCharsets.UTF_8));
        }
        terminal.print(false, json ? report.json(false) + "\n" : KernelsText.summary(report));
        int code = !report.findings().isEmpty() || run == Outcome.FINDING
                ? Outcome.FINDING
                : report.complete() ? Outcome.DONE : Outcome.NO_VERDICT;
        if (failed) {
            // As after any failure, nothing more of the net's code may run.
            DeletedAtExit.halt(code);
        }
        return code;
    }
}
