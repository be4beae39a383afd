package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;

/** Writes a net's subnets out, each before those in it. */
final class Scopes {
    final List<Scope> all = new ArrayList<>();

    private final SyntaxFiles files;
    private final Map<Integer, Map<String, SyntaxFiles.Module>> modules = new HashMap<>();

    /** {@code alone} are checked as if each were a subnet, but with its ports for places. */
    Scopes(SyntaxFiles files, Net body, List<SyntaxFiles.Module> alone) {
        this.files = files;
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
        for (Statement.Subnet subnet : scope.body.subnets()) {
            String name = subnet.name().value();
            SyntaxFiles.Module module = modules.computeIfAbsent(scope.file.index(), _ -> files.modulesIn(scope.file))
                    .get(subnet.module().value());
            if (module != null && !scope.children.containsKey(name) && SoundParts.isSound(module.syntax())) {
                scope.children.put(
                        name,
                        add(new Scope(
                                all.size(),
                                scope.qualify(name),
                                module.file(),
                                module.body(),
                                scope,
                                module.syntax(),
                                subnet)));
            }
        }
        return scope;
    }
}
