package org.jeton.ui.debug;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ClassType;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectCollectedException;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.StepRequest;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.jeton.diagram.NetSnapshot;
import org.jeton.language.model.Span;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.Origin;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.state.UsedFile;
import org.jeton.ui.Background;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/**
 * Listens on the loopback interface for a simulation's process, and halts it in a transition's code. The player's
 * thread listens, arms and disarms; the UI thread steps. Only the firing's thread is ever suspended, so Stop still works.
 */
public final class Debugger {
    static final String STRATUM = "Jeton";

    private static final List<String> LIBRARY_PACKAGES =
            List.of("java.", "javax.", "jdk.", "sun.", "com.sun.", "org.jeton.runtime.");
    private static final int ARRIVAL_SECONDS = 30;

    /** The firing that is being debugged. {@code words} are those of the net's text: other variables are generated, and hidden. */
    private record Target(
            VirtualMachine machine, String transition, Set<String> words, Set<String> inputs, List<UsedFile> used) {
        @Nullable
        UsedFile fileOf(Location location) {
            try {
                var name = location.sourceName(STRATUM);
                return used.stream()
                        .filter(file -> UsedFile.shownName(file.name(), "").equals(name))
                        .findFirst()
                        .orElse(null);
            } catch (AbsentInformationException _) {
                return null;
            }
        }
    }

    private final Runnable changed;
    private final Runnable stop;
    private final ExecutorService commands = Background.serialThread("Jeton debugger");
    private @Nullable DebuggerPort port;
    private volatile @Nullable Target target;
    private volatile @Nullable ThreadReference suspended;

    /** The height of the stack in the transition's own method; 0 until the first halt. */
    private volatile int depth;

    /** For the UI thread. */
    private @Nullable Halt halt;

    /** {@code changed} hears on the UI thread of each halt and its end; {@code stop} ends the firing. */
    public Debugger(Runnable changed, Runnable stop) {
        this.changed = changed;
        this.stop = stop;
    }

    public Optional<Halt> halt() {
        return Optional.ofNullable(halt);
    }

    /** The address that a simulation is to connect to. */
    public InetSocketAddress listen() throws IOException {
        if (port == null) {
            port = new DebuggerPort(this::follow);
        }
        return port.address();
    }

    /** Makes the next firing of a transition halt at its first line of code, or else at its first output. */
    public void arm(NetSnapshot net, String transition) throws IOException, InterruptedException {
        var machine = Objects.requireNonNull(port).newest(ARRIVAL_SECONDS);
        var source = net.source("");
        var resolved = Resolution.of(net.text(), net.reader().with(net.used())).net().stream()
                .flatMap(whole -> whole.transitions().stream())
                .filter(one -> one.name().equals(transition))
                .toList();
        var inputs = resolved.stream()
                .flatMap(one -> one.lines(ResolvedLine.Input.class).stream())
                .flatMap(input -> input.variables().stream())
                .map(variable -> variable.name().value())
                .collect(Collectors.toSet());
        var lines = resolved.stream()
                .flatMap(Debugger::bodyOf)
                .flatMap(span -> IntStream.rangeClosed(source.line(span.start()), source.line(span.end()))
                        .boxed())
                .collect(Collectors.toSet());
        depth = 0;
        target = new Target(
                machine,
                transition,
                Set.copyOf(Arrays.asList(
                        UsedFile.joined(net.text(), net.used()).split("[^\\p{javaJavaIdentifierPart}]+"))),
                inputs,
                net.used());
        try {
            machine.setDefaultStratum(STRATUM);
            // Only this transition fires, so the same lines of other files do no harm.
            for (var type : machine.allClasses()) {
                if (LIBRARY_PACKAGES.stream().noneMatch(type.name()::startsWith)) {
                    netLocations(type).stream()
                            .filter(location -> lines.contains(location.lineNumber(STRATUM))
                                    && location.method().name().equals("runBody"))
                            .forEach(location ->
                                    enable(machine.eventRequestManager().createBreakpointRequest(location)));
                }
            }
        } catch (VMDisconnectedException e) {
            throw new IOException("The simulation's process has ended.", e);
        }
    }

    public void disarm() {
        var last = target;
        target = null;
        suspended = null;
        if (last != null) {
            whileConnected(() -> deleteRequests(last.machine()));
        }
        Ui.later(() -> show(null));
    }

    public void stepOver() {
        proceed(thread -> step(thread, StepRequest.STEP_OVER));
    }

    public void stepInto() {
        proceed(thread -> step(thread, StepRequest.STEP_INTO));
    }

    public void resume() {
        proceed(_ -> {});
    }

    public void stop() {
        stop.run();
    }

    public void close() {
        commands.shutdown();
        if (port != null) {
            port.close();
        }
    }

    private void proceed(Consumer<ThreadReference> request) {
        var thread = suspended;
        if (thread != null && halt != null) {
            suspended = null;
            show(null);
            commands.execute(() -> whileConnected(() -> {
                request.accept(thread);
                thread.resume();
            }));
        }
    }

    /** Reads one process's events until it is gone. */
    private void follow(VirtualMachine machine) {
        whileConnected(() -> {
            try {
                while (true) {
                    var events = machine.eventQueue().remove();
                    var first = events.stream()
                            .filter(LocatableEvent.class::isInstance)
                            .findFirst();
                    if (first.isEmpty() || !halts((LocatableEvent) first.get())) {
                        events.resume();
                    }
                }
            } catch (InterruptedException | IncompatibleThreadStateException e) {
                ILog.get().warn("The Java debugger has lost the simulation", e);
                machine.dispose();
            }
        });
    }

    private boolean halts(LocatableEvent event) throws IncompatibleThreadStateException {
        var thread = event.thread();
        var now = target;
        deleteRequests(event.virtualMachine());
        depth = depth == 0 ? thread.frameCount() : depth;
        if (now == null || thread.frameCount() < depth) {
            return false;
        }
        var location = event.location();
        int line = location.declaringType().availableStrata().contains(STRATUM) ? location.lineNumber(STRATUM) : -1;
        if (line < 1) {
            step(thread, StepRequest.STEP_OVER);
            return false;
        }
        // Where inputs and code share a line, that line starts before the inputs have their values.
        if (location.method().name().equals("runBody") && Locals.isBeforeAny(thread, now.inputs())) {
            enable(thread.virtualMachine()
                    .eventRequestManager()
                    .createStepRequest(thread, StepRequest.STEP_MIN, StepRequest.STEP_OVER));
            return false;
        }
        var reached = new Halt(now.transition(), now.fileOf(location), line, Locals.of(thread, now.words()));
        suspended = thread;
        Ui.later(() -> show(reached));
        return true;
    }

    private void show(@Nullable Halt next) {
        halt = next;
        changed.run();
    }

    private static void step(ThreadReference thread, int kind) {
        var request =
                thread.virtualMachine().eventRequestManager().createStepRequest(thread, StepRequest.STEP_LINE, kind);
        if (kind == StepRequest.STEP_INTO) {
            LIBRARY_PACKAGES.forEach(prefix -> request.addClassExclusionFilter(prefix + "*"));
        }
        enable(request);
    }

    private static void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    private static void deleteRequests(VirtualMachine machine) {
        var requests = machine.eventRequestManager();
        requests.deleteAllBreakpoints();
        requests.deleteEventRequests(requests.stepRequests());
    }

    private static List<Location> netLocations(ReferenceType type) {
        try {
            return type instanceof ClassType
                            && type.isPrepared()
                            && type.availableStrata().contains(STRATUM)
                    ? type.allLineLocations(STRATUM, null)
                    : List.of();
        } catch (AbsentInformationException | ObjectCollectedException _) {
            return List.of();
        }
    }

    private static Stream<Span> bodyOf(ResolvedTransition transition) {
        return Stream.of(
                        transition.code().stream().map(JavaBlock::origin),
                        transition.lines(ResolvedLine.Output.class).stream().map(ResolvedLine.Output::origin),
                        transition.quits().stream().map(ResolvedTransition.Quit::origin))
                .flatMap(origins -> origins)
                .map(Origin::span);
    }

    private static void whileConnected(Runnable action) {
        try {
            action.run();
        } catch (VMDisconnectedException _) {
            // The session reports the end of its process.
        }
    }
}
