package org.jeton.runtime.transport;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.runtime.jvm.ExternalCommands;

/** A native MPI: its launcher, and the library that belongs to that launcher. */
public record MpiInstallation(Path mpirun, boolean isOpenMpi, String version, String library) {
    /** How to get one. */
    public static final String ADVICE =
            "install Open MPI (Debian's or Ubuntu's openmpi-bin) or MPICH, and put its mpirun on the PATH";

    /** The variable that names the library, where it is not to be found out. */
    public static final String LIBRARY_VARIABLE = "JETON_MPI_LIBRARY";

    /** If it is {@code off}, MPI carries the messages within a host too. */
    public static final String SHARING_VARIABLE = "JETON_SHARED_MEMORY";

    private static final List<String> OPEN_MPI_NAMES = List.of("libmpi.so.40", "libmpi.40.dylib");
    private static final List<String> MPICH_NAMES = List.of(
            "libmpi.so.12",
            "libmpich.so.12",
            "libmpi.12.dylib",
            "libmpi_abi.so.1",
            "libmpi.so.0",
            "libmpich.so.0",
            "libmpi_abi.so.0");

    /** The programs that start ranks on a host. */
    private static final Pattern LAUNCHER =
            Pattern.compile("mpirun.*|mpiexec.*|mpispawn|(hydra_)?pmi_proxy|orterun|orted|prte(d|run)?");

    /** The MPI whose {@code mpirun} is first on the PATH. */
    public static Optional<MpiInstallation> find() {
        return ExternalCommands.find("mpirun")
                .or(() -> ExternalCommands.find("mpiexec"))
                .flatMap(MpiInstallation::of);
    }

    private static Optional<MpiInstallation> of(Path mpirun) {
        return ExternalCommands.output(mpirun.toString(), "--version").map(text -> {
            boolean openMpi = text.contains("Open MPI") || text.contains("OpenRTE");
            Matcher number = Pattern.compile("\\d+\\.\\d+[\\w.]*").matcher(text);
            String version = (openMpi ? "Open MPI" : "MPICH") + (number.find() ? " " + number.group() : "");
            return new MpiInstallation(
                    mpirun, openMpi, version, library(List.of(mpirun), openMpi ? OPEN_MPI_NAMES : MPICH_NAMES));
        });
    }

    /** The library's path beside one of the launchers, or else its possible names for the system's loader; as a path list. */
    static String library(List<Path> launchers, List<String> names) {
        String chosen = System.getenv(LIBRARY_VARIABLE);
        if (chosen != null && !chosen.isEmpty()) {
            return chosen;
        }
        for (Path launcher : launchers) {
            for (String name : names) {
                for (String folder : List.of("../lib", "../lib64", "../lib/release")) {
                    Path file = launcher.resolveSibling(folder).resolve(name);
                    if (Files.isRegularFile(file)) {
                        return file.toString();
                    }
                }
            }
        }
        return String.join(File.pathSeparator, names);
    }

    /** The nearest launcher among a process's ancestors. The PATH may lead to another MPI, or on a remote host to none. */
    static Optional<Path> launcherOf(ProcessHandle process) {
        return process.parent()
                .flatMap(parent -> parent.info()
                        .command()
                        .filter(command ->
                                LAUNCHER.matcher(new File(command).getName()).matches())
                        .map(Path::of)
                        .or(() -> launcherOf(parent)));
    }

    /** The libraries to try in a rank, whoever started it. */
    static List<String> libraries() {
        String chosen = System.getenv(LIBRARY_VARIABLE);
        if (chosen == null || chosen.isEmpty()) {
            boolean openMpi = System.getenv("OMPI_COMM_WORLD_RANK") != null;
            boolean mpich = System.getenv("MPI_LOCALNRANKS") != null || System.getenv("PMI_ID") != null;
            List<String> names = openMpi
                    ? OPEN_MPI_NAMES
                    : mpich
                            ? MPICH_NAMES
                            : Stream.concat(OPEN_MPI_NAMES.stream(), MPICH_NAMES.stream())
                                    .toList();
            chosen = library(
                    Stream.concat(
                                    launcherOf(ProcessHandle.current()).stream(),
                                    ExternalCommands.find("mpirun").stream())
                            .toList(),
                    names);
        }
        return List.of(chosen.split(File.pathSeparator, -1));
    }
}
