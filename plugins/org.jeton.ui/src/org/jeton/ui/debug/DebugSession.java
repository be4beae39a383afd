package org.jeton.ui.debug;

import com.sun.jdi.VirtualMachine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IDebugElement;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.jdt.debug.core.IJavaDebugTarget;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.eclipse.ui.PlatformUI;
import org.jeton.generator.NetFile;
import org.jeton.simulator.DebuggerAddress;
import org.jeton.ui.Ui;
import org.jeton.ui.project.JavaProjects;
import org.jeton.ui.project.Projects;

/** The debugging of one run or simulation, with all its JVMs. */
public final class DebugSession {
    private static final int ARRIVAL_SECONDS = 30;
    private static final String[] NOT_STEPPED = {"java.*", "javax.*", "jdk.*", "sun.*", "org.jeton.*"};
    private static final Map<ILaunch, DebugSession> OPEN = new ConcurrentHashMap<>();

    /** What a simulation does while it may be stopped. */
    public interface Steps<T> {
        T take() throws IOException, InterruptedException;
    }

    private final AtomicBoolean stopped = new AtomicBoolean();
    private final UserCode code;
    private final ILaunch launch;
    private final DebuggerPort port;
    private final List<IBreakpoint> firstLines = new CopyOnWriteArrayList<>();
    private volatile boolean armed;

    private DebugSession(Path net, boolean armed) throws IOException, CoreException {
        this.armed = armed;
        Projects.start();
        code = new UserCode(net, Projects.adopt(net).map(JavaProjects::of).orElse(null));
        var manager = DebugPlugin.getDefault().getLaunchManager();
        var configuration = manager.getLaunchConfigurationType("org.jeton.ui.program")
                .newInstance(null, manager.generateLaunchConfigurationName(String.valueOf(net.getFileName())));
        launch = new Launch(configuration, ILaunchManager.DEBUG_MODE, code) {
            /** A restart brings another JVM, which the Debug view would not follow in a launch that has once ended. */
            @Override
            public boolean isTerminated() {
                return !OPEN.containsKey(this) && super.isTerminated();
            }
        };
        port = new DebuggerPort(this::admit);
    }

    /** Not for the UI thread. Unless it is {@code armed}, the program stops only within {@link #whileArmed}. */
    public static DebugSession listen(Path net, boolean armed) throws IOException {
        try {
            PlatformUI.getWorkbench().getDisplay().syncExec(DebugViews::install);
            Stops.install();
            var session = new DebugSession(net, armed);
            OPEN.put(session.launch, session);
            DebugPlugin.getDefault().getLaunchManager().addLaunch(session.launch);
            EvaluationErrors.install();
            return session;
        } catch (CoreException e) {
            throw new IOException("The debugger cannot start: " + e.getMessage(), e);
        }
    }

    static Optional<DebugSession> of(IDebugElement element) {
        return Optional.ofNullable(element.getLaunch()).map(OPEN::get);
    }

    static boolean isAnyArmed() {
        return OPEN.values().stream().anyMatch(DebugSession::isArmed);
    }

    public DebuggerAddress address() {
        return port.address();
    }

    /** The text that the program is made from, whose imports and types the user's expressions may use. */
    public void setText(NetFile text) {
        code.setText(text);
    }

    UserCode code() {
        return code;
    }

    boolean isArmed() {
        return armed;
    }

    /**
     * Lets a simulation stop at breakpoints, which it must not while it only executes its history again.
     *
     * @param entry lines by their files' names, at the first of which it is to stop too
     */
    public <T> T whileArmed(Map<String, Set<Integer>> entry, Steps<T> steps) throws IOException, InterruptedException {
        var target = newest();
        for (var file : entry.entrySet()) {
            for (int line : file.getValue()) {
                try {
                    firstLines.add(NetBreakpoints.create(file.getKey(), line, false, Map.of()));
                } catch (CoreException e) {
                    throw new IOException("The debugger cannot stop there: " + e.getMessage(), e);
                }
            }
        }
        firstLines.forEach(target::breakpointAdded);
        armed = true;
        try {
            return steps.take();
        } finally {
            armed = false;
            removeFirstLines(target);
            Ui.later(DebugViews::update);
        }
    }

    /** Whether it has stopped since this was last asked. */
    public boolean hasStopped() {
        return stopped.getAndSet(false);
    }

    void entered(IDebugTarget target) {
        stopped.set(true);
        removeFirstLines(target);
    }

    private void removeFirstLines(IDebugTarget target) {
        for (var breakpoint : List.copyOf(firstLines)) {
            if (firstLines.remove(breakpoint)) {
                target.breakpointRemoved(breakpoint, null);
                try {
                    breakpoint.getMarker().delete();
                } catch (CoreException e) {
                    ILog.get().warn("Cannot remove a breakpoint", e);
                }
            }
        }
    }

    public void close() {
        port.close();
        OPEN.remove(launch);
        code.setText(null);
        LaunchRows.remove(launch);
        Ui.later(DebugViews::update);
    }

    private synchronized IDebugTarget newest() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(ARRIVAL_SECONDS);
        while (System.nanoTime() < deadline) {
            for (var target : List.of(launch.getDebugTargets()).reversed()) {
                if (!target.isTerminated() && !target.isDisconnected()) {
                    return target;
                }
            }
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        throw new IOException("The simulation has not connected to the debugger.");
    }

    private synchronized void admit(VirtualMachine machine) {
        Stream.of(launch.getDebugTargets())
                .filter(old -> old.isTerminated() || old.isDisconnected())
                .forEach(launch::removeDebugTarget);
        if (JDIDebugModel.newDebugTarget(launch, machine, "Process", null, false, false, true)
                instanceof IJavaDebugTarget target) {
            target.setStepFilters(NOT_STEPPED);
            target.setStepFiltersEnabled(true);
            target.setStepThruFilters(true);
            try {
                target.resume();
            } catch (DebugException e) {
                ILog.get().warn("The debugger cannot start a program", e);
            }
        }
        notifyAll();
    }
}
