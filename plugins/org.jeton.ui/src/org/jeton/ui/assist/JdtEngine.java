package org.jeton.ui.assist;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.WorkingCopyOwner;
import org.jeton.assist.JavaEngine;
import org.jeton.assist.Proposal;
import org.jeton.ui.project.JavaProjects;
import org.jspecify.annotations.Nullable;

/**
 * Eclipse's Java completion, on working copies in a project that the user never sees. JDT takes seconds to start, so
 * the first question starts it, and it answers none until it has.
 */
final class JdtEngine implements JavaEngine {
    static final JdtEngine ENGINE = new JdtEngine();

    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^;\\s]+)\\s*;");

    private @Nullable CompletableFuture<Optional<IJavaProject>> project;

    private JdtEngine() {}

    @Override
    public synchronized Optional<List<Proposal>> complete(Site site) {
        if (project == null) {
            project = CompletableFuture.supplyAsync(
                    () -> start(site), Thread.ofPlatform().name("JDT's start").daemon()::start);
        }
        return project.getNow(Optional.empty()).flatMap(java -> ask(java, site));
    }

    private static Optional<IJavaProject> start(Site first) {
        try {
            var workspace = ResourcesPlugin.getWorkspace();
            var folder = workspace.getRoot().getProject("completion");
            // What an IDE that crashed has left may be half written.
            folder.delete(IResource.ALWAYS_DELETE_PROJECT_CONTENT | IResource.FORCE, null);
            var description = workspace.newProjectDescription(folder.getName());
            description.setNatureIds(new String[] {JavaCore.NATURE_ID});
            folder.create(description, null);
            folder.open(null);
            var java = JavaCore.create(folder);
            // JDT's first answer takes seconds, so it is asked for here, where nobody waits.
            return ask(java, first).map(_ -> java);
        } catch (CoreException e) {
            ILog.get().warn("JDT did not start, so completion stays with the JDK's compiler", e);
            return Optional.empty();
        }
    }

    private static Optional<List<Proposal>> ask(IJavaProject java, Site site) {
        var owner = new WorkingCopyOwner() {};
        var copies = new ArrayList<ICompilationUnit>();
        try {
            try {
                setClassPath(java, site.classPath());
                for (Map.Entry<String, String> other : site.others().entrySet()) {
                    var name = String.valueOf(Path.of(other.getKey()).getFileName());
                    copies.add(copy(java, owner, name, other.getValue()));
                }
                copies.add(copy(java, owner, site.className() + ".java", site.source()));
                var found = new JdtProposals(site);
                copies.getLast().codeComplete(site.cursor(), found, owner, new NullProgressMonitor());
                return Optional.of(found.ranked());
            } finally {
                for (var copy : copies) {
                    copy.discardWorkingCopy();
                }
            }
        } catch (JavaModelException e) {
            ILog.get().warn("JDT cannot complete here", e);
            return Optional.empty();
        }
    }

    private static void setClassPath(IJavaProject java, List<Path> jars) throws JavaModelException {
        var entries = new ArrayList<IClasspathEntry>();
        entries.add(JavaCore.newSourceEntry(java.getPath()));
        entries.add(JavaProjects.jdk());
        jars.stream().map(JavaProjects::library).distinct().forEach(entries::add);
        if (!entries.equals(List.of(java.getRawClasspath()))) {
            java.setRawClasspath(entries.toArray(IClasspathEntry[]::new), null);
        }
    }

    private static ICompilationUnit copy(IJavaProject java, WorkingCopyOwner owner, String name, String text)
            throws JavaModelException {
        var home = PACKAGE.matcher(text);
        var copy = java.getPackageFragmentRoot(java.getProject())
                .getPackageFragment(home.find() ? home.group(1) : "")
                .getCompilationUnit(name)
                .getWorkingCopy(owner, null);
        copy.getBuffer().setContents(text);
        copy.makeConsistent(null);
        return copy;
    }
}
