package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.execution.RunConsole;

/** Looks at the workbench from the tests' thread. */
final class Screen {
    /** Only a test that is about to fail waits this long, so it can be generous to a loaded machine. */
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("jeton.patience", 60));

    private static final int MAX_LINES = 120;

    private Screen() {}

    static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }

    static <T> T get(Supplier<T> question) {
        return display().syncCall(question::get);
    }

    static void run(Runnable action) {
        display().syncExec(action);
    }

    static void await(String what, BooleanSupplier condition) {
        await(what, PATIENCE, condition);
    }

    /** Polls a condition on the UI thread. A failure leaves a screenshot. */
    static void await(String what, Duration patience, BooleanSupplier condition) {
        var deadline = Instant.now().plus(patience);
        while (!get(condition::getAsBoolean)) {
            if (Instant.now().isAfter(deadline)) {
                var text = get(() ->
                        Nets.active().map(editor -> editor.document().text()).orElse(""));
                var output = get(() -> RunConsole.current()
                        .map(console -> console.getDocument().get())
                        .orElse(""));
                fail("Timed out waiting for " + what + "; see " + shoot("failure-" + System.currentTimeMillis()) + "\n"
                        + text.lines().limit(MAX_LINES).collect(Collectors.joining("\n")) + "\n" + output);
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** Waits for a visible control of the active window. */
    static <C extends Control> C find(Class<C> kind, Predicate<C> wanted) {
        return find(() -> Stream.ofNullable(display().getActiveShell()), kind, wanted);
    }

    /** The same in a dialog, which SWT may not count as active if it opens just after another has closed. */
    static <C extends Control> C findIn(String title, Class<C> kind, Predicate<C> wanted) {
        return find(
                () -> Stream.of(display().getShells())
                        .filter(shell -> shell.getText().equals(title)),
                kind,
                wanted);
    }

    private static <C extends Control> C find(Supplier<Stream<Shell>> windows, Class<C> kind, Predicate<C> wanted) {
        Supplier<Optional<C>> search = () -> windows.get()
                .flatMap(Screen::descendants)
                .filter(control -> kind.isInstance(control) && control.isVisible())
                .map(kind::cast)
                .filter(wanted)
                .findFirst();
        var found = new AtomicReference<C>();
        await(
                "a " + kind.getSimpleName(),
                () -> found.updateAndGet(_ -> search.get().orElse(null)) != null);
        return found.get();
    }

    static Button button(String text) {
        return find(Button.class, button -> button.getText().replace("&", "").equals(text));
    }

    static Path shoot(String name) {
        var file = Path.of(System.getProperty("jeton.screenshots"), name + ".png");
        file.toFile().getParentFile().mkdirs();
        run(() -> {
            var bounds = display().getBounds();
            var image = new Image(display(), bounds.width, bounds.height);
            var gc = new GC(display());
            gc.copyArea(image, 0, 0);
            gc.dispose();
            var loader = new ImageLoader();
            loader.data = new ImageData[] {image.getImageData()};
            loader.save(file.toString(), SWT.IMAGE_PNG);
            image.dispose();
        });
        return file;
    }

    private static Stream<Control> descendants(Control control) {
        return control instanceof Composite parent
                ? Stream.concat(
                        Stream.of(control), Arrays.stream(parent.getChildren()).flatMap(Screen::descendants))
                : Stream.of(control);
    }
}
