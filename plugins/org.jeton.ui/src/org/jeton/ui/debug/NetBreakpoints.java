package org.jeton.ui.debug;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.jdt.debug.core.IJavaExceptionBreakpoint;
import org.eclipse.jdt.debug.core.IJavaLineBreakpoint;
import org.eclipse.jdt.debug.core.IJavaStratumLineBreakpoint;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.jeton.ui.project.Projects;

/** The breakpoints on lines of nets, and the one on exceptions. They are JDT's, so its views list and edit them. */
public final class NetBreakpoints {
    private static final String FILE = "org.jeton.file";
    private static final String SUBCLASSES = "org.eclipse.jdt.debug.core.suspend_on_subclasses";
    private static final String THROWABLE = Throwable.class.getName();

    private NetBreakpoints() {}

    /** Whether any breakpoint is enabled, in a net or in Java. */
    public static boolean areAny() {
        return manager().isEnabled()
                && Stream.of(manager().getBreakpoints())
                        .anyMatch(breakpoint -> breakpoint.getMarker().getAttribute(IBreakpoint.ENABLED, false));
    }

    public static List<IJavaLineBreakpoint> in(Path file) {
        return Stream.of(manager().getBreakpoints())
                .filter(breakpoint -> breakpoint instanceof IJavaStratumLineBreakpoint
                        && fileOf(breakpoint).equals(Optional.of(file)))
                .map(IJavaLineBreakpoint.class::cast)
                .toList();
    }

    public static int lineOf(IBreakpoint breakpoint) {
        return breakpoint.getMarker().getAttribute(IMarker.LINE_NUMBER, 0);
    }

    public static Optional<IJavaLineBreakpoint> at(Path file, int line) {
        return in(file).stream()
                .filter(breakpoint -> lineOf(breakpoint) == line)
                .findFirst();
    }

    public static IJavaLineBreakpoint add(Path file, int line) throws CoreException {
        Projects.start();
        return create(file.toString(), line, true, Map.of(FILE, file.toString()));
    }

    /** Has a net's breakpoints follow it. JDT finds a line by its file's name, so they are made anew. */
    public static void moved(Path from, Path to) {
        try {
            for (var old : in(from)) {
                var next = add(to, lineOf(old));
                next.setCondition(old.getCondition());
                next.setConditionEnabled(old.isConditionEnabled());
                next.setConditionSuspendOnTrue(old.isConditionSuspendOnTrue());
                next.setHitCount(old.getHitCount());
                next.setEnabled(old.isEnabled());
                old.delete();
            }
        } catch (CoreException e) {
            ILog.get().warn("The breakpoints of " + from + " cannot follow it", e);
        }
    }

    static IJavaLineBreakpoint create(String file, int line, boolean kept, Map<String, Object> attributes)
            throws CoreException {
        var breakpoint = JDIDebugModel.createStratumBreakpoint(
                ResourcesPlugin.getWorkspace().getRoot(),
                UserCode.STRATUM,
                file.replaceFirst(".*[/:\\\\]", ""),
                null,
                "*",
                line,
                -1,
                -1,
                0,
                kept,
                new HashMap<>(attributes));
        breakpoint.setPersisted(kept);
        return breakpoint;
    }

    static Optional<Path> fileOf(IBreakpoint breakpoint) {
        var marker = breakpoint.getMarker();
        return marker.getResource() instanceof IFile java
                ? Optional.of(Projects.pathOf(java))
                : Optional.ofNullable(marker.getAttribute(FILE, null)).map(Path::of);
    }

    static Optional<IBreakpoint> onExceptions() {
        return Stream.of(manager().getBreakpoints())
                .filter(IJavaExceptionBreakpoint.class::isInstance)
                .findFirst();
    }

    static void toggleExceptions() throws CoreException {
        Projects.start();
        var known = onExceptions();
        if (known.isPresent()) {
            known.get().delete();
        } else {
            JDIDebugModel.createExceptionBreakpoint(
                            ResourcesPlugin.getWorkspace().getRoot(),
                            THROWABLE,
                            true,
                            true,
                            true,
                            true,
                            new HashMap<>(Map.of(SUBCLASSES, true)))
                    .setSuspendOnRecurrenceStrategy(
                            IJavaExceptionBreakpoint.SuspendOnRecurrenceStrategy.SKIP_RECURRENCES);
        }
    }

    public static IBreakpointManager manager() {
        return DebugPlugin.getDefault().getBreakpointManager();
    }
}
