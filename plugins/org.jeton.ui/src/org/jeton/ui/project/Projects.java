package org.jeton.ui.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.core.resources.FileInfoMatcherDescription;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceFilterDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.jeton.generator.BuildFolder;
import org.jeton.ui.Folders;
import org.jeton.ui.Settings;
import org.osgi.service.prefs.Preferences;

/**
 * The folders that the user works in. Each is linked into a project that lies in the IDE's own data, so that Eclipse's files
 * stay out of it. Any thread may ask.
 */
public final class Projects {
    public static final int MOST_FILES = 20_000;

    private static final String FOLDER = "folder";
    private static final int LOOK_MILLIS = 2000;

    /** Looking for changes takes no more than this part of the time. */
    private static final int LOOK_SHARE = 30;

    private static final ScheduledExecutorService THREAD = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("Jeton projects").daemon().factory());
    private static final Map<Path, IFolder> OPEN = new ConcurrentHashMap<>();
    private static boolean started;

    private Projects() {}

    /** The linked folders, by name. */
    public static List<IFolder> all() {
        return OPEN.values().stream()
                .sorted(Comparator.comparing(IFolder::getName))
                .toList();
    }

    /** That of the open project which has a file. */
    public static Optional<IFolder> folderOf(Path file) {
        return OPEN.entrySet().stream()
                .filter(entry -> file.startsWith(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    public static Optional<IFile> fileOf(Path file) {
        return folderOf(file)
                .filter(folder -> !pathOf(folder).equals(file))
                .map(folder -> folder.getFile(IPath.fromPath(pathOf(folder).relativize(file))));
    }

    public static Path pathOf(IResource resource) {
        return Optional.ofNullable(resource.getLocation())
                .orElse(resource.getFullPath())
                .toPath();
    }

    /** Gives a file a project, once the editor that opens it has had the processor. */
    public static void adoptSoon(Path file) {
        var _ = THREAD.schedule(() -> adopt(file), LOOK_MILLIS / 2, TimeUnit.MILLISECONDS);
    }

    /** The file's project, which is its folder unless an open one has it. Nothing if that has too many files. */
    public static Optional<IFolder> adopt(Path file) {
        return open(Objects.requireNonNull(file.getParent()));
    }

    /** Takes the place of the projects inside the folder. */
    public static synchronized Optional<IFolder> open(Path folder) {
        var known = folderOf(folder);
        if (known.isPresent() || folder.getFileName() == null || !Files.isDirectory(folder) || isTooLarge(folder)) {
            return known;
        }
        try {
            start();
            for (var inner : List.copyOf(OPEN.keySet())) {
                if (inner.startsWith(folder)) {
                    close(inner);
                }
            }
            var link = link(folder);
            OPEN.put(folder, link);
            link.getProject().touch(null);
            ProjectChecker.opened(link);
            return Optional.of(link);
        } catch (CoreException e) {
            ILog.get().warn("Cannot open " + folder + " as a project", e);
            return Optional.empty();
        }
    }

    /** Its files stay as they are, and its breakpoints come back with it. */
    public static synchronized void close(Path folder) throws CoreException {
        var link = OPEN.remove(folder);
        if (link != null) {
            ProjectProblems.forget(folder);
            link.getProject().close(null);
        }
    }

    /** Saves the workspace, which has the breakpoints. */
    public static synchronized void shutDown() {
        THREAD.shutdownNow();
        try {
            ResourcesPlugin.getWorkspace().save(true, null);
        } catch (CoreException e) {
            ILog.get().warn("Cannot keep the projects' state", e);
        }
    }

    /** The projects of earlier starts stay out of searches until they are opened again. */
    public static synchronized void start() throws CoreException {
        if (!started) {
            started = true;
            for (var project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
                if (project.getName().equals(settings(project).get("name", ""))) {
                    project.close(null);
                }
            }
            ResourcesPlugin.getWorkspace()
                    .addResourceChangeListener(ProjectChecker::changed, IResourceChangeEvent.POST_CHANGE);
            lookLater(LOOK_MILLIS);
        }
    }

    private static Preferences settings(IProject project) {
        return Settings.node("projects").node(Folders.nameFor(project.getName()));
    }

    private static IFolder link(Path folder) throws CoreException {
        var name = String.valueOf(folder.getFileName()).replaceFirst("^\\.", "_");
        var root = ResourcesPlugin.getWorkspace().getRoot();
        var project = root.getProject(name);
        for (int n = 2; project.exists() && !isFor(project, folder); n++) {
            project = root.getProject(name + " " + n);
        }
        settings(project).put("name", project.getName());
        settings(project).put(FOLDER, folder.toString());
        if (!project.exists()) {
            project.create(null);
        }
        project.open(null);
        var link = project.getFolder(name);
        if (!folder.equals(link.exists() ? pathOf(link) : null)) {
            // If the folder has just been deleted, the next look for changes closes its project.
            link.createLink(
                    IPath.fromPath(folder),
                    IResource.REPLACE | IResource.BACKGROUND_REFRESH | IResource.ALLOW_MISSING_LOCAL,
                    null);
            link.createFilter(
                    IResourceFilterDescription.EXCLUDE_ALL
                            | IResourceFilterDescription.FOLDERS
                            | IResourceFilterDescription.FILES
                            | IResourceFilterDescription.INHERITABLE,
                    new FileInfoMatcherDescription("org.eclipse.core.resources.regexFilterMatcher", "\\..*"),
                    IResource.BACKGROUND_REFRESH,
                    null);
        }
        link.refreshLocal(IResource.DEPTH_INFINITE, null);
        return link;
    }

    /** The project of a folder that has gone serves another of that name. */
    private static boolean isFor(IProject project, Path folder) {
        var last = settings(project).get(FOLDER, "");
        return last.equals(folder.toString()) || (!last.isEmpty() && !project.isOpen() && !Files.exists(Path.of(last)));
    }

    private static boolean isTooLarge(Path folder) {
        var left = new ArrayDeque<>(List.of(folder.toFile()));
        int count = 0;
        while (!left.isEmpty() && count <= MOST_FILES) {
            var inside = left.pop().listFiles(file -> !file.getName().startsWith("."));
            count += inside == null ? 0 : inside.length;
            Stream.ofNullable(inside)
                    .flatMap(Stream::of)
                    .filter(File::isDirectory)
                    .forEach(left::push);
        }
        return count > MOST_FILES;
    }

    private static void lookLater(long millis) {
        if (!THREAD.isShutdown()) {
            var _ = THREAD.schedule(Projects::lookForChanges, millis, TimeUnit.MILLISECONDS);
        }
    }

    /** Takes in what has changed on the disk. */
    public static void refresh() {
        OPEN.forEach((folder, link) -> {
            try {
                if (Files.isDirectory(folder)) {
                    link.getProject().refreshLocal(IResource.DEPTH_INFINITE, null);
                } else {
                    close(folder);
                }
            } catch (CoreException e) {
                ILog.get().warn("Cannot read " + folder, e);
            }
        });
    }

    private static void lookForChanges() {
        long start = System.nanoTime();
        refresh();
        lookLater(Math.max(LOOK_MILLIS, LOOK_SHARE * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
    }

    /** A project's nets and files of modules, without the copies in generated programs. */
    public static List<Path> netsIn(IContainer folder) {
        var nets = new ArrayList<Path>();
        try {
            folder.accept(resource -> {
                if (resource instanceof IFile && resource.getName().endsWith(".jeton")) {
                    nets.add(pathOf(resource));
                }
                return !(resource instanceof IFolder
                        && Files.exists(pathOf(resource).resolve(BuildFolder.MANIFEST)));
            });
        } catch (CoreException _) {
            // The project has been closed meanwhile.
            return List.of();
        }
        return nets;
    }
}
