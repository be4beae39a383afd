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

/** What the parts of one page have in common. */
record SharedBoardState(
        Path path, Charts charts, Focus focus, Background background, Optional<ReplayLink> replay, News news) {
    /** The line in which the page says what it is doing, or has done. */
    static final class News {
        private Consumer<String> line = _ -> {};

        void showIn(Consumer<String> shown) {
            line = shown;
        }

        void say(String text) {
            line.accept(text);
        }
    }

    /** Says what is going on until some work is done; a failure gets a dialog. */
    <T> void work(Widget life, String doing, Callable<T> work, Consumer<T> done) {
        news.say(doing + "…");
        background.run(
                life,
                work,
                result -> {
                    news.say("");
                    done.accept(result);
                },
                why -> {
                    news.say("");
                    Dialogs.complain(doing, why);
                });
    }

    /** Shows the time of the selected firings, with a little room on both sides. */
    void zoomToSelection(Widget life) {
        var selection = focus.selection();
        var times = selection.subjects(Subject.Type.TIME);
        if (times.size() == 1) {
            focus.show(
                    times.getFirst().from(),
                    times.getFirst().to() - times.getFirst().from());
            return;
        }
        work(
                life,
                "Looking for the selection",
                () -> new PartBrowser(charts).rangeOf(List.of(selection)),
                found -> found.ifPresentOrElse(
                        range -> {
                            long room = Math.max(10, range.length() / 10);
                            focus.show(range.from() - room, range.length() + 2 * room);
                        },
                        () -> news.say("No firing belongs to " + selection.label() + ".")));
    }

    /** Beside the trace, and named after it. */
    Path sibling(String ending) {
        return path.resolveSibling(String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "") + ending);
    }
}
