package org.jeton.diagram.layout;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Line;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.resolver.SyntaxFile;
import org.jeton.resolver.SyntaxFiles;

/** Finds the ports of subnets, and which way tokens pass through each. Any thread may ask. */
public final class Ports {
    /** {@code setting} is the one that binds it. */
    public record Port(String name, boolean reads, boolean writes, Optional<Statement.Setting> setting) {
        /** Whether its arc points at the place. One that goes both ways is drawn as an {@code inout}. */
        public boolean isOutput() {
            return writes && !reads;
        }

        public Optional<Id.Arc> arc(Statement.Subnet subnet) {
            return setting.map(
                    bound -> new Id.Arc(bound.value().value(), subnet.name().value(), isOutput(), true));
        }
    }

    private record Uses(Set<String> read, Set<String> written) {}

    /** Deeper than the language allows. */
    private static final int DEEPEST = 60;

    private final SyntaxFiles files;
    private final Map<Integer, Map<String, SyntaxFiles.Module>> modules = new HashMap<>();
    private final Map<Span, Uses> uses = new HashMap<>();

    public Ports(SyntaxFiles files) {
        this.files = files;
    }

    public SyntaxFiles files() {
        return files;
    }

    public synchronized Optional<SyntaxFiles.Module> moduleOf(Statement.Subnet subnet) {
        SyntaxFile file = files.at(subnet.span().start());
        return Optional.ofNullable(modules.computeIfAbsent(file.index(), _ -> files.modulesIn(file))
                .get(subnet.module().value()));
    }

    /** If its module is unknown, every setting may be one. */
    public synchronized List<Port> of(Statement.Subnet subnet) {
        return of(subnet, 0);
    }

    private List<Port> of(Statement.Subnet subnet, int depth) {
        return moduleOf(subnet)
                .map(module -> {
                    Uses found = usesIn(module, depth);
                    return module.ports().stream()
                            .map(port -> port.name().value())
                            .map(name -> new Port(
                                    name,
                                    found.read.contains(name),
                                    found.written.contains(name),
                                    subnet.setting(name)))
                            .toList();
                })
                .orElseGet(() -> subnet.settings().stream()
                        .map(setting -> new Port(setting.name().value(), true, false, Optional.of(setting)))
                        .toList());
    }

    private Uses usesIn(SyntaxFiles.Module module, int depth) {
        Uses found = new Uses(new HashSet<>(), new HashSet<>());
        Uses known = uses.putIfAbsent(module.syntax().span(), found);
        if (known != null || depth > DEEPEST) {
            return Objects.requireNonNullElse(known, found);
        }
        module.body().transitions().stream()
                .flatMap(transition -> transition.lines(Line.Arc.class).stream())
                .filter(line -> !(line instanceof Line.Test))
                .forEach(line -> (line instanceof Line.Output ? found.written : found.read)
                        .add(line.place().value()));
        for (Statement.Subnet inner : module.body().subnets()) {
            for (Port port : of(inner, depth + 1)) {
                port.setting().map(setting -> setting.value().value()).ifPresent(place -> {
                    if (port.reads()) {
                        found.read.add(place);
                    }
                    if (port.writes()) {
                        found.written.add(place);
                    }
                });
            }
        }
        return found;
    }
}
