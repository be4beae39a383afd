package org.jeton.ui.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Background;
import org.jeton.ui.Ui;

/** Checks a project's nets when it opens, and again when one of their files changes. An open net is checked by its editor. */
public final class ProjectChecker {
    /** One for all nets, so that checks never take more than one core. */
    public static final ExecutorService COMPILER = Background.serialThread("Jeton checker");

    private static final ExecutorService QUEUE = Background.serialThread("Jeton checks to do");
    private static final int MOST_NETS = 200;
    private static final Set<String> INPUTS = Set.of("jeton", "java", "cl", "h", "jar");
    private static final Map<Path, Runnable> IN_EDITORS = new ConcurrentHashMap<>();
    private static final Set<Path> DUE = ConcurrentHashMap.newKeySet();

    /** For the UI thread; each hears of a file's old and new path. */
    public static final List<BiConsumer<Path, Path>> MOVE_LISTENERS = new ArrayList<>();

    private ProjectChecker() {}

    /** The editor's check is started on the UI thread. */
    public static void leaveToEditor(Path net, Runnable check) {
        IN_EDITORS.put(net, check);
        Projects.adoptSoon(net);
    }

    /** The text that was checked last may not have been saved. */
    public static void takeBack(Path net) {
        IN_EDITORS.remove(net);
        checkLater(net);
    }

    static void opened(IFolder project) {
        var nets = Projects.netsIn(project).stream().limit(MOST_NETS);
        // An open net has been checked, but its files could not have markers yet.
        nets.filter(net ->
                        !IN_EDITORS.containsKey(net) || !ProjectProblems.all().isEmpty())
                .forEach(ProjectChecker::checkLater);
        COMPILER.execute(() -> JavaProjects.update(project));
    }

    static void changed(IResourceChangeEvent event) {
        var files = new HashSet<Path>();
        collect(event.getDelta(), files);
        for (var project : files.stream()
                .flatMap(file -> Projects.folderOf(file).stream())
                .distinct()
                .toList()) {
            var nets = Projects.netsIn(project);
            boolean onlyNets = files.stream().allMatch(file -> file.toString().endsWith(".jeton"));
            Stream.concat(
                            nets.stream().limit(MOST_NETS),
                            files.stream().filter(file -> file.toString().endsWith(".jeton")))
                    .filter(net -> files.contains(net) ? !IN_EDITORS.containsKey(net) : !onlyNets || usesFiles(net))
                    .forEach(ProjectChecker::checkLater);
            COMPILER.execute(() -> JavaProjects.update(project));
        }
    }

    private static void collect(IResourceDelta delta, Set<Path> files) {
        var resource = delta.getResource();
        if ((delta.getFlags() & IResourceDelta.OPEN) != 0) {
            return;
        }
        if (resource instanceof IFile
                && INPUTS.contains(String.valueOf(resource.getFileExtension()))
                && (delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & IResourceDelta.CONTENT) != 0)) {
            var path = Projects.pathOf(resource);
            files.add(path);
            if (delta.getMovedToPath() != null) {
                var target = Projects.pathOf(resource.getWorkspace().getRoot().getFile(delta.getMovedToPath()));
                Ui.later(() -> List.copyOf(MOVE_LISTENERS).forEach(listener -> listener.accept(path, target)));
            }
        }
        Stream.of(delta.getAffectedChildren()).forEach(child -> collect(child, files));
    }

    /** A module's own uses are not followed, so any net that uses a file counts. */
    private static boolean usesFiles(Path net) {
        try {
            return JavaWords.all(TextFile.read(net).text()).contains("use");
        } catch (IOException _) {
            return true;
        }
    }

    private static void checkLater(Path net) {
        if (DUE.add(net)) {
            // Each waits for its turn alone, so that an editor's check is never behind a whole project.
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS, QUEUE).execute(() -> {
                DUE.remove(net);
                var inEditor = IN_EDITORS.get(net);
                if (inEditor != null) {
                    Ui.later(inEditor);
                } else {
                    CompletableFuture.runAsync(() -> check(net), COMPILER).join();
                }
            });
        }
    }

    private static void check(Path net) {
        try {
            var file = Files.exists(net) && Projects.folderOf(net).isPresent() ? NetFile.read(net) : null;
            ProjectProblems.set(
                    net,
                    file == null || file.text().isBlank()
                            ? List.of()
                            : NetCompiler.check(file).report().located());
        } catch (InterruptedException | RuntimeException e) {
            ProjectProblems.set(
                    net,
                    List.of(new CompileReport.Located(
                            net.toString(), 1, 1, false, "The net is not checked: " + e.getMessage())));
        }
    }
}
