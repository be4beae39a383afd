package org.jeton.ui.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.jeton.assist.FileMove;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;

/** Moves or renames a file or a folder, and has the paths in the nets of all open projects follow. */
public final class FileMover {
    private FileMover() {}

    /** If a net cannot be changed, the others still are, and the exception names it. */
    public static void move(IResource file, IContainer folder, String name) throws CoreException {
        Projects.refresh();
        var move = new FileMove(Projects.pathOf(file), Projects.pathOf(folder).resolve(name));
        var nets = Projects.all().stream()
                .flatMap(project -> Projects.netsIn(project).stream())
                .toList();
        file.move(folder.getFullPath().append(name), IResource.KEEP_HISTORY, null);
        var failures = follow(move, nets);
        Projects.refresh();
        if (!failures.isEmpty()) {
            throw new CoreException(Status.error(name + " is in its new place, but paths may not have followed in:\n"
                    + String.join("\n", failures)));
        }
    }

    private static List<String> follow(FileMove move, List<Path> nets) {
        var failures = new ArrayList<String>();
        for (var net : nets) {
            var now = move.destinationOf(net);
            try {
                var before = TextFile.read(now);
                var after = move.follow(net, before.text());
                if (!after.equals(before.text())) {
                    before.with(after).write(now);
                }
            } catch (IOException e) {
                failures.add(now + ": " + FileException.reason(e));
            }
        }
        return failures;
    }
}
