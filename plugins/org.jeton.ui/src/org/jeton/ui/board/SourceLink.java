package org.jeton.ui.board;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.tracelog.TracedSource;
import org.jeton.ui.project.ProjectFiles;

/** Leads from a frame of a profile to its line. */
final class SourceLink {
    private SourceLink() {}

    static void open(SharedBoardState shared, CodeFrame frame) {
        var source = shared.charts().run().trace().flatMap(trace -> TracedSource.find(trace.header(), frame.file()));
        if (source.isEmpty()) {
            shared.say("The trace does not have " + frame.file() + ".");
            return;
        }
        var path = new File(source.get().path());
        var lines = source.get().text().lines().toList();
        if (isUnchanged(path, lines)) {
            ProjectFiles.openAt(path.toPath(), Math.max(1, frame.line()), 1);
        } else {
            shared.say(frame.file() + " has changed or is gone. Line " + frame.line() + " was: "
                    + lines.stream()
                            .skip(Math.max(0, frame.line() - 1))
                            .findFirst()
                            .orElse("")
                            .strip());
        }
    }

    private static boolean isUnchanged(File file, List<String> lines) {
        try {
            return file.isFile()
                    && TextFile.read(file.toPath()).text().lines().toList().equals(lines);
        } catch (IOException _) {
            return false;
        }
    }
}
