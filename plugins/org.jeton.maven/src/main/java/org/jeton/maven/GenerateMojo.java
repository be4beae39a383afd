package org.jeton.maven;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Generates and builds each net of a project. A net sees the project's classes and its dependencies without naming them. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class GenerateMojo extends AbstractMojo {
    /** Where Jeton's archive is unpacked. Without it, the jeton on the PATH is used. */
    @Parameter(property = "jeton.home")
    private @Nullable File home;

    /** The nets are the files right in this folder. Files of modules go into folders below it. */
    @Parameter(defaultValue = "${project.basedir}/src/main/jeton")
    private File nets;

    /** Gets a built folder for each net, named as its file. */
    @Parameter(defaultValue = "${project.build.directory}/jeton")
    private File output;

    @Parameter(defaultValue = "${project.compileSourceRoots}", readonly = true)
    private List<String> sources;

    @Parameter(defaultValue = "${project.build.resources}", readonly = true)
    private List<Resource> resources;

    @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
    private List<String> forCompiling;

    @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true)
    private List<String> forRunning;

    /** For Maven. */
    public GenerateMojo() {}

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        List<String> names = Stream.of(Objects.requireNonNullElse(nets.list(), new String[0]))
                .filter(name -> name.endsWith(".jeton") && !name.startsWith("."))
                .sorted()
                .toList();
        if (names.isEmpty()) {
            throw new MojoFailureException("There is no net in " + nets);
        }
        for (String name : names) {
            try {
                build(name);
            } catch (IOException e) {
                throw new MojoExecutionException(
                        "Cannot start Jeton; set jeton.home to its folder. " + e.getMessage(), e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new MojoExecutionException("The build of " + name + " was called off", e);
            }
        }
    }

    private void build(String name) throws IOException, InterruptedException, MojoFailureException {
        String script = File.separatorChar == '/' ? "jeton" : "jeton.cmd";
        List<String> words = new ArrayList<>(List.of(
                home == null ? script : new File(home, script).getPath(),
                "build",
                new File(nets, name).getPath(),
                "--output=" + new File(output, name.replaceFirst("\\.jeton$", ""))));
        Stream.concat(sources.stream(), resources.stream().map(Resource::getDirectory))
                .filter(folder -> new File(folder).isDirectory())
                .forEach(folder -> words.add("--sources=" + folder));
        Stream.concat(forCompiling.stream(), forRunning.stream())
                .distinct()
                .filter(jar -> jar.endsWith(".jar"))
                .forEach(jar -> words.add("--library=" + jar));
        Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
        String report = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new MojoFailureException(name + " has errors:\n" + report);
        }
        report.lines().forEach(report.contains(": warning: ") ? getLog()::warn : getLog()::info);
    }
}
