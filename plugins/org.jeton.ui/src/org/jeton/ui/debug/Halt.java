package org.jeton.ui.debug;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.debug.core.DebugException;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jdt.debug.core.IJavaThread;

/**
 * A thread that has stopped.
 *
 * @param at the line of the frame that is shown
 * @param firing the outermost line of a net on its stack, if there is one
 */
public record Halt(IJavaThread thread, IJavaStackFrame frame, Line at, Optional<Line> firing) {
    /** It counts from 1. */
    public record Line(Path file, int number) {}

    /** A thread that evaluates something for the debugger has not gone on. */
    boolean lasts() {
        return DebugSession.of(thread).isPresent() && (thread.isSuspended() || thread.isPerformingEvaluation());
    }

    /** That of a frame, or else of the first below it that is the user's. */
    static Optional<Halt> of(IJavaStackFrame top) {
        try {
            var code = DebugSession.of(top).map(DebugSession::code).orElse(null);
            var thread = (IJavaThread) top.getThread();
            var frames = List.of(thread.getStackFrames());
            if (code == null || !frames.contains(top)) {
                return Optional.empty();
            }
            var firing = frames.reversed().stream()
                    .flatMap(frame -> code.lineOf(frame).stream())
                    .filter(line -> line.file.toString().endsWith(".jeton"))
                    .findFirst();
            return frames.stream()
                    .dropWhile(frame -> !frame.equals(top))
                    .flatMap(frame ->
                            code
                                    .lineOf(frame)
                                    .map(at -> new Halt(thread, (IJavaStackFrame) frame, at, firing))
                                    .stream())
                    .findFirst();
        } catch (DebugException _) {
            return Optional.empty();
        }
    }
}
