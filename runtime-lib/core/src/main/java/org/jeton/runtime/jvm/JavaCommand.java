package org.jeton.runtime.jvm;

import java.io.File;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the command line of every JVM that Jeton starts. */
public final class JavaCommand {
    /** The first JVM is started by {@code java.sh}, which has to repeat the three lists; a test compares them. */
    public static final List<String> COMMON = List.of(
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            // With no level at all, Flight Recorder would read and format every event for its log.
            "-Xlog:jfr*=error:stderr",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow");

    /**
     * Fresh pages cost more than a copy, so the young generation grows only while collecting takes a tenth of the time. A smaller
     * start would make messages cheaper, but copy a net's initial data. Cards are marked conditionally, since ranks share their
     * cache lines. The last flag lets a profile name the right line within compiled code.
     */
    public static final List<String> FOR_NETS = List.of(
            "-XX:+UseParallelGC",
            "-XX:InitialRAMPercentage=2",
            "-XX:GCTimeRatio=9",
            "-XX:YoungGenerationSizeSupplement=0",
            "-XX:+UseCondCardMark",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+DebugNonSafepoints");

    /**
     * The methods under {@code org.jeton.runtime} that the JIT compiles on their own. Otherwise it compiles a message's whole
     * path into each caller, and again whenever the net's code takes a new branch, on processors that the ranks need.
     */
    public static final List<String> NOT_INLINED = List.of(
            "transport.NativeMemory::*",
            "transport.MpiCalls::*",
            "transport.MpiTransport::*",
            "engine.Inbox::dispatch",
            "engine.Collective::*",
            "engine.Worker::tryToStart",
            "engine.Worker::runBody",
            "engine.Worker::pack",
            "engine.Worker::send");

    private static final String DEBUGGED = "jeton.debugged";

    private final List<String> flags = new ArrayList<>(COMMON);
    private final List<String> usersFlags = new ArrayList<>();
    private boolean cached;

    private JavaCommand() {}

    /** A JVM with the JDK's own choice of collector and compilers. */
    public static JavaCommand plain() {
        return new JavaCommand();
    }

    /** A JVM for a short job, which starts quickly and stays small. */
    public static JavaCommand forHelper() {
        return plain().with("-XX:TieredStopAtLevel=1").with("-XX:+UseSerialGC").with("-Djava.awt.headless=true");
    }

    /** A JVM that runs a net beside so many others on this host. */
    public static JavaCommand forNet(int jvmsOnHost) {
        return forNet(HeapShare.here(jvmsOnHost).flags());
    }

    /** A JVM that runs a net, with the flags of a {@link HeapShare} and the user's {@code JETON_JAVA_OPTS}. */
    public static JavaCommand forNet(List<String> heapFlags) {
        JavaCommand command = plain();
        command.cached = true;
        List<String> own = usersFlags();
        command.usersFlags.addAll(own);
        boolean ownCollector = own.stream().anyMatch(flag -> flag.matches("-XX:\\+Use\\w+GC"));
        FOR_NETS.stream().filter(flag -> !(ownCollector && flag.endsWith("GC"))).forEach(command::with);
        command.with("-XX:CompileCommand=quiet");
        NOT_INLINED.forEach(methods -> command.with("-XX:CompileCommand=dontinline,org.jeton.runtime." + methods));
        if (!ExternalCommands.ON_WINDOWS && Files.isDirectory(Path.of("/sys/kernel/mm/transparent_hugepage"))) {
            command.with("-XX:+UseTransparentHugePages");
        }
        heapFlags.forEach(command::with);
        return command;
    }

    static List<String> usersFlags() {
        return Stream.of(Objects.requireNonNullElse(System.getenv("JETON_JAVA_OPTS"), "")
                        .split("\\s+", -1))
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    /** The value of {@code LD_PRELOAD} by which {@code java.sh} keeps native libraries from taking the JVM's signals. */
    public static Optional<String> signalChaining() {
        return Optional.ofNullable(System.getenv("LD_PRELOAD")).filter(libraries -> libraries.contains("libjsig"));
    }

    private JavaCommand with(String flag) {
        flags.add(flag);
        return this;
    }

    /** Whether this JVM was started with {@link #debuggedAt}. */
    public static boolean isDebugged() {
        return Boolean.getBoolean(DEBUGGED);
    }

    /**
     * Has the JVM connect to a debugger, whose agent does not go together with an ahead-of-time cache.
     *
     * @param waits whether it starts only when the debugger says so
     */
    public JavaCommand debuggedAt(@Nullable InetSocketAddress debugger, boolean waits) {
        if (debugger == null) {
            return this;
        }
        cached = false;
        return with("-D" + DEBUGGED + "=true")
                .with("-agentlib:jdwp=transport=dt_socket,server=n,suspend=" + (waits ? "y" : "n") + ",address="
                        + debugger.getHostString() + ":" + debugger.getPort());
    }

    /**
     * The words up to the main class, with the runtime's core, the jars of some classes and that of the main class on the
     * class path. A net's JVM must name monitoring and OpenCL first, as the ahead-of-time cache was made with those.
     */
    public List<String> words(Class<?> main, Stream<Class<?>> parts) {
        Path core = Jars.of(JavaCommand.class);
        Path cache = core.resolveSibling(core.getFileName() + ".aot");
        if (cached && Files.isRegularFile(cache)) {
            with("-XX:AOTCache=" + cache);
        }
        return words(
                Stream.concat(
                                Stream.of(core),
                                Stream.concat(parts, Stream.of(main)).map(Jars::of))
                        .distinct()
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator)),
                main.getName());
    }

    /** The words up to the main class. */
    public List<String> words(String classPath, String main) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(flags);
        words.addAll(usersFlags);
        words.addAll(List.of("-cp", classPath, main));
        return words;
    }
}
