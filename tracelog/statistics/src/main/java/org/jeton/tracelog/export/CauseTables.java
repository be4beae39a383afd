package org.jeton.tracelog.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.causes.WaitAnalysis;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.run.Profile;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/** The tables of root causes, of what changes would gain, and of the profile. */
record CauseTables(Run run, ExportFilter filter, Path folder) {
    /** These two are of the whole run, whatever range is chosen. */
    void causes(WorkProgress progress) throws IOException {
        WaitAnalysis analysis = WaitAnalysis.of(run, List.of(), progress);
        try (CsvRows rows = new CsvRows(folder, CsvTable.CAUSES, List.of(), filter)) {
            analysis.causes().stream()
                    .filter(cause -> filter.transition(cause.transition()))
                    .forEach(cause -> rows.text(run.transitionName(cause.transition()))
                            .whole(cause.rank())
                            .text(cause.activity().name().toLowerCase(Locale.ROOT))
                            .time(Math.round(cause.lost()))
                            .time(Math.round(cause.waited()))
                            .text(cause.mostly().name().toLowerCase(Locale.ROOT))
                            .end());
        }
        List<String> transitions = CsvRows.prepare(run.transitionNames());
        try (CsvRows rows = new CsvRows(folder, CsvTable.WHAT_IF, List.of(), filter)) {
            for (WhatIf.Estimate estimate : analysis.estimates()) {
                rows.text(estimate.change().key())
                        .named(
                                transitions,
                                estimate.change() instanceof WhatIf.Faster faster ? faster.transition() : -1)
                        .time(Math.round(estimate.makespan()))
                        .value(new Value.Real(((double) run.makespan() - estimate.makespan()) / 1e9))
                        .end();
            }
        }
    }

    void profile(WorkProgress progress) throws IOException {
        Profile profile = run.profile();
        List<String> transitions = CsvRows.prepare(run.transitionNames());
        try (CsvRows rows = new CsvRows(folder, CsvTable.SAMPLES, List.of(), filter)) {
            for (int sample = 0; sample < profile.samples(); sample++) {
                progress.at(sample, profile.samples());
                int transition = profile.transition(sample);
                if (filter.overlaps(profile.time(sample), profile.time(sample))
                        && (transition < 0 || filter.transition(transition))) {
                    CodeFrame own = profile.ownFrame(sample);
                    rows.time(profile.time(sample))
                            .count(profile.rank(sample))
                            .numbered(profile.firing(sample))
                            .named(transitions, transition)
                            .text(own.method())
                            .text(own.file())
                            .count(own.line() == 0 ? -1 : own.line())
                            .count(profile.bytes(sample) == 0 ? -1 : profile.bytes(sample))
                            .text(profile.stack(sample).stream()
                                    .map(CodeFrame::method)
                                    .collect(Collectors.joining(";")))
                            .end();
                }
            }
        }
        try (CsvRows rows = new CsvRows(folder, CsvTable.JVM, List.of(), filter)) {
            profile.activities(filter.range().from(), filter.range().to())
                    .forEach(activity -> rows.whole(activity.firstRank())
                            .whole(activity.ranks())
                            .text(activity.isPause() ? "pause" : "compilation")
                            .text(activity.name())
                            .time(Math.max(0, activity.start()))
                            .time(activity.end())
                            .end());
        }
    }
}
