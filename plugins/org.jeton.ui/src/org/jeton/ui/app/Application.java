package org.jeton.ui.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.jeton.ui.Folders;
import org.jeton.ui.Ui;
import org.jeton.ui.execution.Executions;
import org.jeton.ui.execution.RunConsole;

/** Opens the files named after {@code --}: in the IDE that already runs on this display, or else in a new one. */
public final class Application implements IApplication {
    @Override
    public Object start(IApplicationContext context) throws IOException {
        var files = Arrays.stream(Platform.getApplicationArgs())
                .dropWhile(argument -> !argument.equals("--"))
                .skip(1)
                .map(name -> Path.of(name).toAbsolutePath())
                .toList();
        Files.createDirectories(Folders.data());
        if (Handover.send(files)) {
            return EXIT_OK;
        }
        boolean alone = claimWorkspace();
        Display.setAppName("Jeton");
        Display display;
        try {
            display = PlatformUI.createDisplay();
        } catch (SWTError | UnsatisfiedLinkError e) {
            System.err.println(
                    "jeton ide: cannot open a window; check DISPLAY, and that GTK 3 is installed: " + e.getMessage());
            // Else the framework reports the exit code in a message of its own.
            System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
            return 2;
        }
        try (var handover = new Handover()) {
            PlatformUI.createAndRunWorkbench(display, new Advisor(files, alone, handover));
            return EXIT_OK;
        } finally {
            RunConsole.running().stream().map(RunConsole::stop).toList().forEach(CompletableFuture::join);
            Executions.close();
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            Ui.later(() -> PlatformUI.getWorkbench().close());
        }
    }

    /** Takes the first workspace that no other IDE has locked, and says whether that was the very first. */
    private static boolean claimWorkspace() throws IOException {
        var location = Platform.getInstanceLocation();
        int number = 0;
        while (!location.isSet()) {
            if (++number > 100) {
                throw new IOException("Cannot lock a workspace in " + Folders.data());
            }
            var folder =
                    Files.createDirectories(Folders.data().resolve(number == 1 ? "workspace" : "workspace-" + number));
            // Equinox reads the path of this URL without decoding it.
            location.set(URIUtil.toURL(folder.toUri()), true);
        }
        return number <= 1;
    }
}
