package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;

/** Writes a net's subnets out, each before those in it. */
final class Scopes {
    final List<Scope> all = new ArrayList<>();

    private final SyntaxFiles files;
    private final boolean abridges;

    /** The words of all labels and invariants. */
    private final Set<String> labelled = new HashSet<>();

    private final Map<Integer, Map<String, SyntaxFiles.Module>> modules = new HashMap<>();

    /**
     * Makes the scopes.
     *
     * @param alone are checked as if each were a subnet, but with its ports for places
     * @param abridges leaves a subnet only its declarations if an earlier one has the same Java to check
     */
    Scopes(SyntaxFiles files, Net body, List<SyntaxFiles.Module> alone, boolean abridges) {
        this.files = files;
        this.abridges = abridges;
        files.all().stream()
                .flatMap(file -> file.syntax().bodies())
                .flatMap(net -> net.statements().stream())
                .filter(_ -> abridges)
                .flatMap(Scopes::namesIn)
                .forEach(name -> labelled.addAll(JavaWords.all(name.value())));
        Scope net = add(new Scope(0, "", files.main(), body, null, null, null));
        for (SyntaxFiles.Module module : alone) {
            // No name in the net has a space, so nothing can lead into it.
            add(new Scope(
                    all.size(),
                    "module " + module.file().index() + " " + module.name(),
                    module.file(),
                    module.body(),
                    net,
                    module.syntax(),
                    null));
        }
    }

    private Scope add(Scope scope) {
        all.add(scope);
        Set<List<String>> seen = new HashSet<>();
        Map<String, String> types = scope.body.places().stream()
                .collect(Collectors.toMap(
                        place -> place.name().value(), place -> place.type().value(), (first, _) -> first));
        for (Statement.Subnet subnet : scope.body.subnets()) {
            String name = subnet.name().value();
            SyntaxFiles.Module module = modules.computeIfAbsent(scope.file.index(), _ -> files.modulesIn(scope.file))
                    .get(subnet.module().value());
            if (module != null && !scope.children.containsKey(name) && SoundParts.isSound(module.syntax())) {
                List<String> kind = Stream.of(
                                Stream.of(module.name()),
                                subnet.typeArguments().stream().map(Text::value),
                                module.ports().stream()
                                        .map(port -> subnet.setting(port.name().value())
                                                .map(setting -> types.get(
                                                        setting.value().value()))
                                                .orElse("")))
                        .flatMap(words -> words)
                        .toList();
                Net body = abridges && !seen.add(kind) && !labelled.contains(name)
                        ? module.body()
                                .with(module.body().statements().stream()
                                        .filter(SoundParts::isDeclaration)
                                        .toList())
                        : module.body();
                scope.children.put(
                        name,
                        add(new Scope(
                                all.size(), scope.qualify(name), module.file(), body, scope, module.syntax(), subnet)));
            }
        }
        return scope;
    }

    private static Stream<Text> namesIn(Statement statement) {
        return switch (statement) {
            case Statement.Trace trace -> trace.targets().stream();
            case Statement.Preview preview -> Stream.of(preview.place());
            case Statement.Cost cost -> Stream.of(cost.transition());
            case Statement.Invariant invariant -> Stream.of(invariant.condition());
            default -> Stream.empty();
        };
    }
}
