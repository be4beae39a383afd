package org.jeton.cli.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.jeton.cli.option.Subcommand;
import org.jeton.kernels.oclgrind.Toolchain;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.opencl.DeviceProbe;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.transport.MpiInstallation;
import org.jeton.runtime.transport.MpjLibrary;
import picocli.CommandLine.Command;

/** {@code jeton doctor}. */
@Command(
        name = "doctor",
        description =
                "Says which of JDK, MPJ Express, MPI, OpenCL, Oclgrind and R it finds, and how to get the others.")
public final class DoctorCommand extends Subcommand {
    @Override
    public Integer call() throws IOException, InterruptedException {
        String jdk = Runtime.version() + " at " + System.getProperty("java.home");
        line(
                "JDK",
                Optional.of(jdk).filter(_ -> ToolProvider.getSystemJavaCompiler() != null),
                "set JAVA_HOME to a full JDK 25; this one has no compiler");
        line(
                "MPJ Express",
                MpjLibrary.find().stream().findFirst().map(Path::toString),
                "for --on mpj, " + MpjLibrary.ADVICE);
        line(
                "MPI",
                MpiInstallation.find().map(mpi -> mpi.version() + " at " + mpi.mpirun()),
                "for --on mpi, " + MpiInstallation.ADVICE);
        DeviceProbe.Survey survey = DeviceProbe.survey();
        Optional<String> devices = Optional.of(survey.devices()).filter(list -> !list.isEmpty());
        line("OpenCL", devices, "install your GPU's driver, or Debian's or Ubuntu's pocl-opencl-icd");
        survey.troubles()
                .forEach(trouble -> terminal.print(false, "%-12s %-8s %s\n".formatted("", "warning", trouble)));
        Optional<String> missing = missingForKernels();
        line(
                "Oclgrind",
                program("oclgrind")
                        .map(found -> found + missing.map("; but "::concat).orElse("")),
                missing.orElse(""));
        line("R", program("Rscript"), "install Debian's or Ubuntu's r-base-core, or R from r-project.org");
        terminal.print(false, "\nThe threads and sequential back ends need only the JDK.\n");
        return Outcome.DONE;
    }

    private void line(String name, Optional<String> found, String advice) {
        terminal.print(
                false,
                "%-12s %-8s %s\n".formatted(name, found.isPresent() ? "found" : "missing", found.orElse(advice)));
    }

    private static Optional<String> missingForKernels() {
        try {
            var _ = Toolchain.find();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    private static Optional<String> program(String name) {
        return ExternalCommands.find(name).map(path -> {
            Matcher version = Pattern.compile("\\d+\\.\\d+[\\d.]*")
                    .matcher(ExternalCommands.output(path.toString(), "--version")
                            .orElse(""));
            return (version.find() ? version.group() + " at " : "") + path;
        });
    }
}
