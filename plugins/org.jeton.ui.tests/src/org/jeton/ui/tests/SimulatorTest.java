package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jeton.diagram.model.Id;
import org.jeton.runtime.state.TokenRow;
import org.jeton.ui.Ui;
import org.jeton.ui.player.Pace;
import org.jeton.ui.sequence.SequenceEditor;
import org.junit.jupiter.api.Test;

class SimulatorTest extends PlayerCase {
    @Test
    void theNetsFilesAreRealOnlyWhileEffectsAreAllowed() throws IOException {
        simulate("""
                net Writer;
                place a: int = [1];
                transition write { in a: _; code { new java.io.File("made.txt").createNewFile(); } }
                """);
        step(Id.transition("write"), 2);
        awaitConsole("the files that the net writes go to");
        assertTrue(Files.notExists(folder.resolve("made.txt")));
        Menus.pick("Run > Allow Effects in Tools");
        try {
            assertTrue(Menus.ticked().contains("Run > Allow Effects in Tools"));
            Hands.press("ctrl+F6");
            Screen.await("the real file", LAUNCH, () -> Files.exists(folder.resolve("made.txt")));
            Hands.press("alt+r");
            Screen.shoot("allow-effects");
            Hands.press("Escape");
        } finally {
            Menus.pick("Run > Allow Effects in Tools");
        }
    }

    @Test
    void stepsGoesBackAndBranchesByMouse() throws IOException {
        simulate(RELAY);
        Hands.hover(on(WORK));
        Screen.await(
                "the reason",
                () -> "Ranks 0, 1: jobs is empty\n    line 22:  in jobs: job;"
                        .equals(playerPage().canvas().control().getToolTipText()));
        step(SEND, 2);
        step(PACKETS, 3);

        Hands.click(on(Id.place("jobs")));
        var tree = Screen.find(Tree.class, each -> each.getColumn(0).getText().equals("Tokens"));
        Supplier<TreeItem> token = () -> tree.getItem(1).getItem(0);
        Screen.await("the token", () -> token.get().getText().equals("[0]"));
        expand(tree, token);
        Screen.await("its fields", () -> token.get().getItemCount() == 2);
        expand(tree, () -> token.get().getItem(1));
        Screen.await(
                "a page of cells, and a row for more",
                () -> token.get().getItem(1).getItemCount() == TokenRow.PAGE + 1);

        step(WORK, 5);
        assertEquals(List.of("next@0=[2]", "done@1=[1]"), tokens());
        awaitConsole("job 1\n");
        press("back");
        awaitStep(4);
        assertEquals("work", Screen.get(() -> state().running().getFirst().transition()));

        var history = Screen.find(
                Table.class,
                table -> table.getItemCount() == 6 && table.getItem(2).getText().equals("2: 0 finish send"));
        Hands.click(history, () -> history.getItem(2).getBounds());
        awaitStep(2);
        step(SEND, 4);
        assertEquals(List.of(), tokens());
        Screen.shoot("simulator");

        var branches = Screen.find(Combo.class, combo -> combo.getText().startsWith("Return to a branch (1)"));
        Hands.wheelDown(branches);
        awaitIdle("the first branch", frame -> frame.position() == 2 && frame.length() == 5);
    }

    @Test
    void playsUntilABreakpointOrACondition() throws IOException {
        simulate(RELAY);
        Screen.run(() -> playerPage().player().setPace(Pace.FULL));
        Hands.rightClick(on(Id.place("jobs")));
        choose("Break When It Changes");
        showPanel("Breakpoints");
        press("run");
        awaitStatus("jobs has changed");
        pressLabelled("Remove");
        Hands.rightClick(on(WORK));
        choose("Break When It Starts");
        press("run");
        awaitStatus("work has started");
        pressLabelled("Remove");
        pressLabelled("Add a Condition…");
        answer("done.contains(2)");
        press("run");
        awaitStatus("done.contains(2) holds");
        assertEquals(List.of("done@1=[1, 2]"), tokens());
    }

    @Test
    void aClickOffersEachChoiceOfTokens() throws IOException {
        simulate("""
        net Cards;
        place cards: int = [7, 9, 7];
        place hand: int;
        transition draw { in cards: [any] card; out hand: card; }
        """);
        Hands.click(on(Id.transition("draw")));
        Screen.shoot("choices");
        choose("Fire on rank 0 with card = 9");
        awaitStep(2);

        assertEquals(List.of("cards@0=[7, 7]", "hand@0=[9]"), tokens());
    }

    @Test
    void stopEndsEndlessCodeOfAnUnfinishedNetAndKeepsTheHistory() throws IOException {
        simulate("""
                net Endless;
                place go: int = [0] @ all;
                place mid: int;
                transition pass { in go: n; out mid: n; }
                transition hang { in mid: n; code { System.out.println("spinning"); while (n == 0) Thread.onSpinWait(); } }
                transition broken { in mid: n; code { nonsense(); } }
                """);
        awaitStatus("broken is left out");
        Hands.click(on(Id.transition("pass")));
        choose("Fire on rank 1");
        awaitStep(2);
        Hands.click(on(Id.transition("hang")));
        awaitConsole("spinning");
        press("stop");
        awaitStatus("has failed");
        awaitConsole("sample.jeton:5");
        awaitStep(2);
        step(Id.transition("pass"), 4);
        assertEquals(List.of("mid@0=[0]", "mid@1=[0]"), tokens());
    }

    @Test
    void restartsOnAnEditedNetAndNamesTheStepThatNoLongerApplies() throws IOException {
        simulate(RELAY);
        step(SEND, 2);
        step(PACKETS, 3);
        step(WORK, 5);
        replace("n < 3", "n < 0");
        awaitStatus("has been edited");
        press("restart");
        awaitStatus("Step 1, '0 start send', cannot be taken");
        replace("n < 0", "n < 3");

        // The random number keeps the cache of compiled programs out of the time.
        var millis = new ArrayList<Long>();
        for (int round = 0; round < Integer.getInteger("jeton.rounds", 1); round++) {
            int mark = new Random().nextInt(1_000_000_000);
            var text = RELAY.replace("out done: job.id()", "out done: " + mark);
            long start = System.nanoTime();
            Screen.run(() -> editor.document().replace(text));
            Hands.press("ctrl+F6");
            awaitIdle("the edited net", frame -> frame.net().text().equals(text) && frame.position() == 5);
            millis.add((System.nanoTime() - start) / 1_000_000);
            assertEquals(List.of("next@0=[2]", "done@1=[" + mark + "]"), tokens());
        }
        System.out.println("edit-to-simulator: median "
                + millis.stream().sorted().toList().get(millis.size() / 2) + " ms of " + millis);
    }

    @Test
    void savesEditsAndPlaysASequenceOnAnEditedNet() throws IOException {
        simulate(RELAY);
        step(SEND, 2);
        step(PACKETS, 3);
        showPanel("Sequences");
        pressLabelled("Save Steps…");
        answer("rare");
        awaitStatus("Saved 3 steps");
        assertTrue(Files.readString(folder.resolve("rare.seq")).endsWith("0 start send\n0 finish\n1 receive 0\n"));
        replace("transition work {", "transition peek { in jobs: job; out done: -job.id(); }\ntransition work {");

        pressLabelled("Edit");
        Screen.await(
                "the sequence",
                () -> Ui.page().getActiveEditor() instanceof SequenceEditor opened
                        && opened.page().viewer().isEditable()
                        && opened.page().viewer().getTextWidget().isFocusControl());
        var sequence = Screen.get(() -> (SequenceEditor) Ui.page().getActiveEditor());
        Hands.press("ctrl+End");
        Hands.type("1 fire");
        Screen.await(
                "the error",
                () -> sequence.problems().size() == 1
                        && sequence.problems().getFirst().message().endsWith("not '1 fire'"));
        Screen.shoot("sequence");
        Hands.type(" peek");
        Screen.await(
                "its end",
                () -> sequence.problems().isEmpty()
                        && sequence.page().viewer().getDocument().get().endsWith("peek"));
        pressLabelled("Play on the Net");
        awaitStep(5);
        assertEquals(List.of("next@0=[2]", "done@1=[-1]"), tokens());

        Screen.run(() -> {
            Ui.page().activate(sequence);
            var document = sequence.page().viewer().getDocument();
            document.set(document.get().replace("peek", "absent"));
        });
        pressLabelled("Play on the Net");
        awaitStatus("rare.seq:");
    }

    private static void expand(Tree tree, Supplier<TreeItem> row) {
        Hands.click(tree, () -> row.get().getBounds(1));
        Screen.await("the row", () -> Arrays.asList(tree.getSelection()).contains(row.get()));
        Hands.press("plus");
    }
}
