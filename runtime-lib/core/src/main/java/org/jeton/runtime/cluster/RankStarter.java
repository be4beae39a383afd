package org.jeton.runtime.cluster;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceDriver;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.jvm.MemoryGrant;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.transport.MpiInstallation;
import org.jeton.runtime.transport.MpjLibrary;
import org.jspecify.annotations.Nullable;

/** Starts the JVMs of a run: each by itself for MPJ Express, through a remote shell if need be, or all by mpirun. */
final class RankStarter {
    /**
     * Hides a rank's sudden death from mpirun for a second. It would kill the other ranks at once, and the
     * launcher could not tell which went first. As they end by themselves sooner, a run does not wait for this.
     */
    private static final List<String> LATE_NOTICE = List.of(
            "/bin/sh",
            "-c",
            "trap : TERM USR1; exec 2>/dev/null; (exec \"$@\" 2>&1); code=$?; case $code in 0|" + RankProcess.DISMISSED
                    + ") ;; *) sleep 1;; esac; exit $code",
            "rank");

    /**
     * A terminal and a scheduler signal all processes of a job, and mpirun would answer by killing the ranks before they have said
     * what they are doing, or saved.
     */
    private static final String SHIELD = "--block-signal=INT";

    private final Placement placement;
    private final RankHeaps heaps;
    private final InetSocketAddress launcher;
    private final String secret;
    private final boolean savesOnSignals;
    private final @Nullable InetSocketAddress debugger;

    RankStarter(Placement placement, Allocation job, InetSocketAddress launcher, String secret, RunOptions options) {
        savesOnSignals = options.checkpoints().isOn();
        debugger = options.debugger();
        this.placement = placement;
        heaps = new RankHeaps(placement, job, MemoryGrant.THIS);
        this.launcher = launcher;
        this.secret = secret;
    }

    Process startForMpj(int rank) throws IOException {
        String host = placement.hosts().get(rank);
        List<String> words = words(rank, placement.ranksOn(host), heaps.on(host).flags());
        boolean local = !placement.remote() || Placement.isLoopback(host);
        ProcessBuilder builder = new ProcessBuilder(local ? words : remotely(host, words)).redirectErrorStream(true);
        if (local) {
            builder.environment().put(Link.SECRET_VARIABLE, secret);
            builder.environment().put("MPJ_HOME", MpjLibrary.home().toString());
            builder.redirectInput(rank == 0 ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.PIPE);
        }
        Process process = builder.start();
        try (OutputStream input = process.getOutputStream()) {
            if (!local) {
                input.write((secret + "\n").getBytes(StandardCharsets.US_ASCII));
            }
        } catch (IOException _) {
            // The shell has failed at once, which its exit reports.
            return process;
        }
        return process;
    }

    /** The command line that {@link RankProcess} reads; the rank is -1 where MPI decides it. */
    private List<String> words(int rank, int ranksOnHost, List<String> heapFlags) {
        List<String> words = JavaCommand.forNet(heapFlags)
                .debuggedAt(debugger, true)
                .words(
                        RankProcess.class,
                        Stream.of(RunWatch.Provider.class, DeviceDriver.class).flatMap(Jars::providerClass));
        words.add(launcher.getAddress().getHostAddress());
        IntStream.of(launcher.getPort(), rank, ranksOnHost).forEach(number -> words.add(String.valueOf(number)));
        return words;
    }

    private static List<String> remotely(String host, List<String> words) {
        List<String> remote =
                new ArrayList<>(remoteShell().map(List::of).orElse(List.of("ssh", "-o", "BatchMode=yes")));
        StringBuilder line = new StringBuilder(
                "cd " + quoted(Path.of("").toAbsolutePath().toString()) + " && exec env LC_ALL=C.UTF-8");
        line.append(' ').append(quoted("MPJ_HOME=" + MpjLibrary.home()));
        JavaCommand.signalChaining().ifPresent(library -> line.append(' ').append(quoted("LD_PRELOAD=" + library)));
        words.forEach(word -> line.append(' ').append(quoted(word)));
        remote.addAll(List.of(host, line.toString()));
        return remote;
    }

    private static Optional<String> remoteShell() {
        return Optional.ofNullable(System.getenv("JETON_RSH")).filter(shell -> !shell.isEmpty());
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    Process startMpirun() throws IOException {
        return mpirun().start();
    }

    /** What Open MPI, which a run keeps quiet, has to say about failing to start. */
    String whyMpirunFails() throws IOException {
        ProcessBuilder builder = mpirun();
        if (!builder.environment().keySet().removeIf(name -> name.endsWith("_execute_quiet"))) {
            return "";
        }
        List<String> words = builder.command();
        words.subList(Collections.indexOfSubList(words, LATE_NOTICE), words.size())
                .clear();
        words.add("true");
        Process process = builder.redirectInput(new File("/dev/null")).start();
        CompletableFuture.delayedExecutor(20, TimeUnit.SECONDS).execute(process::destroyForcibly);
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private ProcessBuilder mpirun() {
        MpiInstallation mpi = MpiInstallation.find()
                .orElseThrow(() -> new BadInputException(
                        "--on mpi needs a native MPI, which was not found; " + MpiInstallation.ADVICE));
        ProcessBuilder builder = new ProcessBuilder(
                new ArrayList<>(List.of(mpi.mpirun().toString(), "-n", String.valueOf(placement.size()))));
        List<String> words = builder.command();
        // UCX would take over the signals that the JVM uses for null checks and safepoints.
        Map<String, String> passed = Map.of(
                Link.SECRET_VARIABLE,
                secret,
                MpiInstallation.LIBRARY_VARIABLE,
                mpi.library(),
                MpiInstallation.SHARING_VARIABLE,
                System.getenv().getOrDefault(MpiInstallation.SHARING_VARIABLE, "on"),
                "UCX_ERROR_SIGNALS",
                "");
        builder.environment().putAll(passed);
        // Taking stock of the hardware, MPI would otherwise knock on every X display and load the OpenCL drivers.
        builder.environment().putIfAbsent("HWLOC_COMPONENTS", "-gl,-opencl");
        if (mpi.isOpenMpi()) {
            // Bound to a core, a JVM would see one processor. Ranks yield by themselves when they have to.
            words.addAll(List.of("--bind-to", "none", "--oversubscribe", "--allow-run-as-root"));
            Stream.concat(passed.keySet().stream(), Stream.of("HWLOC_COMPONENTS"))
                    .forEach(name -> words.addAll(List.of("-x", name)));
            openMpiSettings().forEach(builder.environment()::putIfAbsent);
        } else {
            remoteShell().ifPresent(shell -> words.addAll(List.of("-launcher", "rsh", "-launcher-exec", shell)));
        }
        if (placement.remote()) {
            String hosts = placement.hosts().stream()
                    .distinct()
                    .map(host -> host + ":" + placement.ranksOn(host))
                    .collect(Collectors.joining(","));
            words.addAll(
                    mpi.isOpenMpi()
                            ? List.of("--host", hosts)
                            : List.of(
                                    "-hosts",
                                    hosts,
                                    "-localhost",
                                    launcher.getAddress().getHostAddress()));
        }
        words.addAll(LATE_NOTICE);
        JavaCommand.signalChaining().ifPresent(library -> words.addAll(List.of("env", "LD_PRELOAD=" + library)));
        words.addAll(heaps.forMpirun(words(-1, placement.mostOnOneHost(), List.of())));
        String shield = SHIELD + (savesOnSignals ? ",TERM,USR1" : "");
        if (ExternalCommands.output("env", shield, "true").isPresent()) {
            words.addAll(0, List.of("env", shield));
        }
        return builder.redirectErrorStream(true).redirectInput(ProcessBuilder.Redirect.INHERIT);
    }

    /** Version 5 has another launcher than version 4, and each ignores the other's variables. */
    private Map<String, String> openMpiSettings() {
        Map<String, String> settings = new HashMap<>(Map.of(
                "OMPI_MCA_mpi_yield_when_idle", "0",
                "OMPI_MCA_odls_base_sigkill_timeout", "0",
                "OMPI_MCA_orte_execute_quiet", "1",
                "PRTE_MCA_prte_execute_quiet", "1"));
        remoteShell()
                .ifPresent(shell ->
                        settings.putAll(Map.of("OMPI_MCA_plm_rsh_agent", shell, "PRTE_MCA_plm_ssh_agent", shell)));
        if (!placement.remote()) {
            // One host needs only shared memory, and then Open MPI neither probes nor listens on the networks.
            settings.putAll(Map.of("OMPI_MCA_pml", "ob1", "OMPI_MCA_btl", "self,vader"));
        }
        return settings;
    }
}
