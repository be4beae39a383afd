package org.jeton.ui.board;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.ui.Look;

/** The diagnosis, a sentence to a line, in which the names are links that select them. */
final class DiagnosisPanel {
    private static final int MOST_HEIGHT = 150;
    private static final int MOST_LINKS = 30;

    private final StyledText text;
    private final List<StyleRange> links = new ArrayList<>();

    DiagnosisPanel(Composite parent, OpenedRun opened, BoardFocus focus) {
        text = Look.paper(new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL));
        text.setAlwaysShowScrollBars(false);
        text.setMargins(10, 6, 10, 6);
        text.setLineSpacing(2);
        text.setCaret(null);
        var known = Set.copyOf(opened.subjects());
        var all = new StringBuilder();
        for (var finding : opened.findings()) {
            all.append(all.isEmpty() ? "" : "\n");
            link(finding, all.length(), known);
            all.append(finding.text());
        }
        text.setText(all.toString());
        links.sort(Comparator.comparingInt(link -> link.start));
        Look.paint(text, () -> {
            links.forEach(link -> link.foreground = Look.colour(Ink.SELECTION));
            text.setStyleRanges(links.toArray(StyleRange[]::new));
        });
        text.addListener(SWT.MouseUp, event -> {
            int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
            links.stream()
                    .filter(link -> event.button == 1 && offset >= link.start && offset <= link.start + link.length)
                    .findFirst()
                    .map(link -> Selection.of((Subject) link.data))
                    .ifPresent((event.stateMask & SWT.CTRL) == 0 ? focus::select : focus::toggle);
        });
        var data = GridDataFactory.fillDefaults().grab(true, false).hint(100, 0).create();
        text.setLayoutData(data);
        parent.addListener(SWT.Resize, _ -> {
            var area = parent.getClientArea();
            int needed = text.computeSize(area.width - text.computeTrim(0, 0, 0, 0).width - 20, SWT.DEFAULT).y;
            data.heightHint = Math.min(needed, Math.min(MOST_HEIGHT, area.height / 3)) - 12;
            parent.layout();
        });
    }

    /** Tasks are listed last, and their names may be numbers like those before them, so they are sought only in the last sentence. */
    private void link(Diagnosis.Finding finding, int offset, Set<Subject> known) {
        var taken = new BitSet();
        for (int index = 0; index < Math.min(MOST_LINKS, finding.names().size()); index++) {
            var name = finding.names().get(index);
            boolean task = index > 0 && finding.topic() == Diagnosis.Topic.SLOW_TASKS;
            var subject = task
                    ? Optional.of(new Subject(Subject.Type.TASK, name))
                    : index > 0 && finding.topic() == Diagnosis.Topic.BOUND
                            ? Optional.of(new Subject(Subject.Type.RANK, name.replace("rank ", "")))
                            : (index == 0
                                            ? Stream.of(Subject.Type.TRANSITION, Subject.Type.PLACE)
                                            : Stream.of(Subject.Type.PLACE, Subject.Type.TRANSITION))
                                    .map(type -> new Subject(type, name))
                                    .filter(known::contains)
                                    .findFirst();
            var matches = Pattern.compile("(?<!\\w|\\d[.,])" + Pattern.quote(name) + "(?!\\w|[.,]\\d| more\\b)")
                    .matcher(finding.text())
                    .region(
                            task ? finding.text().lastIndexOf(". ") + 1 : 0,
                            finding.text().length())
                    .results()
                    .filter(match -> taken.get(match.start(), match.end()).isEmpty())
                    .toList();
            if (subject.isPresent() && !name.isEmpty() && !matches.isEmpty()) {
                var match = matches.getFirst();
                var target = known.stream()
                        .filter(arc ->
                                arc.type() == Subject.Type.ARC && finding.text().startsWith(arc.name(), match.start()))
                        .max(Comparator.comparingInt(arc -> arc.name().length()))
                        .orElseGet(subject::get);
                int length = Math.max(name.length(), target.name().length());
                if (!taken.get(match.start(), match.start() + length).isEmpty()) {
                    continue;
                }
                taken.set(match.start(), match.start() + length);
                var link = new StyleRange(offset + match.start(), length, null, null);
                link.underline = true;
                link.underlineStyle = SWT.UNDERLINE_LINK;
                link.data = target;
                links.add(link);
            }
        }
    }
}
