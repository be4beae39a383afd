package org.jeton.simulator;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.launch.DebugJar;
import org.jeton.runtime.link.CallException;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.link.SecretPort;
import org.jeton.runtime.link.ValueCodec;
import org.jeton.runtime.monitoring.Hub;
import org.jeton.runtime.opencl.OpenCl;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.ProgramFiles;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.sandbox.Confinement;
import org.jeton.simulator.process.SimulationProcess;
import org.jspecify.annotations.Nullable;

/** The tool's end of the control protocol, to a simulation's process or to a real run. */
final class ControlConnection implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(1);

    final Control control;

    private final Link link;
    private final @Nullable Process process;
    private final BlockingQueue<Link.Frame> replies = new LinkedBlockingQueue<>();
    private volatile Consumer<JournalScript> readings = _ -> {};
    private volatile boolean open = true;

    /** The net's code has failed during a call. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Control.Progress progress;

        Failure(Control.Progress progress) {
            super(progress.message());
            this.progress = progress;
        }
    }

    private ControlConnection(Link link, @Nullable Process process, Terminal output) {
        this.link = link;
        this.process = process;
        control = RemoteCalls.through(Control.class, this::call);
        Thread.ofPlatform().daemon().name("control").start(() -> read(output));
    }

    /** Starts a simulation's process, whose files go to the scratch folder unless the set-up allows effects. */
    static ControlConnection start(Program program, SimulationSetup setup, Path scratch, Terminal output)
            throws IOException, InterruptedException {
        List<Path> classPath = program.classPath();
        JavaCommand java = JavaCommand.forNet(1);
        DebuggerAddress debugger = setup.debugger();
        if (debugger != null) {
            Path plain = classPath.getFirst();
            classPath = DebugJar.write(program, plain.resolveSibling("debug-" + plain.getFileName()));
            java.debuggedAt(debugger.port(), debugger.secret() != null);
        }
        try (SecretPort port = new SecretPort(InetAddress.getLoopbackAddress(), 0)) {
            CompletableFuture<Link> arrived = new CompletableFuture<>();
            port.open((_, link) -> arrived.complete(link));
            List<String> words =
                    java.words(SimulationProcess.class, Stream.of(Hub.class, OpenCl.class, Confinement.class));
            words.addAll(List.of(
                    port.address().getAddress().getHostAddress(),
                    String.valueOf(port.address().getPort())));
            if (!setup.effects()) {
                words.add(scratch.toString());
            }
            ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
            builder.environment().put(Link.SECRET_VARIABLE, port.secret());
            if (debugger != null) {
                debugger.tell(builder);
            }
            Process process = builder.directory(setup.folder().toFile()).start();
            process.getOutputStream().close();
            Thread.ofPlatform().daemon().name("simulation").start(() -> {
                relay(process, output);
                arrived.completeExceptionally(new EOFException());
            });
            try {
                Link link = arrived.get(START_LIMIT.toSeconds(), TimeUnit.SECONDS);
                link.send(
                        SimulationProcess.ORDERS,
                        new SimulationProcess.Orders(
                                ProgramFiles.of(classPath, program.shownName()),
                                setup.settings(program.description()),
                                Objects.toString(setup.checkpoint(), "")));
                return new ControlConnection(link, process, output);
            } catch (ExecutionException | TimeoutException _) {
                process.destroyForcibly();
                throw debugger == null
                        ? new SimulationException(Outcome.FAILED, "error: the simulation's process could not start")
                        : new SimulationException(
                                Outcome.BAD_INPUT,
                                "error: no debugger listens at " + debugger + "; start one first, such as: jdb -listen "
                                        + debugger);
            }
        }
    }

    /** What the JVM itself prints, or a process that the net's code has started. */
    private static void relay(Process process, Terminal output) {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            lines.lines().forEach(line -> output.print(true, line + "\n"));
        } catch (IOException | UncheckedIOException _) {
            process.destroy();
        }
    }

    /** Connects to a run by the address that it has printed. */
    static ControlConnection attach(String address, Terminal output) {
        ListenAddress known;
        try {
            known = ListenAddress.parse(address);
        } catch (BadInputException e) {
            throw new SimulationException(Outcome.BAD_INPUT, "error: " + e.getMessage());
        }
        try {
            ControlConnection connection = new ControlConnection(known.connect("tool"), null, output);
            String refusal;
            try {
                refusal = connection.control.version() == Control.VERSION
                        ? ""
                        : "it was built by another release of Jeton";
            } catch (CallException e) {
                refusal = e.reason();
            } catch (Failure _) {
                refusal = "it hung up; is the secret right?";
            }
            if (!refusal.isEmpty()) {
                connection.close();
                throw new IOException(refusal);
            }
            return connection;
        } catch (IOException e) {
            throw new SimulationException(
                    Outcome.BAD_INPUT, "error: cannot attach to " + known.where() + ": " + e.getMessage());
        }
    }

    private void read(Terminal output) {
        try {
            while (true) {
                Link.Frame frame = link.read();
                if (frame.kind() == Control.OUT || frame.kind() == Control.ERR) {
                    output.write(frame.kind() == Control.ERR, frame.bytes(), 0, frame.bytes().length);
                } else if (frame.kind() == Control.READINGS) {
                    readings.accept(frame.as(JournalScript.class));
                } else {
                    replies.add(frame);
                }
            }
        } catch (IOException _) {
            open = false;
            String gone = process == null
                    ? "the program has ended, or the connection to it is lost"
                    : "the simulation's process has ended";
            replies.add(new Link.Frame(
                    Control.FAILURE,
                    ValueCodec.bytesOf(
                            new Control.Progress(0, new long[0], Control.Stop.FAILED, "error: " + gone + "\n"))));
        }
    }

    private byte[] call(byte[] call) {
        link.offer(Control.CALL, call);
        try {
            Link.Frame reply = replies.take();
            if (reply.kind() == Control.ANSWER) {
                return reply.bytes();
            }
            if (!open && replies.isEmpty()) {
                replies.add(reply);
            }
            throw new Failure(reply.as(Control.Progress.class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException _) {
            close();
            Thread.currentThread().interrupt();
            throw new Failure(new Control.Progress(0, new long[0], Control.Stop.FAILED, "error: cancelled\n"));
        }
    }

    /** Must come before the first call. */
    void sendReadingsTo(Consumer<JournalScript> keeper) {
        readings = keeper;
    }

    boolean isOpen() {
        return open;
    }

    /** Sends {@link Control#INTERRUPT} or {@link Control#ABORT}. */
    void signal(int kind) {
        link.offer(kind, new byte[0]);
    }

    /** Lets a real run go on, and ends a simulation with all that it has started. */
    @Override
    public void close() {
        open = false;
        link.close();
        if (process != null && process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
    }
}
