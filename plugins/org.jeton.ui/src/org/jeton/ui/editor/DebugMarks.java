package org.jeton.ui.editor;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IMarkerDelta;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.IBreakpointsListener;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.jeton.diagram.model.Id;
import org.jeton.runtime.program.SourceText;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.debug.DebugViews;
import org.jeton.ui.debug.Halt;
import org.jeton.ui.debug.NetBreakpoints;
import org.jeton.ui.text.CodeViewer;
import org.jeton.ui.text.LineSpans;
import org.jeton.ui.workbench.Handlers;

/** Shows a net's breakpoints beside its text, and where the debugger has stopped, there and on its canvases. */
final class DebugMarks implements IBreakpointsListener {
    private interface Work {
        void run() throws CoreException;
    }

    private final NetEditor editor;
    private final CodeViewer viewer;
    private final Runnable onHalt = this::showHalt;
    private final Map<IBreakpoint, Annotation> marks = new HashMap<>();
    private final Annotation pointer = new Annotation("halt", false, "The debugger has stopped before this line.");
    private final Map<IBreakpoint, String> lostLines = new HashMap<>();

    private volatile String text = "";

    DebugMarks(NetEditor editor, Handlers handlers) {
        this.editor = editor;
        viewer = editor.textPage().viewer();
        editor.textPage().onRulerDoubleClick(this::toggle);
        handlers.on("org.jeton.ui.breakpoint", editor::showsText, () -> toggle(caretLine()));
        handlers.on("org.jeton.ui.condition", editor::showsText, () -> askCondition(caretLine()));
        editor.document().addListener(this::followEdits);
        DebugViews.LISTENERS.add(onHalt);
        DebugViews.TEXTS.put(editor.file(), () -> text);
        // Asking for breakpoints starts Eclipse's workspace, which need not hold the editor up.
        Thread.ofVirtual().start(() -> {
            NetBreakpoints.manager().getBreakpoints();
            Ui.later(viewer.getTextWidget(), () -> {
                NetBreakpoints.manager().addBreakpointListener(this);
                showBreakpoints();
            });
        });
        viewer.getTextWidget().addDisposeListener(_ -> {
            DebugViews.LISTENERS.remove(onHalt);
            DebugViews.TEXTS.remove(editor.file());
            NetBreakpoints.manager().removeBreakpointListener(this);
        });
    }

    private int caretLine() {
        return lineAt(viewer.getSelectedRange().x);
    }

    private int lineAt(int offset) {
        return new SourceText("", editor.document().text()).line(offset);
    }

    private void toggle(int line) {
        attempt(() -> {
            var known = NetBreakpoints.at(editor.file(), line);
            if (known.isPresent()) {
                known.get().delete();
            } else {
                NetBreakpoints.add(editor.file(), line);
            }
        });
    }

    private void askCondition(int line) {
        attempt(() -> {
            var known = NetBreakpoints.at(editor.file(), line);
            var old = known.isEmpty()
                    ? ""
                    : Objects.requireNonNullElse(known.get().getCondition(), "");
            var answer = Dialogs.askText("Breakpoint", "Stop at line " + line + " only if:", old, _ -> null);
            if (answer.isPresent()) {
                var breakpoint = known.isPresent() ? known.get() : NetBreakpoints.add(editor.file(), line);
                breakpoint.setCondition(answer.get());
                breakpoint.setConditionEnabled(!answer.get().isEmpty());
            }
        });
    }

    private void showBreakpoints() {
        var model = viewer.getAnnotationModel();
        var now = NetBreakpoints.in(editor.file());
        marks.forEach((_, mark) -> model.removeAnnotation(mark));
        marks.clear();
        for (var breakpoint : now) {
            attempt(() -> {
                var mark = new Annotation(
                        breakpoint.isEnabled() ? "breakpoint" : "breakpoint-off",
                        false,
                        breakpoint.isConditionEnabled() ? "Stops if " + breakpoint.getCondition() : "A breakpoint");
                marks.put(breakpoint, mark);
                model.addAnnotation(mark, positionOf(NetBreakpoints.lineOf(breakpoint)));
            });
        }
    }

    private Position positionOf(int line) {
        var span = LineSpans.whole(editor.document().text(), line);
        return new Position(span.start(), span.length());
    }

    /** The marks move with the text. One whose line has gone follows that line if it turns up elsewhere, and else stays at its number. */
    private void followEdits() {
        String before = text;
        text = editor.document().text();
        Map.copyOf(marks).forEach((breakpoint, mark) -> {
            var position = viewer.getAnnotationModel().getPosition(mark);
            if (position == null || position.isDeleted()) {
                lostLines.computeIfAbsent(
                        breakpoint,
                        _ -> before.lines()
                                .skip(Math.max(0, NetBreakpoints.lineOf(breakpoint) - 1))
                                .findFirst()
                                .orElse("")
                                .strip());
                Ui.later(viewer.getTextWidget(), this::findLostLines);
            } else if (breakpoint.getMarker().exists()
                    && lineAt(position.offset) != NetBreakpoints.lineOf(breakpoint)) {
                attempt(() -> breakpoint.getMarker().setAttribute(IMarker.LINE_NUMBER, lineAt(position.offset)));
            }
        });
    }

    private void findLostLines() {
        var lines = text.lines().map(String::strip).toList();
        lostLines.forEach((breakpoint, line) -> {
            int index = lines.indexOf(line);
            if (index >= 0
                    && index == lines.lastIndexOf(line)
                    && breakpoint.getMarker().exists()) {
                attempt(() -> breakpoint.getMarker().setAttribute(IMarker.LINE_NUMBER, index + 1));
            }
        });
        lostLines.clear();
        showBreakpoints();
    }

    private void showHalt() {
        viewer.getAnnotationModel().removeAnnotation(pointer);
        var firing = DebugViews.halt()
                .flatMap(Halt::firing)
                .filter(line -> line.file().equals(editor.file()))
                .flatMap(line -> editor.document().good().diagram().writtenAt(positionOf(line.number()).offset))
                .map(id -> id instanceof Id.Arc arc ? arc.box() : id);
        editor.canvas().markHalted(firing);
        editor.simulations().playerPage().ifPresent(page -> page.canvas().markHalted(firing));
        DebugViews.halt()
                .map(Halt::at)
                .filter(line -> line.file().equals(editor.file()))
                .ifPresent(line -> {
                    viewer.getAnnotationModel().addAnnotation(pointer, positionOf(line.number()));
                    editor.reveal(LineSpans.whole(editor.document().text(), line.number()));
                });
    }

    private static void attempt(Work work) {
        try {
            work.run();
        } catch (CoreException e) {
            ILog.get().warn("Cannot change a breakpoint", e);
        }
    }

    @Override
    public void breakpointsAdded(IBreakpoint[] breakpoints) {
        Ui.later(() -> {
            if (viewer.getTextWidget() != null) {
                showBreakpoints();
            }
        });
    }

    @Override
    public void breakpointsRemoved(IBreakpoint[] breakpoints, IMarkerDelta[] deltas) {
        breakpointsAdded(breakpoints);
    }

    @Override
    public void breakpointsChanged(IBreakpoint[] breakpoints, IMarkerDelta[] deltas) {
        breakpointsAdded(breakpoints);
    }
}
