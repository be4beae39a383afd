package org.jeton.ui.board;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jeton.analysis.board.Board;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Subject;
import org.jeton.charts.Charts;
import org.jeton.charts.PartBrowser;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.TextTable;
import org.jeton.ui.Background;

/** A run, with all that its page shows before anything is drawn. */
record OpenedRun(
        Charts charts,
        List<Diagnosis.Finding> findings,
        List<TextTable> tables,
        List<Subject> subjects,
        Board board,
        List<Kind> kinds,
        Map<Option, List<String>> choices)
        implements Background.Disposable {
    /** Reads the whole trace, so it is not for the UI thread. */
    static OpenedRun read(Path path, WorkProgress progress) throws IOException {
        var run = RunOpener.open(path, progress.part(0, 0.55));
        boolean read = false;
        try {
            var statistics = Statistics.of(run, progress.part(0.55, 0.9));
            var charts = new Charts(statistics);
            charts.prepare(progress.part(0.9, 1));
            var browser = new PartBrowser(charts);
            var subjects = Arrays.stream(Subject.Type.values())
                    .flatMap(type -> browser.subjects(type).stream())
                    .toList();
            var opened = new OpenedRun(
                    charts,
                    Diagnosis.of(statistics),
                    TextTable.of(statistics),
                    subjects,
                    charts.firstBoard(),
                    Arrays.stream(Kind.values()).filter(charts::has).toList(),
                    Arrays.stream(Option.values()).collect(Collectors.toMap(option -> option, charts::choices)));
            read = true;
            return opened;
        } finally {
            if (!read) {
                run.close();
            }
        }
    }

    @Override
    public void dispose() {
        Thread.ofPlatform().name("Jeton analysis, closing").daemon().start(charts.run()::close);
    }
}
