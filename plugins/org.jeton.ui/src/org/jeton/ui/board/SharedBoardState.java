package org.jeton.ui.board;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Widget;
import org.jeton.analysis.board.Subject;
import org.jeton.charts.Charts;
import org.jeton.charts.PartBrowser;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;

/**
 * What the parts of one Analysis page have in common.
 *
 * @param page the outcome of work is dropped once this is disposed of
 * @param statusLine shows what the page is doing or has done; an empty text makes it show the selection again
 */
record SharedBoardState(
        Path path,
        Charts charts,
        BoardFocus focus,
        Background background,
        Optional<ReplayLink> replay,
        Widget page,
        Consumer<String> statusLine) {
    void say(String text) {
        statusLine.accept(text);
    }

    /** Says what is going on until some work is done; a failure gets a dialog. */
    <T> void work(String doing, Callable<T> work, Consumer<T> done) {
        say(doing + "…");
        background.run(
                page,
                work,
                result -> {
                    say("");
                    done.accept(result);
                },
                why -> {
                    say("");
                    Dialogs.complain(doing, why);
                });
    }

    /** Shows the time of the selected firings, with a little room on both sides. */
    void zoomToSelection() {
        var selection = focus.selection();
        var times = selection.subjects(Subject.Type.TIME);
        if (times.size() == 1) {
            focus.show(
                    times.getFirst().from(),
                    times.getFirst().to() - times.getFirst().from());
            return;
        }
        work(
                "Looking for the selection",
                () -> new PartBrowser(charts).rangeOf(List.of(selection)),
                found -> found.ifPresentOrElse(
                        range -> {
                            long room = Math.max(10, range.length() / 10);
                            focus.show(range.from() - room, range.length() + 2 * room);
                        },
                        () -> say("No firing belongs to " + selection.label() + ".")));
    }

    /** A file beside the trace, with its name and another ending. */
    Path sibling(String ending) {
        return path.resolveSibling(String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "") + ending);
    }
}
