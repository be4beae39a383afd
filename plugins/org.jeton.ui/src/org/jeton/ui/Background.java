package org.jeton.ui;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Widget;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;

/** The threads of one page. They are interrupted only when it closes, since that also closes the run's files. */
public final class Background {
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("Jeton page ", 1).daemon().factory());

    /** A daemon thread that carries out its tasks in order. */
    public static ExecutorService serialThread(String name) {
        return Executors.newSingleThreadExecutor(
                Thread.ofPlatform().name(name).daemon().factory());
    }

    /** Hands the outcome to the UI thread if its owner is not disposed of by then, and else closes a result that can be closed. */
    public <T> void run(Widget owner, Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        if (threads.isShutdown()) {
            return;
        }
        threads.execute(() -> {
            try {
                var result = work.call();
                Ui.later(() -> {
                    if (!owner.isDisposed()) {
                        done.accept(result);
                    } else if (result instanceof Disposable unwanted) {
                        unwanted.dispose();
                    }
                });
            } catch (Exception | OutOfMemoryError e) {
                Ui.later(owner, () -> failed.accept(describe(e)));
            }
        });
    }

    public void close() {
        threads.shutdownNow();
    }

    public static boolean isCancellation(Throwable problem) {
        return problem instanceof InterruptedIOException || problem.getCause() instanceof InterruptedIOException;
    }

    /** Words a failure for the user. One that is a bug in Jeton also goes to the log. */
    public static String describe(Throwable problem) {
        return switch (problem) {
            case InterruptedIOException _ -> "Cancelled.";
            case UncheckedIOException e -> describe(Objects.requireNonNull(e.getCause()));
            case AccessDeniedException e -> e.getFile() + ": " + FileException.reason(e);
            case NoSuchFileException e -> e.getFile() + ": " + FileException.reason(e);
            case IOException e -> FileException.reason(e);
            case BadInputException e -> String.valueOf(e.getMessage());
            case OutOfMemoryError _ -> "The IDE is out of memory. Give it more, as with JETON_IDE_OPTS=-Xmx4g.";
            default -> {
                ILog.get().error("A page's work failed", problem);
                yield "Jeton failed here, and its log says more: " + problem;
            }
        };
    }

    /** A result that holds an image, a file or another resource. */
    public interface Disposable {
        void dispose();
    }
}
