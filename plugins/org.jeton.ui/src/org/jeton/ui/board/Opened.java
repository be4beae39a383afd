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
import org.jeton.analysis.chart.Charts;
import org.jeton.analysis.chart.Explorer;
import org.jeton.analysis.model.Pace;
import org.jeton.analysis.read.Runs;
import org.jeton.analysis.stats.Diagnosis;
import org.jeton.analysis.stats.Statistics;
import org.jeton.analysis.stats.Table;
import org.jeton.ui.Background;

/** A run, with all that its page shows before anything is drawn. */
record Opened(
        Charts charts,
        List<Diagnosis.Finding> findings,
        List<Table> tables,
        List<Subject> subjects,
        Board board,
        List<Kind> kinds,
        Map<Option, List<String>> choices)
        implements Background.Disposable {
    /** Reads the whole trace, so it is not for the UI thread. */
    static Opened read(Path path, Pace pace) throws IOException {
        var run = Runs.open(path, pace.part(0, 0.55));
        boolean read = false;
        try {
            var figures = Statistics.of(run, pace.part(0.55, 0.9));
            var charts = new Charts(figures);
            charts.prepare(pace.part(0.9, 1));
            var explorer = new Explorer(charts);
            var subjects = Arrays.stream(Subject.Type.values())
                    .flatMap(type -> explorer.subjects(type).stream())
                    .toList();
            var opened = new Opened(
                    charts,
                    Diagnosis.of(figures),
                    Table.of(figures),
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
