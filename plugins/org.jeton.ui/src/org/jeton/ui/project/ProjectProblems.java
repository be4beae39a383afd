package org.jeton.ui.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.jeton.generator.CompileReport;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Ui;
import org.jeton.ui.text.LineSpans;

/** What the newest check of each net has found, in whichever files. Those of other kinds than nets get markers. */
public final class ProjectProblems {
    private static final String MARKER = "org.jeton.ui.problem";
    private static final int MOST_FOR_A_NET = 200;
    private static final Map<Path, List<CompileReport.Located>> BY_NET = new ConcurrentSkipListMap<>();

    /** For the UI thread. */
    public static final List<Runnable> LISTENERS = new ArrayList<>();

    private ProjectProblems() {}

    /** Once each, however many nets share their file. */
    public static List<CompileReport.Located> all() {
        return BY_NET.values().stream().flatMap(List::stream).distinct().toList();
    }

    /** For the checker's thread. */
    public static void set(Path net, List<CompileReport.Located> found) {
        var now = found.stream()
                .limit(MOST_FOR_A_NET)
                .map(problem -> new CompileReport.Located(
                        new File(problem.file()).toPath().normalize().toString(),
                        problem.line(),
                        problem.column(),
                        problem.isError(),
                        problem.message()))
                .toList();
        var before = Objects.requireNonNullElse(BY_NET.put(net, now), List.<CompileReport.Located>of());
        Stream.concat(before.stream(), now.stream())
                .map(CompileReport.Located::file)
                .distinct()
                .filter(file -> !file.endsWith(".jeton"))
                .forEach(file -> Projects.fileOf(Path.of(file)).ifPresent(ProjectProblems::mark));
        if (!before.equals(now)) {
            announce();
        }
    }

    static void forget(Path folder) {
        if (BY_NET.keySet().removeIf(net -> net.startsWith(folder))) {
            announce();
        }
    }

    private static void announce() {
        Ui.later(() -> List.copyOf(LISTENERS).forEach(Runnable::run));
    }

    private static void mark(IFile file) {
        var path = Projects.pathOf(file);
        try {
            file.deleteMarkers(MARKER, false, IResource.DEPTH_ZERO);
            var text = TextFile.read(path).text();
            for (var problem : all()) {
                if (problem.file().equals(path.toString())) {
                    var span = LineSpans.word(text, problem.line(), problem.column());
                    file.createMarker(
                            MARKER,
                            Map.of(
                                    IMarker.SEVERITY,
                                    problem.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                                    IMarker.MESSAGE,
                                    problem.message(),
                                    IMarker.LINE_NUMBER,
                                    problem.line(),
                                    IMarker.CHAR_START,
                                    span.start(),
                                    IMarker.CHAR_END,
                                    span.end()));
                }
            }
        } catch (CoreException | IOException _) {
            // The file has gone, and its problems go with the next check.
        }
    }
}
