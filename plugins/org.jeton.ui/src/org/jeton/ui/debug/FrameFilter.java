package org.jeton.ui.debug;

import java.io.IOException;
import java.util.stream.Stream;
import org.eclipse.debug.core.DebugException;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.eclipse.jdt.debug.core.IJavaVariable;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.file.TextFile;

/** Keeps Jeton's threads, frames and variables out of the debugger's views. It is asked on other threads than the UI's. */
final class FrameFilter extends ViewerFilter {
    @Override
    public boolean select(Viewer viewer, Object parent, Object element) {
        try {
            return switch (element) {
                case IJavaThread thread ->
                    thread.isSuspended()
                            || (!thread.isTerminated() && thread.getName().startsWith("rank-"));
                case IJavaStackFrame frame -> isShown(frame);
                case IJavaVariable variable -> {
                    var owner = parent instanceof TreePath path
                            ? path.getSegmentCount() == 0 ? viewer.getInput() : path.getLastSegment()
                            : parent;
                    yield !(owner instanceof IJavaStackFrame frame) || isShown(variable, frame);
                }
                default -> true;
            };
        } catch (DebugException _) {
            // The thread has gone on.
            return true;
        }
    }

    /** A library's frames show where an exception is thrown in them. */
    private static boolean isShown(IJavaStackFrame frame) throws DebugException {
        var code = DebugSession.of(frame).map(DebugSession::code).orElse(null);
        return code == null
                || code.lineOf(frame).isPresent()
                || (!UserCode.isGenerated(frame)
                        && Stream.of(frame.getThread().getStackFrames())
                                .takeWhile(above -> !above.equals(frame))
                                .noneMatch(above -> code.lineOf(above).isPresent()));
    }

    /** Generated names avoid all words of the net. */
    private static boolean isShown(IJavaVariable variable, IJavaStackFrame frame) throws DebugException {
        var line = DebugSession.of(frame).flatMap(session -> session.code().lineOf(frame));
        if (line.isEmpty() || !UserCode.isGenerated(frame)) {
            return true;
        }
        var name = variable.getName().equals("this")
                ? frame.getDeclaringTypeName().replaceFirst(".*\\$", "")
                : variable.getName();
        try {
            return JavaWords.all(TextFile.read(line.get().file()).text()).contains(name)
                    || DebugViews.isInEditor(line.get().file(), name);
        } catch (IOException _) {
            return !variable.getName().equals("this");
        }
    }
}
