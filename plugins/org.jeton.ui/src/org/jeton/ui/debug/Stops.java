package org.jeton.ui.debug;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventFilter;
import org.eclipse.jdt.core.dom.Message;
import org.eclipse.jdt.debug.core.IJavaBreakpoint;
import org.eclipse.jdt.debug.core.IJavaBreakpointListener;
import org.eclipse.jdt.debug.core.IJavaDebugTarget;
import org.eclipse.jdt.debug.core.IJavaExceptionBreakpoint;
import org.eclipse.jdt.debug.core.IJavaLineBreakpoint;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.eclipse.jdt.debug.core.IJavaType;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.jeton.ui.Ui;

/** Decides where a program stops: only at its own breakpoints, and never in code that is not the user's. */
final class Stops implements IJavaBreakpointListener, IDebugEventFilter {
    private static final AtomicBoolean INSTALLED = new AtomicBoolean();

    private Stops() {}

    static void install() {
        if (!INSTALLED.getAndSet(true)) {
            var stops = new Stops();
            JDIDebugModel.addJavaBreakpointListener(stops);
            DebugPlugin.getDefault().addDebugEventFilter(stops);
        }
    }

    @Override
    public int installingBreakpoint(IJavaDebugTarget target, IJavaBreakpoint breakpoint, IJavaType type) {
        var file = NetBreakpoints.fileOf(breakpoint);
        return file.isPresent()
                        && DebugSession.of(target)
                                .filter(session -> !session.code().mayHave(file.get()))
                                .isPresent()
                ? DONT_INSTALL
                : DONT_CARE;
    }

    @Override
    public int breakpointHit(IJavaThread thread, IJavaBreakpoint breakpoint) {
        var session = DebugSession.of(thread).orElse(null);
        try {
            if (session == null
                    || !session.isArmed()
                    || (breakpoint instanceof IJavaExceptionBreakpoint && !isThrownForUser(thread, session.code()))) {
                return DONT_SUSPEND;
            }
        } catch (DebugException _) {
            return DONT_SUSPEND;
        }
        return DONT_CARE;
    }

    /** Loading and linking classes throws exceptions that nobody sees. */
    private static boolean isThrownForUser(IJavaThread thread, UserCode code) throws DebugException {
        for (var frame : thread.getStackFrames()) {
            var java = (IJavaStackFrame) frame;
            if (java.getMethodName().equals("loadClass")
                    || java.getDeclaringTypeName().startsWith("java.lang.invoke.")) {
                return false;
            }
            if (code.lineOf(frame).isPresent()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public DebugEvent[] filterDebugEvents(DebugEvent[] events) {
        return Stream.of(events).filter(this::isShown).toArray(DebugEvent[]::new);
    }

    private boolean isShown(DebugEvent event) {
        if (event.isEvaluation() || !(event.getSource() instanceof IJavaThread thread)) {
            return true;
        }
        var session = DebugSession.of(thread).orElse(null);
        try {
            if (session != null
                    && event.getKind() == DebugEvent.SUSPEND
                    && thread.getTopStackFrame() instanceof IJavaStackFrame top) {
                session.entered(thread.getDebugTarget());
                var halt = Halt.of(top);
                if (event.getDetail() == DebugEvent.STEP_END
                        && halt.filter(it -> it.frame().equals(top)).isEmpty()) {
                    leave(thread, top, halt.isPresent());
                    return false;
                }
                Ui.later(() -> DebugViews.stopped(halt));
            } else if (event.getKind() == DebugEvent.RESUME || event.getKind() == DebugEvent.TERMINATE) {
                Ui.later(DebugViews::update);
            }
        } catch (DebugException _) {
            // The process has ended.
            return true;
        }
        return true;
    }

    /** Goes on to the user's next line, or lets the thread run if the firing is over. */
    private static void leave(IJavaThread thread, IJavaStackFrame top, boolean calledByUser) throws DebugException {
        if (!calledByUser) {
            thread.resume();
        } else if (UserCode.isGenerated(top)) {
            thread.stepInto();
        } else {
            thread.stepReturn();
        }
    }

    @Override
    public void addingBreakpoint(IJavaDebugTarget target, IJavaBreakpoint breakpoint) {}

    @Override
    public void breakpointInstalled(IJavaDebugTarget target, IJavaBreakpoint breakpoint) {}

    @Override
    public void breakpointRemoved(IJavaDebugTarget target, IJavaBreakpoint breakpoint) {}

    /** JDT reports a condition that fails, and stops there. */
    @Override
    public void breakpointHasRuntimeException(IJavaLineBreakpoint breakpoint, DebugException exception) {}

    @Override
    public void breakpointHasCompilationErrors(IJavaLineBreakpoint breakpoint, Message[] errors) {}
}
