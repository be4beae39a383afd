package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jeton.diagram.model.Id;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Ui;
import org.jeton.ui.app.Handover;
import org.jeton.ui.document.Draft;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.junit.jupiter.api.Test;

class FileTest extends WorkbenchCase {
    @Test
    void openingAndSavingChangesNoByte() throws IOException {
        open("\uFEFFnet Größe;\r\n\tplace  p : int ;\n// no layout, no last line break\r ");
        var bytes = Files.readAllBytes(file);
        assertFalse(Screen.get(editor::isDirty));
        assertTrue(Screen.get(editor::save));
        assertArrayEquals(bytes, Files.readAllBytes(file));
    }

    @Test
    void aChangeOnDiskIsLoadedUnlessWorkWouldBeLost() throws IOException {
        open(COUNTER);
        var theirs = COUNTER.replace("spare", "theirs");
        TextFile.EMPTY.with(theirs).write(file);
        awaitText(theirs);
        assertFalse(Screen.get(editor::isDirty));

        select(Id.place("from"));
        Hands.press("Down");
        var mine = theirs.replace("from at 100, 100", "from at 100, 110");
        awaitText(mine);
        TextFile.EMPTY.with(COUNTER).write(file);
        var load = Screen.button("Load the file");
        assertEquals(mine, Screen.get(editor.document()::text));
        Hands.click(load);
        awaitText(COUNTER);
        assertFalse(Screen.get(editor::isDirty));
    }

    @Test
    void unsavedWorkOutlivesACrash() throws IOException {
        open(COUNTER);
        select(Id.place("from"));
        Hands.press("Right");
        var unsaved = COUNTER.replace("from at 100", "from at 110");
        var draft = new Draft(file);
        Screen.await("the draft", () -> draft.read().equals(Optional.of(unsaved)));
        Screen.run(() -> Ui.page().closeAllEditors(false));
        assertEquals(List.of(), Draft.nets());

        // A crash leaves the draft that closing has just removed.
        draft.set(unsaved);
        draft.write();
        assertEquals(List.of(file), Draft.nets());
        open();
        awaitText(unsaved);
        assertTrue(Screen.get(editor::isDirty));
        Hands.click(Screen.button("Go back to the file"));
        awaitText(COUNTER);
    }

    @Test
    void aSecondStartHandsItsFilesOver() {
        var fresh = folder.resolve("not there yet.jeton");
        Handover.send(List.of(fresh));
        Screen.await("the new net", () -> Nets.active().map(NetEditor::file).equals(Optional.of(fresh)));
        assertFalse(Files.exists(fresh));
    }
}
