package org.jeton.ui.board;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.jeton.analysis.board.Board;
import org.jeton.charts.report.HtmlReport;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;

/** Asks for a file, and writes a picture, a board or a report there, or reads a board from it. */
record BoardFiles(SharedBoardState shared) {
    /** The most firings that a saved picture reads; more than on the screen, since nobody waits for it. */
    private static final int BUDGET = 2_000_000;

    private static final int TICKS = 1000;

    /** Long work that writes a file. */
    interface FileWork {
        void write(WorkProgress progress) throws IOException;
    }

    /** Saves a view as it is on the screen. */
    void savePicture(ChartInputs inputs) {
        ask(SWT.SAVE, "Save as a Picture", shared.sibling(".svg"), "*.svg;*.png")
                .ifPresent(file -> {
                    var name = file.toString().toLowerCase(Locale.ROOT);
                    if (!name.endsWith(".svg") && !name.endsWith(".png")) {
                        Dialogs.complain("Save as a Picture", "The name of a picture must end in .svg or .png.");
                        return;
                    }
                    save(file, _ -> {
                        var drawing = shared.charts()
                                .draw(inputs.request(shared.charts()).refined(1, BUDGET));
                        AtomicFiles.write(
                                file, drawing.asFile(name, inputs.view().title()));
                    });
                });
    }

    void saveBoard(Board board) {
        ask(SWT.SAVE, "Save the Board", shared.sibling(".board"), "*.board")
                .ifPresent(file -> save(file, _ -> board.save(file)));
    }

    void applyBoard(Consumer<Board> apply) {
        ask(SWT.OPEN, "Apply a Saved Board", shared.sibling(".board"), "*.board")
                .ifPresent(file -> shared.work("Reading " + file.getFileName(), () -> Board.load(file), apply));
    }

    /** Reports on the board's views, or on every kind of chart if it has none. */
    void writeReport(Board board) {
        ask(SWT.SAVE, "Write a Report", shared.sibling(".html"), "*.html").ifPresent(file -> {
            var views = Optional.of(board).filter(_ -> !board.views().isEmpty());
            var _ = write(
                    new ProgressMonitorDialog(Ui.shell()),
                    file,
                    progress -> HtmlReport.of(List.of(shared.charts()), views).write(file, progress),
                    why -> Dialogs.complain("Write a Report", why));
        });
    }

    /** Shows the progress, which can be cancelled, and says whether the file was written. */
    boolean write(IRunnableContext context, Path file, FileWork work, Consumer<String> failed) {
        try {
            context.run(true, true, monitor -> {
                monitor.beginTask(Widgets.plain("Writing " + file.getFileName() + "…"), TICKS);
                var done = new AtomicInteger();
                try {
                    work.write(WorkProgress.of(fraction -> {
                        int now = (int) (fraction * TICKS);
                        monitor.worked(Math.max(0, now - done.getAndAccumulate(now, Math::max)));
                        return !monitor.isCanceled();
                    }));
                } catch (IOException | OutOfMemoryError e) {
                    throw new InvocationTargetException(e);
                }
            });
            shared.say("Wrote " + file.getFileName() + ".");
            return true;
        } catch (InvocationTargetException e) {
            var cause = Objects.requireNonNullElse(e.getCause(), e);
            if (!Background.isCancellation(cause)) {
                failed.accept(Background.describe(cause));
            }
        } catch (InterruptedException _) {
            // JFace's word for a cancellation.
            return false;
        }
        return false;
    }

    static Optional<Path> ask(int style, String title, Path suggestion, String patterns) {
        var dialog =
                new FileDialog(Objects.requireNonNullElse(Display.getCurrent().getActiveShell(), Ui.shell()), style);
        dialog.setText(title);
        dialog.setOverwrite(true);
        dialog.setFilterNames(patterns.replace(";", ", "), "All files");
        dialog.setFilterExtensions(patterns, "*");
        dialog.setFilterPath(String.valueOf(suggestion.getParent()));
        if (style == SWT.SAVE) {
            dialog.setFileName(String.valueOf(suggestion.getFileName()));
        }
        return dialog.openDialog().map(Path::of);
    }

    private void save(Path file, FileWork work) {
        shared.work(
                "Writing " + file.getFileName(),
                () -> {
                    work.write(WorkProgress.NONE);
                    return "Wrote " + file.getFileName() + ".";
                },
                shared::say);
    }
}
