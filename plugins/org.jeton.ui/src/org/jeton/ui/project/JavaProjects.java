package org.jeton.ui.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.jeton.generator.JavaPaths;
import org.jeton.generator.NetFile;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Folders;

/** Gives JDT the folders and libraries of a project's nets. That starts JDT, so it waits until the user needs it. */
public final class JavaProjects {
    private static final Set<IFolder> IN_USE = ConcurrentHashMap.newKeySet();

    private JavaProjects() {}

    /** It may have to fetch libraries. */
    public static IJavaProject of(IFolder folder) {
        if (IN_USE.add(folder) || !JavaCore.create(folder.getProject()).exists()) {
            update(folder);
        }
        return JavaCore.create(folder.getProject());
    }

    /** The JDK's classes, with their sources. */
    public static IClasspathEntry jdk() {
        var lib = Path.of(System.getProperty("java.home"), "lib");
        return JavaCore.newLibraryEntry(
                IPath.fromPath(lib.resolve("jrt-fs.jar")), IPath.fromPath(lib.resolve("src.zip")), null);
    }

    public static IClasspathEntry library(Path jar) {
        return JavaCore.newLibraryEntry(IPath.fromPath(jar.toAbsolutePath().normalize()), null, null);
    }

    static void update(IFolder folder) {
        if (!IN_USE.contains(folder) || !folder.isAccessible()) {
            return;
        }
        var folders = new TreeSet<Path>();
        var jars = new LinkedHashSet<Path>();
        for (var net : Projects.netsIn(folder)) {
            try {
                var paths = JavaPaths.of(NetFile.read(net));
                folders.addAll(paths.folders());
                jars.addAll(paths.jars());
            } catch (FileException _) {
                // The net's check reports it.
            }
        }
        try {
            var entries = new ArrayList<IClasspathEntry>();
            for (var source : folders) {
                entries.add(JavaCore.newSourceEntry(
                        inProject(folder, source).getFullPath(),
                        folders.stream()
                                .filter(inner -> inner.startsWith(source) && !inner.equals(source))
                                .map(inner ->
                                        IPath.fromPath(source.relativize(inner)).addTrailingSeparator())
                                .toArray(IPath[]::new)));
            }
            entries.add(jdk());
            jars.stream().map(JavaProjects::library).distinct().forEach(entries::add);
            setClassPath(folder.getProject(), entries);
        } catch (CoreException e) {
            // A project that was closed meanwhile is set up when it opens again.
            if (folder.isAccessible()) {
                ILog.get().warn("Cannot set up the Java of " + folder.getName(), e);
            }
        }
    }

    private static void setClassPath(IProject project, List<IClasspathEntry> entries) throws CoreException {
        if (!project.hasNature(JavaCore.NATURE_ID)) {
            var description = project.getDescription();
            description.setNatureIds(new String[] {JavaCore.NATURE_ID});
            // Without JDT's builder: javac has the last word on a net's Java.
            project.setDescription(description, IResource.AVOID_NATURE_CONFIG, null);
        }
        var java = JavaCore.create(project);
        if (!entries.equals(List.of(java.getRawClasspath()))) {
            java.setRawClasspath(
                    entries.toArray(IClasspathEntry[]::new),
                    project.getFullPath().append(".classes"),
                    null);
        }
    }

    /** A folder outside the project gets a link of its own. */
    private static IFolder inProject(IFolder project, Path source) throws CoreException {
        var root = Projects.pathOf(project);
        if (source.startsWith(root)) {
            return source.equals(root) ? project : project.getFolder(IPath.fromPath(root.relativize(source)));
        }
        var link = project.getProject().getFolder(source.getFileName() + "-" + Folders.nameFor(source.toString()));
        if (!link.exists()) {
            link.createLink(IPath.fromPath(source), IResource.NONE, null);
        }
        return link;
    }
}
