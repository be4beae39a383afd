package org.jeton.ui.debug;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.eclipse.jdt.debug.core.IJavaVariable;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.file.TextFile;

/** Chooses the threads, frames and variables that the debugger's views list. It is asked on other threads than the UI's. */
final class ShownElements {
    /** When each thread joined its list. Guarded by the class. */
    private static final Map<IThread, Long> ARRIVALS = new WeakHashMap<>();

    private static long arrived;

    private ShownElements() {}

    /** A new one comes last, since a row that is pushed down would lose its selection. */
    static List<IThread> threadsOf(IDebugTarget target) {
        try {
            var all = List.of(target.getThreads());
            return byArrival(all, all.stream().filter(ShownElements::isShown).toList());
        } catch (DebugException _) {
            // The program has ended.
            return List.of();
        }
    }

    private static synchronized List<IThread> byArrival(List<IThread> all, List<IThread> shown) {
        all.stream().filter(thread -> !shown.contains(thread)).forEach(ARRIVALS::remove);
        shown.forEach(thread -> ARRIVALS.putIfAbsent(thread, arrived++));
        return shown.stream()
                .sorted(Comparator.comparingLong(thread -> ARRIVALS.getOrDefault(thread, arrived)))
                .toList();
    }

    private static boolean isShown(IThread thread) {
        try {
            return DebugViews.showsAll()
                    || thread.isSuspended()
                    || thread.isStepping()
                    || (thread instanceof IJavaThread java && java.isPerformingEvaluation())
                    || (!thread.isTerminated() && thread.getName().startsWith("rank-"));
        } catch (DebugException _) {
            // It has ended.
            return false;
        }
    }

    /** Of a thread's monitors and frames, top first. A library's frames show where an exception is thrown in them. */
    static List<Object> ofStack(IThread thread, Object[] children) {
        var code = DebugSession.of(thread).map(DebugSession::code).orElse(null);
        if (code == null || DebugViews.showsAll()) {
            return List.of(children);
        }
        var shown = new ArrayList<>();
        boolean aboveUser = true;
        try {
            for (var child : children) {
                if (!(child instanceof IJavaStackFrame frame)) {
                    shown.add(child);
                } else if (code.lineOf(frame).isPresent()) {
                    shown.add(frame);
                    aboveUser = false;
                } else if (aboveUser && !UserCode.isGenerated(frame)) {
                    shown.add(frame);
                }
            }
        } catch (DebugException _) {
            // The thread has gone on.
            return List.of();
        }
        return shown;
    }

    /** Of a frame's variables. Generated names avoid all words of the net. */
    static List<Object> ofFrame(IJavaStackFrame frame, Object[] children) throws DebugException {
        var line = DebugSession.of(frame).flatMap(session -> session.code().lineOf(frame));
        if (DebugViews.showsAll() || line.isEmpty() || !UserCode.isGenerated(frame)) {
            return List.of(children);
        }
        var shown = new ArrayList<>();
        for (var child : children) {
            if (!(child instanceof IJavaVariable variable) || isShown(variable, frame, line.get())) {
                shown.add(child);
            }
        }
        return shown;
    }

    private static boolean isShown(IJavaVariable variable, IJavaStackFrame frame, Halt.Line line)
            throws DebugException {
        var name = variable.getName().equals("this")
                ? frame.getDeclaringTypeName().replaceFirst(".*\\$", "")
                : variable.getName();
        try {
            return JavaWords.all(TextFile.read(line.file()).text()).contains(name)
                    || DebugViews.isInEditor(line.file(), name);
        } catch (IOException _) {
            return !variable.getName().equals("this");
        }
    }
}
