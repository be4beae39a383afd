package org.jeton.ui.board;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.jeton.analysis.board.Board;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Folders;

/** The board that a trace had when its editor was closed, in the IDE's own folder. A new trace at that path starts afresh. */
record KeptBoard(Path file) {
    static KeptBoard of(Path trace) {
        return new KeptBoard(Folders.data()
                .resolve("boards")
                .resolve(Folders.nameFor(trace.toUri() + " " + trace.toFile().lastModified()) + ".board"));
    }

    Optional<Board> read() {
        try {
            return Files.exists(file) ? Optional.of(Board.load(file)) : Optional.empty();
        } catch (IOException | FileException e) {
            ILog.get().warn("Cannot read the board in " + file, e);
            return Optional.empty();
        }
    }

    /** {@code first} is the board that the trace has anyway. */
    void write(Board board, Board first) {
        try {
            if (board.equals(first)) {
                Files.deleteIfExists(file);
            } else {
                board.save(file);
            }
        } catch (IOException | FileException e) {
            ILog.get().warn("Cannot keep the board in " + file, e);
        }
    }
}
