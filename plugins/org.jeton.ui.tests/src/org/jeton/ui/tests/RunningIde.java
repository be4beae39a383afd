package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.ui.PlatformUI;
import org.jeton.ui.Ui;
import org.jeton.ui.app.Application;
import org.jeton.ui.app.StartPage;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts the product's application on a thread of its own before the first test, and closes it after the last. */
final class RunningIde implements BeforeAllCallback {
    private record Started(CompletableFuture<Object> exit) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            new Application().stop();
            exit.orTimeout(1, TimeUnit.MINUTES).join();
            WorkbenchCase.checkLog();
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent(Started.class, _ -> start());
    }

    private static Started start() {
        var exit = CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return new Application().start(null);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                Thread.ofPlatform().name("UI").daemon()::start);
        while (!PlatformUI.isWorkbenchRunning() || PlatformUI.getWorkbench().isStarting()) {
            assertFalse(
                    exit.isDone(),
                    () -> "The IDE ended with " + exit.join()
                            + ". These tests need a display: run them under releng/eclipse/with-display.");
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        Screen.await(
                "the start page",
                () -> Ui.page().getActiveEditor() instanceof StartPage
                        && Screen.display().getActiveShell() != null);
        Screen.shoot("start");
        return new Started(exit);
    }
}
