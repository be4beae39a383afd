package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ToolItem;

/** The mouse and the keyboard, through xdotool. SWT's own {@code Display.post} cannot drag. */
final class Hands {
    private Hands() {}

    static void click(Point at) {
        xdotool("mousemove", at.x, at.y, "click", 1);
    }

    static void click(Control control) {
        click(Screen.get(() -> middle(control.getParent(), control.getBounds())));
    }

    static void click(ToolItem item) {
        click(Screen.get(() -> middle(item.getParent(), item.getBounds())));
    }

    /** Clicks a part of a control, such as a row or a tab. */
    static void click(Composite parent, Supplier<Rectangle> part) {
        click(Screen.get(() -> middle(parent, part.get())));
    }

    static void hover(Point at) {
        xdotool("mousemove", at.x, at.y);
    }

    /** The button is held for a moment, or GTK takes its release for a choice. */
    static void rightClick(Point at) {
        xdotool("mousemove", at.x, at.y, "mousedown", 3, "sleep", 0.08, "mouseup", 3);
    }

    static void wheelDown(Control control) {
        var at = Screen.get(() -> middle(control.getParent(), control.getBounds()));
        xdotool("mousemove", at.x, at.y, "click", 5);
    }

    static void wheelUp(Point at) {
        xdotool("mousemove", at.x, at.y, "click", 4);
    }

    /** Does something with a modifier key down. */
    static void holding(String key, Runnable action) {
        xdotool("keydown", key);
        try {
            action.run();
        } finally {
            xdotool("keyup", key);
        }
    }

    /** GTK takes the pointer once the drag has begun, so this moves to and fro until the target has accepted it. */
    static void dragAndDrop(Point from, Point to) {
        var over = new AtomicInteger();
        Listener listener = event -> {
            if (Math.abs(event.x - to.x) <= 1 && event.y == to.y) {
                over.incrementAndGet();
            }
        };
        Screen.run(() -> Screen.display().addFilter(DND.DragOver, listener));
        xdotool("mousemove", from.x, from.y, "mousedown", 1);
        try {
            glide(List.of(
                    new Point(from.x + 10, from.y), new Point(from.x + 20, from.y), new Point(from.x + 30, from.y)));
            var deadline = Instant.now().plus(Screen.PATIENCE);
            while (Screen.get(over::get) < 4) {
                assertTrue(Instant.now().isBefore(deadline), "Nothing takes the drop at " + to);
                glide(List.of(new Point(to.x + 1, to.y), to));
            }
        } finally {
            letGo();
            Screen.run(() -> Screen.display().removeFilter(DND.DragOver, listener));
        }
    }

    /** Answers GTK's own file dialog, which takes a whole path. */
    static void chooseFile(String title, Path file) {
        awaitWindow(title);
        press(Files.exists(file) ? "ctrl+l" : "ctrl+a");
        type(file.toString());
        confirmWindow(title);
    }

    /** Waits until a window that is not SWT's has the keyboard. */
    static void awaitWindow(String title) {
        var deadline = Instant.now().plus(Screen.PATIENCE);
        while (!isActive(title)) {
            assertTrue(Instant.now().isBefore(deadline), "There is no window " + title);
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** GTK's file dialog ignores Enter while it looks a name up, so the key is repeated until the window has gone. */
    static void confirmWindow(String title) {
        var deadline = Instant.now().plus(Screen.PATIENCE);
        for (int round = 0; isActive(title); round++) {
            if (Instant.now().isAfter(deadline)) {
                press("Escape");
                fail("The window " + title + " stays open");
            }
            if (round % 25 == 5) {
                press("Return");
            }
            LockSupport.parkNanos(Duration.ofMillis(40).toNanos());
        }
    }

    private static boolean isActive(String title) {
        return output("getactivewindow", "getwindowname").text().strip().equals(title);
    }

    /** Two clicks this close sometimes reach SWT as one, so they are repeated until it has seen a double one. */
    static void doubleClick(Point at) {
        var arrived = new AtomicBoolean();
        Listener listener = _ -> arrived.set(true);
        Screen.run(() -> Screen.display().addFilter(SWT.MouseDoubleClick, listener));
        try {
            var deadline = Instant.now().plus(Screen.PATIENCE);
            for (int round = 0; !Screen.get(arrived::get); round++) {
                assertTrue(Instant.now().isBefore(deadline), "No double click arrives at " + at);
                if (round % 100 == 0) {
                    xdotool("mousemove", at.x, at.y, "click", "--repeat", 2, "--delay", 1, 1);
                }
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            }
        } finally {
            Screen.run(() -> Screen.display().removeFilter(SWT.MouseDoubleClick, listener));
        }
    }

    /** Waits for each step to arrive, because GTK merges the moves that queue up, and SWT looks ahead in that queue. */
    static void drag(Point from, Point to) {
        xdotool("mousemove", from.x, from.y);
        var middle = new Point((from.x + to.x) / 2, (from.y + to.y) / 2);
        arriving(SWT.MouseDown, from, "mousedown", 1, "mousemove", (3 * from.x + to.x) / 4, (3 * from.y + to.y) / 4);
        arriving(SWT.MouseMove, middle, "mousemove", middle.x, middle.y);
        arriving(SWT.MouseMove, to, "mousemove", to.x, to.y);
        arriving(SWT.MouseUp, to, "mouseup", 1);
    }

    static void hold(Point at) {
        xdotool("mousemove", at.x, at.y);
        arriving(SWT.MouseDown, at, "mousedown", 1);
    }

    /** Moves along a path as a mouse does, without waiting for the IDE. */
    static void glide(List<Point> path) {
        xdotool(path.stream()
                .flatMap(at -> Stream.<Object>of("mousemove", at.x, at.y, "sleep", 0.004))
                .toArray());
    }

    static void letGo() {
        xdotool("mouseup", 1);
    }

    static void press(String keys) {
        xdotool("key", keys);
    }

    static void type(String text) {
        xdotool("type", "--delay", 4, "--", text);
    }

    private static Point middle(Composite parent, Rectangle bounds) {
        return parent.toDisplay(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    }

    private static void arriving(int type, Point at, Object... command) {
        var arrived = new AtomicBoolean();
        Listener listener = event -> arrived.compareAndSet(
                false, ((Control) event.widget).toDisplay(event.x, event.y).equals(at));
        Screen.run(() -> Screen.display().addFilter(type, listener));
        xdotool(command);
        Screen.await("the mouse event " + Arrays.toString(command), arrived::get);
        Screen.run(() -> Screen.display().removeFilter(type, listener));
    }

    private record Output(int status, String text) {}

    private static void xdotool(Object... arguments) {
        var output = output(arguments);
        assertEquals(0, output.status(), output.text());
    }

    private static Output output(Object... arguments) {
        var words = Stream.concat(Stream.of("xdotool"), Arrays.stream(arguments).map(String::valueOf))
                .toList();
        try {
            var process = new ProcessBuilder(words).redirectErrorStream(true).start();
            var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Output(process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
