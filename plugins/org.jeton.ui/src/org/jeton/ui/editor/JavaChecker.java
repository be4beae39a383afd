package org.jeton.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Display;
import org.jeton.generator.NetCompiler;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Ui;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.project.ProjectChecker;
import org.jeton.ui.project.ProjectProblems;
import org.jeton.ui.text.LineSpans;

/** Finds the problems that only the Java compiler can, a moment after the typing pauses. Compiling runs none of the net's code. */
public final class JavaChecker {
    private static final int PAUSE_MILLIS = 300;
    private static final int POSTPONED_MILLIS = 2000;

    private final Path file;
    private final NetDocument document;
    private final Runnable start = this::start;
    private final AtomicInteger newest = new AtomicInteger();

    public JavaChecker(Path file, NetDocument document) {
        this.file = file;
        this.document = document;
        document.onTextChange(this::check);
    }

    /** Also for a text that is unchanged, since the net's other files may not be. */
    public void check() {
        schedule(PAUSE_MILLIS);
    }

    /** Checks later than usual, to leave the processor to another compiler. */
    public void postpone() {
        schedule(POSTPONED_MILLIS);
    }

    public void cancel() {
        schedule(-1);
    }

    private void schedule(int millis) {
        newest.incrementAndGet();
        Optional.ofNullable(Display.getCurrent()).ifPresent(display -> display.timerExec(millis, start));
    }

    private void start() {
        var text = document.text();
        int number = newest.get();
        ProjectChecker.COMPILER.execute(() -> {
            if (number == newest.get() && !text.isBlank()) {
                var problems = compile(text);
                Ui.later(() -> {
                    if (number == newest.get()) {
                        document.setChecked(text, problems);
                    }
                });
            }
        });
    }

    private List<Problem> compile(String text) {
        try {
            var report = NetCompiler.check(new org.jeton.generator.NetFile(file, text))
                    .report();
            ProjectProblems.set(file, report.located());
            return report.problems().stream()
                    .map(problem -> new Problem(
                            problem.severity(),
                            LineSpans.word(text, problem.span().start()),
                            problem.message()))
                    .toList();
        } catch (InterruptedException | RuntimeException e) {
            if (!(e instanceof FileException || e instanceof BadInputException)) {
                ILog.get().warn("Cannot check " + file, e);
            }
            return List.of(Problem.warning(new Span(0, 0), "The net's Java is not checked: " + e.getMessage()));
        }
    }
}
