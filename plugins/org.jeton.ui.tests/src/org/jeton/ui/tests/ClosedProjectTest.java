package org.jeton.ui.tests;

import java.io.IOException;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.jeton.ui.project.JavaProjects;
import org.jeton.ui.project.Projects;
import org.junit.jupiter.api.Test;

/** A project may close at any time, as when its folder is deleted or the one around it is opened. */
class ClosedProjectTest extends WorkbenchCase {
    @Test
    void oneThatClosesWhileItsJavaIsSetUpLogsNoErrorAndIsSetUpOnOpening()
            throws CoreException, InterruptedException, IOException {
        var link = Projects.open(folder).orElseThrow();
        var project = link.getProject();
        var setUp = Thread.ofPlatform().unstarted(() -> JavaProjects.of(link));
        project.getWorkspace().run(_ -> closeUnder(setUp, project), null);
        setUp.join();
        Projects.close(folder);
        checkLog();

        Projects.open(folder).orElseThrow();
        Screen.await("the class path", () -> project.getFile(".classpath").exists());
    }

    private static void closeUnder(Thread setUp, IProject project) throws CoreException {
        setUp.start();
        Screen.await("the set-up to wait for the workspace", () -> isWaiting(setUp));
        project.close(null);
    }

    private static boolean isWaiting(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("beginRule"));
    }
}
