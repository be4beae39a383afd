package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.model.Id;
import org.jeton.ui.Ui;
import org.jeton.ui.editor.NetExport;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.verify.VerificationEditor;
import org.jeton.ui.verify.VerificationPage;
import org.jeton.ui.verify.VerifyOutput;
import org.jeton.ui.workbench.Notices;
import org.junit.jupiter.api.Test;

class VerificationTest extends PlayerCase {
    private static VerificationPage confirm() {
        Hands.click(Screen.button("Verify"));
        Screen.await("the verification", () -> Ui.page().getActiveEditor() instanceof VerificationEditor);
        return Screen.get(() -> ((VerificationEditor) Ui.page().getActiveEditor()).page());
    }

    @Test
    void oneClickTakesAWitnessToTheSimulator() throws IOException {
        open(RELAY.replace(
                "quit when idle;", "invariant atMostOne = done.size() < 2;\ninvariant inTurn = jobs.size() < 2;"));
        Hands.press("shift+F6");
        Screen.find(Spinner.class, Spinner::isFocusControl);
        Screen.shoot("verify-dialog");
        var page = confirm();
        Screen.await("the verdict", LAUNCH, () -> page.outcome().isPresent());
        assertEquals(
                "Found 1 deadlock and 2 broken invariants on 2 ranks with 1 worker each.", Screen.get(page::headline));
        Themes.shoot("verification");
        Screen.run(() -> page.text().setFocus());
        Hands.press("shift+F6");
        Hands.click(Screen.button("Cancel"));

        var text = page.text();
        int link = Screen.get(
                () -> text.getText().indexOf("Show it", text.getText().indexOf("Deadlock")));
        Hands.click(text, () -> text.getTextBounds(link, link + 6));
        awaitStep(10);
        awaitStatus("This is a deadlock");
        assertEquals(List.of(), Screen.get(() -> state().enabled()));
        assertEquals(editor, Screen.get(() -> Ui.page().getActiveEditor()));
        Screen.shoot("witness");
    }

    @Test
    void theSimulatorOffersTheSizesThatWereVerified() throws IOException {
        open("net Each;\nparam int N = 9;\nplace own: int = [N] @ all;\nquit when idle;\n");
        Hands.press("shift+F6");
        var ranks = Screen.find(Spinner.class, Spinner::isFocusControl);
        var size = Screen.find(Text.class, field -> field.getMessage().contains("9"));
        Screen.run(() -> {
            ranks.setSelection(3);
            size.setText("4");
        });
        var page = confirm();
        Screen.await("the verdict", LAUNCH, () -> page.outcome().isPresent());
        open();
        Hands.press("F6");
        Hands.click(Screen.button("As Last Verified"));
        Screen.find(Text.class, field -> field.getText().equals("4"));
        Screen.shoot("simulate-as-verified");
        Hands.click(Screen.button("Simulate"));
        awaitStep(0);

        assertEquals(
                List.of("4", "4", "4"),
                Screen.get(() -> state().places().stream()
                        .flatMap(place -> place.tokens().stream())
                        .toList()));
    }

    @Test
    void anExportAsPnmlSaysWhatItLeavesOut() throws IOException {
        open("net Once;\nplace go: int = [1];\ntransition end { in go: _; quit; }\n");
        var pnml = folder.resolve("once.pnml");
        Screen.run(() -> NetExport.write(editor, pnml));
        Screen.await(
                "the notice",
                () -> editor.notices().text(Notices.Topic.FILE).orElse("").contains("the quitting of end"));

        assertTrue(Files.readString(pnml).contains("<initialMarking><text>1</text>"));
    }

    @Test
    void pnmlOpensAsANetWhoseEndlessSearchCanBeStopped() throws IOException {
        var other = Files.writeString(folder.resolve("mail.jeton"), "net Other;\n");
        var pnml = Files.writeString(folder.resolve("mail.pnml"), """
                <pnml><net id="Mail">
                  <place id="w"><name><text>has ink</text></name><initialMarking><text>2</text></initialMarking>
                    <graphics><position x="0" y="0"/></graphics></place>
                  <transition id="write"><graphics><position x="50" y="0"/></graphics></transition>
                  <place id="letters"><graphics><position x="100" y="0"/></graphics></place>
                  <arc id="1" source="w" target="write"/>
                  <arc id="2" source="write" target="w"><graphics><position x="25" y="30"/></graphics></arc>
                  <arc id="3" source="write" target="letters"/>
                </net></pnml>
                """);
        Screen.run(() -> DocumentOpener.open(pnml));
        Screen.await("the imported net", () -> Nets.active().isPresent());
        file = Screen.get(() -> Nets.active().orElseThrow().file());
        assertEquals("mail-2.jeton", file.getFileName().toString());
        assertEquals("net Other;\n", Files.readString(other));
        open();
        assertTrue(diagram().find(Id.place("has_ink")).isPresent());
        Themes.shoot("pnml");

        Hands.press("shift+F6");
        var most = Screen.find(Text.class, field -> field.getMessage().equals("10000000"));
        Screen.run(() -> most.setText("2000000000"));
        var page = confirm();
        Screen.await("the progress", LAUNCH, () -> page.headline().contains("states"));
        Screen.shoot("verifying");
        pressLabelled("Stop");
        Screen.await("the verdict", LAUNCH, () -> page.outcome().isPresent());
        assertEquals(
                VerifyOutput.Mood.OPEN,
                Screen.get(() -> page.outcome().orElseThrow().mood()));
        assertTrue(Screen.get(() -> page.text().getText()).contains("The search was stopped."));
        Screen.shoot("verification-stopped");
        replace("ones(2)", "ones(3)");
        Screen.await("the warning", () -> page.headline().startsWith("Before the net was edited"));
    }
}
