package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.core.runtime.CoreException;
import org.jeton.ui.debug.NetBreakpoints;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Steps that the simulator takes a second time. */
class SavedStepsTest extends PlayerCase {
    @AfterEach
    void removeBreakpoints() {
        Debugging.removeAll();
    }

    @Test
    void aRestartFollowsATransitionIntoItsModule() throws IOException {
        simulate(RELAY);
        step(SEND, 2);
        step(PACKETS, 3);
        step(WORK, 5);
        Screen.run(() -> editor.showText(false));
        select(WORK);
        Menus.pick("Arrange > Extract Module...");
        answer("Worker");
        awaitTextWith("subnet worker: Worker {");
        Hands.press("ctrl+F6");

        awaitIdle("the same steps", frame -> frame.net().text().contains("subnet worker") && frame.position() == 5);
    }

    @Test
    void aSequenceStopsAtBreakpoints() throws IOException, CoreException {
        open(RELAY);
        var sequence = Files.writeString(
                folder.resolve("one.seq"), "0 start send\n0 finish\n1 receive 0\n1 start work\n1 finish\n");
        NetBreakpoints.add(file.toRealPath(), 23);
        Screen.run(() -> editor.simulations().play(sequence));

        assertEquals("rank-1", Debugging.awaitHalt("System.out.println(\"job"));
        Debugging.awaitVariables("job=Job");
        Hands.press("F8");
        awaitStep(5);
    }
}
