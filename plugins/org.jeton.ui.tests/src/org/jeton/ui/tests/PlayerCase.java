package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.TextConsole;
import org.jeton.diagram.model.Id;
import org.jeton.runtime.state.NetState;
import org.jeton.ui.Ui;
import org.jeton.ui.player.Frame;
import org.jeton.ui.player.Player;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.stepping.ShowsNet;

/** The user's ways of stepping a net. */
abstract class PlayerCase extends WorkbenchCase {
    static final String RELAY = """
            net Relay;

            java {
                record Job(int id, int[] cells) {}
            }

            place next: int = [1, 2];
            place jobs: Job;
            place done: int;

            transition send {
                in next: n;
                guard n < 3;
                code {
                    int size = n * 150;
                    var job = new Job(n, new int[size]);
                }
                out jobs: job @ 1;
            }

            transition work {
                in jobs: job;
                code { System.out.println("job " + job.id()); }
                out done: job.id();
            }

            quit when idle;

            layout {
                place next at 100, 150;
                transition send at 280, 150;
                place jobs at 540, 150;
                transition work at 720, 150;
                place done at 900, 150;
            }
            """;
    static final Id SEND = Id.transition("send");
    static final Id WORK = Id.transition("work");
    static final Id PACKETS = new Id.Arc("jobs", "send", true);

    /** For the UI thread, like {@link #page} and {@link #state}. */
    static Optional<PlayerPage> front() {
        return Ui.page().getActiveEditor() instanceof ShowsNet shown ? shown.playerPage() : Optional.empty();
    }

    static PlayerPage playerPage() {
        return front().orElseThrow();
    }

    static NetState state() {
        return playerPage().player().frame().orElseThrow().state();
    }

    /** Each queue as {@code place@rank=[tokens]}. */
    static List<String> tokens() {
        return Screen.get(() -> state().places().stream()
                .map(queue -> queue.place() + "@" + queue.rank() + "=" + queue.tokens())
                .toList());
    }

    void simulate(String net) throws IOException {
        open(net);
        Hands.press("F6");
        Hands.click(Screen.button("Simulate"));
        awaitStep(0);
    }

    static void awaitIdle(String what, Predicate<Frame> condition) {
        Screen.await(
                what,
                LAUNCH,
                () -> front().map(PlayerPage::player)
                        .filter(player -> !player.isBusy() && !player.isPlaying())
                        .flatMap(Player::frame)
                        .filter(condition)
                        .isPresent());
    }

    static void awaitStep(long step) {
        awaitIdle("step " + step, frame -> frame.position() == step);
    }

    static void awaitStatus(String part) {
        Screen.await(
                "a status with " + part,
                LAUNCH,
                () -> front().filter(page -> page.status().text().contains(part))
                        .isPresent());
    }

    static void awaitConsole(String part) {
        Screen.await(
                "output with " + part,
                () -> Arrays.stream(
                                ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                        .anyMatch(console ->
                                ((TextConsole) console).getDocument().get().contains(part)));
    }

    /** The middle of a node, or of the packets on an arc. */
    static org.eclipse.swt.graphics.Point on(Id id) {
        return Screen.get(() -> {
            var canvas = playerPage().canvas();
            canvas.viewer().flush();
            var box = id instanceof Id.Arc
                    ? canvas.overlay().tags().get(id)
                    : canvas.scene().diagram().find(id).orElseThrow().bounds();
            var inViewer = canvas.scene().toViewer(box.centre());
            return canvas.control().toDisplay(inViewer.x, inViewer.y);
        });
    }

    static void step(Id id, long after) {
        Hands.click(on(id));
        awaitStep(after);
    }

    static void press(String tool) {
        var item = Screen.get(() -> playerPage().controls().item(tool));
        Screen.await("the button " + tool, item::isEnabled);
        Hands.click(item);
    }

    /** Presses a button of a panel. */
    static void pressLabelled(String text) {
        Function<ToolBar, Optional<ToolItem>> item = bar -> Arrays.stream(bar.getItems())
                .filter(each -> each.getText().equals(text) && each.isEnabled())
                .findFirst();
        var bar = Screen.find(
                ToolBar.class,
                each -> item.apply(each).isPresent()
                        && !each.equals(
                                front().map(page -> page.controls().item("run").getParent())
                                        .orElse(null)));
        Hands.click(Screen.get(() -> item.apply(bar).orElseThrow()));
    }

    /** Picks from the canvas's open menu. */
    static void choose(String label) {
        var menu = Screen.get(() -> playerPage().actions().menu());
        Screen.await("the menu", menu::isVisible);
        var labels = Screen.get(() -> Arrays.stream(menu.getItems())
                .map(MenuItem::getText)
                .filter(text -> !text.isEmpty())
                .toList());
        assertTrue(labels.contains(label), labels.toString());
        Hands.press("Home");
        IntStream.range(0, labels.indexOf(label)).forEach(_ -> Hands.press("Down"));
        Hands.press("Return");
    }

    static void showPanel(String name) {
        var folder = Screen.get(() -> (CTabFolder) playerPage().panels());
        var tab = Screen.get(() -> Arrays.stream(folder.getItems())
                .filter(item -> item.getText().equals(name))
                .findFirst()
                .orElseThrow());
        Hands.click(folder, tab::getBounds);
        Screen.await("the panel " + name, () -> tab.equals(folder.getSelection()));
    }

    /** Types over the text of the dialog that is opening, and confirms it. */
    static void answer(String text) {
        var field = Screen.find(
                Text.class, each -> each.isFocusControl() && !each.getShell().equals(Ui.shell()));
        Hands.press("ctrl+a");
        Hands.type(text);
        Screen.await("the answer", () -> field.getText().equals(text));
        Hands.press("Return");
        Screen.await(
                "the dialog's end",
                () -> field.isDisposed() && Ui.shell().equals(Screen.display().getActiveShell()));
    }

    void replace(String old, String text) {
        Screen.run(() -> editor.document().replace(editor.document().text().replace(old, text)));
    }

    void debugRun(String backEnd, int ranks) {
        prepareRun(backEnd, ranks);
        tick("Debug: stop at breakpoints");
        Hands.click(Screen.button("Run"));
    }

    static void tick(String label) {
        var box = Screen.button(label);
        Hands.click(box);
        Screen.await(label, box::getSelection);
    }
}
