package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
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

    static void doubleClick(Point at) {
        xdotool("mousemove", at.x, at.y, "click", "--repeat", 2, "--delay", 1, 1);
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

    private static void xdotool(Object... arguments) {
        var words = Stream.concat(Stream.of("xdotool"), Arrays.stream(arguments).map(String::valueOf))
                .toList();
        try {
            var process = new ProcessBuilder(words).redirectErrorStream(true).start();
            var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
