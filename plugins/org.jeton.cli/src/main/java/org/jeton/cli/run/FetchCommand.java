package org.jeton.cli.run;

import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.runtime.standalonestatic.StandaloneStaticRuntime;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.ArtifactTransferException;
import org.eclipse.aether.transfer.TransferEvent;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.filter.DependencyFilterUtils;
import org.jeton.cli.option.Subcommand;
import org.jeton.runtime.terminal.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code jeton fetch}, which the compiler calls. It prints the jars, or else what is wrong. */
@Command(name = "fetch", hidden = true, description = "Resolves Maven coordinates with their dependencies.")
public final class FetchCommand extends Subcommand {
    @Parameters(paramLabel = "COORDINATE", arity = "1..*", description = "GROUP:ARTIFACT:VERSION")
    private List<String> coordinates = List.of();

    @Override
    public Integer call() {
        for (String coordinate : coordinates) {
            if (!coordinate.matches("[\\w.-]+(:[\\w.-]+){1,3}:[\\w.+,()\\[\\]-]+") || coordinate.contains("..")) {
                return refuse(coordinate + " is no coordinate. The form is GROUP:ARTIFACT:VERSION.");
            }
        }
        try (Context maven = new StandaloneStaticRuntime()
                .create(ContextOverrides.create()
                        .withUserSettings(true)
                        .transferListener(new Downloads())
                        .build())) {
            try {
                terminal.print(false, resolve(maven, coordinates));
                return Outcome.DONE;
            } catch (DependencyResolutionException together) {
                return refuse(blame(maven, together));
            }
        }
    }

    private static String resolve(Context maven, List<String> wanted) throws DependencyResolutionException {
        CollectRequest request = new CollectRequest(
                wanted.stream()
                        .map(coordinate -> new Dependency(new DefaultArtifact(coordinate), JavaScopes.COMPILE))
                        .toList(),
                List.of(),
                maven.remoteRepositories());
        return maven
                .repositorySystem()
                .resolveDependencies(
                        maven.repositorySystemSession(),
                        new DependencyRequest(request, DependencyFilterUtils.classpathFilter(JavaScopes.RUNTIME)))
                .getArtifactResults()
                .stream()
                .map(result -> result.getArtifact().getFile().toString())
                .filter(file -> file.endsWith(".jar"))
                .map(file -> file + "\n")
                .collect(Collectors.joining());
    }

    private String blame(Context maven, DependencyResolutionException together) {
        for (String coordinate : coordinates) {
            try {
                resolve(maven, List.of(coordinate));
            } catch (DependencyResolutionException alone) {
                return coordinate + " cannot be resolved: " + causeOf(alone);
            }
        }
        return "the libraries cannot be resolved together: " + causeOf(together);
    }

    private static String causeOf(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && !(cause instanceof ArtifactTransferException)) {
            cause = cause.getCause();
        }
        return String.valueOf(cause.getMessage())
                .replaceAll("\\s+", " ")
                .replaceFirst(" during a previous attempt.*", "");
    }

    private int refuse(String cause) {
        terminal.print(false, cause + "\n");
        return Outcome.BAD_INPUT;
    }

    private final class Downloads extends AbstractTransferListener {
        @Override
        public void transferStarted(TransferEvent event) {
            String name = event.getResource().getResourceName();
            if (name.endsWith(".jar")) {
                terminal.print(true, "Fetching " + name.substring(name.lastIndexOf('/') + 1) + "\n");
            }
        }
    }
}
